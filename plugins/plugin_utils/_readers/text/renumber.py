# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives what a scan found the numbers of the lines in the user's own file."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from ..._model.evidence import LastError
from ..._model.failures import Failure, Recovery
from ..._model.signatures import Hit

Found = TypeVar("Found", Hit, Failure, LastError)


def renumbered(found: list[Found], numbers: Sequence[int]) -> list[Found]:
    return [_renumbered(item, numbers) for item in found] if numbers else found


def renumbered_recovery(recovery: Recovery, numbers: Sequence[int]) -> Recovery:
    if not numbers:
        return recovery
    return replace(recovery, quote=replace(recovery.quote, line=_number(recovery.quote.line, numbers)))


def _number(line: int | None, numbers: Sequence[int]) -> int:
    return numbers[min(line or 1, len(numbers)) - 1]


def _renumbered(item: Found, numbers: Sequence[int]) -> Found:
    number = partial(_number, numbers=numbers)
    if isinstance(item, Hit):
        return replace(item, quote=replace(item.quote, line=number(item.quote.line)), place=item.quote.line)
    if isinstance(item, Failure):
        return replace(item, line=number(item.line), last_line=number(item.last_line))
    return replace(item, line=number(item.line))
