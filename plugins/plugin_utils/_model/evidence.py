# SPDX-License-Identifier: GPL-3.0-or-later
"""Everything that the readers saw: typed facts, and what could not be read."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeVar

from .signatures import Hit, Signature

Fact = TypeVar("Fact")
MAX_EXAMPLES = 3


@dataclass(frozen=True)
class Skipped:
    """Evidence that is missing. It is never a finding, and never a sign of health."""

    source: str
    reason: str


@dataclass(frozen=True)
class PassedOver:
    """Files and folders that were left unread on purpose, since they are no evidence. Nothing is missing."""

    reason: str  # what they are, such as "Documentation"
    count: int  # a folder that was not entered counts as one
    examples: tuple[str, ...]

    @classmethod
    def by_reason(cls, items: Iterable[PassedOver]) -> tuple[PassedOver, ...]:
        merged: dict[str, PassedOver] = {}
        for item in items:
            before = merged.get(item.reason, cls(item.reason, 0, ()))
            examples = (*before.examples, *item.examples)[:MAX_EXAMPLES]
            merged[item.reason] = cls(item.reason, before.count + item.count, examples)
        return tuple(merged.values())


@dataclass(frozen=True)
class Unread:
    """A cluster, host or path that was asked for and could not be read, so that no check of it can pass."""

    source: str


@dataclass(frozen=True)
class Examined:
    source: str
    kind: str


@dataclass(frozen=True)
class Note:
    """Something the user should know that is no fault, such as a message that is only noise."""

    text: str


@dataclass(frozen=True)
class LastError:
    """An error near the end of a log, shown when no rule matches."""

    source: str
    line: int | None
    text: str


class Evidence:
    """Facts by type. Each area declares its fact types in `_readers/<area>/facts.py`; they must pickle."""

    def __init__(self, *facts: object) -> None:
        self._facts: dict[type, list[Any]] = defaultdict(list)
        self.add(*facts)

    def add(self, *facts: object) -> None:
        for fact in facts:
            self._facts[type(fact)].append(fact)

    def skip(self, source: str, reason: str) -> None:
        self.add(Skipped(source, reason))

    def miss(self, source: str, reason: str) -> None:
        self.add(Skipped(source, reason), Unread(source))

    @classmethod
    def merged(cls, readings: Iterable[Evidence]) -> Evidence:
        merged = cls()
        for reading in readings:
            merged.merge(reading)
        return merged

    def count_besides(self, *kinds: type) -> int:
        return sum(len(facts) for kind, facts in self._facts.items() if kind not in kinds)

    def merge(self, other: Evidence) -> None:
        for kind, facts in other._facts.items():
            self._facts[kind].extend(facts)

    def of(self, kind: type[Fact]) -> list[Fact]:
        return list(self._facts.get(kind, ()))

    def hits(self, *signatures: Signature, with_ignored: bool = False) -> list[Hit]:
        """The lines that matched, in the order read. Failures that Ansible went past are left out."""
        keys = {signature.key for signature in signatures}
        return [hit for hit in self._facts.get(Hit, ()) if hit.key in keys and (with_ignored or not hit.ignored)]
