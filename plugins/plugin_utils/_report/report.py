# SPDX-License-Identifier: GPL-3.0-or-later
"""What a run has to tell, before any format is chosen."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from .._model.diagnosis import Diagnosis
from .._model.findings import Finding
from .._model.outcome import Outcome


@dataclass(frozen=True)
class Report:
    diagnosis: Diagnosis  # after a repair: what the fresh reading still shows
    outcomes: tuple[Outcome, ...] = ()
    resolved: tuple[Finding, ...] = ()  # seen before the repair, and a fresh reading shows it gone
    commands: Mapping[tuple[str, str], str] = field(default_factory=dict)  # (id, subject) to its repair command
    unverified: tuple[tuple[Finding, str], ...] = ()  # not seen again, and why that is no proof
    success: str = ""  # how a preflight or a watch ended, if it ended well

    @property
    def quoted(self) -> tuple[Finding, ...]:
        """Every finding that the report shows, under whichever heading."""
        ignored = (item.finding for item in self.diagnosis.ignored)
        return (*self.diagnosis.findings, *ignored, *self.resolved, *(finding for finding, _ in self.unverified))
