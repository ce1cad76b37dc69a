# SPDX-License-Identifier: GPL-3.0-or-later
"""The full readings of a watch: it says what they newly show, has it repaired, and keeps the last for the report."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from ..._model.diagnosis import Diagnosis
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..._report.report import Report
from ..._run.commands import repair_command
from ..._run.selection import Selection
from .repairs import Repairs

MAX_NEWS = 3


class Examiner:
    def __init__(
        self,
        read: Callable[[], Evidence],
        selection: Selection,
        repairs: Repairs,
        scope: Sequence[str],
        say: Callable[[str], None],
    ) -> None:
        """`scope` has the arguments that lead a command to the same cluster."""
        self._read, self._scope, self._say = read, scope, say
        # Here `unstuck_only` allows repairs. It must not hide the cause of a stall.
        self._selection = replace(selection, only=())
        self.repairs = repairs
        self.size = 0  # the number of objects in the last reading
        self._told: set[tuple[str, str]] = set()
        self._diagnosis: Diagnosis | None = None

    def diagnose(self) -> Diagnosis:
        evidence = self._read()
        self.size = sum(len(items) for cluster in evidence.of(Cluster) for items in cluster.objects.values())
        self._diagnosis = self._selection.diagnose(evidence)
        return self._diagnosis

    def act_on(self, diagnosis: Diagnosis) -> set[str]:
        """Returns the subjects that were fixed."""
        self._tell([finding for finding in diagnosis.findings if not self.repairs.covers(finding)])
        if not diagnosis.unread:
            self._told &= {(finding.id, finding.subject) for finding in diagnosis.findings}
            self.repairs.forget_all_but(diagnosis.findings)
        outcomes = self.repairs.apply(diagnosis.findings)
        if outcomes:
            self.forget_reading()
        return {outcome.subject for outcome in outcomes if outcome.status == "fixed"}

    def forget_reading(self) -> None:
        self._diagnosis = None

    def report(self) -> Report:
        diagnosis = self._diagnosis or self.diagnose()
        if not diagnosis.unread:
            self.repairs.forget_all_but(diagnosis.findings)
        commands = {(f.id, f.subject): command for f in diagnosis.findings if (command := self._command(f))}
        return Report(diagnosis, outcomes=tuple(self.repairs.outcomes), commands=commands)

    def _tell(self, findings: Sequence[Finding]) -> None:
        causes = [finding for finding in findings if finding.severity == "blocker" and not finding.caused_by]
        news = [finding for finding in causes if (finding.id, finding.subject) not in self._told]
        self._told |= {(finding.id, finding.subject) for finding in news}
        for finding in news[:MAX_NEWS]:
            repair = f" Repair: {command}" if (command := self._command(finding)) else ""
            self._say(f"Found: {finding.id} [{finding.subject}] {finding.summary}{repair}")
        if more := news[MAX_NEWS:]:
            self._say(f"Found {len(more)} more: {', '.join(dict.fromkeys(finding.id for finding in more))}.")

    def _command(self, finding: Finding) -> str | None:
        return repair_command(finding, self._scope)
