# SPDX-License-Identifier: GPL-3.0-or-later
"""Workloads whose pods the API server refuses to create. They have no pod to show it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from ....module_utils._kube.conditions import condition
from ..._readers.cluster.facts import Json
from . import _objects as objects
from ._pods import GRACE, Pods

KINDS = ("Deployment", "ReplicaSet", "ReplicationController", "StatefulSet", "DaemonSet", "Job")


class Refusal(NamedTuple):
    workload: str  # its key
    item: Json  # what holds the message
    message: str
    is_young: bool

    @property
    def namespace(self) -> str:
        return objects.namespace(self.item)


def refusals(pods: Pods) -> list[Refusal]:
    """One for each workload."""
    return list({refusal.workload: refusal for refusal in (*_in_events(pods), *_in_conditions(pods))}.values())


def _in_conditions(pods: Pods) -> Iterator[Refusal]:
    for kind in ("ReplicationController", "ReplicaSet", "Deployment"):
        for item in pods.cluster.objects.get(kind, ()):
            state = condition(item, "ReplicaFailure")
            if state.get("status") == "True" and item["spec"].get("replicas") != 0:
                workload = objects.key(kind, item) if kind == "Deployment" else objects.owner(item, kind)
                is_young = pods.clock.is_young(state.get("lastTransitionTime"), GRACE)
                yield Refusal(workload, item, state.get("message", ""), is_young)


def _in_events(pods: Pods) -> Iterator[Refusal]:
    """These kinds have no condition for it. An event outlives its fault, so the pods must still be missing."""
    for key, events in pods.events.items():
        event = next((event for event in events if event.get("reason") == "FailedCreate"), None)
        if event and pods.is_recent(event) and _lacks_pods(key, pods):
            is_young = pods.clock.is_young(min(one.get("firstTimestamp", "") for one in events), GRACE)
            yield Refusal(objects.with_schedule(key), event, event["message"], is_young)


def _lacks_pods(key: str, pods: Pods) -> bool:
    kind = key.partition(" ")[0]
    if kind not in ("StatefulSet", "DaemonSet", "Job"):
        return False
    item = next((item for item in pods.cluster.objects.get(kind, ()) if objects.key(kind, item) == key), None)
    if not item:
        return False
    status = item["status"]
    if kind == "Job":
        is_over = any(condition(item, type_).get("status") == "True" for type_ in ("Complete", "Failed"))
        return not (is_over or status.get("active") or item["spec"].get("suspend"))
    if kind == "DaemonSet":
        return bool(status.get("currentNumberScheduled", 0) < status.get("desiredNumberScheduled", 0))
    return bool(status.get("replicas", 0) < item["spec"].get("replicas", 1))
