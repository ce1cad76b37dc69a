# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import on_objects
from ..cluster._words import gist
from ._degraded import degraded

CAUSE = declared("kernel-arguments-missing")


@on_objects(CAUSE)
def on_nodes(cluster: Cluster) -> Iterator[Finding]:
    for group in degraded(cluster, CAUSE):
        arguments = gist(group.reason.partition("expected kernel arguments")[2].strip(": []"))
        yield group.finding(CAUSE, f"{group.who} booted with missing expected kernel arguments: {arguments}", CAUSE.fix)
