# SPDX-License-Identifier: GPL-3.0-or-later
"""The times in a cluster's objects. They are all UTC and of one length, so they compare as text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, timedelta

from ..._readers.cluster.facts import Cluster, Json

_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ")
_OPERATORS = ("ClusterVersion", "ClusterOperator", "IngressController")
_MACHINES = ("Node", "MachineConfigPool")


def now(cluster: Cluster) -> str | None:
    """When a live cluster was read, or the newest time in a dump."""
    if cluster.time:
        return cluster.time
    operators = newest(_times(cluster, _OPERATORS))
    made = [item["metadata"].get("creationTimestamp", "") for item in cluster.objects.get("Node", ())]
    # No cluster replaces every node without an operator noticing, so these files were saved at different times.
    if operators and made and min(made) > operators:
        return operators
    return newest(_times(cluster, (*_OPERATORS, *_MACHINES, "Pod")))


def newest(times: Iterable[str | None]) -> str | None:
    return max((time for time in times if time and _TIME.fullmatch(time)), default=None)


def between(earlier: str | None, later: str | None) -> timedelta | None:
    try:
        first, second = (datetime.strptime(time or "", "%Y-%m-%dT%H:%M:%SZ") for time in (earlier, later))
    except ValueError:
        return None
    return max(second - first, timedelta(0))


def spoken(span: timedelta) -> str:
    minutes = int(span.total_seconds() // 60)
    if minutes >= 48 * 60:
        return f"{span.days} days"
    if minutes >= 120:
        return f"{minutes // 60} hours"
    return {0: "less than a minute", 1: "1 minute"}.get(minutes, f"{minutes} minutes")


def _times(cluster: Cluster, kinds: Iterable[str]) -> Iterator[str | None]:
    for kind in kinds:
        for item in cluster.objects.get(kind, ()):
            yield from _times_of(item)


def _times_of(item: Json) -> Iterator[str | None]:
    yield item["metadata"].get("creationTimestamp")
    for state in item["status"].get("conditions", ()):
        yield state.get("lastTransitionTime")
        yield state.get("lastHeartbeatTime")
    for entry in item["status"].get("history", ()):
        yield entry.get("startedTime")
        yield entry.get("completionTime")
