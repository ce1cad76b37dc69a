# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import on_objects
from ._degraded import degraded

CAUSE = declared("machine-config-missing")


@on_objects(CAUSE)
def on_nodes(cluster: Cluster) -> Iterator[Finding]:
    for group in degraded(cluster, CAUSE):
        config = found[0] if (found := re.search(r"rendered-[\w.-]*\w", group.reason)) else "a rendered config"
        yield group.finding(CAUSE, f"the config of {group.who}, {config}, is not found in the cluster", CAUSE.fix)
