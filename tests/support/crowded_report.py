# SPDX-License-Identifier: GPL-3.0-or-later
"""A report in which every list is long. Each name appears in one list only."""

from dataclasses import replace

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.diagnosis import Diagnosis, Ignored
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Examined, PassedOver, Skipped
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.failures import Failure
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.findings import Finding, Quote
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.outcome import Outcome
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.report import Report

CAUSES, MANY = 40, 120
LISTS = ("found", "stopped", "ignored", "resolved", "unverified", "repaired", "skipped", "read")


def names(kind):
    return [f"{kind}-{number:03}" for number in range(MANY)]


def _finding(cause, subject):
    quote = Quote("journal.log", 7, "dial tcp: i/o timeout", time=f"2024-04-02T08:{cause:02}:00Z")
    summary, advice = f"{subject} does not answer.", f"Run `ping {subject}`."
    return Finding(f"cause-{cause:02}", subject, "blocker", "likely", summary, (quote,), advice, title=f"Cause {cause}")


def crowded_report():
    findings = [_finding(0, name) for name in names("found")]
    findings += [_finding(cause, f"node-{number}") for cause in range(1, CAUSES) for number in range(5)]
    stopped = Failure("install.log", 3, 3, "It snapped.", "It snapped.", "Step 0", hosts=tuple(names("stopped")))
    diagnosis = Diagnosis(
        tuple(findings),
        skipped=tuple(Skipped(name, "It is binary.") for name in names("skipped")),
        examined=tuple(Examined(name, "log") for name in names("read")),
        failures=(stopped, *(replace(stopped, hosts=("node-1",), step=f"Step {number}") for number in range(1, 20))),
        ignored=tuple(Ignored(_finding(50, name), "A known case.", "2099-01-01") for name in names("ignored")),
        passed_over=(PassedOver("Documentation", 1200, ("README.md", "docs/a.md")),),
    )
    repairs = [Outcome("fixed", name, f"Restarted {name}.") for name in names("repaired")]
    return Report(
        diagnosis,
        outcomes=(*repairs, Outcome("failed", "the-last", "It did not return.")),
        resolved=tuple(_finding(51, name) for name in names("resolved")),
        unverified=tuple((_finding(52, name), "It was not read again.") for name in names("unverified")),
        commands={("cause-00", name): f"ansible-playbook unstuck.k8s.repair --limit {name}" for name in names("found")},
    )
