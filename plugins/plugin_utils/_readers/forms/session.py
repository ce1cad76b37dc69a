# SPDX-License-Identifier: GPL-3.0-or-later
"""Parts a terminal's session or a CI job into the outputs of its commands, of which some are whole files."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, islice

from .. import limits
from ..streams import HEAD_BYTES, Input

_SHORTEST_FILE = 20

_PROMPT = (
    r"(?:\([\w.-]{1,40}\) )?(?:\$|\[[\w.-]{1,60}@[^\]\n]{1,200}\] ?[$#]|(?:ba|z)?sh-[\d.]{1,8}[$#]|❯|➜"
    r"|[\w.-]{1,60}@[\w.-]{1,253}[: ][^\n$#%=]{0,200}[$#%]|[~/][\w./-]{0,200} ?[$#]|PS [A-Z]:[^\n>]{0,260}>)(?= |$)"
    r"|\+{1,3} (?=[a-z./])|# (?=(?:sudo )?cat \S+$)"  # `set -x`, and a root's prompt that is no comment
)
# GitHub Actions, GitLab, Jenkins, script(1) and Markdown.
_MARK = (
    r"##\[\w+\]|section_(?:start|end):\d|\[Pipeline\] |Finished: [A-Z]+$|Script (?:started|done) on |```"
    r"|Post job cleanup\.|Cleaning up (?:orphan processes|project directory|file based)"
    r"|Job succeeded$|ERROR: Job failed"
)
_BORDER = f"(?:{_PROMPT}|{_MARK})".encode()
_BORDERS = re.compile(rb"\n(" + _BORDER + rb"[^\n]*)", re.MULTILINE)
# A part of a file would be judged for all that it lacks.
_SHOWS_A_PART = re.compile(rb"\b(?:[ef]?grep|rg|head|tail|sed|awk|cut|diff)\b")
_INDENT = re.compile(rb"^ *(?=\S)", re.MULTILINE)
_SCRIPT_START, _SCRIPT_END = b"##[group]Run ", b"##[endgroup]"  # GitHub Actions shows a step's script between these


def has_border(text: bytes) -> bool:
    return bool(_BORDERS.search(b"\n" + text))


def margin(text: bytes) -> int:
    """The spaces before every line, as a forum or a page puts them before quoted code."""
    return min(map(len, _INDENT.findall(text)), default=0)


def _without_margin(text: bytes) -> bytes:
    width = margin(text) if text.lstrip(b"\n").startswith(b"  ") else 0
    return re.sub(rb"(?m)^ {%d}" % width, b"", text) if width else text


@dataclass(frozen=True)
class Output:
    source: Input
    text: memoryview
    start: int

    def alone(self) -> Input:
        """Its beginning, by which a reader tells whether it is its own."""
        return self.source.rewritten(iter([_without_margin(bytes(self.text[:HEAD_BYTES]))]))


class Session:
    """Holds the start of the text. Empty lines stand for whatever is left out, so every line keeps its number."""

    def __init__(self, source: Input) -> None:
        self._source = source
        self._text = source.read(limits.PASTE_BYTES)
        self._taken: list[Output] = []
        spans = islice(self._spans(), limits.OUTPUTS_IN_A_PASTE)
        self.outputs = [Output(source, memoryview(self._text)[start:end], start) for start, end in spans]

    @property
    def is_a_page(self) -> bool:
        """Markdown, with more in it than one quoted file."""
        return len(self.outputs) > 1 and b"\n```" in self._text

    @property
    def is_past_limits(self) -> bool:
        """A long log with no commands in it hides no file."""
        return len(self.outputs) == limits.OUTPUTS_IN_A_PASTE or (len(self.outputs) > 1 and not self._is_whole)

    @property
    def files_taken(self) -> int:
        return len(self._taken)

    def take(self, output: Output) -> Input:
        self._taken.append(output)
        above = b"\n" * self._text.count(b"\n", 0, output.start)
        return self._source.rewritten(iter([above, _without_margin(bytes(output.text))]))

    def rest(self) -> Input:
        """All that was not taken. It is empty if only prompts are left."""
        pieces, done = [], 0
        for output in self._taken:
            end = output.start + len(output.text)
            pieces += [self._text[done : output.start], b"\n" * self._text.count(b"\n", output.start, end)]
            done = end
        pieces.append(self._text[done:])
        if self._taken and not _BORDERS.sub(b"", b"\n".join((b"", *pieces))).strip() and self._is_whole:
            pieces = []
        return self._source.rewritten(chain(pieces, self._source.chunks()))

    @property
    def _is_whole(self) -> bool:
        return len(self._text) < limits.PASTE_BYTES

    def _spans(self) -> Iterator[tuple[int, int]]:
        start, command = 0, b""
        for border in _BORDERS.finditer(b"\n" + self._text):
            if self._may_be_a_file(command, start, border.start()):
                yield start, border.start()
            ends_script = command.startswith(_SCRIPT_START) and border[1] == _SCRIPT_END
            command = self._text[start : border.start()] if ends_script else border[1]
            start = border.end()
        if self._is_whole and self._may_be_a_file(command, start, len(self._text)):
            yield start, len(self._text)

    def _may_be_a_file(self, command: bytes, start: int, end: int) -> bool:
        if command.startswith(_SCRIPT_START) or _SHOWS_A_PART.search(command):
            return False
        return len(self._text[start:end].strip()) >= _SHORTEST_FILE
