# SPDX-License-Identifier: GPL-3.0-or-later
"""Logs keep the alarm's message after the cure."""

import pytest

from support.diagnosing import diagnose_paths, diagnose_text

AS_JSON = '{"level":"warn","ts":"2026-03-02T09:10:11.000Z","msg":"alarm %s","alarm":"%s","from":"1f2e3d4c5b6a7988"}\n'
AS_TEXT = "2026-03-02 09:10:11.000000 W | etcdserver: %s\n"
LOGGERS = [
    (AS_JSON % ("raised", "NOSPACE"), AS_JSON % ("disarmed", "NOSPACE")),
    (
        AS_TEXT % "alarm NOSPACE raised by peer 1f2e3d4c5b6a7988",
        AS_TEXT % "alarm disarmed action:DEACTIVATE memberID:2246800662264969608 alarm:NOSPACE ",
    ),
]
REFUSED = (
    "E0302 09:10:12.000000 1 status.go:71] apiserver received an error: etcdserver: mvcc: database space exceeded\n"
)


def verdicts(diagnosis):
    return [(one.severity, one.confidence) for one in diagnosis.findings if one.id == "etcd-no-space"]


@pytest.mark.parametrize(("raised", "disarmed"), LOGGERS)
def test_the_last_word_of_etcds_log_counts(raised, disarmed):
    assert verdicts(diagnose_text(raised)) == [("blocker", "confirmed")]
    assert verdicts(diagnose_text(raised + REFUSED + disarmed)) == [("info", "confirmed")]
    assert verdicts(diagnose_text(raised + disarmed + raised)) == [("blocker", "confirmed")]
    assert verdicts(diagnose_text(disarmed)) == []


def test_the_end_of_another_alarm_clears_nothing():
    assert verdicts(diagnose_text(REFUSED + AS_JSON % ("disarmed", "CORRUPT"))) == [("blocker", "confirmed")]


@pytest.mark.parametrize(("raised", "disarmed"), LOGGERS)
def test_a_clients_log_is_in_doubt_when_etcds_own_ends_with_the_cure(raised, disarmed, tmp_path):
    (tmp_path / "apiserver.log").write_text(REFUSED)
    (tmp_path / "etcd.log").write_text(raised + disarmed)
    assert sorted(verdicts(diagnose_paths(tmp_path))) == [("info", "confirmed"), ("warning", "possible")]
    (tmp_path / "etcd.log").write_text(raised + disarmed + raised)
    assert set(verdicts(diagnose_paths(tmp_path))) == {("blocker", "confirmed")}
