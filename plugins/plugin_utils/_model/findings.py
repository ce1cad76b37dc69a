# SPDX-License-Identifier: GPL-3.0-or-later
"""What a rule concludes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Severity = Literal["blocker", "warning", "info"]
Confidence = Literal["confirmed", "likely", "possible"]

# Strongest first.
SEVERITIES: tuple[Severity, ...] = ("blocker", "warning", "info")
CONFIDENCES: tuple[Confidence, ...] = ("confirmed", "likely", "possible")
# Among findings of one severity, a lower rank comes first. A cause still comes before what it explains.
FOREMOST, PLATFORM, APPLICATION = -1, 0, 1


@dataclass(frozen=True)
class Quote:
    """One line of evidence and where it stands. `line` is None for a reading that has no lines."""

    source: str
    line: int | None
    text: str
    before: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    time: str | None = None  # ISO 8601; "--MM-DDThh:mm:ss" where the log gives no year
    host: str | None = None  # the machine that wrote the line, where the source says


@dataclass(frozen=True)
class Target:
    """What a remedy can read again: an inventory host, a file on the controller, or else the cluster.

    A finding from a log has no target, so a log never authorises a change.
    """

    host: str | None = None
    path: str | None = None
    details: Mapping[str, Any] = field(default_factory=dict, hash=False)  # JSON, for the remedy


@dataclass(frozen=True)
class Latency:
    """One measurement for the report's plot."""

    label: str
    milliseconds: float
    threshold_milliseconds: float
    time: str | None = None


@dataclass(frozen=True)
class Finding:
    id: str
    subject: str
    severity: Severity
    confidence: Confidence
    summary: str  # one sentence with the measured values
    evidence: tuple[Quote, ...]
    advice: str  # commands stand in `backticks`, longer snippets in ``` fences
    remedy: str | None = None
    caused_by: tuple[str, ...] = ()
    target: Target | None = None
    latencies: tuple[Latency, ...] = field(default=(), repr=False)
    title: str = ""
    check: str = field(default="", repr=False)  # how to see the cause for oneself
    about: tuple[str, ...] = ()  # further hosts, objects, addresses or "namespace/" that it concerns, for `caused_by`
    is_symptom: bool = False
    is_general: bool = False  # a reason that any program can meet, which gives way to a particular cause
    is_last_resort: bool = False  # known only from the step that failed, so it gives way to any other cause
    rank: int = PLATFORM
    # All the Kubernetes objects that it concerns, as "Kind namespace/name". Two findings that both list theirs are
    # linked only by one that they share: a Service and a Deployment may have one name and nothing else in common.
    objects: frozenset[str] = frozenset()
