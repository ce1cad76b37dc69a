# SPDX-License-Identifier: GPL-3.0-or-later
"""Follows one source through the scan. Only failed results, failed units and the last lines are kept and read."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from ...._model.failures import Failure, Recovery
from ...._model.findings import Target
from ..playbook import Playbook
from ..signs import Sign
from ..stamps import journal_origin
from ..unwrap import JOINED
from . import ansible, ansible_json, paste, pod_logs, repeats
from .failed_units import FailedUnits
from .output import stops_in
from .reason import reason_of, text_of
from .records import Record, numbered, records_of
from .stop import Stop

PASTE_LINES = 120
PASTE_LINES_IN_A_FOLDER = 15  # there, a longer file is more often the whole log of a quiet program
TAIL_LINES = 400
TAIL_BYTES = 2 << 20
LAST_LINES = 12
LEAD_LINES = 40
MAX_OTHER_STOPS = 20

# The end of a long text is read from shortly before the first of these,
_STRUCTURES = (
    *("│ Error: ".encode(), b"\nError: ", b"\nERROR", b"[ERROR ", b"[ERROR]: ", b"FATAL", b"level=fatal", b"\nE: "),
    *(b"error execution phase", b"Traceback (most", b"\npanic: ", b"\ngoroutine ", b"Still waiting for the"),
    *(b"Cluster operator ", b" validation: ", b"FAILED - RETRYING"),
)
_ANY_STRUCTURE = Sign(*_STRUCTURES)
# or else in its last lines, if they hold one of these.
_LAST_WORDS = Sign(
    *(b"rror:", b'rror"', b"atal:", b'atal"', b"anic:", b'anic"', b"FATA", b"command failed", b"to the server"),
    *(b"from server", b"curl: ("),
)
# One pattern each: a search for alternatives tries every one at every byte.
_LAST_SHAPES = (re.compile(rb"F(?<!\wF)\d{4} "), re.compile(rb": (?:line )?\d+: "))
_OF_AN_OBJECT = re.compile(rb"[ \t{]|\[(?:\{|$)|- |(?:apiVersion|kind|items|metadata|spec|status):")


class FailureLog:
    def __init__(self) -> None:
        self._results = ansible.FailedResults()
        self._units = FailedUnits()
        self._tail: list[bytes] = []
        self._next_number = 1
        self._document: bytearray | None = None  # of Ansible's json callback
        self.is_document_too_long = False

    def read(
        self, block: bytes, lines: list[bytes], first_number: int, playbook: Playbook, marks: Sequence[int]
    ) -> None:
        """Take the block that `playbook` followed last. `marks` are the lines that say that a unit ended."""
        if first_number == 1 and b'"plays"' in block[:8192] and ansible_json.START.search(block, 0, 8192):
            self._document = bytearray()
        if self._document is not None:
            self._document += block + b"\n"
            if len(self._document) > ansible_json.MAX_BYTES:
                self._document, self.is_document_too_long = None, True
        self._results.read(lines, first_number, playbook.failed)
        self._units.read(block, lines, first_number, marks, self._tail)
        self._tail = (self._tail + lines[-TAIL_LINES:])[-TAIL_LINES:]
        size = sum(map(len, self._tail))
        while size > TAIL_BYTES and len(self._tail) > 1:
            size -= len(self._tail.pop(0))
        self._next_number = first_number + len(lines)

    def failures(self, source: str, live_host: str | None, paste_lines: int, *, is_dump: bool) -> Iterator[Failure]:
        stops = ansible_json.stops(bytes(self._document)) if self._document else None
        if stops is None:
            others: dict[tuple[str | None, ...], Stop] = {}
            is_of_a_pod = pod_logs.is_pod_log(source)
            found = self._others(0 if is_of_a_pod else paste_lines, is_live=bool(live_host))
            if is_of_a_pod and not found:
                found = pod_logs.last_words(self._tail, self._next_number - len(self._tail))
            for stop in found:
                if not (is_dump and self._is_only_quoted(stop)):
                    others.setdefault((stop.host, stop.step, stop.message), stop)
            stops = [*self._results.stops(), *list(others.values())[:MAX_OTHER_STOPS]]
        told: dict[tuple[str, str], tuple[str, str]] = {}  # many hosts say the same
        for stop in stops:
            if (stop.message, stop.text) not in told:
                told[stop.message, stop.text] = reason_of(stop.message), text_of(stop.text)
            yield Failure(
                source,
                stop.line,
                stop.last_line,
                *told[stop.message, stop.text],
                step=stop.step,
                host=live_host or stop.host,
                subject=live_host or stop.subject,
                time=stop.time,
                target=Target(host=live_host) if live_host else None,
                is_final=stop.is_final,
            )

    def recoveries(self, source: str) -> list[Recovery]:
        return list(self._units.recoveries(source, self._end()))

    def _end(self) -> list[Record]:
        """Only a unit that failed is judged by it, and most logs have none."""
        last = self._tail[-LAST_LINES:] if self._units.known else []
        return records_of(numbered(last, self._next_number - len(last)))

    def _is_only_quoted(self, stop: Stop) -> bool:
        """An object's conditions say how it is now. Its other fields also hold errors that are long over."""
        index = stop.line - (self._next_number - len(self._tail))
        return not stop.step and index >= 0 and bool(_OF_AN_OBJECT.match(self._tail[index]))

    def _others(self, paste_lines: int, *, is_live: bool) -> list[Stop]:
        first = self._next_number - len(self._tail)
        is_short = first == 1 and len(self._tail) - self._tail.count(b"") - self._tail.count(JOINED) <= paste_lines
        if is_short and not (is_live and any(journal_origin(text)[0] for _, text in numbered(self._tail[:5], 1))):
            return _read(self._tail, 1, is_paste=True)
        start = self._start_of_the_end()
        final = [*self._units.stops(self._end()), *_read(self._tail[start:], first + start, is_paste=False)]
        standing = (stop for stop in repeats.stops(self._tail, first) if not self._units.is_over(stop))
        return [*final, *(stop for stop in standing if not any(stop.text in other.text for other in final))]

    def _start_of_the_end(self) -> int:
        text = b"\n".join((b"", *self._tail))
        if _ANY_STRUCTURE.is_in(text):
            first = min(position for sign in _STRUCTURES if (position := text.find(sign)) >= 0)
            return max(0, text.count(b"\n", 0, first) - LEAD_LINES)
        end = b"\n".join(line[:300] for line in self._tail[-LAST_LINES:])
        has_last_words = _LAST_WORDS.is_in(end) or any(shape.search(end) for shape in _LAST_SHAPES)
        return max(0, len(self._tail) - LAST_LINES) if has_last_words else len(self._tail)


def _read(raw: list[bytes], first_number: int, *, is_paste: bool) -> list[Stop]:
    if not raw:
        return []
    lines, stops = ansible.outside(numbered(raw, first_number), is_whole=is_paste)
    found = stops_in(lines, is_paste=is_paste)
    if (found or stops) and paste.is_document(lines):
        found = [stop for stop in found if stop.step or stop.text.startswith("Traceback")]
    return [*stops, *found]
