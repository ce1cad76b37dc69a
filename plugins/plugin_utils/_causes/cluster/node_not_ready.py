# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from ....module_utils._kube.conditions import condition
from ..._catalogue.built_in import declared
from ..._model.cause import quotes
from ..._model.evidence import Evidence
from ..._model.findings import Confidence, Finding, Quote
from ..._model.signatures import Hit
from ..._readers.cluster.facts import Json
from . import _objects as objects
from ._containers import crash, failed_pull
from ._nodes import away_for_update
from ._operators import faults
from ._pods import Clock, Pods
from ._troubles import WAIT, counted

CAUSE = declared("node-not-ready")

ROW = CAUSE.signatures["row"]
CONDITION = CAUSE.signatures["condition"]
EVENT = CAUSE.signatures["event"]
READY = CAUSE.signatures["ready"]
STARTING = timedelta(minutes=3)

_NETWORK = r"(?i)NetworkPluginNotReady|\bcni\b"
_RUNTIME = r"PLEG|container runtime(?! network)"
_NOT_YET = r"may not have completed yet|has yet to be successful"
_AGENT = re.compile(r"calico-node|canal|cilium|kube-flannel|kube-ovn|kube-router|weave-net|antrea|ovnkube|sdn|multus")
_ADVICE = (
    (
        r"NodeStatus|stopped posting",
        "The kubelet has stopped reporting. See that the machine is up and reaches the API, and read "
        "`journalctl -b -u kubelet` there. After a long shutdown, `kubectl get csr` may show requests to approve.",
    ),
    (
        _NETWORK,
        "The network plugin has not started on the node. Find its pod with "
        "`kubectl get pods -A --field-selector spec.nodeName=NAME`, and read that pod's log.",
    ),
    (
        _RUNTIME,
        "The container runtime does not answer in time. On the node, read `journalctl -b -u crio -u containerd`, and "
        "look for a full or slow disk.",
    ),
)


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        nodes = cluster.objects.get("Node", ())
        if not (down := [node for node in nodes if condition(node, "Ready").get("status") in ("False", "Unknown")]):
            continue
        pods, updating = Pods(cluster), away_for_update(cluster)
        for node in down:
            ready, name = condition(node, "Ready"), objects.name(node)
            why = objects.explained(ready) or f"Ready is {ready['status']}"
            quote = cluster.quote(node, f"Node {name}: Ready={ready['status']}, {why}")
            if name in updating or _is_starting(ready, pods.clock):
                doing = "restarts for its update" if name in updating else "is starting"
                summary = f"The node {doing}, and is not Ready yet: {why}."
                yield CAUSE.finding(name, "likely", summary, [quote], advice=WAIT, severity="info")
            else:
                yield _down(node, why, quote, pods)


def _is_starting(ready: Json, clock: Clock) -> bool:
    """A node that stopped reporting, or whose runtime stopped answering, has been up before."""
    text, since = objects.explained(ready), ready.get("lastTransitionTime")
    if ready["status"] == "Unknown" or (re.search(_RUNTIME, text) and not re.search(_NOT_YET, text)):
        return False
    # A network plugin that never comes leaves the same words as one that is on its way.
    return clock.is_young(since, STARTING) if re.search(_NETWORK, text) else clock.seems_young(since, STARTING)


def _down(node: Json, why: str, quote: Quote, pods: Pods) -> Finding:
    name, ready = objects.name(node), condition(node, "Ready")
    since = f" since {ready['lastTransitionTime']}" if ready.get("lastTransitionTime") else ""
    own, homeless = pods.on(name), pods.waiting_for_a_node()
    summary = f"The node has not been Ready{since}: {why}."
    if own:
        summary += f" It holds {counted(len(own), 'pod')}."
    if homeless:
        summary += f" {counted(len(homeless), 'pod')} cannot be scheduled until a node is back."
    finding = CAUSE.finding(
        name,
        "confirmed",
        summary,
        [quote],
        advice=_advice(name, why),
        about=map(objects.subject, (*own, *homeless)),
        objects=[f"Node {name}", *(objects.key("Pod", pod) for pod in (*own, *homeless))],
    )
    return replace(finding, caused_by=_agent_faults(own, pods)) if re.search(_NETWORK, why) else finding


def _agent_faults(own: list[Json], pods: Pods) -> tuple[str, ...]:
    """The network plugin is a pod on the node itself. No other pod's fault keeps a node from being Ready."""
    agents = [pod for pod in own if pod["spec"].get("hostNetwork") and _AGENT.match(objects.name(pod))]
    checks = {"pod-crash-loop": crash, "image-pull-failed": failed_pull}
    return tuple(id_ for id_, check in checks.items() if any(check(pod, pods) for pod in agents))


@CAUSE.rule
def in_text(evidence: Evidence) -> Iterator[Finding]:
    read, recoveries = objects.known(evidence, "Node"), evidence.hits(READY)
    by_node: dict[str, list[Hit]] = {}
    for hit in evidence.hits(ROW, CONDITION, EVENT):
        by_node.setdefault(_node(hit) or hit.subject, []).append(hit)
    for node, hits in by_node.items():
        if node in read:
            continue
        own = [hit for hit in recoveries if _node(hit) in (None, _node(hits[-1]))]
        standing = [hit for hit in hits if not any(_cures(later, hit) for later in own)]
        reasons = (hit.values.get("why") or hit.values.get("because") for hit in reversed(standing))
        why = objects.explained({"message": next(filter(None, reasons), "")})
        summary = f"The node {f'{node} ' if _node(hits[-1]) else ''}is not Ready{f': {why}' if why else ''}."
        if not standing:
            cure = next(later for later in own if _cures(later, hits[-1]))
            yield CAUSE.overcome(replace(hits[-1], subject=node), cure, "likely", summary)
            continue
        if _is_briefly_away(node, evidence):
            yield CAUSE.finding(node, "likely", summary, quotes(standing), advice=WAIT, severity="info")
            continue
        # Every node that boots is not Ready for a while.
        confidence: Confidence = "possible" if all(hit.key == EVENT.key for hit in standing) else "likely"
        advice = _advice(node if _node(hits[-1]) else "NAME", why)
        yield CAUSE.finding(node, confidence, summary, quotes(standing), advice=advice)


def _is_briefly_away(node: str, evidence: Evidence) -> bool:
    """Where the Node was not saved, the operators that miss it tell whether it has only just left for its update."""
    unwell = (fault for cluster in objects.clusters(evidence) for fault in faults(cluster))
    missing = [fault for fault in unwell if f'node "{node}" not ready' in fault.state.get("message", "")]
    return bool(missing) and all(fault.is_young for fault in missing)


def _cures(recovery: Hit, fault: Hit) -> bool:
    """`describe` lists old events below the present conditions, so only a later table overrules those."""
    return fault.precedes(recovery) and (fault.key == EVENT.key or "node" in recovery.values)


def _node(hit: Hit) -> str | None:
    below = hit.quote.after if "why" in hit.values else ()
    hostnames = (line.split()[1] for line in below if re.fullmatch(r"\s*Hostname:\s+[\w.-]+", line))
    return hit.values.get("node") or hit.values.get("own") or next(hostnames, None)


def _advice(node: str, why: str) -> str:
    advice = next((text for pattern, text in _ADVICE if re.search(pattern, why)), CAUSE.fix)
    return advice.replace("NAME", node) if re.fullmatch(r"[\w.-]+", node) else advice
