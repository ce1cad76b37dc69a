# SPDX-License-Identifier: GPL-3.0-or-later
"""Follows an upgrade, poll after poll, and decides when the watch is over."""

from __future__ import annotations

import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal

from ....module_utils._errors import UnstuckError
from ..bootstrap_handover.patience import spoken
from .examiner import Examiner
from .position import Position, Silence

Verdict = Literal["finished", "idle", "under_way", "not_started", "stalled", "unreachable", "timed_out"]

FIRST_DENIAL_LIMIT = 30  # credentials that have never worked are more likely wrong than early
# A large cluster is asked less often, so that the load on its API stays the same.
NODES_A_SECOND = 25
OBJECTS_A_SECOND = 50


@dataclass(frozen=True)
class Ending:
    verdict: Verdict
    message: str

    @property
    def is_failure(self) -> bool:
        return self.verdict not in ("finished", "idle", "under_way")


class Watch:
    def __init__(
        self,
        options: Mapping[str, Any],
        look: Callable[[], Position | Silence],
        examiner: Examiner,
        say: Callable[[str], None],
    ) -> None:
        self._options, self._look, self._examiner, self._say = options, look, examiner, say
        self._began = self._stepped = time.monotonic()
        self._silent_since: float | None = None
        self._next_reading = 0.0
        self._milestones: set[str] = set()
        self._fixed_since_step: set[str] = set()
        self._has_waited = False
        self._is_only_denied = True
        self._expected: Verdict | None = None
        self.position: Position | None = None

    @property
    def seconds(self) -> float:
        return time.monotonic() - self._began

    def follow(self) -> Ending:
        while not (ending := self._poll()):
            # An upgrade that has just finished gets the second poll that confirms it.
            if self.seconds >= self._options["limit"] and self._expected != "finished":
                self._examiner.forget_reading()
                return Ending("timed_out", f"The watch reached its limit of {spoken(self._options['limit'])}.")
            time.sleep(max(self._options["interval"], self.position.nodes / NODES_A_SECOND if self.position else 0))
        return ending

    def glance(self) -> Ending:
        """Check mode: the upgrade that the play would start never comes, so there is nothing to wait for."""
        seen = self._look()
        if isinstance(seen, Silence):
            raise UnstuckError(seen.reason)
        self._note(seen)
        self._examiner.act_on(self._examiner.diagnose())
        verdict: Verdict = "finished" if seen.is_finished else "under_way" if seen.is_under_way else "idle"
        return Ending(verdict, "In check mode the watch looks once, and changes nothing.")

    def _poll(self) -> Ending | None:
        asked = time.monotonic()
        seen = self._look()
        if isinstance(seen, Silence):
            self._expected = None
            return self._endure(seen, asked)
        if self._silent_since is not None:
            away, self._silent_since = asked - self._silent_since, None
            self._stepped += away
            self._examiner.repairs.end_pauses()
            self._say(f"The API answers again, after {spoken(away)}.")
        self._note(seen)
        # An ending must hold for two polls, with a diagnosis and its repairs between them.
        ending, expected = self._ending(seen), self._expected
        if ending and ending.verdict == expected:
            return ending
        self._expected = ending.verdict if ending else None
        if ending or self._is_reading_due():
            self._examine()
        return None

    def _endure(self, silence: Silence, asked: float) -> Ending | None:
        limit = self._options["api_limit"]
        if self._silent_since is None:
            self._silent_since = asked
            self._say(f"The API is away. That is normal while its node restarts. {silence.reason}")
        away = time.monotonic() - self._silent_since
        self._is_only_denied &= silence.is_denial and not self.position
        if self._is_only_denied and away >= min(limit, FIRST_DENIAL_LIMIT):
            raise UnstuckError(silence.reason)
        if away < limit:
            return None
        self._examiner.forget_reading()
        return Ending("unreachable", f"The API has been away for {spoken(away)}. {silence.reason}")

    def _note(self, position: Position) -> None:
        if not self.position or position.line != self.position.line:
            self._say(position.line)
        # Only what was never seen before is a step, so something that flaps cannot hide a stall.
        if self.position and position.milestones - self._milestones:
            self._stepped, self._fixed_since_step = time.monotonic(), set()
        self._milestones |= position.milestones
        self._has_waited |= not position.is_finished
        self.position = position

    def _ending(self, position: Position) -> Ending | None:
        quiet = time.monotonic() - self._stepped
        is_overdue = quiet >= (self._options["stall"] or position.patience)
        if position.is_under_way:
            return Ending("stalled", f"The upgrade has made no step for {spoken(quiet)}.") if is_overdue else None
        if position.is_finished and self._has_waited:
            return Ending("finished", f"The upgrade to {position.version} has finished, after {spoken(self.seconds)}.")
        if position.is_finished:
            return Ending("finished", f"The cluster was at {position.version} already when the watch began.")
        if position.awaited:
            message = f"No upgrade to {position.awaited} began in {spoken(quiet)}."
            return Ending("not_started", message) if is_overdue else None
        if quiet < self._options["start_limit"]:
            return None
        message = f"No upgrade is under way, and none began in {spoken(quiet)}."
        return Ending("idle", f"{message} To wait for one, name its version in unstuck_target_version.")

    def _is_reading_due(self) -> bool:
        """With no repair to run, a full reading is worth its cost only when the upgrade has paused."""
        has_paused = time.monotonic() - self._stepped >= self._options["diagnose_interval"]
        return time.monotonic() >= self._next_reading and (has_paused or bool(self._examiner.repairs.allowed))

    def _examine(self) -> None:
        fixed = self._examiner.act_on(self._examiner.diagnose())
        pause = max(self._options["diagnose_interval"], self._examiner.size / OBJECTS_A_SECOND)
        self._next_reading = time.monotonic() + pause
        # A repair earns the upgrade time to move on, but the same repair over and over does not.
        if fixed - self._fixed_since_step and self.position and self.position.is_under_way:
            self._stepped = time.monotonic()
        self._fixed_since_step |= fixed
