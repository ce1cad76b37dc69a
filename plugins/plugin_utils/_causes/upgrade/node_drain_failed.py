# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster, Json
from ..cluster import _webhooks
from ..cluster._budgets import budgets_holding, is_drained
from ..cluster._dumps import objects_first
from ..cluster._objects import clusters, is_finished, kubectl, listed, name, namespace, subject
from ..cluster._words import gist, oc
from ._degraded import Degraded, degraded

CAUSE = declared("node-drain-failed")

_RETRY = "The operator tries again by itself."


objects_first(CAUSE, lambda cluster: any(degraded(cluster, CAUSE)))


@CAUSE.rule
def on_nodes(evidence: Evidence) -> Iterator[Finding]:
    for cluster in clusters(evidence):
        for group in degraded(cluster, CAUSE):
            pods = cluster.objects.get("Pod", ())
            left = [pod for pod in pods if pod["spec"].get("nodeName") in group.names and is_drained(pod)]
            left = [pod for pod in left if not is_finished(pod) or "deletionTimestamp" in pod["metadata"]]
            yield _finding(group, left, cluster, evidence)


def _finding(group: Degraded, left: list[Json], cluster: Cluster, evidence: Evidence) -> Finding:
    held = {subject(pod): own for pod in left if (own := budgets_holding(pod, cluster))}
    ending = [pod for pod in left if "deletionTimestamp" in pod["metadata"]]
    requests = [_webhooks.eviction(one) for one in {namespace(pod) for pod in left}]
    dead = (hook for hook, _backend in _webhooks.dead_hooks(cluster))
    hooks = [hook.subject for hook in dead if any(_webhooks.covers(hook, one, cluster) for one in requests)]
    budgets = sorted({subject(budget) for its in held.values() for budget in its})
    if hooks:
        why = f"the webhook {listed(hooks)} has no backend, and stops every eviction"
        advice = f"Mend that webhook first. {_RETRY}"
    elif held:
        why = f"the budget {listed(budgets)} does not let the pod {listed(list(held))} go"
        advice = f"Follow the advice for that budget. {_RETRY}"
    elif ending:
        why = f"the pod {listed([subject(pod) for pod in ending])} was evicted, and does not end"
        describe = kubectl(namespace(ending[0]), "describe", "pod", name(ending[0]))
        advice = (
            f"Look at its finalizers and volumes in {describe}. "
            f"Deleting a pod by force can damage the data that it writes. {_RETRY}"
        )
    else:
        why = f"the pod {listed([subject(pod) for pod in left])} is still there" if left else gist(group.reason)
        on_node = oc("get", "pods", "-A", "--field-selector", f"spec.nodeName={group.names[0]}")
        unread = {"Pod", "PodDisruptionBudget"} - cluster.objects.keys()
        advice = f"{on_node} lists the pods that are left, and `oc get pdb -A` their budgets. {CAUSE.fix}"
        advice = (
            f"The pods or budgets were not read, so the one that holds it is unknown. {advice}" if unread else advice
        )
    quotes = [cluster.quote(pod, f"Pod {subject(pod)} is still on {pod['spec']['nodeName']}") for pod in left[:2]]
    return group.finding(CAUSE, f"{group.who} cannot be drained: {why}", advice, quotes, [*budgets, *hooks])
