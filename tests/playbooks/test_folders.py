# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole folders, globs and pipes through the playbooks."""

import json
import subprocess

import pytest

from support.controller import BIN, TIME_LIMIT
from support.projects import BEHIND_NAT, KUBESPRAY, SOUND, SWAP, project


def typed(controller, command):
    """The report of a command line, for what only a shell can set up."""
    done = subprocess.run(
        ["bash", "-c", command.replace("ansible-playbook ", f"{BIN}/ansible-playbook unstuck.k8s.")],
        cwd=controller.folder,
        env=controller.environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=TIME_LIMIT,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads((controller.folder / "unstuck-report/report.json").read_text())


def test_every_format_says_what_was_passed_over(controller):
    project(controller.folder, dict.fromkeys(["a/new.log", "a/old.log", *(f"a/{n}.md" for n in range(5))], SWAP))
    run = controller.run("diagnose", "-e", "unstuck_paths=a/* unstuck_exclude=old.*")
    assert [finding["subject"] for finding in run.findings()] == ["a/new.log"]
    assert run.report["passed_over"] == [
        {"reason": "Documentation and licences", "count": 5, "examples": ["a/0.md", "a/1.md", "a/2.md"]},
        {"reason": "Excluded on request", "count": 1, "examples": ["a/old.log"]},
    ]
    pages = [(controller.folder / "unstuck-report" / name).read_text() for name in ("report.md", "report.html")]
    for text in (run.output, *pages):
        assert "Documentation and licences: 5, such as " in text


def test_the_option_of_diagnosis_info_replaces_the_variable(controller):
    project(controller.folder, {"a/new.log": SWAP, "a/old.log": SWAP})
    tasks = []
    for options, left_out in (({}, "a/old.log"), ({"exclude": ["new.*"]}, "a/new.log")):
        checks = [f"found.passed_over[0].examples == ['{left_out}']", f"found.findings[0].subject != '{left_out}'"]
        tasks += [{"unstuck.k8s.diagnosis_info": {"paths": ["a"], **options}, "register": "found"}]
        tasks += [{"assert": {"that": checks}}]
    assert controller.tasks(tasks, unstuck_exclude="old.*").output.count("All assertions passed") == 2


@pytest.mark.parametrize(
    "command",
    [
        "ansible-playbook diagnose -e unstuck_paths=<(cat a.log)",
        "cat a.log | ansible-playbook diagnose -e unstuck_paths=/dev/stdin",
    ],
)
def test_a_pipe_is_read(controller, command):
    controller.write("a.log", SWAP)
    assert [finding["id"] for finding in typed(controller, command)["findings"]] == ["swap-enabled"]


def test_a_pipe_is_still_there_for_the_reading_after_a_repair(controller):
    project(controller.folder, {"a.log": SWAP, "hosts.ini": BEHIND_NAT})
    report = typed(controller, "ansible-playbook repair -e unstuck_paths=hosts.ini,<(cat a.log)")
    assert [finding["id"] for finding in report["resolved"]] == ["access-ip-nat"]
    assert [finding["id"] for finding in report["findings"]] == ["swap-enabled"]


def test_repair_changes_the_users_inventory_and_nothing_that_was_passed_over(controller):
    others = ["inventory/mine/hosts.ini.bak", "inventory/hosts.example.ini", "inventory/old/hosts.ini"]
    others += ["tests/hosts.ini", "contrib/hosts.ini", "examples/hosts.ini", "docs/hosts.ini"]
    files = dict.fromkeys(["inventory/mine/hosts.ini", *others], BEHIND_NAT) | KUBESPRAY | {"README.md": ""}
    folder = project(controller.folder / "kubespray", files)
    controller.run("repair", unstuck_paths="kubespray", unstuck_exclude="old")
    assert [name for name, text in files.items() if (folder / name).read_text() != text] == ["inventory/mine/hosts.ini"]


def test_repair_refuses_to_change_an_excluded_file_that_the_inventory_loads(controller):
    hosts = SOUND.replace("10.0.0.1", "51.250.1.2 ip=10.0.0.1")
    folder = project(controller.folder / "mine", {"hosts.ini": hosts, "host_vars/a.yml": "access_ip: 51.250.1.2\n"})
    run = controller.run("repair", unstuck_paths="mine", unstuck_exclude="host_vars", fails=None)
    assert run.outcomes == ["refused"]
    assert "which unstuck_exclude names" in run.report["repairs"][0]["message"]
    assert (folder / "host_vars/a.yml").read_text() == "access_ip: 51.250.1.2\n"


def test_a_list_of_paths_may_be_longer_than_a_file_name(controller):
    names = [f"the-output-of-the-installer-on-day-{day}.log" for day in range(10)]
    for name in names:
        controller.write(name, "write /var/lib/etcd/member: no space left on device\n")
    run = controller.run("diagnose", unstuck_paths=",".join(names))
    assert [item["source"] for item in run.report["examined"]] == names
