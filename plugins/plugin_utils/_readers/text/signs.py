# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells whether a block holds something rare, such as a colour code, before any slow work on it."""

from __future__ import annotations

import re
from functools import cache, cached_property
from importlib.util import find_spec
from typing import Any

WORTH_COMPILING = 200_000  # bytes; for less, loading `hyperscan` takes longer than the search
WORTH_COMPILING_A_SIGN = 10_000_000  # bytes, counted once for each literal


@cache
def has_hyperscan() -> bool:
    return find_spec("hyperscan") is not None


class Sign:
    """Any of some literals. `hyperscan` finds them many times as fast as `in`."""

    def __init__(self, *literals: bytes) -> None:
        self._literals = literals
        self._searched = 0

    def is_in(self, block: bytes) -> bool:
        self._searched += len(block) * len(self._literals)
        if self._searched <= WORTH_COMPILING_A_SIGN:
            return max(map(block.find, self._literals)) >= 0
        if not has_hyperscan():
            return any(pattern.search(block) for pattern in self._patterns)
        found: list[object] = []
        self._database.scan(block, match_event_handler=lambda *match: found.append(match))
        return bool(found)

    @cached_property
    def _patterns(self) -> list[re.Pattern[bytes]]:
        """`in` crawls where a literal ends in a common byte, such as a space."""
        return [re.compile(re.escape(literal)) for literal in self._literals]

    @cached_property
    def _database(self) -> Any:
        import hyperscan

        database = hyperscan.Database()
        database.compile(expressions=list(self._literals), flags=hyperscan.HS_FLAG_SINGLEMATCH, literal=True)
        return database
