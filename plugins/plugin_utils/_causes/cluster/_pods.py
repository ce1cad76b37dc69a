# SPDX-License-Identifier: GPL-3.0-or-later
"""The pods of one cluster that may have a fault of their own, with their nodes, their warnings and the time."""

from __future__ import annotations

import re
from datetime import timedelta
from functools import cached_property

from ....module_utils._kube.conditions import condition, holds
from ....module_utils._single_node import verdict
from ..._readers.cluster.facts import Cluster, Json
from . import _clock
from ._objects import is_finished, name, subject

GRACE = timedelta(seconds=30)  # for an error that a controller has put in words
# A fault that lasts is told again at least every five minutes. A failed creation is tried again within 1,000 seconds.
EVENT_LIFE = timedelta(minutes=20)

_NODE_IS_DOWN = re.compile(r"were not ready|node\.kubernetes\.io/(?:unreachable|not-ready|out-of-service)")


class Clock:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster

    def age(self, time: str | None) -> timedelta | None:
        return _clock.between(time, self._now)

    def seems_young(self, time: str | None, span: timedelta) -> bool:
        return (age := self.age(time)) is not None and age < span

    def is_young(self, time: str | None, span: timedelta) -> bool:
        """Without a node's heartbeat, the newest time in a dump may be that of a fault that is hours old."""
        return self._is_running and self.seems_young(time, span)

    def is_old(self, time: str | None, span: timedelta) -> bool:
        return (age := self.age(time)) is not None and age >= span

    @cached_property
    def _now(self) -> str | None:
        cluster = self._cluster
        return cluster.time or _clock.newest([_clock.now(cluster), *map(last_seen, cluster.objects.get("Event", ()))])

    @cached_property
    def _is_running(self) -> bool:
        nodes = self._cluster.objects.get("Node", ())
        return self._cluster.live or any("lastHeartbeatTime" in condition(node, "Ready") for node in nodes)


class Pods:
    def __init__(self, cluster: Cluster) -> None:
        self.cluster, self.clock = cluster, Clock(cluster)
        self.nodes = {name(node): node for node in cluster.objects.get("Node", ())}
        self.down = [key for key, node in self.nodes.items() if self._ready(node).get("status") in ("False", "Unknown")]

    def unready(self) -> list[Json]:
        """Those on a node that is down are part of that node's fault."""
        return [
            pod
            for pod in self.cluster.objects.get("Pod", ())
            if not (holds(pod, "Ready") or is_finished(pod) or "deletionTimestamp" in pod["metadata"])
            and self._could_run(pod)
        ]

    def on(self, node: str) -> list[Json]:
        return self._by_node.get(node, [])

    def waiting_for_a_node(self) -> list[Json]:
        return [pod for pod in self._by_node.get("", ()) if self.waits_for_a_node(pod)]

    def waits_for_a_node(self, pod: Json) -> bool:
        """Whether every node that the pod is meant for is down."""
        said = verdict.of_message(verdict.refusal(pod) or "")
        if not (self.down and said) or said.repelling or said.other:
            return False
        is_named = bool(said.away) and all(map(_NODE_IS_DOWN.search, said.away))
        return is_named or (bool(said.tainted) and not said.away and not self._has_open_node)

    def since(self, pod: Json) -> str | None:
        """When the pod began to wait. A node that comes back starts all its pods again."""
        times = (condition(pod, type_).get("lastTransitionTime") for type_ in ("PodScheduled", "Ready"))
        return _clock.newest([pod["metadata"].get("creationTimestamp"), self.node_up_since(pod), *times])

    def node_up_since(self, pod: Json) -> str | None:
        return self._ready(self.nodes.get(pod["spec"].get("nodeName", ""), {})).get("lastTransitionTime")

    def warnings(self, kind: str, item: Json) -> list[Json]:
        """Newest first. A StatefulSet's pod has the name of the one before it, but not its UID."""
        uid = item["metadata"].get("uid")
        events = self.events.get(f"{kind} {subject(item)}", ())
        return [event for event in events if not uid or event["involvedObject"].get("uid", uid) == uid]

    def is_recent(self, event: Json) -> bool:
        return not self.clock.is_old(last_seen(event), EVENT_LIFE)

    @cached_property
    def events(self) -> dict[str, list[Json]]:
        """By the key of their object, newest first."""
        events: dict[str, list[Json]] = {}
        for event in sorted(self.cluster.objects.get("Event", ()), key=last_seen, reverse=True):
            if (about := event.get("involvedObject", {})).get("name") and event.get("message"):
                events.setdefault(f"{about.get('kind')} {about.get('namespace')}/{about['name']}", []).append(event)
        return events

    @cached_property
    def _by_node(self) -> dict[str, list[Json]]:
        by_node: dict[str, list[Json]] = {}
        for pod in self.cluster.objects.get("Pod", ()):
            if not is_finished(pod):
                by_node.setdefault(pod["spec"].get("nodeName", ""), []).append(pod)
        return by_node

    @cached_property
    def _has_open_node(self) -> bool:
        """The newest schedulers do not name the taint. It can only be that of a node that is down, if none is open."""
        up = (node for key, node in self.nodes.items() if key not in self.down)
        return any(not node["spec"].get("taints") for node in up)

    def _could_run(self, pod: Json) -> bool:
        # A kubelet that lacks only its network plugin still runs the pods that would bring it.
        status = self._ready(self.nodes.get(pod["spec"].get("nodeName", ""), {})).get("status")
        return status != "Unknown" and (status != "False" or bool(pod["spec"].get("hostNetwork")))

    @staticmethod
    def _ready(node: Json) -> Json:
        return condition(node, "Ready")


def last_seen(event: Json) -> str:
    times = (event.get("series", {}).get("lastObservedTime"), event.get("lastTimestamp"), event.get("eventTime"))
    return str(next(filter(None, times), event["metadata"].get("creationTimestamp", "")))


def statuses(pod: Json) -> list[Json]:
    return [*pod["status"].get("initContainerStatuses", ()), *pod["status"].get("containerStatuses", ())]


def waiting(status: Json) -> Json:
    return dict(status.get("state", {}).get("waiting", {}))
