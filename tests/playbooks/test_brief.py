# SPDX-License-Identifier: GPL-3.0-or-later
"""The callback `brief`, under real `ansible-playbook`. Every host here is the controller, or a closed port on it."""

import re
import shlex
import shutil
import socket
import subprocess
import sys

import pytest

from support.controller import BIN, CHECKOUT, TIME_LIMIT

BANNER = re.compile(r"^(PLAY|TASK|RUNNING HANDLER|ok:|skipping:|included:)", re.MULTILINE)
SECRET = "Qw8x7Zk2Lp9v"


@pytest.fixture
def controller(controller):
    controller.environment["ANSIBLE_STDOUT_CALLBACK"] = "unstuck.k8s.brief"
    controller.environment["ANSIBLE_PYTHON_INTERPRETER"] = sys.executable
    for name in ("hosts.yml", "kubespray.log"):
        shutil.copy(CHECKOUT / "examples/demo" / name, controller.folder)
    return controller


@pytest.fixture
def closed_port():
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def first_screen(run):
    assert not BANNER.search(run.output), run.output
    return "\n".join(run.output.splitlines()[:12])


def test_the_cause_and_a_command_that_works_come_first(controller):
    before = (controller.folder / "hosts.yml").read_text()
    top = first_screen(controller.run("diagnose", unstuck_paths="kubespray.log,hosts.yml"))
    assert "1. access_ip is a NAT address" in top
    _, playbook, *arguments = shlex.split(re.search("Preview the repair: (.*)", top)[1])
    preview = controller.run(playbook.removeprefix("unstuck.k8s."), *arguments)
    assert "To repair: access-ip-nat [master1, worker1]" in first_screen(preview)
    assert "-      access_ip: 203.0.113.20" in preview.output
    assert (controller.folder / "hosts.yml").read_text() == before


def test_repair_and_undo_say_what_they_did(controller):
    assert "To repair: access-ip-nat" in first_screen(controller.run("repair", unstuck_paths="hosts.yml"))
    assert "back: Removed access_ip of master1, worker1" in first_screen(controller.run("undo"))


@pytest.mark.parametrize("playbook", ["verify", "upgrade_watch"])
def test_bad_input_is_one_line(controller, playbook):
    top = first_screen(controller.run(playbook, fails=True))
    assert top.endswith("\nFailed: Name the cluster to examine with -e unstuck_kubeconfig=PATH.")


def test_many_unreachable_hosts_do_not_push_the_cause_down(controller, closed_port):
    inventory = controller.write("hosts", f"n[1:9] ansible_host=127.0.0.1 ansible_port={closed_port}\n")
    run = controller.run("preflight", "-i", inventory, "--forks", 9, fails=True)
    assert "ssh-refused (blocker" in first_screen(run)
    assert run.output.endswith("see Skipped above.\n")


def test_a_preflight_that_passes_says_so(controller):
    controller.write("sound.ini", "[kube_control_plane]\ncp1 ip=10.0.0.1\n[etcd]\ncp1\n[kube_node]\ncp1\n")
    run = controller.run("preflight", unstuck_paths="sound.ini")
    assert "\nThe preflight passed. No known fault was found in what was read." in first_screen(run)
    assert "Collect next" not in run.output


def test_a_playbook_of_the_user_shows_what_matters(controller, closed_port):
    inventory = controller.write(
        "hosts", f"here ansible_connection=local\ngone ansible_host=127.0.0.1 ansible_port={closed_port}\n"
    )
    note = controller.write("note", "old\n")
    controller.write(
        "library/wary.sh", '#!/bin/sh\n# WANT_JSON\necho \'{"changed": false, "warnings": ["Mind the gap"]}\'\n'
    )
    tasks = [
        {"name": "Write", "copy": {"dest": str(note), "content": "new\n"}},
        {"name": "Quiet", "wary": {}},
        {"name": "Left out", "fail": {}, "when": False},
        {"name": "Tell", "debug": {"msg": "Hello {{ item }}"}, "loop": ["you"]},
        {"name": "Try", "raw": "false", "until": False, "retries": 2, "delay": 0, "ignore_errors": True},
        {"name": "Break", "shell": "echo snapped >&2; exit {{ item }}", "loop": [3]},
    ]
    run = controller.tasks(tasks, "-i", inventory, "--diff", hosts="all", fails=True)
    assert not BANNER.search(run.output)
    expected = (
        *("unreachable: [gone] Write", "Connection refused", "-old\n+new\n", "changed: [here] Write", "Mind the gap"),
        *("[here] Tell (item=you): Hello you", "retrying: [here] Try (1 left)", "ignores this failure"),
        *("failed: [here] Break (item=3)", "(exit status 3)", "stderr: snapped"),
        "Hosts: 2. Changed: here. Failed: here. Unreachable: gone.",
    )
    assert [text for text in expected if run.output.count(text) != 1] == [], run.output
    assert not re.search("Quiet|Left out", run.output)


def test_no_log_and_secrets_stay_hidden(controller):
    hidden = [
        {"debug": {"msg": "{{ word }}"}},
        {"debug": {"msg": "{{ item }}"}, "loop": ["{{ word }}"]},
        {"copy": {"dest": str(controller.folder / "note"), "content": "{{ word }}"}},
        {"raw": "echo {{ word }}; false", "until": False, "retries": 2, "delay": 0},
        {"raw": "echo {{ item }}; false", "loop": ["{{ word }}"]},
    ]
    tasks = [
        {"block": hidden, "no_log": True, "ignore_errors": True},
        {"name": "Join", "raw": "echo {{ item }}; false", "loop": ["token={{ word }}"]},
    ]
    output = controller.tasks(tasks, "--diff", word=SECRET, fails=True).output
    assert "stdout: token=[redacted]" in output
    assert SECRET not in output
    assert "Failure using method" not in output


def test_with_v_the_output_is_the_default_one(controller):
    output = controller.run("diagnose", "-v", unstuck_paths="hosts.yml").output
    assert all(text in output for text in ("TASK [Report]", "access-ip-nat", "PLAY RECAP"))


def test_a_repair_finishes_when_its_reader_has_gone(controller):
    command = [BIN / "ansible-playbook", "unstuck.k8s.repair", "-e", "unstuck_paths=hosts.yml"]
    streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=controller.folder, env=controller.environment, **streams) as process:
        process.stdout.close()
        try:
            assert process.wait(TIME_LIMIT) == 0
        finally:
            process.kill()
    assert "access_ip" not in (controller.folder / "hosts.yml").read_text()
