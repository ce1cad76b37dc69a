# SPDX-License-Identifier: GPL-3.0-or-later
"""Joins lines that a terminal or a YAML writer broke. A line that was joined to the one above becomes `JOINED`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import compress, count

from .signs import Sign
from .stamps import starts_record

JOINED = b"\0"  # no mended line holds a zero
WIDTHS = range(60, 400)
MAX_PIECES = 2000
_SAMPLE = 64

_FOLDED = re.compile(rb"\n( +(?:- )?)(?:message|msg|stderr|stdout): (?![|>])[^\n]{30,}\n +\S")
_FOLDED_KEYS = [re.compile(key + b": ") for key in (b"message", b"msg", b"stderr", b"stdout")]
_INDENTED = Sign(b"\n  ")
_LAYOUT = re.compile(rb"^(?:  |\t|\xe2\x94|- |[A-Za-z_\"]{2,30}:(?: |$))|\S {3,}\S|\*{5}|-{5}|={5}")
_SHAPE = bytes.maketrans(b"123456789", b"000000000")


def unfold_yaml(block: bytes, lines: list[bytes]) -> bool:
    """Join the messages that `oc -o yaml` and Ansible fold at a space. Return whether there were any."""
    if not _INDENTED.is_in(block):
        return False
    index = position = 0
    for folded in _folded_messages(block):
        index += block.count(b"\n", position, folded.start() + 1)
        position, indent, end = folded.start() + 1, b" " * (len(folded[1]) + 1), index + 1
        while end < len(lines) and lines[end].startswith(indent):
            end += 1
        if end > index + 1:
            # A double-quoted scalar escapes the break, and then the space that follows it.
            pieces = (line.strip().removeprefix(b"\\ ").removesuffix(b"\\") for line in lines[index + 1 : end])
            lines[index:end] = [b" ".join([lines[index].removesuffix(b"\\"), *pieces]), *[JOINED] * (end - index - 1)]
    return position > 0


def _folded_messages(block: bytes) -> Iterator[re.Match[bytes]]:
    """A search for the keys is many times as fast as a try at each line."""
    keys = (found.start() for key in _FOLDED_KEYS for found in key.finditer(block))
    done = 0
    for start in sorted({block.rfind(b"\n", max(0, at - WIDTHS.stop), at) for at in keys}):
        if start >= done and (folded := _FOLDED.match(block, start)):
            done = folded.end()
            yield folded


def wrapped_runs(lines: list[bytes], *, spare_layout: bool = True) -> list[tuple[range, bytes]]:
    """Runs of lines that look like one line cut at the terminal's edge, each with its joined text.

    `spare_layout` leaves alone a line that could also be a row of a table or a key of YAML.
    """
    if _columns(max(lines[: 8 * _SAMPLE], key=len)) >= WIDTHS.stop:
        return []  # as in most logs, and without a look at every line
    lengths = list(map(len, lines))
    longest = lines[lengths.index(max(lengths))]
    width = _columns(longest) if longest.isascii() else max(map(_columns, lines))
    if width not in WIDTHS:
        return []
    runs: list[tuple[range, bytes]] = []
    end = 0
    for tried, start in enumerate(compress(count(), map((width - 1).__le__, lengths))):
        if tried == _SAMPLE and not runs:  # the lines are simply of one length
            break
        if start < end:
            continue
        end = start + 1
        while end < min(len(lines), start + MAX_PIECES) and _continues(lines[start], lines[end - 1], lines[end], width):
            if (
                spare_layout
                and _LAYOUT.search(lines[end])
                and not starts_record(lines[start].decode("utf-8", "replace"))
            ):
                break
            end += 1
        if end > start + 1:
            # Copying from a terminal drops a space in the last column.
            padded = (line + b" " * (width - _columns(line)) for line in lines[start : end - 1])
            runs.append((range(start, end), b"".join([*padded, lines[end - 1]])))
    return runs


def is_certain(runs: list[tuple[range, bytes]]) -> bool:
    """Every text has a longest line, so one or two breaks at that width may be chance."""
    return sum(len(run) - 1 for run, _ in runs) > 2 or any(len(run) > 2 for run, _ in runs)


def join(lines: list[bytes], runs: list[tuple[range, bytes]]) -> None:
    for run, text in runs:
        lines[run.start : run.stop] = [text, *[JOINED] * (len(run) - 1)]


def _columns(line: bytes) -> int:
    return len(line.decode("utf-8", "replace"))


def _continues(first: bytes, previous: bytes, line: bytes, width: int) -> bool:
    return (
        line[:10].translate(_SHAPE) != first[:10].translate(_SHAPE)
        and _columns(previous) >= width - 1
        and line not in (b"", JOINED)
        and not previous.endswith(b"***")
        and not starts_record(line.decode("utf-8", "replace"))
    )
