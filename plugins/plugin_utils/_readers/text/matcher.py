# SPDX-License-Identifier: GPL-3.0-or-later
"""Picks the lines that may hold a needle with `hyperscan`, whose speed hardly depends on their number."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property, lru_cache

from .prefilter import Prefilter, core, outline
from .signs import WORTH_COMPILING, has_hyperscan

MAX_COMBINATIONS = 4096
DENSE_LINES = 1000


class Picker:
    """Logs must be readable with only what ansible-core brings. Both ways lead to the same findings."""

    def __init__(self, needles: Collection[str]) -> None:
        self._needles = needles
        self._searched = 0
        self._is_dense = False

    def candidates(self, block: bytes, lines: list[bytes]) -> list[tuple[int, list[str]]]:
        """The index of each line that may hold needles, with those needles."""
        self._searched += len(block)
        is_worth_it = self._searched > WORTH_COMPILING and has_hyperscan() and not self._is_dense
        found = (self._matcher if is_worth_it else self._prefilter).candidates(block, lines)
        # `hyperscan` calls Python for each match, which is the slower way where most lines hold one.
        self._is_dense = len(found) > max(DENSE_LINES, len(lines) // 2)
        return found

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self._needles)

    @cached_property
    def _prefilter(self) -> Prefilter:
        return Prefilter(self._needles)


@lru_cache(1)
def picker_of(needles: frozenset[str]) -> Picker:
    """Setting one up costs more than a small file does, and a bundle starts a scan for each of its dumps."""
    return Picker(needles)


def _cores(needle: str) -> list[bytes]:
    """A slash is seldom escaped, and the parts of a path are too common alone."""
    if "/" not in needle:
        return [core(needle)]
    return [core(needle.replace("/", "\0")).replace(b"\0", b"/"), b"\\/", b"\\u002f"]


class Matcher:
    def __init__(self, needles: Collection[str]) -> None:
        import hyperscan

        by_core: dict[bytes, list[tuple[str, str]]] = {}
        for needle in needles:
            # A needle that is longer than its core must show its outline too, or a short core would match everywhere.
            for part in _cores(needle):
                needed = "" if part == needle.encode() else outline(needle.encode())
                by_core.setdefault(part, []).append((needle, needed))
        self._in_any_line = by_core.pop(b"", [])
        self._needles = list(by_core.values())
        self._database = hyperscan.Database()
        self._database.compile(expressions=list(by_core), ids=list(range(len(by_core))), literal=True)
        self._needles_of = lru_cache(MAX_COMBINATIONS)(self._sure_and_doubtful)

    def candidates(self, block: bytes, lines: list[bytes]) -> list[tuple[int, list[str]]]:
        cores = self._cores_by_line(block)
        found = []
        for index in range(len(lines)) if self._in_any_line else cores:
            held, doubtful = self._needles_of(cores.get(index, ()))
            if doubtful:
                shape = outline(lines[index])
                held = held + [needle for needle, needed in doubtful if needed in shape]
            if held:
                found.append((index, held))
        return found

    def _cores_by_line(self, block: bytes) -> dict[int, tuple[int, ...]]:
        cores: dict[int, tuple[int, ...]] = {}
        index, next_line = -1, 0

        def note(number: int, _start: int, end: int, _flags: int, _context: object) -> None:
            """Matches come in the order of their ends."""
            nonlocal index, next_line
            if end > next_line:
                index += 1 + block.count(b"\n", next_line, end)
                next_line = block.find(b"\n", end) + 1 or len(block)
                cores[index] = (number,)
            elif number not in cores[index]:
                cores[index] += (number,)

        self._database.scan(block, match_event_handler=note)
        return cores

    def _sure_and_doubtful(self, numbers: tuple[int, ...]) -> tuple[list[str], list[tuple[str, str]]]:
        possible = [*self._in_any_line, *(entry for number in sorted(numbers) for entry in self._needles[number])]
        return [needle for needle, needed in possible if not needed], [entry for entry in possible if entry[1]]
