# SPDX-License-Identifier: GPL-3.0-or-later
"""What the machine-config operator says of each node, in the node's annotations and in its pool's conditions."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from ....module_utils._kube.conditions import condition, holds
from ....module_utils._kube.selectors import selects
from ..._model.findings import Quote
from ..._readers.cluster.facts import Cluster, Json
from . import _clock
from ._objects import labels, name
from ._words import gist

REBOOT = timedelta(minutes=30)  # a large server tests its memory for a long time

_PREFIX = "machineconfiguration.openshift.io/"
# The reason is in Go's %q.
_REPORT = re.compile(r'Node (?P<node>[\w.-]+) is reporting: "(?P<reason>(?:[^"\\]|\\.)*)"')


@dataclass(frozen=True)
class NodeUpdate:
    name: str
    item: Json  # the Node; or its pool, where only the pool's message tells of the node
    pool: str = ""
    state: str = ""  # Done, Working, Rebooting, Degraded or Unreconcilable
    reason: str = ""
    current: str = ""  # the names of rendered MachineConfigs
    desired: str = ""
    is_draining: bool = False
    since: str | None = None  # when its pool became degraded, or else when it was cordoned

    @property
    def is_degraded(self) -> bool:
        return self.state in ("Degraded", "Unreconcilable")

    @property
    def has_failed_drain(self) -> bool:
        return self.is_degraded and "failed to drain node" in self.reason

    @property
    def is_updating(self) -> bool:
        is_behind = bool(self.current and self.desired) and self.current != self.desired
        return not self.is_degraded and (is_behind or self.state in ("Working", "Rebooting"))

    def quote(self, cluster: Cluster) -> Quote:
        reason = gist(self.reason, 600)
        return cluster.quote(self.item, f"Node {self.name} is {self.state}{f': {reason}' if reason else ''}")


def updates(cluster: Cluster) -> list[NodeUpdate]:
    """The nodes that the operator manages. A pool's message stands in for nodes that were not read."""
    pools = cluster.objects.get("MachineConfigPool", [])
    nodes = cluster.objects.get("Node", [])
    found = [update for node in nodes if (update := _from_node(node, pools))]
    read = set(map(name, nodes))
    return found + [update for pool in pools for update in _from_pool(pool) if update.name not in read]


def away_for_update(cluster: Cluster) -> set[str]:
    """The nodes that are not Ready only because they reboot into a new config, and are not yet overdue."""
    away = [
        update
        for update in updates(cluster)
        if update.is_updating and not update.is_draining and not holds(update.item, "Ready")
    ]
    now = _clock.now(cluster) if away else None
    gone_for = {
        update.name: _clock.between(condition(update.item, "Ready").get("lastTransitionTime"), now) for update in away
    }
    return {node for node, span in gone_for.items() if span is not None and span < REBOOT}


def cordoned_since(node: Json) -> str | None:
    cordons = (taint for taint in node["spec"].get("taints", ()) if taint.get("key", "").endswith("/unschedulable"))
    return _clock.newest(taint.get("timeAdded") for taint in cordons)


def pool_of(node: Json, pools: list[Json]) -> Json | None:
    """As the operator chooses: `master` before a custom pool, and that before `worker`."""

    def has(pool: Json) -> bool:
        if selector := pool["spec"].get("nodeSelector"):
            return selects(selector, labels(node))
        return f"node-role.kubernetes.io/{name(pool)}" in labels(node)

    return min(filter(has, pools), key=lambda pool: {"master": 0, "worker": 2}.get(name(pool), 1), default=None)


def _from_node(node: Json, pools: list[Json]) -> NodeUpdate | None:
    notes = {key.removeprefix(_PREFIX): text for key, text in node["metadata"].get("annotations", {}).items()}
    if not {"state", "currentConfig", "desiredConfig"} & notes.keys():
        return None
    pool, state, drain = pool_of(node, pools), notes.get("state", ""), notes.get("desiredDrain", "")
    since = cordoned_since(node)
    if pool and state in ("Degraded", "Unreconcilable") and holds(pool, "NodeDegraded"):
        since = condition(pool, "NodeDegraded").get("lastTransitionTime")
    return NodeUpdate(
        name(node),
        node,
        name(pool) if pool else "",
        state,
        notes.get("reason", ""),
        notes.get("currentConfig", ""),
        notes.get("desiredConfig", ""),
        drain.startswith("drain-") and drain != notes.get("lastAppliedDrain"),
        since,
    )


def _from_pool(pool: Json) -> Iterator[NodeUpdate]:
    state = condition(pool, "NodeDegraded")
    reports = _REPORT.finditer(state.get("message", "")) if state.get("status") == "True" else ()
    for node, reason in {report["node"]: report["reason"] for report in reports}.items():
        plain = re.sub(r"\\+(.)", lambda escape: " " if escape[1] in "nt" else escape[1], reason)
        yield NodeUpdate(node, pool, name(pool), "Degraded", plain, since=state.get("lastTransitionTime"))
