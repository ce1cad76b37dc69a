# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import on_objects
from ..cluster._release import refusal

CAUSE = declared("update-download-failed")


@on_objects(CAUSE, sole_judge_of="ClusterVersion")
def on_the_version(cluster: Cluster) -> Iterator[Finding]:
    if refused := refusal(cluster, "download"):
        yield refused.finding(CAUSE, "the release was not loaded", CAUSE.fix)
