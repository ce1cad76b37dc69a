# SPDX-License-Identifier: GPL-3.0-or-later
"""Picks the lines that may hold a needle with `ahocorasick_rs`, whose speed does not depend on their number."""

from __future__ import annotations

from collections.abc import Collection
from functools import lru_cache
from importlib.util import find_spec

from .prefilter import Prefilter, core, outline

WORTH_A_TABLE = 2 << 20  # bytes
MAX_COMBINATIONS = 4096


def prefilter_for(needles: Collection[str]) -> Matcher | Prefilter:
    """Logs must be readable with only what ansible-core brings. Both lead to the same findings."""
    return Matcher(needles) if find_spec("ahocorasick_rs") else Prefilter(needles)


def _cores(needle: str) -> list[bytes]:
    """A slash is seldom escaped, and the parts of a path are too common alone."""
    if "/" not in needle:
        return [core(needle)]
    return [core(needle.replace("/", "\0")).replace(b"\0", b"/"), b"\\/", b"\\u002f"]


class Matcher:
    def __init__(self, needles: Collection[str]) -> None:
        from ahocorasick_rs import BytesAhoCorasick

        self._by_core: dict[bytes, list[tuple[str, str]]] = {}
        for needle in needles:
            # A needle that is longer than its core must show its outline too, or a short core would match everywhere.
            for part in _cores(needle):
                needed = "" if part == needle.encode() else outline(needle.encode())
                self._by_core.setdefault(part or b"\n", []).append((needle, needed))
        self._cores = list(self._by_core)
        self._automaton = BytesAhoCorasick(self._cores)
        self._searched = 0
        self._needles_of = lru_cache(MAX_COMBINATIONS)(self._sure_and_doubtful)

    def candidates(self, block: bytes, lines: list[bytes]) -> list[tuple[int, list[str]]]:
        """The index of each line that may hold needles, with those needles."""
        found = []
        for index, numbers in self._cores_by_line(block + b"\n").items():
            held, doubtful = self._needles_of(frozenset(numbers))
            if doubtful:
                shape = outline(lines[index])
                held = held + [needle for needle, needed in doubtful if needed in shape]
            if held:
                found.append((index, held))
        return found

    def _cores_by_line(self, block: bytes) -> dict[int, list[int]]:
        self._prepare_for(len(block))
        cores: dict[int, list[int]] = {}
        index, next_line = -1, 0
        for number, _, end in self._automaton.find_matches_as_indexes(block, overlapping=True):
            if end > next_line:
                index += 1 + block.count(b"\n", next_line, end - 1)
                next_line = block.find(b"\n", end - 1) + 1
                numbers = cores[index] = []
            numbers.append(number)
        return cores

    def _prepare_for(self, size: int) -> None:
        """A full table searches twice as fast, but building it would delay a short log."""
        from ahocorasick_rs import BytesAhoCorasick, Implementation

        if self._searched <= WORTH_A_TABLE < self._searched + size:
            self._automaton = BytesAhoCorasick(self._cores, implementation=Implementation.DFA)
        self._searched += size

    def _sure_and_doubtful(self, numbers: frozenset[int]) -> tuple[list[str], list[tuple[str, str]]]:
        possible = [entry for number in sorted(numbers) for entry in self._by_core[self._cores[number]]]
        return [needle for needle, needed in possible if not needed], [entry for entry in possible if entry[1]]
