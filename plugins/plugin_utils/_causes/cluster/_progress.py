# SPDX-License-Identifier: GPL-3.0-or-later
"""How far an upgrade is, and when it last took a step."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal

from ....module_utils._kube.conditions import condition, holds
from ..._readers.cluster.facts import Cluster, Json
from . import _clock, _nodes
from ._objects import labels, listed, name, namespace

State = Literal["none", "under way", "finished"]

_NAMES = r"[a-z][a-z0-9-]*(?:, [a-z][a-z0-9-]*)*"
_AWAITED = re.compile(
    rf"(?:waiting (?:up to \d+ minutes )?on|these operators:|still updating:|[Cc]luster operators?) ({_NAMES})"
)
_RELEASE = re.compile(r"v?(\d+)\.(\d+)\.(\d+)")
_CONTROL_PLANE = ("kube-apiserver", "kube-controller-manager", "kube-scheduler")


@dataclass(frozen=True)
class PoolProgress:
    name: str
    done: int
    total: int
    is_paused: bool = False
    updating: tuple[str, ...] = ()  # nodes
    degraded: tuple[str, ...] = ()

    def __str__(self) -> str:
        counts = ((len(self.updating), "updating"), (len(self.degraded), "degraded"))
        notes = [f"{count} {what}" for count, what in counts if count] + ["paused"] * self.is_paused
        detail = f" ({', '.join(notes)})" if notes else ""
        return f"{self.done} of {self.total} nodes in the pool {self.name}{detail}"


@dataclass(frozen=True)
class Progress:
    """`finished` on OpenShift means that the last upgrade is complete and no pool is behind, however long ago.

    Plain Kubernetes keeps no history: it is `under way` while versions differ, and otherwise `none`.
    """

    state: State
    is_openshift: bool = False
    target: str = ""
    previous: str = ""
    started: str | None = None
    last_step: str | None = None
    is_config_only: bool = False  # pools roll out a MachineConfig, with no new release
    operators_done: int = 0
    operators_total: int = 0
    awaited: tuple[str, ...] = ()  # operators
    pools: tuple[PoolProgress, ...] = ()
    kubelets: Mapping[str, str] = field(default_factory=dict)  # versions, by node
    control_planes: Mapping[str, str] = field(default_factory=dict)  # by node, the oldest of its components

    @property
    def how_far(self) -> str:
        """Such as "32 of 33 operators, 1 of 3 nodes in the pool master (1 updating)". It holds no time."""
        parts = [f"{self.operators_done} of {self.operators_total} operators"] if self.operators_total else []
        parts += map(str, self.pools)
        if not self.is_openshift:
            for what, versions in (("control planes", self.control_planes), ("kubelets", self.kubelets)):
                if versions:
                    parts.append(f"{Counter(versions.values())[self.target]} of {len(versions)} {what}")
        return listed(parts, 8)


def progress(cluster: Cluster) -> Progress:
    if cluster.objects.get("ClusterVersion") or cluster.objects.get("MachineConfigPool"):
        return _of_openshift(cluster)
    return _of_kubernetes(cluster)


def awaited(version: Json) -> dict[str, str]:
    """The operators that an install or an upgrade waits for, each with the message that says so."""
    if not holds(version, "Progressing"):
        return {}
    states = (condition(version, type_) for type_ in ("Progressing", "Failing"))
    messages = [state.get("message", "") for state in states if state.get("status") != "False"]
    return {one: text for text in messages for names in _AWAITED.findall(text) for one in names.split(", ")}


def is_behind(pool: Json) -> bool:
    """Whether some of its nodes lack the config that the pool has rendered."""
    status = pool["status"]
    wanted, reached = (part.get("configuration", {}).get("name") for part in (pool["spec"], status))
    total = status.get("machineCount", 0)
    return bool(total and (status.get("updatedMachineCount", 0) < total or (wanted and wanted != reached)))


def is_required(pool: Json) -> bool:
    """Whether the machine-config operator, and so the whole upgrade, waits for it."""
    return name(pool) == "master" or "operator.machineconfiguration.openshift.io/required-for-upgrade" in labels(pool)


def cannot_render(pool: Json) -> bool:
    """A write that lost a race is tried again at once, and so is a render that waits for the operator's own update."""
    message = condition(pool, "RenderDegraded").get("message", "")
    return holds(pool, "RenderDegraded") and not re.search(r"object has been modified|version mismatch", message)


def _of_openshift(cluster: Cluster) -> Progress:
    version: Json = next(iter(cluster.objects.get("ClusterVersion", ())), {"status": {}})
    history = version["status"].get("history", [])
    latest = history[0] if history else {}
    target = latest.get("version") or version["status"].get("desired", {}).get("version", "")
    pools = [pool for pool in cluster.objects.get("MachineConfigPool", ()) if pool["status"].get("machineCount")]
    behind = [pool for pool in pools if is_behind(pool)]
    is_applying = latest.get("state") == "Partial"
    began = [_began(pool) for pool in behind]
    # The version operator does not wait for the workers, so their part of an upgrade outlasts it.
    is_tail = any(_is_within_an_hour(time, latest.get("completionTime")) for time in began) and len(history) > 1
    is_config_only = bool(behind) and not is_applying and not is_tail
    started = min(filter(None, began), default=None) if is_config_only else latest.get("startedTime")
    operators = [] if is_config_only else cluster.objects.get("ClusterOperator", [])
    done = [operator for operator in operators if _has_reached(operator, target, history)]
    nodes = _nodes.updates(cluster)
    # The pools get the release's config only when the machine-config operator has its turn, which is last.
    is_early = is_applying and any(
        name(operator) == "machine-config" and operator not in done for operator in operators
    )
    pools_done = [_pool(pool, nodes, started if is_early else None, cluster) for pool in pools]
    state: State = "finished" if len(history) > 1 else "none"
    if (is_applying and len(history) > 1) or (behind and not is_applying):
        state = "under way"
    waiting = awaited(version)
    steps = [started, latest.get("completionTime"), *_node_steps(pools, nodes)]
    if is_applying:
        steps += _operator_steps(operators, done)
    now = _clock.now(cluster) or ""
    return Progress(
        state,
        is_openshift=True,
        target=target,
        previous=history[1].get("version", "") if len(history) > 1 else "",
        started=started,
        last_step=_clock.newest(step for step in steps if step and step <= now),
        is_config_only=is_config_only,
        operators_done=len(done),
        operators_total=len(operators),
        awaited=tuple(waiting),
        pools=tuple(pools_done),
        kubelets=_kubelets(cluster),
    )


