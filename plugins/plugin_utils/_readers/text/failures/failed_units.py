# SPDX-License-Identifier: GPL-3.0-or-later
"""Keeps, as a long journal streams by, the passage around each unit's last failure, and whether it ran again."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from ...._model.failures import Recovery
from ...._model.findings import Quote
from ...._model.log_time import seconds_from
from ..clean import clean, excerpt
from ..sighting import QUOTE_LENGTH
from . import journal
from .records import Line, Record, numbered, record_of, records_of
from .stop import Stop
from .words import shows_success

SIGNS = frozenset(("Failed with result", "ain process exited, code="))
MAX_UNITS = 8  # each costs a search of every later block
MARKS_IN_A_BLOCK = 400
LINES_BEFORE = 80
LINES_AFTER = 6
LINES_OF_A_START = 200  # of the unit's own, in which a word of success is looked for
SECONDS_TO_PROVE_BY_SILENCE = 300
MAX_RECOVERED = 64

_IN_JSON = b'"MESSAGE"'  # an entry of `journalctl -o json`
_UNIT = re.compile(rb"(\S+) systemd\[1\]: ([\w@.:\\-]{1,200}\.(?:service|mount)): ")
# These fail on healthy machines too, above all on those without the internet, and nothing in a cluster waits for them.
_HOUSEKEEPING = re.compile(
    rb"dnf-|apt-|motd-|fwupd|man-db|logrotate|kdump|mcelog|rhsm|insights|esm-|ua-|snap|user@|zincati|packagekit"
    rb"|unbound-anchor|rpm-ostree-countme|console-login|\S*getty|\S*wait-online|sssd|pmlogger|[0-9a-f]{64}|run-|var-lib-"
)


@dataclass
class _Failed:
    unit: str
    verdict: Record
    passage: list[Line]
    names: list[bytes]  # by which a later line would show that it ran
    latest: dict[bytes, Line] = field(default_factory=dict)
    opening: list[Line] = field(default_factory=list)  # what tells of its next start
    lines_left: int = LINES_OF_A_START

    @property
    def lines(self) -> list[Line]:
        return sorted({*self.passage, *self.opening, *self.latest.values()})

    @property
    def later(self) -> list[Record]:
        records = records_of(line for line in self.lines if line[0] > self.verdict.line)
        return [record for record in records if record.host == self.verdict.host]

    def follow(self, block: bytes, lines: list[bytes], first_number: int) -> bool:
        """Whether the block holds a later line about the unit."""
        stem = self.names[0].rpartition(b".")[0].partition(b"@")[0]
        if stem not in block and all(stem in name for name in self.names):
            return False  # nearly always, and with one search
        start = max(0, self.passage[-1][0] + 1 - first_number)
        last = -1
        for name in self.names:
            position = block.rfind(name)
            if position >= 0 and (index := len(lines) - 1 - block.count(b"\n", position)) >= start:
                self.latest[name] = _line(lines, index, first_number)
                last = max(last, index)
        named = (index for index in range(start, last + 1) if any(name in lines[index] for name in self.names))
        for index in islice(named, self.lines_left):
            self.lines_left -= 1
            line = _line(lines, index, first_number)
            if self.unit in line[1] or shows_success(line[1]):
                self.opening.append(line)
        return last >= 0

    def seconds_until(self, end: Sequence[Record]) -> float:
        """How long the log of its machine goes on after the failure."""
        times = (one for one in reversed(end) if one.host == self.verdict.host and one.time)
        return seconds_from(self.verdict.time, next(times, self.verdict).time) or 0

    def proof(self, end: Sequence[Record] = ()) -> Record | None:
        """A program that says nothing has run when it was started, and the journal went on long without a failure."""
        later = self.later
        proof = journal.proof_of_a_run(self.unit, self.verdict, later)
        if proof or self.seconds_until(end) < SECONDS_TO_PROVE_BY_SILENCE:
            return proof
        sign = journal.last_sign_of_life(self.unit, later)
        return sign if sign and not sign.is_error else None

    def has_left_behind(self, stop: Stop) -> bool:
        """Time alone does not show it: the next run of a slow loop may meet the same error."""
        is_own = stop.step in journal.programs_of(self.unit) or (stop.step == "systemd" and self.unit in stop.text)
        if not is_own or stop.host != self.verdict.host or stop.line > self.verdict.line:
            return False
        if not (proof := self.proof()):
            return False
        is_said = shows_success(proof.text) or journal.says_finished(proof, self.unit)
        return is_said or not journal.was_restarted(self.unit, self.later)


class FailedUnits:
    def __init__(self) -> None:
        self._failed: dict[tuple[bytes, ...], _Failed] = {}
        self._recovered: dict[tuple[bytes, ...], _Failed] = {}

    def read(
        self, block: bytes, lines: list[bytes], first_number: int, marks: Sequence[int], above: list[bytes]
    ) -> None:
        """`marks` are the lines that hold one of `SIGNS`, and `above` is the end of the block before."""
        found = ((_UNIT.search(_short(lines[index]), 0, 500), index) for index in marks[-MARKS_IN_A_BLOCK:])
        latest = {unit.groups(): index for unit, index in found if unit and not _HOUSEKEEPING.match(unit[2])}
        self._recovered = {key: one for key, one in self._recovered.items() if key not in latest}
        for key, index in list(latest.items())[-MAX_UNITS:]:
            before = (above + lines[max(0, index - LINES_BEFORE) : index])[-LINES_BEFORE:]
            raw = before + lines[index : index + LINES_AFTER]
            unit, text = key[1].decode(), b"\n".join(before)
            shape = '"{}"' if _IN_JSON in lines[index] else " {}["
            programs = [shape.format(name).encode() for name in journal.programs_of(unit)]
            names = [key[1], *([name for name in programs if name in text] or programs[:1])]
            verdict = record_of(first_number + index, lines[index].decode("utf-8", "replace"))
            self._failed.pop(key, None)
            self._failed[key] = _Failed(unit, verdict, numbered(raw, verdict.line - len(before)), names)
        self._failed = dict(list(self._failed.items())[-MAX_UNITS:])
        for key, failed in list(self._failed.items()):
            if failed.follow(block, lines, first_number) and failed.proof():
                self._recovered[key] = self._failed.pop(key)
        self._recovered = dict(list(self._recovered.items())[-MAX_RECOVERED:])

    @property
    def known(self) -> list[_Failed]:
        return [*self._recovered.values(), *self._failed.values()]

    def stops(self, end: Sequence[Record]) -> Iterator[Stop]:
        """`end` holds the last lines of the log."""
        for failed in self._failed.values():
            if failed.proof(end):
                continue
            for stop, stands in journal.stops(records_of(failed.lines)):
                if stands and (stop.step, stop.host) == (failed.unit, failed.verdict.host):
                    yield stop

    def is_over(self, stop: Stop) -> bool:
        """Whether an error belongs to the failed runs of a unit that has come up since."""
        return any(one.has_left_behind(stop) for one in self.known)

    def recoveries(self, source: str, end: Sequence[Record]) -> Iterator[Recovery]:
        for one in self.known:
            if proof := one.proof(end):
                quote = Quote(source, proof.line, excerpt(proof.head, QUOTE_LENGTH), time=proof.time, host=proof.host)
                has_finished = any(journal.says_finished(record, one.unit) for record in one.later)
                yield Recovery(one.unit, one.verdict.line, quote, one.seconds_until(end), has_finished)


def _line(lines: list[bytes], index: int, first_number: int) -> Line:
    return first_number + index, _short(lines[index])[:2000].decode("utf-8", "replace")


def _short(line: bytes) -> bytes:
    return clean(line).encode("utf-8", "replace") if _IN_JSON in line else line
