# SPDX-License-Identifier: GPL-3.0-or-later
"""Where a run stopped, read from the structure of its output with no rule."""

from __future__ import annotations

from dataclasses import dataclass

from .findings import Quote, Target

REASON_LENGTH = 400


@dataclass(frozen=True)
class Failure:
    source: str
    line: int
    last_line: int
    reason: str  # the innermost one, in at most REASON_LENGTH characters
    text: str  # the whole message on one line, without its warnings and its command line; rules search it
    step: str | None = None  # a task, phase, unit, resource or operator
    host: str | None = None  # the machine, where the output names it
    subject: str | None = None  # what a finding is about, where that is not the source: see `Hit.subject`
    time: str | None = None
    target: Target | None = None  # set when the text was just read from a live host
    is_final: bool = True  # the program said that it gave up; otherwise this is an error that still stood at the end
    hosts: tuple[str, ...] = ()  # once folded: every host that failed in this way

    def holds(self, quote: Quote) -> bool:
        top, bottom = sorted((self.line, self.last_line))  # a journal may list the newest line first
        return quote.source == self.source and top <= (quote.line or 0) <= bottom


@dataclass(frozen=True)
class Recovery:
    """A unit that ran again after its last failure in a journal."""

    unit: str
    failed_at: int  # comparable with `Hit.order`
    quote: Quote  # the line that shows it
    seconds: float  # for which the journal goes on after the failure
    has_finished: bool  # it also came to its end without an error
