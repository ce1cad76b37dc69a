# SPDX-License-Identifier: GPL-3.0-or-later
"""Looks up which release removes an API."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache

from .facts import Minor
from .versions import data, minor_of


@dataclass(frozen=True)
class Removal:
    api_version: str
    kind: str
    release: Minor
    successor: str | None

    @property
    def resource(self) -> str:
        name = self.kind.lower()
        return f"{name[:-1]}ies" if name.endswith("y") else f"{name}es" if name.endswith("s") else f"{name}s"


@cache
def removals() -> tuple[Removal, ...]:
    return tuple(
        Removal(entry["api"], kind, minor_of(release), entry.get("use"))
        for release, entries in data("removed_apis")["removed"].items()
        for entry in entries
        for kind in entry["kinds"]
    )


def removal_of(api_version: str, name: str) -> Removal | None:
    """`name` is a kind, or its resource."""
    return next(
        (one for one in removals() if one.api_version == api_version and name in (one.kind, one.resource)), None
    )


def successor_in(release: Minor, removal: Removal) -> str | None:
    """A successor can itself be gone by then."""
    later = removal_of(removal.successor or "", removal.kind)
    return successor_in(release, later) if later and later.release <= release else removal.successor
