# SPDX-License-Identifier: GPL-3.0-or-later
"""The cluster operators that are unavailable or degraded, and for how long."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import timedelta

from ....module_utils._kube.conditions import condition, holds
from ..._readers.cluster.facts import Cluster, Json
from . import _clock
from ._progress import progress

# The limits of `oc adm upgrade status`, in pkg/cli/admin/upgrade/status/controlplane.go.
YOUNG = timedelta(minutes=5)
_TOO_LONG = {"not available": timedelta(minutes=20), "degraded": timedelta(minutes=40)}


@dataclass(frozen=True)
class Fault:
    operator: Json
    what: str
    state: Json  # the condition that says so
    age: timedelta | None
    is_young: bool  # operators are briefly unwell while an upgrade moves their pods

    @property
    def message(self) -> str:
        return str(self.state.get("message", ""))

    @property
    def is_overdue(self) -> bool:
        return self.age is not None and self.age >= _TOO_LONG.get(self.what, timedelta.max)


def faults(cluster: Cluster) -> list[Fault]:
    unwell = []
    for operator in cluster.objects.get("ClusterOperator", ()):
        if not holds(operator, "Available"):
            state = condition(operator, "Available")
            unwell.append((operator, "not available" if state else "yet to report its state", state))
        elif holds(operator, "Degraded"):
            unwell.append((operator, "degraded", condition(operator, "Degraded")))
    if not unwell:
        return []
    now, how_far = _clock.now(cluster), progress(cluster)
    is_moving = how_far.state == "under way" and not any(pool.degraded for pool in how_far.pools)
    found = []
    for operator, what, state in unwell:
        since = state.get("lastTransitionTime") if state else operator["metadata"].get("creationTimestamp")
        age = _clock.between(since, now)
        found.append(Fault(operator, what, state, age, is_moving and age is not None and age < YOUNG))
    return found
