# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives what a scan found the numbers of the lines in the user's own file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ..._model.evidence import LastError
from ..._model.failures import Failure, Recovery
from ..._model.signatures import Hit

Found = TypeVar("Found", Hit, Failure, Recovery, LastError)


def renumbered(found: list[Found], numbers: Sequence[int]) -> list[Found]:
    return [_renumbered(item, numbers) for item in found] if numbers else found


def _renumbered(item: Found, numbers: Sequence[int]) -> Found:
    def number(line: int | None) -> int:
        return numbers[min(line or 1, len(numbers)) - 1]

    if isinstance(item, Hit):
        return replace(item, quote=replace(item.quote, line=number(item.quote.line)))
    if isinstance(item, Recovery):
        quote = replace(item.quote, line=number(item.quote.line))
        return replace(item, failed_line=number(item.failed_line), quote=quote)
    if isinstance(item, Failure):
        return replace(item, line=number(item.line), last_line=number(item.last_line))
    return replace(item, line=number(item.line))
