# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import shlex
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.upgrade.facts import UpgradeTarget
from ..cluster._objects import clusters, name
from ._target import predicts

CAUSE = declared("pool-paused")


@predicts(CAUSE)
def before_an_upgrade(evidence: Evidence, target: UpgradeTarget) -> Iterator[Finding]:
    for cluster in clusters(evidence):
        for pool in cluster.objects.get("MachineConfigPool", ()):
            if pool["spec"].get("paused") and pool["status"].get("machineCount") != 0:
                resume = ["oc", "patch", "mcp", name(pool), "--type", "merge", "-p", '{"spec":{"paused":false}}']
                advice = (
                    f"Find out why the pool was paused. When its nodes may restart, run `{shlex.join(resume)}`: if a "
                    "config waits, they are then drained and rebooted in turn, which cannot be undone."
                )
                if name(pool) != "master":
                    advice += " If it is to follow later on purpose, put this finding in `unstuck_ignore`."
                summary = f"The pool {name(pool)} is paused, so its nodes would not be updated to {target.text}."
                quote = cluster.quote(pool, f"MachineConfigPool {name(pool)} has spec.paused: true")
                yield CAUSE.finding(name(pool), "confirmed", summary, [quote], advice=advice)
