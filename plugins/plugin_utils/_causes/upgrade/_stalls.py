# SPDX-License-Identifier: GPL-3.0-or-later
"""Whether an upgrade that is under way has stopped, and since when."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from ....module_utils._kube.conditions import condition, holds
from ..._model.findings import Severity
from ..._readers.cluster.facts import Cluster, Json
from ..cluster import _clock, _nodes
from ..cluster._budgets import held_pods
from ..cluster._objects import listed, name
from ..cluster._operators import YOUNG, faults
from ..cluster._progress import PoolProgress, Progress, cannot_render, is_behind, is_required
from ..cluster._release import cluster_version
from ..cluster._words import gist, oc

QUIET = timedelta(minutes=60)
QUIET_WITH_NODES = timedelta(minutes=90)  # the version operator's own patience with the machine-config operator
_NEXT_NODE = timedelta(minutes=10)


@dataclass(frozen=True)
class Stall:
    why: str
    since: str | None
    about: tuple[str, ...] = ()  # the subjects of the findings that go deeper
    severity: Severity = "blocker"
    advice: str = ""


def stalls(cluster: Cluster, how_far: Progress) -> list[Stall]:
    """The most telling first. With none, the upgrade advances."""
    quiet = _clock.between(how_far.last_step, _clock.now(cluster)) or timedelta(0)
    found = [*_of_pools(cluster, how_far, quiet), *_of_nodes(cluster), *_of_operators(cluster, how_far)]
    has_nodes = any(pool.updating for pool in how_far.pools)
    if not found and quiet >= (QUIET_WITH_NODES if has_nodes else QUIET):
        busy = [node for pool in how_far.pools for node in pool.updating]
        why = f"nothing has moved for {_clock.spoken(quiet)}" + f", and {listed(busy)} is still updating" * has_nodes
        found.append(Stall(why, how_far.last_step, (*how_far.awaited, *busy), "warning"))
    return sorted(found, key=lambda stall: stall.severity != "blocker")


def _of_pools(cluster: Cluster, how_far: Progress, quiet: timedelta) -> Iterator[Stall]:
    pools = {name(pool): pool for pool in cluster.objects.get("MachineConfigPool", ())}
    # A paused pool of workers stops nothing else, so the upgrade advances until only such pools are left.
    is_rest_done = how_far.operators_done == how_far.operators_total and all(
        counts.is_paused or counts.done == counts.total for counts in how_far.pools
    )
    for counts in how_far.pools:
        pool = pools[counts.name]
        if counts.degraded:
            since = condition(pool, "NodeDegraded").get("lastTransitionTime") if holds(pool, "NodeDegraded") else None
            yield Stall(f"the pool {counts.name} is degraded", since, counts.degraded)
        elif cannot_render(pool):
            since = condition(pool, "RenderDegraded").get("lastTransitionTime")
            yield Stall(f"the pool {counts.name} cannot render its config", since, (counts.name,))
        elif is_behind(pool) and counts.is_paused and (is_required(pool) or is_rest_done):
            severity: Severity = "blocker" if is_required(pool) else "warning"
            yield Stall(f"the pool {counts.name} is paused", how_far.last_step, (counts.name,), severity)
        elif is_behind(pool) and not (counts.is_paused or counts.updating) and quiet >= _NEXT_NODE:
            yield from _without_room(cluster, pool, counts, how_far.last_step)


def _of_nodes(cluster: Cluster) -> Iterator[Stall]:
    """What is plain long before the machine-config operator gives up on a node."""
    updating = {node.name: node for node in _nodes.updates(cluster) if node.is_updating}
    if not updating:
        return
    for budget, pods in held_pods(cluster).items():
        node = next(filter(None, (updating.get(pod["spec"]["nodeName"]) for pod in pods)), None)
        if node and node.is_draining:
            yield Stall(f"the budget {budget} holds the drain of {node.name}", node.since, (budget,))
    now = _clock.now(cluster)
    for node in updating.values():
        since = condition(node.item, "Ready").get("lastTransitionTime")
        if not holds(node.item, "Ready") and (_clock.between(since, now) or timedelta(0)) >= _nodes.REBOOT:
            yield Stall(f"the node {node.name} has not come back from its update", since, (node.name,))


def _without_room(cluster: Cluster, pool: Json, counts: PoolProgress, since: str | None) -> Iterator[Stall]:
    """Nodes that are away for any reason count against `maxUnavailable`, and the pool says nothing of it."""
    pools = cluster.objects["MachineConfigPool"]
    own = [node for node in cluster.objects.get("Node", ()) if _nodes.pool_of(node, pools) is pool]
    cordoned = [name(node) for node in own if node["spec"].get("unschedulable") and holds(node, "Ready")]
    away = [*(name(node) for node in own if not holds(node, "Ready")), *cordoned]
    limit = re.fullmatch(r"(\d+)(%?)", str(pool["spec"].get("maxUnavailable", 1)))
    most = max(1, int(limit[1]) * counts.total // 100 if limit[2] else int(limit[1])) if limit else 1
    if len(away) >= most:
        why = f"the pool {counts.name} lets {most} of its nodes be away, and {listed(away)} is cordoned or not Ready"
        advice = f"Find out why it was cordoned. {oc('adm', 'uncordon', *cordoned)} lets pods run there again, and the"
        yield Stall(why, since, tuple(away), advice=f"{advice} pool then reboots its next node." if cordoned else "")


def _of_operators(cluster: Cluster, how_far: Progress) -> Iterator[Stall]:
    if how_far.is_config_only or not (version := cluster_version(cluster)):
        return
    unwell = faults(cluster)
    for fault in sorted(unwell, key=lambda fault: name(fault.operator) not in how_far.awaited):
        if fault.is_overdue and (fault.what != "degraded" or name(fault.operator) in how_far.awaited):
            why = f"the operator {name(fault.operator)} is {fault.what}"
            yield Stall(why, fault.state.get("lastTransitionTime"), (name(fault.operator),))
    failing, waiting = condition(version, "Failing"), condition(version, "Progressing").get("message", "")
    age = _clock.between(failing.get("lastTransitionTime"), _clock.now(cluster))
    about = ("version", *how_far.awaited, *(name(fault.operator) for fault in unwell))
    if holds(version, "Failing") and (age is None or age >= YOUNG or "has exceeded" in waiting):
        yield Stall(f"the version operator fails: {gist(failing.get('message', ''), 200)}", how_far.last_step, about)
    elif re.search(r"longer than expected|has exceeded", waiting):
        yield Stall(f"the version operator says: {gist(waiting, 200)}", how_far.last_step, about)
