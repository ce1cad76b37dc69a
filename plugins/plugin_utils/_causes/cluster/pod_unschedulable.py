# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import timedelta

from ....module_utils._kube.conditions import condition
from ....module_utils._single_node import verdict
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Json
from ._nodes import REBOOT, updates
from ._objects import explained, listed
from ._pods import GRACE, Pods
from ._troubles import Trouble, defer_to_objects, findings

CAUSE = declared("pod-unschedulable")
defer_to_objects(CAUSE, "Pod")

MAINTENANCE = timedelta(minutes=10)  # a node that is drained for its upgrade is back by then

_CLAIM = re.compile(r'unbound (?:immediate )?PersistentVolumeClaims|persistentvolumeclaim "[^"]+" not found|to bind\b')
_AFTERTHOUGHTS = re.compile(r"\.? (?:no new claims to deallocate|preemption:).*")
_CURES = (
    (r"no nodes available", "No node has joined. Boot the workers, and look for their requests in `kubectl get csr`."),
    (r"Insufficient|Too many pods", "Lower the pod's requests, free a node, or add one."),
    (r"free ports", "Another pod has its host port on each node that suits it: lower the replicas, or add a node."),
    (r"were unschedulable", "Run `kubectl uncordon NODE` when the maintenance of the cordoned node is over."),
    (r"volume node affinity|PersistentVolume's node affinity", "Its volume is tied to a node that cannot take it."),
    (r"node affinity/selector|node selector", "Give a node the labels that the pod asks for, or change the pod."),
    (
        r"taint",
        "Compare the pod's tolerations with the taints in `kubectl describe nodes`, and see that workers joined.",
    ),
)


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    return findings(CAUSE, evidence, _refused)


def _refused(pod: Json, pods: Pods) -> Trouble | None:
    message = verdict.refusal(pod)
    # A gate holds a pod back on purpose, and a pod with a nominated node waits only for those that it displaces.
    if not message or condition(pod, "PodScheduled").get("reason") == "SchedulingGated":
        return None
    said = verdict.of_message(message)
    if pod["status"].get("nominatedNodeName") or (said and said.repelling) or pods.waits_for_a_node(pod):
        return None
    if _CLAIM.search(message) and "PersistentVolumeClaim" in pods.cluster.objects:
        return None
    why = explained({"message": _AFTERTHOUGHTS.sub("", message)})
    is_node_away = bool(said and (said.away or (said.tainted and pods.down)))
    cures = [cure for pattern, cure in _CURES if re.search(pattern, why)]
    if is_node_away and pods.down:
        cures.insert(0, f"First bring back {listed(pods.down)}, which is not Ready.")
    return Trouble(
        pod,
        f"fits on no node: {why}",
        " ".join(cures[:2]) or CAUSE.fix,
        re.sub(r"^0/\d+ nodes are available: |\b\d+ (?:node\(s\) )?", "", why),
        severity="info" if pods.clock.is_young(pods.since(pod), _patience(pods) if is_node_away else GRACE) else None,
        nodes=tuple(pods.down) if is_node_away else (),
    )


def _patience(pods: Pods) -> timedelta:
    if any(node.is_updating for node in updates(pods.cluster)):
        return REBOOT
    return GRACE if pods.down else MAINTENANCE
