# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ....module_utils._kube.conditions import condition, holds
from ..._catalogue.built_in import declared
from ..._model.findings import FOREMOST, Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import on_objects
from ..cluster._objects import name
from ..cluster._operators import faults
from ..cluster._progress import progress
from ..cluster._release import cluster_version
from ..cluster._words import gist, oc

CAUSE = declared("update-manifest-rejected")

REFUSED = CAUSE.signatures["refused"]
_INVALID = re.compile(r'\b(?P<kind>[A-Z]\w+)\.(?P<group>[a-z0-9.-]+) "(?P<name>[^"]+)" is invalid: \[?(?P<why>[^,]+)')


@on_objects(CAUSE)
def on_the_version_and_operators(cluster: Cluster) -> Iterator[Finding]:
    if not (version := cluster_version(cluster)):
        return
    message = condition(version, "Failing").get("message", "")
    if holds(version, "Failing") and (found := REFUSED.search(message)):
        summary = f"The update cannot apply the {found['kind']} {found['name']}: {found['why']}."
        quote = cluster.quote(version, f"ClusterVersion is Failing: {gist(message)}")
        yield CAUSE.finding("version", "confirmed", summary, [quote], rank=FOREMOST)
    for fault in faults(cluster):
        found = _INVALID.search(fault.message)
        if found and not fault.is_young and progress(cluster).state == "under way":
            operator = name(fault.operator)
            summary = (
                f"The API server refuses the {found['kind']} {found['name']} that the operator {operator} writes: "
                f"{gist(found['why'])}."
            )
            advice = (
                "The operator and the definition of that kind may come from different releases. Compare "
                f"{oc('explain', found['kind'].lower(), '--recursive')} with the field in the message, and look for "
                "it in the release's notes. Never delete a CustomResourceDefinition to get past this: all its objects "
                "are deleted with it."
            )
            quote = cluster.quote(fault.operator, f"ClusterOperator {operator} is {fault.what}: {gist(fault.message)}")
            yield CAUSE.finding(operator, "likely", summary, [quote], advice=advice, rank=FOREMOST)
