# SPDX-License-Identifier: GPL-3.0-or-later
"""The rules of this area run only when there is a target version."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from ..._model.cause import Cause, Rule
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Finding
from ..._readers.upgrade.facts import UpgradeTarget

Conclusion = Finding | Skipped | Note
Prediction = Callable[[Evidence, UpgradeTarget], Iterable[Conclusion]]


def predicts(cause: Cause) -> Callable[[Prediction], Rule]:
    """Registers a rule that gets the target too."""

    def register(predict: Prediction) -> Rule:
        return cause.rule(lambda evidence: [c for t in evidence.of(UpgradeTarget) for c in predict(evidence, t)])

    return register
