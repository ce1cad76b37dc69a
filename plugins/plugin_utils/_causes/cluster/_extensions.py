# SPDX-License-Identifier: GPL-3.0-or-later
"""What the rules for webhooks, APIServices and namespaces may conclude from one reading of a cluster."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from ....module_utils._kube.backends import Backend, backend, moment
from ..._catalogue.message import Message
from ..._model.cause import Cause
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._model.signatures import Hit
from ..._readers.cluster.facts import Cluster, Json
from . import _clock
from ._objects import name, namespace, subject

_IN_EVERY_CLUSTER = {"default", "kube-system", "kube-public", "kube-node-lease"}


class Backends:
    def __init__(self, cluster: Cluster) -> None:
        self._cluster = cluster
        # An account that may list a kind in only one namespace gives a list in which the others seem empty.
        self._objects = {kind: items for kind, items in cluster.objects.items() if kind not in cluster.partial}

    def of(self, reference: Json | None) -> Backend:
        scope = (reference or {}).get("namespace", "")
        if self._cluster.live:
            return backend(reference, self._objects, self.now)
        # A dump may hold a few kinds of a few namespaces, so it vouches only for those that it shows.
        shown = {kind: items for kind, items in self._objects.items() if self._shows(items, scope)}
        if self._has_every_service or self._is_deleted(scope):
            shown.setdefault("Service", [])
        return backend(reference, shown, self.now)

    @cached_property
    def now(self) -> datetime | None:
        """In a dump, its newest time. None without pods or nodes, since the fault itself may then be the newest."""
        objects = self._cluster.objects
        is_timed = self._cluster.live or objects.get("Pod") or objects.get("Node")
        return moment(_clock.now(self._cluster)) if is_timed else None

    @staticmethod
    def _shows(items: list[Json], scope: str) -> bool:
        return any(namespace(item) == scope for item in items)

    @cached_property
    def _has_every_service(self) -> bool:
        """As from `get services -A`: one file has the API's own Service, and some of an application."""
        by_file: dict[str, list[Json]] = {}
        for service in self._objects.get("Service", ()):
            by_file.setdefault(self._cluster.quote(service, "").source, []).append(service)
        return any(
            "default/kubernetes" in map(subject, services) and set(map(namespace, services)) - _IN_EVERY_CLUSTER
            for services in by_file.values()
        )

    def _is_deleted(self, scope: str) -> bool:
        """A must-gather has a file for each namespace that it chose, so only one list of them all counts."""
        by_file: dict[str, set[str]] = {}
        for item in self._objects.get("Namespace", ()):
            by_file.setdefault(self._cluster.quote(item, "").source, set()).add(name(item))
        return any(names >= _IN_EVERY_CLUSTER and scope not in names for names in by_file.values())


def objects_speak_first(cause: Cause, settled: Callable[[Evidence], Callable[[Hit], bool]]) -> None:
    """Leaves out the lines about what the cause's rule for objects has judged, so that a fault is told once."""

    @dataclass(frozen=True)
    class Unsettled(Message):
        def __call__(self, evidence: Evidence) -> Iterator[Finding]:
            if hits := evidence.hits(self.signature):
                is_settled = settled(evidence)
                left = [hit for hit in hits if not is_settled(hit)]
                yield from Message.__call__(self, Evidence(*left, *evidence.hits(*self.cleared_by)))

    cause.rules[:] = [Unsettled(**vars(rule)) if isinstance(rule, Message) else rule for rule in cause.rules]
