# SPDX-License-Identifier: GPL-3.0-or-later
"""All that the rules made of some evidence."""

from __future__ import annotations

from dataclasses import dataclass

from .evidence import Examined, LastError, Note, PassedOver, Skipped
from .failures import Failure
from .findings import Finding
from .private import Private


@dataclass(frozen=True)
class Ignored:
    """A finding that an entry of `unstuck_ignore` names."""

    finding: Finding
    reason: str
    until: str | None


@dataclass(frozen=True)
class Diagnosis:
    findings: tuple[Finding, ...]
    skipped: tuple[Skipped, ...] = ()
    examined: tuple[Examined, ...] = ()
    notes: tuple[Note, ...] = ()
    last_errors: tuple[LastError, ...] = ()
    unread: tuple[str, ...] = ()
    failures: tuple[Failure, ...] = ()
    ignored: tuple[Ignored, ...] = ()
    private: Private = Private()  # noqa: RUF009 (it is frozen)
    passed_over: tuple[PassedOver, ...] = ()
