# SPDX-License-Identifier: GPL-3.0-or-later
"""Kubernetes objects, from a live API or a dump."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..._model.findings import Quote

Json = dict[str, Any]


@dataclass(frozen=True)
class Cluster:
    source: str
    live: bool
    # By kind, shaped as the API shapes them, less the fields that no rule reads (`module_utils/_kube/kinds`).
    # A kind that was not read is absent.
    objects: Mapping[str, list[Json]]
    time: str | None = None  # when a live cluster was read, written as the API writes times
    partial: tuple[str, ...] = ()  # the kinds that a live cluster let us read in one namespace only

    def has_all(self, kind: str) -> bool:
        """Whether an object that is not here is known not to exist. A dump may hold any part of a cluster."""
        return self.live and kind in self.objects and kind not in self.partial

    def quote(self, item: Json, text: str) -> Quote:
        """Evidence about one object. In a dump, it points at the file and line where the object starts."""
        source, line = item.get("origin") or (self.source, None)
        return Quote(source, line, text)


@dataclass(frozen=True)
class Manifest:
    """A file of definitions among the paths. It is parsed only when there is a cluster to compare it with."""

    source: str
    path: Path


@dataclass(frozen=True)
class Drift:
    """A definition that its live object does not match."""

    source: str
    line: int | None
    kind: str
    subject: str
    is_missing: bool
    changes: tuple[str, ...]  # one line for each field, without secrets
    immutable: tuple[str, ...]
