# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ._containers import crash
from ._troubles import defer_to_objects, findings

CAUSE = declared("pod-crash-loop")
defer_to_objects(CAUSE, "Pod")


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    return findings(CAUSE, evidence, crash)
