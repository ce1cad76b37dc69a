# SPDX-License-Identifier: GPL-3.0-or-later
"""Chooses the failures to show, folds the same one on many hosts, and puts the most telling first."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from .._model.evidence import Evidence
from .._model.failures import Failure
from .._readers.cluster.facts import Cluster
from .._readers.text.failures.words import vagueness

MAX_FAILURES = 20

# Times, ports of the client, process ids and hashes differ between hosts. A status or a version tells failures apart.
_INCIDENTAL = re.compile(
    r"\b\d+(?:\.\d+){3}(?::\d{5})?\b|\b\d\d:\d\d:\d\d\S*|\b[0-9a-f-]{12,}\b|\d{5,}|#\d+|\b[\d.]+m?s\b"
)
_FIELD = re.compile(r'\b(?:message|reason|lastTransitionTime|apiVersion)"?: ')
# A ClusterVersion also keeps accepted risks and advice on later updates, which stop nothing.
_STOPS_OF_A_VERSION = ("condition Failing", "condition ReleaseAccepted", "condition Available")


def stops_in(evidence: Evidence) -> list[Failure]:
    """The fields of several objects hold errors that rules search, but they are not one message of a run."""
    saved = [cluster.objects for cluster in evidence.of(Cluster) if not cluster.live]
    items = (item for objects in saved for listed in objects.values() for item in listed)
    counts = Counter(item["origin"][0] for item in items if "origin" in item)
    versions = {one["origin"][0] for objects in saved for one in objects.get("ClusterVersion", ()) if "origin" in one}

    def has_stopped(failure: Failure) -> bool:
        if failure.source in versions and counts[failure.source] == 1:
            return failure.is_final or failure.step in _STOPS_OF_A_VERSION
        return bool(failure.step) or counts[failure.source] <= 1 or not _FIELD.search(failure.text)

    return list(filter(has_stopped, evidence.of(Failure)))


def folded(failures: Iterable[Failure]) -> tuple[Failure, ...]:
    groups: dict[tuple[str | None, str], list[Failure]] = {}
    for failure in failures:
        reason = failure.reason.replace(failure.host, "") if failure.host else failure.reason
        groups.setdefault((failure.step, _INCIDENTAL.sub("", reason)), []).append(failure)
    ones = (
        replace(
            group[0],
            hosts=tuple(dict.fromkeys(one.host for one in group if one.host)),
            is_final=any(one.is_final for one in group),
        )
        for group in groups.values()
    )
    return tuple(sorted(ones, key=_rank)[:MAX_FAILURES])


def _rank(failure: Failure) -> tuple[bool, bool, int]:
    """A timeout comes after the errors that stood behind it, even though it is what ended the run."""
    vague = vagueness(failure.reason)
    return vague == 2, not failure.is_final, vague
