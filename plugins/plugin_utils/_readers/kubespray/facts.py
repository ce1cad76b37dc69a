# SPDX-License-Identifier: GPL-3.0-or-later
"""What is known of a Kubespray checkout."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from ..._model.evidence import Evidence
from ..._model.findings import Quote
from ..._model.value import Value


@dataclass(frozen=True)
class KubesprayCheckout:
    folder: str
    lowest: Value
    below: Value | None
    running: str  # this run's ansible-core


@dataclass(frozen=True)
class KubesprayRelease:
    folder: str  # absolute
    old_play: Quote | None  # a play on `kube-master`: before 2.16, Kubespray knows only the names with hyphens


def old_play_for(path: str | None, evidence: Evidence) -> Quote | None:
    """Of the checkout that the path lies in. Outside every checkout, all that were read must be old."""
    releases = evidence.of(KubesprayRelease)
    around = [release for release in releases if path and Path(path).is_relative_to(release.folder)]
    chosen = [max(around, key=lambda release: len(release.folder))] if around else releases
    return chosen[0].old_play if chosen and all(release.old_play for release in chosen) else None
