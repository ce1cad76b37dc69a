# SPDX-License-Identifier: GPL-3.0-or-later
"""What `repair` says before it changes anything."""

from __future__ import annotations

from collections.abc import Sequence

from .._model.findings import Finding
from .outline import listed
from .printable import one_line


def intention(chosen: Sequence[Finding], *, is_preview: bool) -> str:
    """One line for each cause, however many subjects have it."""
    by_id: dict[str, list[Finding]] = {}
    for finding in chosen:
        by_id.setdefault(finding.id, []).append(finding)
    lines = [one_line(_line(findings)) for findings in by_id.values()]
    preview = ["This is a preview. To make the changes, run the same command without --check."] if is_preview else []
    return "\n".join([*lines, *preview])


def _line(findings: Sequence[Finding]) -> str:
    first = findings[0]
    what = first.summary if len({finding.summary for finding in findings}) == 1 else first.title
    return f"To repair: {first.id} [{listed([finding.subject for finding in findings])}] {what}"
