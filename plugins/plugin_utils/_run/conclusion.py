# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns all that a run has read and done into its report and its verdict."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from .._model.evidence import Evidence
from .._model.findings import SEVERITIES, Finding, Severity
from .._model.private import Private
from .._model.settings import Settings
from .._report.outline import plural
from .._report.report import Report
from .._runtime.spool import Spool
from .commands import repair_command
from .selection import Selection

MAX_FAILED = 12


def conclude(spool: Spool, settings: Settings, scope_arguments: Sequence[str]) -> Report:
    selection = Selection.of(settings)
    judge = selection.diagnose
    readings = spool.items("evidence")
    diagnosis = judge(Evidence.merged(readings.values()))
    outcomes = tuple(outcome for outcomes in spool.all("outcomes") for outcome in outcomes)
    baseline = spool.get("plan", "baseline")
    resolved: tuple[Finding, ...] = ()
    unverified: tuple[tuple[Finding, str], ...] = ()
    if baseline:
        from .resolution import resolution

        resolved, unverified = resolution(baseline, readings, diagnosis, outcomes, judge)
        # The findings that are gone quote the earlier reading.
        diagnosis = replace(diagnosis, private=Private.of(Evidence(diagnosis.private, baseline.diagnosis.private)))
    commands = {(f.id, f.subject): repair_command(f, scope_arguments) for f in diagnosis.findings}
    return Report(
        diagnosis,
        outcomes=outcomes,
        resolved=resolved,
        unverified=unverified,
        commands={key: command for key, command in commands.items() if command},
    )


def as_preflight(report: Report, fail_on: Severity | None) -> Report:
    """A blocker, or a source that was not read, is no pass even where the user lets the run go on."""
    diagnosis = report.diagnosis
    is_unexplained = diagnosis.failures and all(finding.severity == "info" for finding in diagnosis.findings)
    if not diagnosis.examined or is_unexplained or failure(report, "blocker") or failure(report, fail_on):
        return report
    return replace(report, success="The preflight passed.")


def failure(report: Report, fail_on: Severity | None) -> str | None:
    """Why the run fails, if it does."""
    if failed := [outcome for outcome in report.outcomes if outcome.status == "failed"]:
        more = [f"The report has {len(failed) - MAX_FAILED} more."] if len(failed) > MAX_FAILED else []
        return " ".join([*(f"{outcome.subject}: {outcome.message}" for outcome in failed[:MAX_FAILED]), *more])
    if not fail_on:
        return None
    worst = SEVERITIES[: SEVERITIES.index(fail_on) + 1]
    reasons = []
    if ids := dict.fromkeys(finding.id for finding in report.diagnosis.findings if finding.severity in worst):
        reasons.append(f"Found at severity {fail_on} or worse: {', '.join(ids)}.")
    if unread := report.diagnosis.unread:
        reasons.append(f"{plural(len(unread), 'source')} could not be read, and so cannot pass: see Skipped above.")
    return " ".join(reasons) or None
