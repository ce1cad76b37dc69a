# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.findings import FOREMOST, Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import on_objects
from ..cluster._objects import name
from ..cluster._progress import is_behind, is_required, progress
from ..cluster._words import oc

CAUSE = declared("pool-paused")


@on_objects(CAUSE)
def on_pools(cluster: Cluster) -> Iterator[Finding]:
    paused = {name(pool): pool for pool in cluster.objects.get("MachineConfigPool", ()) if pool["spec"].get("paused")}
    if not paused:
        return
    how_far = progress(cluster)
    for counts in how_far.pools:
        pool = paused.get(counts.name)
        if not pool or (counts.done == counts.total and not is_behind(pool)):
            continue
        config = pool["spec"].get("configuration", {}).get("name", "its new config")
        goal = config if is_behind(pool) else how_far.target
        left = f"{counts.total - counts.done} of its {counts.total} nodes will not update to {goal}"
        ending = " The machine-config operator cannot finish without this pool." * is_required(pool)
        resume = oc("patch", "mcp", counts.name, "--type", "merge", "-p", '{"spec":{"paused":false}}')
        yield CAUSE.finding(
            counts.name,
            "confirmed",
            f"The pool {counts.name} is paused, so {left}.{ending}",
            [cluster.quote(pool, f"MachineConfigPool {counts.name} has spec.paused: true")],
            advice=f"Find out why the pool was paused. When its nodes may restart, run {resume}. They are then drained "
            "and rebooted in turn, which cannot be undone.",
            severity="blocker" if is_required(pool) else "warning",
            about=["machine-config"] * is_required(pool),
            rank=FOREMOST,
        )
