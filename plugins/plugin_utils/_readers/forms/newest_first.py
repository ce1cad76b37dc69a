# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns round a journal from `journalctl -r`. Read as it is, each cure would come before its fault."""

from __future__ import annotations

from array import array
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ..._model.evidence import Evidence
from ..._model.log_time import seconds_from
from .. import limits
from ..streams import Damaged, Input
from ..text.clean import clean
from ..text.decode import as_utf8, with_line_feeds
from ..text.stamps import journal_origin, time_of

_OTHER_LINES = 4  # a prompt, journalctl's own heading, or a line that was cut
_STEPS_BACK = 2  # a clock that is set back, or a second excerpt, makes one


def in_order_of_time(source: Input, evidence: Evidence) -> Input:
    if not _is_newest_first(source.head):
        return source
    numbers = array("Q")

    def turned_lines() -> Iterator[bytes]:
        lines, damage = _newest_lines(source, evidence)
        for index in _oldest_first(lines):
            numbers.append(source.line_numbers[index] if source.line_numbers else index + 1)
            yield lines[index] + b"\n"
        if damage:
            raise damage

    turned = source.rewritten(turned_lines())
    turned.line_numbers = numbers
    return turned


def _is_newest_first(head: str) -> bool:
    first = next(_times(head.split("\n", _OTHER_LINES)[:_OTHER_LINES]), None)
    last = first and next(_times(reversed(head.rsplit("\n", _OTHER_LINES)[1:])), None)
    if (seconds_from(first, last) or 0) >= 0:
        return False  # nearly always, and from two lines
    lines = [line for line in head.split("\n") if line and not line.startswith((" ", "-- "))]
    times = list(_times(lines))
    if len(lines) - len(times) > _OTHER_LINES:
        return False  # it holds more than a journal
    steps = [seconds_from(*pair) or 0 for pair in pairwise(times)]
    # Entries that different programs wrote in the same moment can be a second out of order.
    return sum(step < 0 for step in steps) >= _STEPS_BACK + 10 * sum(step > 0 for step in steps)


def _times(lines: Iterable[str]) -> Iterator[str]:
    for line in lines:
        entry = clean(line.encode("utf-8", "replace"))
        if journal_origin(entry)[0] and (time := time_of(entry)):
            yield time


def _newest_lines(source: Input, evidence: Evidence) -> tuple[list[bytes], Damaged | None]:
    text, damage = bytearray(), None
    try:
        for chunk in with_line_feeds(as_utf8(source.chunks())):
            text += chunk
            if len(text) > limits.REVERSED_BYTES:
                del text[text.rfind(b"\n", 0, limits.REVERSED_BYTES) + 1 :]
                read = f"only its first {limits.size(limits.REVERSED_BYTES)} were read"
                evidence.skip(source.name, f"It lists the newest line first, so {read}. Save it without `-r`.")
                break
    except Damaged as error:
        damage = error
    return bytes(text).removesuffix(b"\n").split(b"\n"), damage


def _oldest_first(lines: list[bytes]) -> Iterator[int]:
    """The further lines of a message are indented, and stay below its first."""
    end = len(lines)
    for start in reversed(range(len(lines))):
        if start == 0 or not lines[start].startswith(b" "):
            yield from range(start, end)
            end = start
