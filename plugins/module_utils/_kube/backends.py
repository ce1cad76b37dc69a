# SPDX-License-Identifier: GPL-3.0-or-later
"""Whether anything stands behind the Service of a webhook or an APIService. The rules and the repairs share this."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta, timezone
from typing import Any, Literal, NamedTuple

from .conditions import condition, holds

Json = dict[str, Any]
Objects = Mapping[str, Sequence[Json]]  # trimmed, by kind; a kind that was not read is absent

PATIENCE = timedelta(minutes=5)
WORKLOADS = ("Deployment", "StatefulSet", "DaemonSet")
_CRASHES = 3
_SHORT_PAUSE = re.compile(r"back-off \d+s ")
_CANNOT_START = ("ImagePullBackOff", "ErrImageNeverPull", "InvalidImageName")


class Backend(NamedTuple):
    state: Literal["serving", "starting", "dead", "gone", "unknown"]
    why: str  # a clause
    pods: Sequence[Json] = ()

    @property
    def is_absent(self) -> bool:
        return self.state in ("dead", "gone")


def backend(reference: Json | None, objects: Objects, now: datetime | None) -> Backend:
    """Each kind in `objects` must have all its objects of the Service's namespace."""
    if not reference:
        return Backend("unknown", "it is called by a URL")
    scope, name = reference.get("namespace", ""), reference.get("name", "")
    own = {kind: _within(scope, objects.get(kind, ())) for kind in ("Service", "Pod", *WORKLOADS)}
    title = f"its Service {scope}/{name}"
    service = next((item for item in own["Service"] if item["metadata"]["name"] == name), None)
    if service is None:
        if "Service" in objects:
            return Backend("gone", f"{title} does not exist")
        return Backend("unknown", f"{title} was not read")
    spec = service["spec"]
    if spec.get("type") == "ExternalName":
        return Backend("unknown", f"{title} is an ExternalName")
    port = reference.get("port", 443)
    if spec.get("ports") and all(entry.get("port") != port for entry in spec["ports"]):
        return Backend("dead", f"{title} has no port {port}")
    endpoints = _readiness(scope, name, objects)
    selector = spec.get("selector", {})
    pods = [pod for pod in own["Pod"] if _has_labels(pod, selector) and not _has_ended(pod)]
    if any(endpoints) or any(holds(pod, "Ready") and "deletionTimestamp" not in pod["metadata"] for pod in pods):
        return Backend("serving", f"{title} has a ready endpoint", pods)
    if pods and spec.get("publishNotReadyAddresses") and not endpoints:
        return Backend("unknown", f"{title} also sends requests to pods that are not Ready", pods)
    workloads = [
        {**item, "kind": kind}
        for kind in WORKLOADS
        for item in own[kind]
        if _has_labels(item["spec"].get("template", {}), selector)
    ]
    is_known_empty = bool(endpoints) or ("Pod" if selector else "EndpointSlice") in objects
    if not (pods or is_known_empty):
        return Backend("unknown", f"what stands behind {title} was not read")
    is_starting, detail = _prospect(pods, workloads, now) if selector else (False, "it has no selector")
    return Backend("starting" if is_starting else "dead", f"{title} has no ready endpoint ({detail})", pods)


def moment(text: str | None) -> datetime | None:
    try:
        return datetime.strptime(text or "", "%Y-%m-%dT%H:%M:%SZ").replace(tzinfo=timezone.utc)
    except ValueError:
        return None


def is_recent(text: str | None, now: datetime | None) -> bool:
    then = moment(text)
    return bool(then and now and now - then < PATIENCE)


def _prospect(pods: list[Json], workloads: list[Json], now: datetime | None) -> tuple[bool, str]:
    """Whether a pod is on its way, and what shows it."""
    staying = [pod for pod in pods if "deletionTimestamp" not in pod["metadata"]]
    for pod in staying:
        changes = (pod["metadata"].get("creationTimestamp"), condition(pod, "Ready").get("lastTransitionTime"))
        if not _failure(pod) and any(is_recent(time, now) for time in changes):
            return True, f"the pod {pod['metadata']['name']} is starting"
    if staying:
        return False, f"the pod {staying[0]['metadata']['name']} {_failure(staying[0]) or 'is not Ready'}"
    wanting = [workload for workload in workloads if workload["spec"].get("replicas") != 0]
    for workload in wanting:
        if _is_replacing(workload, pods, now):
            return True, f"{_title(workload)} is replacing its pods"
    if wanting:
        return False, f"{_title(wanting[0])} has no pods"
    if workloads:
        return False, f"{_title(workloads[0])} is scaled to zero"
    if any(is_recent(pod["metadata"]["deletionTimestamp"], now) for pod in pods):
        return True, "its pods are stopping, and may be replaced"
    return False, "it selects no running pod"


def _is_replacing(workload: Json, leaving: list[Json], now: datetime | None) -> bool:
    """Between the old pod and the new one there is a moment with none."""
    if holds(workload, "ReplicaFailure"):
        return False
    metadata, status = workload["metadata"], workload["status"]
    changes = [
        metadata.get("creationTimestamp"),
        *(entry.get("lastTransitionTime") for entry in status.get("conditions", ())),
        *(pod["metadata"]["deletionTimestamp"] for pod in leaving),
    ]
    # A status that still counts a pod is a moment behind.
    return any(is_recent(time, now) for time in changes) or bool(status.get("readyReplicas"))


def _failure(pod: Json) -> str:
    """What waiting will not mend. A crash loop always looks young, because each start resets the pod's times."""
    for container in (*pod["status"].get("initContainerStatuses", ()), *pod["status"].get("containerStatuses", ())):
        waiting = container.get("state", {}).get("waiting", {})
        reason = waiting.get("reason")
        # The count of restarts includes every earlier reboot. The pause doubles only while it crashes again and again.
        has_just_begun = _SHORT_PAUSE.match(waiting.get("message", ""))
        if reason == "CrashLoopBackOff" and container.get("restartCount", 0) >= _CRASHES and not has_just_begun:
            return "keeps crashing"
        if reason in _CANNOT_START:
            return f"cannot get its image: {reason}"
    return ""


def _readiness(scope: str, name: str, objects: Objects) -> list[bool]:
    """For each list of the Service's endpoints that was read, whether one in it is ready."""
    return [
        *(
            any(endpoint.get("conditions", {}).get("ready", True) for endpoint in item.get("endpoints", ()))
            for item in _within(scope, objects.get("EndpointSlice", ()))
            if _has_labels(item, {"kubernetes.io/service-name": name})
        ),
        *(
            any(subset.get("addresses") for subset in item.get("subsets", ()))
            for item in _within(scope, objects.get("Endpoints", ()))
            if item["metadata"]["name"] == name
        ),
    ]


def _within(scope: str, items: Sequence[Json]) -> list[Json]:
    return [item for item in items if item["metadata"].get("namespace") == scope]


def _has_labels(item: Json, selector: Mapping[str, str]) -> bool:
    return bool(selector) and selector.items() <= item.get("metadata", {}).get("labels", {}).items()


def _has_ended(pod: Json) -> bool:
    return pod["status"].get("phase") in ("Succeeded", "Failed")


def _title(workload: Json) -> str:
    return f"the {workload['kind']} {workload['metadata']['name']}"
