# SPDX-License-Identifier: GPL-3.0-or-later
"""A unit's restart loop is an alarm only for as long as the journal does not show its end."""

import pytest

from support.diagnosing import diagnose_paths

REGISTERED = 'kubelet[9]: I0303 09:00:00.000001 9 a.go:1] "Successfully registered node"'
SYNCING = "kubelet[9]: I0303 09:00:00.000001 9 a.go:1] Syncing"
OTHER = "crio[7]: level=info msg=Checking"
NO_MANIFESTS = (
    'kubelet[9]: E0303 09:00:00.000001 9 file.go:104] "Unable to read config path" '
    'err="path does not exist, ignoring" path="/etc/kubernetes/manifests"'
)
# A journal is read in other ways when it is short, when it is long, and when it fills several blocks.
LEADS = pytest.mark.parametrize("lead", [0, 500, 30_000])


def at(second, *entries, host="n1"):
    return "".join(
        f"Mar 03 {9 + second // 3600:02}:{second // 60 % 60:02}:{second % 60:02} {host} {entry}\n" for entry in entries
    )


def crash(unit, second, host="n1"):
    exited = f"systemd[1]: {unit}.service: Main process exited, code=exited, status=1/FAILURE"
    failed = f"systemd[1]: {unit}.service: Failed with result 'exit-code'."
    return at(second, f"{unit}[9]: Error: no settings", exited, failed, host=host)


def restart(unit, second, count, host="n1"):
    scheduled = f"systemd[1]: {unit}.service: Scheduled restart job, restart counter is at {count}."
    return at(second, scheduled, f"systemd[1]: Started {unit}.service - A service.", host=host)


def loop(unit="kubelet", pace=10, host="n1"):
    """Seven runs that fail, and the start of the eighth."""
    return "".join(crash(unit, pace * run - 1, host) + restart(unit, pace * run, run, host) for run in range(1, 8))


@pytest.fixture
def judged(tmp_path):
    def judge(text, lead=0):
        (tmp_path / "journal.log").write_text(at(0, OTHER) * lead + text)
        diagnosis = diagnose_paths(tmp_path / "journal.log")
        severities = [finding.severity for finding in diagnosis.findings if finding.id == "unit-failing"]
        return severities, [failure.step for failure in diagnosis.failures]

    return judge


@LEADS
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(loop() + at(71, *[SYNCING] * 30, REGISTERED, *[SYNCING] * 30), id="it reports a success"),
        pytest.param(loop() + at(71, SYNCING) + at(120, SYNCING), id="it goes on writing"),
        pytest.param(loop("haproxy") + at(400, OTHER), id="it is silent"),
        pytest.param(
            loop() + at(71, *[OTHER] * 9, "systemd[1]: kubelet.service: Deactivated successfully.", SYNCING),
            id="kubeadm takes it over",
        ),
        pytest.param(
            loop("bootkube", 600) + at(4300, "systemd[1]: bootkube.service: Deactivated successfully."),
            id="a slow one finishes",
        ),
        pytest.param(loop(pace=100) + at(701, REGISTERED) + at(950, SYNCING), id="a slow one outlasts its runs"),
        pytest.param(
            loop() + at(71, REGISTERED) + crash("kubelet", 9000) + restart("kubelet", 9010, 1) + at(9011, REGISTERED),
            id="one more crash hours later",
        ),
        pytest.param(
            loop("etcd")
            + at(70, "systemd[1]: etcd.service: Start request repeated too quickly.")
            + at(70, "systemd[1]: etcd.service: Failed with result 'exit-code'.")
            + at(90, "systemd[1]: Started etcd.service - etcd."),
            id="it is started by hand after systemd gave up",
        ),
    ],
)
def test_a_loop_that_ended_is_no_alarm(judged, text, lead):
    assert judged(text, lead) == (["info"], [])


@LEADS
@pytest.mark.parametrize(
    "text",
    [
        pytest.param(loop(), id="it was just started"),
        pytest.param(loop() + at(71, SYNCING) + at(80, OTHER), id="its first seconds"),
        pytest.param(loop() + at(71, REGISTERED) + crash("kubelet", 75), id="it fails again"),
        pytest.param(loop() + crash("kubelet", 75) + at(900, OTHER), id="it stays down"),
        pytest.param(loop() + at(71, REGISTERED, host="n2") + at(900, SYNCING, host="n2"), id="another host runs"),
        pytest.param(loop() + at(71, "crio[7]: level=info msg=success"), id="another program runs"),
    ],
)
def test_a_loop_with_no_proof_of_its_end_stands(judged, text, lead):
    assert judged(text, lead) == (["warning"], ["kubelet.service"])


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(loop(pace=600) + at(4201, REGISTERED) + at(4700, SYNCING), id="a run as long as the others"),
        pytest.param(
            loop() + at(71, REGISTERED) + restart("kubelet", 80, 8) + restart("kubelet", 90, 9), id="it exits with 0"
        ),
        pytest.param(loop("haproxy") + loop() + at(71, REGISTERED), id="only one of two units runs"),
        pytest.param(loop(host="n2") + loop() + at(71, REGISTERED), id="only one of two hosts runs"),
    ],
)
def test_a_success_does_not_end_every_loop(judged, text):
    assert judged(text)[0] == ["warning"]


def test_a_failure_in_a_later_block_takes_the_recovery_back(judged):
    text = loop() + at(71, REGISTERED) + at(72, OTHER) * 30_000 + crash("kubelet", 75)
    assert judged(text) == (["warning"], ["kubelet.service"])


def test_the_end_of_a_loop_is_quoted(tmp_path):
    text = loop() + at(71, REGISTERED)
    (tmp_path / "journal.log").write_text(text)
    (finding,) = diagnose_paths(tmp_path / "journal.log").findings
    assert finding.summary == "kubelet was restarted 7 times; success followed."
    assert (finding.evidence[-1].line, finding.evidence[-1].text) == (text.count("\n"), text.splitlines()[-1])


@pytest.mark.parametrize(("later", "severity"), [("Started", "info"), ("Starting", "warning")])
def test_a_unit_that_failed_at_boot_and_started_later(judged, later, severity):
    text = f"[FAILED] Failed to start Kubernetes Kubelet.\n[  OK  ] {later} Kubernetes Kubelet.\n"
    assert judged(text)[0] == [severity]


def test_an_error_that_a_worker_ignores_for_ever_is_no_failure(judged):
    text = "".join(at(second, NO_MANIFESTS) for second in range(200))
    assert judged(text) == ([], [])
    assert judged(text.replace(", ignoring", "")) == ([], ["kubelet"])


def test_a_slow_loop_keeps_its_reason_in_the_middle_of_a_run(judged):
    severities, steps = judged(loop("bootkube", 600) + at(4500, "bootkube[9]: Rendering"), lead=500)
    assert severities == ["warning"]
    assert "bootkube" in steps


@pytest.mark.parametrize(("clock", "severity"), [("00:00:05", "warning"), ("00:01:00", "info")])
def test_a_new_year_is_no_long_run(judged, clock, severity):
    text = loop().replace("Mar 03 09:00", "Dec 31 23:58").replace("Mar 03 09:01:", "Dec 31 23:59:")
    text += crash("kubelet", 0).replace("Mar 03 09:00:00", "Dec 31 23:59:49")
    text += restart("kubelet", 0, 12).replace("Mar 03 09:00:00", "Dec 31 23:59:50")
    assert judged(f"{text}Jan 01 {clock} n1 {SYNCING}\n")[0] == [severity]
