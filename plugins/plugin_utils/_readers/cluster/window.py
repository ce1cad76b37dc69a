# SPDX-License-Identifier: GPL-3.0-or-later
"""A text that is read from start to end, of which only a part is in memory."""

from __future__ import annotations

import re
from collections.abc import Iterable

from ....module_utils._errors import UnstuckError
from .. import limits

_LOOK_AHEAD = 200  # what a pattern may need to see behind its match


class Window:
    def __init__(self, pieces: Iterable[str]) -> None:
        self._pieces = iter(pieces)
        self.text = ""
        self.at = 0  # all before it has been taken
        self.line = 1  # the number of the line at `at`

    def more(self) -> bool:
        """At least doubles what is left, so that a search can start over each time and still take linear time."""
        left = len(self.text) - self.at
        if left > limits.DOCUMENT_BYTES:
            limit = limits.size(limits.DOCUMENT_BYTES)
            raise UnstuckError(f"The object at line {self.line} is past the limit of {limit}; the rest was not read.")
        fresh, size = [], 0
        while size <= left and (piece := next(self._pieces, None)) is not None:
            fresh.append(piece)
            size += len(piece)
        if size:
            kept = min(self.at, 1)  # it tells `^` whether a line starts here
            self.text, self.at = "".join([self.text[self.at - kept :], *fresh]), kept
        return bool(size)

    def take(self, end: int) -> str:
        taken, self.at = self.text[self.at : end], end
        self.line += taken.count("\n")
        return taken

    def take_through(self, pattern: re.Pattern[str]) -> str:
        """Up to the end of the next match, or else all that is left."""
        while not self._is_sure(found := pattern.search(self.text, self.at)) and self.more():
            pass
        return self.take(found.end() if found else len(self.text))

    def match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """For a short pattern. It takes nothing."""
        while len(self.text) - self.at < 5 * _LOOK_AHEAD and self.more():
            pass
        return pattern.match(self.text, self.at)

    def skip(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if found := self.match(pattern):
            self.take(found.end())
        return found

    def skip_to(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Goes to the next match in memory, or else close to the end of what is in memory."""
        found = pattern.search(self.text, self.at)
        self.take(found.start() if found else max(self.at, len(self.text) - _LOOK_AHEAD))
        return found

    def _is_sure(self, found: re.Match[str] | None) -> bool:
        return found is not None and found.end() + _LOOK_AHEAD < len(self.text)
