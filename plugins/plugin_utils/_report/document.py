# SPDX-License-Identifier: GPL-3.0-or-later
"""The report as plain data: `report.json`, and the source of every other format. Secrets stop here."""

from __future__ import annotations

from typing import Any

from .._model.failures import Failure
from .._model.findings import Finding, Latency, Quote
from .._model.outcome import Outcome
from .._model.settings import Settings
from .printable import one_line, passage, printable
from .report import Report
from .shareable import shareable

FORMAT = 1
MAX_LAST_ERRORS = 20
UPGRADE = "upgrade-progress"  # as information, it says that an upgrade advances

Entry = dict[str, Any]

_COLLECT_NEXT = (
    "The whole output of the command that failed, saved to a file and given with `-e unstuck_paths=FILE`.",
    "The machines themselves, with `-i INVENTORY -b -e unstuck_hosts=all`.",
    "From a machine that Ansible cannot reach, `journalctl --no-pager -b`, and `-b -1` for the boot before.",
    "For an OKD install, the bundle of `openshift-install gather bootstrap --dir INSTALL_DIR`, or of `agent-gather`.",
    "Where the API answers, the cluster, with `-e unstuck_kubeconfig=PATH`.",
)


def document(report: Report, settings: Settings | None = None) -> Entry:
    return shareable(report, settings, _laid_out)


def _laid_out(report: Report) -> Entry:
    diagnosis = report.diagnosis
    seen = (*diagnosis.findings, *(item.finding for item in diagnosis.ignored))
    explaining = (f for f in seen if f.severity != "info" and f.confidence != "possible")
    is_advancing = not diagnosis.failures and any(f.id == UPGRADE and f.severity == "info" for f in seen)
    unexplained = not (report.resolved or report.unverified or is_advancing or any(explaining))
    errors = list(dict.fromkeys(diagnosis.last_errors))[-MAX_LAST_ERRORS:] if unexplained else []
    return {
        "format": FORMAT,
        "success": one_line(report.success) or None,
        "findings": [_finding(finding, report) for finding in diagnosis.findings],
        "failures": [_failure(failure) for failure in diagnosis.failures],
        "skipped": [{"source": one_line(item.source), "reason": one_line(item.reason)} for item in diagnosis.skipped],
        "passed_over": [
            {"reason": item.reason, "count": item.count, "examples": [one_line(name) for name in item.examples]}
            for item in diagnosis.passed_over
        ],
        "examined": [{"source": one_line(item.source), "kind": item.kind} for item in diagnosis.examined],
        "notes": [printable(note.text) for note in diagnosis.notes],
        "resolved": [_finding(finding, report) for finding in report.resolved],
        "unverified": [_finding(finding, report) | {"reason": one_line(why)} for finding, why in report.unverified],
        "ignored": [
            _finding(item.finding, report) | {"reason": one_line(item.reason), "until": item.until}
            for item in diagnosis.ignored
        ],
        "unread": [one_line(source) for source in diagnosis.unread],
        "repairs": [_repair(outcome) for outcome in report.outcomes],
        "last_errors": [{"source": one_line(e.source), "line": e.line, "text": one_line(e.text)} for e in errors],
        "collect_next": list(_COLLECT_NEXT) if unexplained and not (report.outcomes or report.success) else [],
    }


def _finding(finding: Finding, report: Report) -> Entry:
    command = report.commands.get((finding.id, finding.subject))
    return {
        "id": finding.id,
        "title": one_line(finding.title or finding.id),
        "subject": one_line(finding.subject),
        "severity": finding.severity,
        "confidence": finding.confidence,
        "summary": one_line(finding.summary),
        "evidence": [_quote(quote) for quote in finding.evidence],
        "advice": printable(finding.advice),
        "check": one_line(finding.check) or None,
        "remedy": finding.remedy,
        "is_symptom": finding.is_symptom,
        "caused_by": list(finding.caused_by),
        "command": command and printable(command),
        "latencies": [_latency(point) for point in finding.latencies],
    }


def _failure(failure: Failure) -> Entry:
    return {
        "source": one_line(failure.source),
        "line": failure.line or None,
        "host": failure.host and one_line(failure.host),
        "hosts": [one_line(host) for host in failure.hosts],
        "step": failure.step and one_line(failure.step),
        "reason": one_line(failure.reason),
    }


def _quote(quote: Quote) -> Entry:
    lines, at = passage([*quote.before, quote.text, *quote.after]), len(quote.before)
    optional = {"before": lines[:at], "after": lines[at + 1 :], "time": quote.time and one_line(quote.time)}
    required = {"source": one_line(quote.source), "line": quote.line, "text": lines[at]}
    return required | {key: value for key, value in optional.items() if value}


def _latency(point: Latency) -> Entry:
    return {
        "label": one_line(point.label),
        "milliseconds": point.milliseconds,
        "threshold_milliseconds": point.threshold_milliseconds,
        "time": point.time and one_line(point.time),
    }


def _repair(outcome: Outcome) -> Entry:
    return {
        "remedy": outcome.remedy,
        "subject": one_line(outcome.subject),
        "outcome": outcome.status,
        "message": printable(outcome.message),
        "command": outcome.command and printable(outcome.command),
    }