def _began(pool: Json) -> str | None:
    return None if holds(pool, "Updated") else condition(pool, "Updated").get("lastTransitionTime")


def _is_within_an_hour(began: str | None, completed: str | None) -> bool:
    span = _clock.between(completed, began)
    return span is not None and span.total_seconds() < 3600


def _has_reached(operator: Json, target: str, history: list[Json]) -> bool:
    versions = {entry.get("name"): entry.get("version") for entry in operator["status"].get("versions", ())}
    # A move to another architecture keeps the version's name.
    is_same_name = len(history) > 1 and history[0].get("state") == "Partial" and history[1].get("version") == target
    return versions.get("operator") == target and not (is_same_name and holds(operator, "Progressing"))


def _pool(pool: Json, nodes: list[_nodes.NodeUpdate], not_before: str | None, cluster: Cluster) -> PoolProgress:
    own = [node for node in nodes if node.pool == name(pool)]
    done = pool["status"].get("updatedMachineCount", 0)
    if not_before and not is_behind(pool):
        updated = condition(pool, "Updated").get("lastTransitionTime", "")
        done = done if not_before < updated <= (_clock.now(cluster) or "") else 0
    return PoolProgress(
        name(pool),
        done,
        pool["status"]["machineCount"],
        pool["spec"].get("paused", False),
        tuple(node.name for node in own if node.is_updating),
        tuple(node.name for node in own if node.is_degraded),
    )


def _operator_steps(operators: list[Json], done: list[Json]) -> Iterator[str | None]:
    """An operator that has finished, and one that has begun."""
    for operator in operators:
        if (operator in done) != holds(operator, "Progressing"):
            yield condition(operator, "Progressing").get("lastTransitionTime")


def _node_steps(pools: list[Json], nodes: list[_nodes.NodeUpdate]) -> Iterator[str | None]:
    """A pool that began or ended, a node that was cordoned or went down for its update, and one that came back."""
    wanted = {name(pool): pool["spec"].get("configuration", {}).get("name") for pool in pools if is_behind(pool)}
    for pool in pools:
        yield condition(pool, "Updated").get("lastTransitionTime")
    for node in nodes:
        if node.is_updating:
            yield node.since
        is_back = node.current == wanted.get(node.pool) and holds(node.item, "Ready")
        if is_back or (node.is_updating and not node.is_draining):
            yield condition(node.item, "Ready").get("lastTransitionTime")


def _of_kubernetes(cluster: Cluster) -> Progress:
    kubelets, components = _kubelets(cluster), list(_components(cluster))
    control_planes: dict[str, str] = {}
    for pod, version in sorted(components, key=lambda entry: _number(entry[1]), reverse=True):
        control_planes[pod["spec"]["nodeName"]] = version
    versions = sorted({*kubelets.values(), *(version for _, version in components)}, key=_number)
    if not versions:
        return Progress("none")
    target = versions[-1]
    steps = [pod["metadata"].get("creationTimestamp") for pod, version in components if version == target]
    for node in cluster.objects.get("Node", ()):
        steps.append(_nodes.cordoned_since(node))
        if kubelets.get(name(node)) == target:
            steps.append(condition(node, "Ready").get("lastTransitionTime"))
    return Progress(
        "under way" if len(versions) > 1 else "none",
        target=target,
        previous=versions[0] if len(versions) > 1 else "",
        last_step=_clock.newest(steps),
        kubelets=kubelets,
        control_planes=dict(sorted(control_planes.items())),
    )


def _kubelets(cluster: Cluster) -> dict[str, str]:
    nodes = cluster.objects.get("Node", ())
    told = {name(node): node["status"].get("nodeInfo", {}).get("kubeletVersion", "") for node in nodes}
    return {node: release for node, text in told.items() if (release := _release(text))}


def _components(cluster: Cluster) -> Iterator[tuple[Json, str]]:
    """kubeadm's static pods, with the version in the tag of their image."""
    for pod in cluster.objects.get("Pod", ()):
        if namespace(pod) == "kube-system" and labels(pod).get("component") in _CONTROL_PLANE:
            image = (pod["spec"].get("containers") or [{}])[0].get("image", "")
            if pod["spec"].get("nodeName") and (release := _release(image.partition("@")[0].rpartition(":")[2])):
                yield pod, release


def _release(text: str) -> str:
    return "v" + ".".join(found.groups()) if (found := _RELEASE.match(text)) else ""


def _number(release: str) -> tuple[int, ...]:
    return tuple(map(int, release[1:].split(".")))
