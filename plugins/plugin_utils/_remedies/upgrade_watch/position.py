# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns one poll into what a watch needs: a line to print, the steps so far, and whether the upgrade is over."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from ....module_utils._errors import UnstuckError
from ....module_utils._kube.conditions import condition, holds
from ..._causes.cluster import _nodes
from ..._causes.cluster._objects import listed, name
from ..._causes.cluster._progress import Progress, progress
from ..._readers.cluster.facts import Cluster
from ..._readers.upgrade import versions

# OKD's version operator gives an operator 40 minutes before it calls that a failure, and the nodes' operator 90.
PATIENCE = 40 * 60
PATIENCE_WITH_NODES = 90 * 60


@dataclass(frozen=True)
class Silence:
    reason: str
    is_denial: bool = False


@dataclass(frozen=True)
class Position:
    line: str  # it holds no time, so it changes only when the cluster does
    version: str
    awaited: str = ""  # the version that the user or the cluster has asked for, until it is reached
    is_under_way: bool = False
    is_finished: bool = False
    milestones: frozenset[str] = frozenset()
    patience: int = PATIENCE
    nodes: int = 1


class Lookout:
    """It remembers what one poll cannot tell: plain Kubernetes keeps no history, and a starting server lacks kinds."""

    def __init__(self, poll: Callable[[], Mapping[str, Any]], target: Any) -> None:
        self._poll = poll
        self._target = versions.target_of(target) if target is not None else None
        self._kinds: set[str] = set()
        self._first = self._goal = ""  # the version at the first poll, and that of the upgrade that was seen

    def look(self) -> Position | Silence:
        try:
            answer = self._poll()
        except UnstuckError as error:
            if not self._kinds:  # a kubeconfig that has never worked is worth no wait
                raise
            return Silence(str(error))
        if "silence" in answer:
            return Silence(answer["silence"], answer["denied"])
        state = json.loads(answer["state"])
        kinds = {kind for kind, items in state["objects"].items() if items and kind != "Pod"}
        if lost := self._kinds - kinds:
            return Silence(f"The API server lists no {min(lost)} yet.")
        self._kinds = kinds
        return self._position(Cluster(state["server"], True, state["objects"], state["time"]))

    def _position(self, cluster: Cluster) -> Position:
        now = progress(cluster)
        if not now.target:
            raise UnstuckError(f"{cluster.source} has no node and no ClusterVersion that tells its version.")
        if self._target and bool(self._target.okd) != now.is_openshift:
            raise UnstuckError(f"The target is {self._target.label}, but this cluster's version is {now.target}.")
        self._first = self._first or now.target
        if now.state == "under way" or now.target != self._first:
            self._goal = now.target if now.is_openshift else max(self._goal, now.target, key=_number)
        # kubeadm puts the old control plane back when the new one does not start.
        went_back = bool(self._goal) and self._goal != now.target
        has_arrived = self._reaches_target(now.target) if self._target else bool(self._goal)
        is_moving = now.state == "under way" or went_back or (has_arrived and not _is_settled(cluster, now))
        requested = _requested(cluster, now)
        is_finished = has_arrived and not is_moving
        if went_back:
            head = f"The cluster has gone back from {self._goal} to {now.target}"
        elif is_moving:
            head = "Rolling out a machine config" if now.is_config_only else f"Upgrading to {now.target}"
            head += f": {now.how_far}" if now.how_far else ""
        else:
            head = f"The cluster is at {now.target}"
        awaited = "" if is_finished else self._target.text if self._target else requested
        waiting = [f"waiting for the upgrade to {awaited} to begin"] if awaited and not is_moving else []
        are_nodes_due = "machine-config" in now.awaited or any(pool.updating for pool in now.pools)
        return Position(
            "; ".join([head, *waiting, *_details(cluster, now)]) + ".",
            now.target,
            awaited,
            is_moving,
            is_finished,
            frozenset(f"{now.target} {step}" for step in _steps(cluster, now)) if is_moving else frozenset(),
            PATIENCE_WITH_NODES if are_nodes_due else PATIENCE,
            len(cluster.objects["Node"]),
        )

    def _reaches_target(self, version: str) -> bool:
        wanted = self._target.text if self._target else ""
        asked, reached = _number(wanted), _number(version)
        if reached[: len(asked)] != asked:
            return reached > asked
        # OKD's releases of one minor version differ only after the dash.
        return "okd" not in wanted or wanted.lstrip("vV") == version or versions.is_earlier_okd(wanted, version)


def _number(version: str) -> tuple[int, ...]:
    minor, patch = versions.parsed(version) or ((), None)
    return minor if patch is None else (*minor, patch)


def _is_settled(cluster: Cluster, now: Progress) -> bool:
    if now.is_openshift:  # an install is no upgrade, but it has not reached its version either
        history = _cluster_version(cluster)["status"].get("history", [])
        return bool(history) and history[0].get("state") == "Completed"
    return all(holds(item, "Ready") for kind in ("Node", "Pod") for item in cluster.objects[kind])


def _cluster_version(cluster: Cluster) -> dict[str, Any]:
    return next(iter(cluster.objects["ClusterVersion"]), {"spec": {}, "status": {}})


def _requested(cluster: Cluster, now: Progress) -> str:
    """A release that OKD has been told to take, and still downloads or has refused."""
    version = _cluster_version(cluster)
    update = version["spec"].get("desiredUpdate", {})
    if update.get("version"):
        return "" if update["version"] == now.target else str(update["version"])
    is_refused = condition(version, "ReleaseAccepted").get("status") == "False"
    return str(update.get("image", "")) if is_refused else ""


def _details(cluster: Cluster, now: Progress) -> Iterator[str]:
    nodes = cluster.objects["Node"]
    groups = {
        "waiting for": sorted(now.awaited),
        "updating": [node for pool in now.pools for node in pool.updating],
        "cordoned:": [name(node) for node in nodes if node["spec"].get("unschedulable")],
        "not Ready:": [name(item) for item in (*nodes, *cluster.objects.get("Pod", ())) if not holds(item, "Ready")],
    }
    return (f"{label} {listed(names, 3)}" for label, names in groups.items() if names)


def _steps(cluster: Cluster, now: Progress) -> Iterator[str]:
    """There are only so many for each node and operator, so a long watch does not gather more and more."""
    yield f"{now.operators_done} operators"
    yield from (f"operator {operator}" for operator in now.awaited)
    yield from (f"pool {pool.name} {pool.done}" for pool in now.pools)
    message = condition(_cluster_version(cluster), "Progressing").get("message", "")
    yield from re.findall(r"\d+ of \d+ done", message)
    for node in _nodes.updates(cluster):
        if not node.is_degraded:
            yield f"node {node.name} {node.current} {node.desired} {node.state} {node.is_draining}"
    yield from (f"kubelet {node} {version}" for node, version in now.kubelets.items())
    yield from (f"cordon {name(node)}" for node in cluster.objects["Node"] if node["spec"].get("unschedulable"))
    for pod in cluster.objects.get("Pod", ()):
        yield from (f"pod {name(pod)} {container.get('image')}" for container in pod["spec"].get("containers", ()))
