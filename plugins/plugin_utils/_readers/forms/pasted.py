# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells a file that came through a terminal or a CI server, and gives its text as the program printed it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from .. import limits
from ..streams import HEAD_BYTES, Input
from ..text.decode import as_utf8, blocks, decode, is_binary
from ..text.mend import as_printed
from ..text.prefixes import added_times
from .session import is_border, margin

_GLANCE_BYTES = 2048
_GLANCE_LINES = 8
# Under any other name, a Markdown fence was copied from a page into the real file, and is that file's fault.
_NOTES = (".txt", ".md", ".log")


def is_pasted(source: Input, *, is_claimed: bool) -> bool:
    """A file that a reader knows as it is may quote anything, so only its first and last lines count."""
    if source.line_numbers:  # it was put together from the fields of a journal
        return False
    start = decode(source.raw_head[:_GLANCE_BYTES]).encode().strip(b"\n")
    lines = start.split(b"\n", _GLANCE_LINES)[: 1 if is_claimed else _GLANCE_LINES]
    printed = as_printed(start).split(b"\n", len(lines))
    is_changed = any(line.rstrip() != other.rstrip() for line, other in zip(lines, printed, strict=False))
    if len(source.raw_head) < HEAD_BYTES:
        lines.append(source.head[-_GLANCE_BYTES:].rstrip().rpartition("\n")[2].encode())
    if is_claimed and not source.name.endswith(_NOTES):
        lines = [line for line in lines if not line.startswith(b"```")]
    is_indented = not is_claimed and start.startswith(b"  ") and margin(start) > 0
    if not (is_changed or is_indented or any(map(is_border, lines)) or added_times(start)):
        return False
    return not is_binary(source.raw_head)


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
