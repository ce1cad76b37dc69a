# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._kube.conditions import condition
from ..._catalogue.built_in import declared
from ..._model.findings import FOREMOST, Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import on_objects
from ..cluster._objects import name
from ..cluster._progress import cannot_render
from ..cluster._words import gist
from ._degraded import degraded

CAUSE = declared("machine-config-invalid")


@on_objects(CAUSE)
def on_nodes_and_pools(cluster: Cluster) -> Iterator[Finding]:
    for group in degraded(cluster, CAUSE):
        yield group.finding(CAUSE, f"a MachineConfig cannot be applied to {group.who}: {gist(group.reason)}", CAUSE.fix)
    for pool in filter(cannot_render, cluster.objects.get("MachineConfigPool", ())):
        why = gist(condition(pool, "RenderDegraded").get("message", "").split(f"for pool {name(pool)}: ")[-1])
        quote = cluster.quote(pool, f"MachineConfigPool {name(pool)} is RenderDegraded: {why}")
        summary = f"The configuration of the pool {name(pool)} cannot be rendered: {why}."
        yield CAUSE.finding(name(pool), "confirmed", summary, [quote], about=["machine-config"], rank=FOREMOST)
