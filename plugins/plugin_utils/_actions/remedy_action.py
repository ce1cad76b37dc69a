# SPDX-License-Identifier: GPL-3.0-or-later
"""The base of every action plugin that changes something."""

from __future__ import annotations

import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ...module_utils._errors import UnstuckError
from ...module_utils._secrets import redact
from .._model.mandate import Mandate
from .._model.outcome import STATUSES, Outcome, status_of
from .._model.private import Private
from .._readers.contract import Reading
from .._report.diffs import shown_diff
from .._run.readings import reading_for
from .._run.selection import Selection
from .._runtime.context import TaskContext
from .action import Action


class RemedyAction(Action):
    """Subclasses set `ROLE` and write `repair`. Raising Refused or UnstuckError ends it as refused or failed."""

    chosen: Sequence[Mapping[str, Any]] = ()  # the findings, when another action runs this one
    _own_reading: Reading | None = None

    def repair(self, options: dict[str, Any], task: TaskContext) -> Iterable[Outcome]:
        raise NotImplementedError

    def mandate(self, task: TaskContext) -> Mandate:
        """`repair` hands over its findings in a private variable, so that no module needs an option for them."""
        findings = self.chosen or self.variable("__unstuck_findings") or ()
        if not task.settings.value("unstuck_ignore"):
            return Mandate(findings)  # without loading the catalogue
        return Mandate(findings, Selection.of(task.settings).is_ignored)

    def own_reading(self, task: TaskContext) -> Reading:
        """It stays out of the spool, and so out of other tasks' verdicts. Its secrets are masked all the same."""
        self._own_reading = self._own_reading or reading_for(task)
        return self._own_reading

    def secrets(self) -> frozenset[str]:
        return super().secrets() | (Private.of(self._own_reading.evidence).secrets if self._own_reading else set())

    def act(self, options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
        outcomes: list[Outcome] = []
        try:
            outcomes.extend(self.repair(options, task))
        except UnstuckError as error:
            outcomes.append(self._outcome_of(error))
        return self.result(outcomes)

    def failure(self, error: UnstuckError) -> dict[str, Any]:
        return self.result([self._outcome_of(error)])

    def result(self, outcomes: list[Outcome]) -> dict[str, Any]:
        outcomes = [replace(one, remedy=one.remedy or self.ROLE, message=redact(one.message)) for one in outcomes]
        status = min((outcome.status for outcome in outcomes), key=STATUSES.index, default="unneeded")
        # The playbooks go on after a failure, so that the report is written, and fail at their end.
        in_playbook = bool(self.variable("__unstuck_reports_outcomes"))
        if in_playbook:
            self.spool.put("outcomes", f"{time.time_ns()} {self.host}", outcomes)
        for outcome in outcomes:
            if not in_playbook and outcome.status != "failed":
                due = f" Next: {outcome.command}" if outcome.command else ""
                self._say(f"{outcome.status}: [{outcome.subject}] {outcome.message}{due}")
        result = {
            "changed": any(outcome.changed for outcome in outcomes),
            "failed": status == "failed" and not in_playbook,
            "msg": " ".join(outcome.message for outcome in outcomes if outcome.status == status),
            "outcome": status,
            "outcomes": [
                {"subject": item.subject, "outcome": item.status, "message": item.message, "command": item.command}
                for item in outcomes
            ],
        }
        if self.ansible_task.diff:
            secrets = self.secrets()
            result["diff"] = [shown_diff(diff, secrets) for outcome in outcomes for diff in outcome.diffs]
        return result

    def _outcome_of(self, error: UnstuckError) -> Outcome:
        return Outcome(status_of(error), self.host, str(error))
