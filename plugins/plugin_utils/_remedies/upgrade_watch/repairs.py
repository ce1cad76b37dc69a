# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the repairs that the user has allowed, and keeps one that does not help from running again and again."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..._model.findings import Finding
from ..._model.outcome import Outcome
from ..._run.selection import Selection, repair_steps
from ..bootstrap_handover.patience import spoken

# These need only the API. The others work in a node's shell, which the one task of a watch does not have.
ON_THE_CLUSTER = tuple(
    f"unstuck.k8s.{name}" for name in ("admission_webhook", "api_service", "node_csrs", "single_node_pods")
)
FREE_RETURNS = 3  # one rollout can follow another, with no reading between them
LONGEST_PAUSE = 3600
MAX_OUTCOMES = 100

RunRemedy = Callable[[str, Sequence[Mapping[str, Any]]], list[Outcome]]  # a role's name, and the findings for it
Key = tuple[str, str]


@dataclass
class _Attempts:
    count: int = 0
    due: float = 0.0
    was_fixed: bool = False


class Repairs:
    def __init__(self, selection: Selection, run: RunRemedy, retry: int, say: Callable[[str], None]) -> None:
        self._selection, self._run, self._retry, self._say = selection, run, retry, say
        self._attempts: dict[Key, _Attempts] = {}
        self.outcomes: deque[Outcome] = deque(maxlen=MAX_OUTCOMES)
        self.changed = False

    @property
    def allowed(self) -> list[str]:
        causes, skip = self._selection.causes, self._selection.skip
        return [id_ for id_ in self._selection.only if causes[id_].remedy in ON_THE_CLUSTER and id_ not in skip]

    @property
    def out_of_reach(self) -> list[str]:
        return [id_ for id_ in self._selection.only if self._selection.causes[id_].remedy not in ON_THE_CLUSTER]

    @property
    def have_failed(self) -> bool:
        """Whether a fault still stands that its repair did not cure."""
        return any(not attempts.was_fixed for attempts in self._attempts.values())

    def covers(self, finding: Finding) -> bool:
        is_on_cluster = finding.remedy in ON_THE_CLUSTER and not (finding.target and finding.target.host)
        return is_on_cluster and finding.id in self.allowed and self._selection.repairs(finding)

    def apply(self, findings: Sequence[Finding]) -> list[Outcome]:
        paused = {key for key, attempts in self._attempts.items() if attempts.due > time.monotonic()}
        due = [finding for finding in findings if self.covers(finding) and _key(finding) not in paused]
        done: list[Outcome] = []
        for step in repair_steps(due, self._selection, "here"):
            own = [finding for finding in due if finding.remedy == step["role"]]
            for finding in own:
                self._say(f"To repair: {finding.id} [{finding.subject}] {finding.summary}")
            outcomes = self._run(step["role"], step["findings"]["here"])
            for outcome in outcomes:
                command = f" Next: {outcome.command}" if outcome.command else ""
                self._say(f"{outcome.status}: [{outcome.subject}] {outcome.message}{command}")
            for finding in own:
                self._count(finding, [one for one in outcomes if one.subject == finding.subject] or outcomes)
            done += outcomes
        self.outcomes.extend(done)
        self.changed |= any(outcome.changed for outcome in done)
        return done

    def forget_all_but(self, findings: Sequence[Finding]) -> None:
        """A fault that a whole reading shows gone is a new one when it returns."""
        standing = set(map(_key, findings))
        self._attempts = {key: attempts for key, attempts in self._attempts.items() if key in standing}

    def end_pauses(self) -> None:
        """After an outage, which may have been all that was wrong. The next pause is longer all the same."""
        for attempts in self._attempts.values():
            attempts.due = 0.0

    def _count(self, finding: Finding, outcomes: Sequence[Outcome]) -> None:
        attempts = self._attempts.setdefault(_key(finding), _Attempts())
        attempts.count += 1
        attempts.was_fixed = all(outcome.status in ("fixed", "unneeded") for outcome in outcomes)
        misses = attempts.count - (FREE_RETURNS - 1 if attempts.was_fixed else 0)
        if misses > 0 and not any(outcome.status == "pending" and outcome.changed for outcome in outcomes):
            pause = min(self._retry * 2 ** (misses - 1), max(LONGEST_PAUSE, self._retry))
            attempts.due = time.monotonic() + pause
            self._say(f"The repair of {finding.id} [{finding.subject}] is not tried again for {spoken(pause)}.")


def _key(finding: Finding) -> Key:
    return finding.id, finding.subject
