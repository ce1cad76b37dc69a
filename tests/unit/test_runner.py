# SPDX-License-Identifier: GPL-3.0-or-later
"""What `make test` runs, what it leaves out, and when it passes."""

import subprocess
import sys
import threading

import pytest
import yaml

from lab import machine
from runner import results, suites
from runner.results import Result
from runner.schedule import Room, run_jobs
from runner.suites import CHECKOUT, Job, Suite

EVERYTHING = suites.every_suite()
ROOMY = Room(3, 3, lambda: 1.0)
WITHOUT_A_LAB = {
    "install/lab",
    "install/core-2.16",
    "lint",
    "unit",
    "playbooks",
    "release",
    "core-2.16/unit",
    "core-2.16/playbooks",
    "live/file_repairs",
}


@pytest.fixture
def lacking(monkeypatch):
    """Makes a machine that meets every need but the named ones."""

    def make(*names):
        for name, need in machine.NEEDS.items():
            is_met = name not in names
            monkeypatch.setitem(machine.NEEDS, name, machine.Need(lambda met=is_met: met, need.otherwise, need.after))
        machine._reasons.cache_clear()

    yield make
    machine._reasons.cache_clear()


def run_everything(failing=()):
    def run(job):
        return [results.judged(suite.name, suite.name in failing, "", 1) for suite in job.suites]

    return list(run_jobs(suites.jobs(EVERYTHING), run, machine.lacks, ROOMY))


def ran(ended):
    return {result.name for result in ended if not result.left_out}


def test_a_whole_machine_runs_every_live_file_and_scenario_once(lacking):
    lacking()
    ended = run_everything()
    assert sorted(result.name for result in ended) == sorted(ran(ended)) == sorted(one.name for one in EVERYTHING)
    targets = {suite.command[-1] for suite in EVERYTHING}
    assert {f"tests/live/{path.name}" for path in CHECKOUT.glob("tests/live/test_*.py")} <= targets
    assert {path.parent.name for path in CHECKOUT.glob("extensions/molecule/*/molecule.yml")} <= targets
    assert results.has_passed(ended, strict=True)


def test_python_alone_runs_what_needs_no_lab_and_passes_but_not_in_ci(lacking):
    lacking(*machine.NEEDS)
    ended = run_everything()
    assert ran(ended) == WITHOUT_A_LAB
    assert (results.has_passed(ended, strict=False), results.has_passed(ended, strict=True)) == (True, False)
    assert "CI is set" in results.summary(ended, strict=True)
    said = results.summary(ended, strict=False)
    assert [suite.name for suite in EVERYTHING if suite.name not in WITHOUT_A_LAB and suite.name not in said] == []


def test_without_root_the_installed_programs_are_used_and_root_is_the_only_reason(lacking):
    lacking("root")
    ended = run_everything()
    assert {"live/tofu", "live/report_page", "molecule/iso_boot", "core-newest/unit"} <= ran(ended)
    assert {reason for result in ended for reason in result.left_out.values()} == {"You are not root."}


@pytest.mark.parametrize(
    ("need", "still_runs", "left_out"),
    [
        ("cgroups", "live/exact_apply", "live/single_node"),
        ("loop", "molecule/kubeadm_upgrade", "live/ostree"),
        ("kubernetes", "live/haproxy", "live/extensions"),
        ("namespaces", "live/tofu", "live/ssh"),
        ("new-python", "core-2.16/unit", "core-newest/unit"),
    ],
)
def test_one_missing_feature_leaves_out_only_what_needs_it(lacking, need, still_runs, left_out):
    lacking(need)
    ended = {result.name: result for result in run_everything()}
    assert (ended[still_runs].passed, ended[left_out].left_out) == (1, {left_out: machine.NEEDS[need].otherwise})


def test_a_failed_installation_fails_the_run_and_stops_what_waits_for_it(lacking):
    lacking()
    ended = run_everything(failing={"install/core-2.16"})
    assert "unit" in ran(ended) and "core-2.16/unit" not in ran(ended)
    assert not results.has_passed(ended, strict=False)


def test_a_run_in_which_nothing_ran_has_not_passed():
    assert not results.has_passed([results.left_out("unit", ["No."])], strict=False)


@pytest.mark.parametrize(("value", "strict"), [("true", True), ("1", True), ("False", False), ("", False)])
def test_ci_makes_it_strict(value, strict):
    assert results.is_strict({"CI": value}) is strict


def test_each_test_of_pytest_counts_and_a_skipped_one_is_left_out(tmp_path):
    tests = "def test_good(): pass\ndef test_bad(): 1 / 0\ndef test_absent(): __import__('pytest').skip('No disk.')\n"
    (tmp_path / "test_some.py").write_text(tests)
    command = [sys.executable, "-m", "pytest", "--junitxml=junit.xml"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    result = results.judged("some", done.returncode, done.stdout, 1, tmp_path / "junit.xml")
    assert (result.passed, result.failed, result.left_out) == (1, 1, {"some::test_absent": "No disk."})


@pytest.mark.parametrize(("status", "output"), [(124, ""), (0, "[DEPRECATION WARNING]: an option of ours")])
def test_a_timeout_or_a_deprecation_fails_a_suite(tmp_path, status, output):
    assert results.judged("some", status, output, 1, tmp_path / "never-written.xml").failed == 1


def test_a_choice_brings_its_installations_and_a_mistyped_one_is_refused():
    names = [suite.name for suite in suites.chosen(EVERYTHING, ["core-newest/unit"])]
    assert names == ["install/lab", "install/core-newest", "core-newest/unit"]
    with pytest.raises(LookupError, match="'untit'"):
        suites.chosen(EVERYTHING, ["unit", "untit"])


@pytest.mark.parametrize(("lab", "names"), suites.SHARED_LABS.items())
def test_suites_share_the_lab_that_each_would_start(lab, names):
    (job,) = (job for job in suites.jobs(EVERYTHING) if job.lab == lab)
    assert tuple(suite.name for suite in job.suites) == names
    for name in (name for name in names if name.startswith("molecule/")):
        scenario = yaml.safe_load((CHECKOUT / "extensions" / name / "molecule.yml").read_text())
        assert scenario["provisioner"]["env"]["LAB"] == lab


@pytest.mark.parametrize(("busy", "expected"), [(1.0, 2), (0.1, 3)])
def test_one_more_job_starts_only_while_the_cores_idle(busy, expected):
    started, looks, at_most, go = [], [], [], threading.Event()

    def look():
        looks.append(busy)
        if len(looks) >= 20 and len(started) >= expected and not go.is_set():
            at_most.append(len(started))
            go.set()
        return busy

    def run(job):
        started.append(job)
        assert go.wait(60)
        return [Result(job.suites[0].name, passed=1)]

    jobs = [Job((Suite(str(number), ()),)) for number in range(5)]
    assert len(list(run_jobs(jobs, run, machine.lacks, Room(2, 3, look, seconds=0.002)))) == 5
    assert at_most == [expected]
