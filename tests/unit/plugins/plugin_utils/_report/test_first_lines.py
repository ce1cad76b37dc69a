# SPDX-License-Identifier: GPL-3.0-or-later
"""What a report says first, and what it folds."""

import json
from dataclasses import replace

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.diagnosis import Diagnosis
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Examined, Skipped
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.findings import Finding
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.outcome import Outcome
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.settings import Settings
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report import anonymize
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.document import document
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.markdown import markdown
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.outline import NO_MATCH, headline
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.page.page import page
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.report import Report
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.terminal import summary
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.conclusion import as_preflight, failure
from support.crowded_report import LISTS, crowded_report, names
from support.diagnosing import diagnose_text

CLEAN = Diagnosis((), examined=(Examined("hosts.yml", "inventory"),))
WARNING = Finding("swap-enabled", "a", "warning", "likely", "S.", (), "A.", check="Run `swapon`.")
NONE_FOUND = "No known fault was found in what was read."
STOPPED = diagnose_text('TASK [Wind] ***\nfatal: [a]: FAILED! => {"msg": "snapped"}\n').failures


@pytest.mark.parametrize(
    ("changes", "fail_on", "expected"),
    [
        ({}, "blocker", f"The preflight passed. {NONE_FOUND}"),
        (
            {"skipped": (Skipped("DNS", "No domain."),)},
            "blocker",
            f"The preflight passed. {NONE_FOUND} Nothing is known about what was skipped.",
        ),
        ({"findings": (WARNING,)}, "blocker", "The preflight passed. Found: 1 warning."),
        ({"findings": (WARNING,)}, "warning", "Found: 1 warning."),
        ({"findings": (replace(WARNING, severity="blocker"),)}, None, "Found: 1 blocker."),
        ({"unread": ("node1",)}, None, "Could not be read: node1."),
        ({"examined": ()}, "blocker", "This run examined nothing."),
        ({"failures": STOPPED}, "blocker", NO_MATCH),
        ({"failures": STOPPED, "findings": (replace(WARNING, severity="info"),)}, "blocker", NO_MATCH),
    ],
)
def test_a_preflight_says_that_it_passed_only_when_it_did(changes, fail_on, expected):
    assert headline(document(as_preflight(Report(replace(CLEAN, **changes)), fail_on))) == expected


def test_a_success_leads_every_format_and_asks_for_no_more_evidence():
    content = document(Report(CLEAN, success="The upgrade has finished."))
    for text in (summary(content), markdown(content), page(content)):
        assert f"The upgrade has finished. {NONE_FOUND}" in text
        assert ("hosts.yml" in text, "Collect next" in text) == (True, False)


@pytest.mark.parametrize(("status", "start"), [("unneeded", "The verification passed. "), ("pending", "")])
def test_a_verification_passes_only_when_all_of_it_ran(status, start):
    outcome = Outcome(status, "api", "M.", remedy="unstuck.k8s.cluster_verify")
    assert headline(document(Report(CLEAN, (outcome,)))) == start + NONE_FOUND


def test_the_second_line_is_the_repair_or_else_the_check():
    report = Report(replace(CLEAN, findings=(WARNING,)))
    repairable = replace(report, commands={("swap-enabled", "a"): "mend"})
    lines = [summary(document(one)).splitlines()[1] for one in (report, repairable)]
    assert lines == ["Check it: Run `swapon`.", "Preview the repair: mend --check --diff"]


def test_a_checked_domain_is_anonymized(tmp_path, monkeypatch):
    monkeypatch.setattr(anonymize.constants, "ANSIBLE_HOME", str(tmp_path))
    examined = (Examined("okd.larkspur", "cluster domain"), Examined("heron", "balancer"))
    text = json.dumps(document(Report(Diagnosis((), examined=examined)), Settings({"unstuck_anonymize": True})))
    assert ("larkspur" in text, "heron" in text) == (False, False)


def test_long_lists_fold_on_the_terminal_and_stay_whole_in_the_report():
    content = document(crowded_report())
    text = summary(content)
    assert len(text.splitlines()) < 200
    assert "More findings\n   11. cause-10 (blocker) on node-0" in text
    assert "Repairs\n   failed: [the-last]" in text
    assert len(markdown(content)) < 20_000
    for whole in (page(content), json.dumps(content)):
        assert [name for kind in LISTS for name in names(kind) if name not in whole] == []
        assert "Step 19" in whole


def test_the_message_of_many_failed_repairs_is_folded():
    report = Report(CLEAN, tuple(Outcome("failed", f"n{number}", "No.") for number in range(100)))
    assert failure(report, None).endswith("n11: No. The report has 88 more.")


def test_an_upgrade_that_advances_is_the_answer_unless_something_stopped():
    advancing = replace(CLEAN, findings=(replace(WARNING, id="upgrade-progress", severity="info"),))
    content = document(Report(advancing))
    assert (headline(content), content["collect_next"]) == (f"The upgrade is advancing: wait. {NONE_FOUND}", [])
    content = document(Report(replace(advancing, failures=STOPPED)))
    assert headline(content) == NO_MATCH
    assert content["collect_next"]
