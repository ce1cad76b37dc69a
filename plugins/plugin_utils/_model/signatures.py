# SPDX-License-Identifier: GPL-3.0-or-later
"""Messages that rules look for in text, and the lines that matched."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from .findings import Quote, Target


@dataclass(frozen=True)
class Signature:
    """A kind of message.

    A line is a candidate when it holds one of the `needles`, which are case-sensitive literals. Keep them few and
    rare: they set the speed of a scan. `patterns` are then searched in the cleaned line, and the named groups of the
    first match become `Hit.values`. `before` and `after` ask for that many lines of context.
    """

    key: str
    needles: tuple[str, ...]
    patterns: tuple[str, ...] = ()
    before: int = 2
    after: int = 2
    in_failure: bool = False  # it is searched in the text of each `Failure`, and not in each line
    reads_step: bool = False  # the failure's step is searched too, as the line above its text
    matches: tuple[str, ...] = ()  # samples, as in the rule file
    lookalikes: tuple[str, ...] = ()
    also: tuple[str, ...] = ()

    def search(self, line: str) -> re.Match[str] | None:
        first = None
        for regex in self._regexes:
            if (match := regex.search(line)) and (first is None or match.start() < first.start()):
                first = match
        return first

    @cached_property
    def _regexes(self) -> list[re.Pattern[str]]:
        return [re.compile(pattern) for pattern in self.patterns or ["|".join(map(re.escape, self.needles))]]


@dataclass(frozen=True)
class Hit:
    """A line that matched a signature. Of a long series, the first, the last and a sample between are kept."""

    key: str
    quote: Quote
    line: str  # the whole cleaned line; `quote.text` may be an excerpt
    values: Mapping[str, str]
    subject: str  # the inventory host where one is known, or else the source
    host: str | None = None  # as the line names it: a journal's host column, or Ansible's [host]
    task: str | None = None  # the Ansible task that printed it
    ignored: bool = False  # Ansible went on: "...ignoring", or a retry that then passed
    repeats: int = 1  # how many matching lines this one stands for
    target: Target | None = None  # set when the text was just read from a live host
    program: str | None = None  # a journal line's program, such as "kubelet"
    part: tuple[bool, int] | None = None  # in output that JSON holds on one line: whether in stdout, and how far in
    place: int | None = None  # its line in the text as read, where the user's file has another form or order

    @property
    def order(self) -> int:
        return self.place or self.quote.line or 0

    def precedes(self, other: Hit) -> bool:
        """Whether `other` comes later in the same source, from the same machine."""
        if self.quote.source != other.quote.source or (self.host and other.host and self.host != other.host):
            return False
        if self.order == other.order and self.part and other.part:
            return self.part[0] == other.part[0] and self.part < other.part
        return self.order < other.order
