# SPDX-License-Identifier: GPL-3.0-or-later
"""Says which step of the upgrade a dead webhook stops, and finds those that a drain would take down."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ....module_utils._kube.admission import Hook, Request
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster, Json
from ..._readers.upgrade.facts import UpgradeTarget
from ..cluster._objects import clusters, is_finished, is_ready, labels, name, namespace, subject
from ..cluster._webhooks import closed_hooks, covers, eviction
from ._drains import is_drained, is_evicted
from ._target import predicts

CAUSE = declared("webhook-blocking")

_OF_KUBEADM = {
    "kubeadm's health Job": Request("CREATE", "batch/v1", "jobs", "kube-system"),
    "the pod of kubeadm's health Job": Request("CREATE", "v1", "pods", "kube-system"),
    "kubeadm's ConfigMaps": Request("UPDATE", "v1", "configmaps", "kube-system"),
}


@predicts(CAUSE)
def before_an_upgrade(evidence: Evidence, _target: UpgradeTarget) -> Iterator[Finding]:
    for cluster in clusters(evidence):
        pods = [pod for pod in cluster.objects.get("Pod", ()) if is_evicted(pod) and not is_finished(pod)]
        for hook, backend in closed_hooks(cluster):
            if backend.is_absent and (step := _first_step(hook, pods, cluster)):
                # It joins the finding that the hook is dead, which has the repair.
                text = f"The upgrade would stop at {step}, which {hook.name} must admit"
                quote = cluster.quote(hook.configuration, text)
                yield CAUSE.finding(hook.subject, "likely", f"{text}, and {backend.why}.", [quote], repairable=False)
            elif backend.state == "serving" and is_drained(cluster):
                yield from _on_one_node(hook, backend.pods, pods, cluster)


def _first_step(hook: Hook, pods: Sequence[Json], cluster: Cluster) -> str | None:
    steps = {} if cluster.objects.get("ClusterVersion") else dict(_OF_KUBEADM)
    steps["cordoning a node"] = Request("UPDATE", "v1", "nodes")
    if is_drained(cluster):
        steps |= {f"the eviction of pods in {namespace(pod)}": eviction(namespace(pod)) for pod in pods}
    return next((step for step, request in steps.items() if covers(hook, request, cluster)), None)


def _on_one_node(hook: Hook, backends: Sequence[Json], pods: Sequence[Json], cluster: Cluster) -> Iterator[Finding]:
    ready = [pod for pod in backends if is_ready(pod)]
    nodes = {pod["spec"].get("nodeName") for pod in ready}
    if len(nodes) != 1 or not all(map(is_evicted, ready)):
        return
    (node,), pod = nodes, ready[0]
    neighbours = {namespace(other) for other in pods if other["spec"].get("nodeName") == node and other is not pod}
    stands = f"The webhook {hook.name} fails closed, and its backend runs only on {node}"
    spread = "Run a second replica of its backend on another node before you upgrade."
    quotes = [cluster.quote(one, f"Pod {subject(one)} serves {hook.name} on {node}") for one in ready]
    if covers(hook, Request("CREATE", "v1", "pods", namespace(pod), labels(pod)), cluster):
        yield CAUSE.finding(
            hook.subject,
            "possible" if hook.has_conditions else "likely",
            f"{stands}. It must admit its own pods, so after the drain of that node it could not start again.",
            quotes,
            advice=f"{spread} Or leave the namespace {namespace(pod)} out with the hook's `namespaceSelector`.",
            severity="warning" if hook.has_conditions else "blocker",
            repairable=False,
        )
    elif any(covers(hook, eviction(scope), cluster) for scope in neighbours):
        summary = f"{stands}. Once the drain has evicted {name(pod)}, other evictions fail until it runs again."
        yield CAUSE.finding(
            hook.subject, "likely", summary, quotes, advice=spread, severity="warning", repairable=False
        )
