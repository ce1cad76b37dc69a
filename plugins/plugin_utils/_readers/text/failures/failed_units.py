# SPDX-License-Identifier: GPL-3.0-or-later
"""Keeps, as a long journal streams by, the passage around each unit's last failure until that unit runs again."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from . import journal
from .records import Line, Record, numbered, record_of, records_of
from .stop import Stop

SIGNS = frozenset(("Failed with result", "ain process exited, code="))
MAX_UNITS = 8  # each costs a search of every later block
MARKS_IN_A_BLOCK = 400
LINES_BEFORE = 80
LINES_AFTER = 6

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
    later: dict[bytes, Line] = field(default_factory=dict)


class FailedUnits:
    def __init__(self) -> None:
        self._failed: dict[tuple[bytes, ...], _Failed] = {}

    def read(
        self, block: bytes, lines: list[bytes], first_number: int, marks: Sequence[int], above: list[bytes]
    ) -> None:
        """`marks` are the lines that hold one of `SIGNS`, and `above` is the end of the block before."""
        found = ((_UNIT.search(lines[index], 0, 500), index) for index in marks[-MARKS_IN_A_BLOCK:])
        latest = {unit.groups(): index for unit, index in found if unit and not _HOUSEKEEPING.match(unit[2])}
        for key, index in list(latest.items())[-MAX_UNITS:]:
            before = (above + lines[max(0, index - LINES_BEFORE) : index])[-LINES_BEFORE:]
            raw = before + lines[index : index + LINES_AFTER]
            unit, text = key[1].decode(), b"\n".join(before)
            programs = [f" {name}[".encode() for name in journal.programs_of(unit)]
            names = [key[1], *([name for name in programs if name in text] or programs[:1])]
            verdict = record_of(first_number + index, lines[index].decode("utf-8", "replace"))
            self._failed.pop(key, None)
            self._failed[key] = _Failed(unit, verdict, numbered(raw, verdict.line - len(before)), names)
        recent = list(self._failed.items())[-MAX_UNITS:]
        self._failed = {key: one for key, one in recent if not _has_run(one, block, lines, first_number)}

    def stops(self) -> Iterator[Stop]:
        for failed in self._failed.values():
            for stop, stands in journal.stops(records_of([*failed.passage, *sorted(set(failed.later.values()))])):
                if stands and (stop.step, stop.host) == (failed.unit, failed.verdict.host):
                    yield stop


def _has_run(failed: _Failed, block: bytes, lines: list[bytes], first_number: int) -> bool:
    stem = failed.names[0].rpartition(b".")[0].partition(b"@")[0]
    if stem not in block and all(stem in name for name in failed.names):
        return False  # nearly always, and with one search
    for name in failed.names:
        if (position := block.rfind(name)) >= 0:
            index = len(lines) - 1 - block.count(b"\n", position)
            if first_number + index > failed.passage[-1][0]:
                failed.later[name] = (first_number + index, lines[index][:2000].decode("utf-8", "replace"))
    below = [line for line in (*failed.passage, *sorted(failed.later.values())) if line[0] > failed.verdict.line]
    return bool(failed.later) and journal.has_run(failed.unit, failed.verdict, records_of(below))
