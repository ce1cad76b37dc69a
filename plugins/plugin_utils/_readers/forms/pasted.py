# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells a file that came through a terminal or a CI server, and gives its text as the program printed it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .. import limits
from ..streams import HEAD_BYTES, Input
from ..text.decode import as_utf8, blocks, is_binary
from ..text.mend import as_printed
from ..text.prefixes import added_times
from .session import has_border, margin

_GLANCE = 2048  # characters
_GLANCE_LINES = 8
# Under any other name, a Markdown fence was copied from a page into the real file, and is that file's fault.
_NOTES = (".txt", ".md", ".log")
_BELOW_A_BANNER = re.compile(rb"\n\[?[\w.-]{1,60}@[^\n]{1,200}[$#] (?:sudo )?cat ")


def is_pasted(source: Input, *, is_claimed: bool) -> bool:
    """A file that a reader knows as it is may quote anything, so only its first and last lines count."""
    if source.line_numbers:  # it was put together from the fields of a journal
        return False
    start = source.head[:_GLANCE].encode().strip(b"\n")
    ends = start.partition(b"\n")[0] if is_claimed and not _BELOW_A_BANNER.search(start) else start
    if len(source.raw_head) < HEAD_BYTES:
        ends += b"\n" + source.head[-_GLANCE:].rstrip().rpartition("\n")[2].encode()
    if is_claimed and not source.name.endswith(_NOTES):
        ends = ends.replace(b"```", b"")
    is_indented = not is_claimed and start.startswith(b"  ") and margin(start) > 0
    has_marks = is_indented or has_border(ends) or _is_changed(start, 1 if is_claimed else _GLANCE_LINES)
    return bool(has_marks or added_times(start)) and not is_binary(source.raw_head)


def _is_changed(start: bytes, count: int) -> bool:
    """Whether one of so many lines has a colour or a prefix."""
    if (printed := as_printed(start)) == start:
        return False
    pairs = zip(start.split(b"\n")[:count], printed.split(b"\n"), strict=False)
    return any(line.rstrip() != other.rstrip() for line, other in pairs)


def as_clean_text(source: Input) -> Input:
    return source.rewritten(_clean_blocks(source))


def _clean_blocks(source: Input) -> Iterator[bytes]:
    times: re.Pattern[bytes] | None = None
    # Whoever reads the text says what a line that was cut has lost.
    for index, raw in enumerate(blocks(as_utf8(source.chunks()), lambda _ahead: None, limits.PASTE_BYTES)):
        block = as_printed(raw)
        if index == 0:
            times = added_times(block)
        yield (as_printed(times.sub(b"", block)) if times else block) + b"\n"
