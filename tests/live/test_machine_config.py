# SPDX-License-Identifier: GPL-3.0-or-later
"""A node with real systemd and no Python. Its MachineConfig, and the daemon's log lines, are stand-ins."""

import base64
import itertools
from dataclasses import replace

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import Refused
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.mandate import Mandate
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.live_host import read_host
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.machine_config.reader import READERS
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.machine_config_files.restore import restore_files
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from ansible_collections.unstuck.k8s.plugins.plugin_utils._runtime.shell import NodeShell, Unreachable
from lab import machine_config, ostree
from lab.machine_config import BINARY, CHRONY, CONFIG, CRIO, FILES, PASSWORD, SECRET, TIMEOUT, UNIT, put
from lab.sandbox import scratch
from support.diagnosing import local_shell, task_context
from support.remedies import undo_all

CAUSE = "machine-config-drift"


@pytest.fixture(scope="module")
def booted():
    with scratch() as folder:
        yield ostree.start(folder)


@pytest.fixture
def node(booted):
    machine_config.apply(booted)
    return booted


@pytest.fixture
def task(node, tmp_path):
    return task_context(tmp_path, host=node.name, shell=local_shell(*node.ssh))


def examine(task):
    reading = new_reading()
    read_host(task.host, task.shell, reading, READERS)
    return diagnose(reading.evidence, only=[CAUSE])


def repair(task, *paths):
    return {one.subject.partition(":")[2]: one for one in restore_files(task, paths)}


def state(node):
    listed = " ".join(f"'{path}'" for path in FILES)
    return node.run(f"stat -c '%n %F %a %U' {listed} || true; sha256sum {listed} || true")


def test_a_healthy_node_and_any_other_host_give_nothing(node, task):
    for message in ("8 files match", "No machine-config daemon"):
        found = examine(task)
        assert (found.findings, found.skipped) == ((), ())
        assert [message in one.message for one in restore_files(task)] == [True]
        node.run(f"rm -f {CONFIG}")


def test_every_kind_of_drift_is_named_previewed_restored_and_taken_back(node, task):
    node.run(f"echo 'server 192.0.2.9' >>{CHRONY}; chown core {CHRONY}; chmod 4755 {CRIO}; rm '{BINARY}'")
    put(node, UNIT, b"", 0o444)
    put(node, SECRET, b'{"auths": {}}', 0o600)
    drifted, boot = state(node), node.boot_id
    (found,) = examine(task).findings
    assert {quote.source.partition(":")[2] for quote in found.evidence} == {CHRONY, CRIO, BINARY, UNIT, SECRET}
    preview = repair(replace(task, check_mode=True))
    assert ({one.status for one in preview.values()}, state(node), task.records.all()) == ({"pending"}, drifted, [])
    assert "server 192.0.2.9" in preview[CHRONY].diffs[0].before
    assert "auths" not in str(preview[SECRET])
    assert repair(task, CRIO)[""].status == "pending"
    assert {one.status for one in repair(task).values()} == {"fixed"}
    for path, (content, mode) in FILES.items():
        owner = "core" if path in (CHRONY, BINARY) else "root"
        seen = node.run(f"stat -c '%a %U' '{path}'; base64 -w0 '{path}'")
        assert seen == f"{mode:o} {owner}\n{base64.b64encode(content).decode()}"
    assert (examine(task).findings, repair(task)[""].status, node.boot_id) == ((), "unneeded", boot)
    assert node.run("find /etc /var -name '*unstuck*'") == ""
    assert {one.status for one in undo_all(task)} == {"fixed"}
    assert state(node) == drifted


@pytest.mark.parametrize("has_run", [False, True])
def test_cut_off_at_each_step_the_next_run_finishes_and_undo_takes_it_back(node, task, has_run):
    put(node, CRIO, b"[crio]\n", 0o600)
    drifted = state(node)
    for step in itertools.count(1):
        calls = itertools.count(1)

        def send(script, calls=calls, step=step):
            if next(calls) != step:
                return task.shell._send(script)
            if has_run:
                task.shell._send(script)
            raise Unreachable("Connection closed")

        try:
            repair(replace(task, shell=NodeShell(send)))
            break
        except Unreachable:
            repair(task)
        assert examine(task).findings == ()
        undo_all(task)
        assert state(node) == drifted
    assert step == 5


def test_killed_on_the_node_it_leaves_no_draft_where_crio_would_load_it(node, task):
    put(node, CRIO, b"[crio]\n")
    drifted = state(node)
    killing = NodeShell(lambda script: task.shell._send(b"sync() { kill -9 $$; }\n" + script))
    assert repair(replace(task, shell=killing))[CRIO].status == "failed"
    assert (state(node), node.run("find /etc -name '*unstuck*'")) == (drifted, "/etc/.unstuck-draft~")
    assert (repair(task)[CRIO].status, node.run("find /etc -name '*unstuck*'")) == ("fixed", "")


def test_an_update_is_no_drift_until_it_has_failed(node, task):
    log = "/var/log/pods/openshift-machine-config-operator_machine-config-daemon-x_1/machine-config-daemon/0.log"
    put(node, CHRONY, b"new\n")
    repair(task)
    machine_config.daemon_says(node, "Starting update from rendered-worker-7c2a to rendered-worker-9d0b: &{files:true}")
    assert [one.status for one in undo_all(task)] == ["refused"]
    put(node, CHRONY, b"new\n")
    for lines in ("", "Marking Degraded due to: x\nStarting update from a to b"):
        node.write(log, lines)
        found = examine(task)
        assert (found.findings, ["is updating" in one.reason for one in found.skipped]) == ((), [True])
        with pytest.raises(Refused, match="is updating"):
            repair(task)
    node.write(log, "Starting update from a to b\nMarking Degraded due to: x")
    assert len(examine(task).findings) == 1
    node.run(f"rm {log}; touch /run/machine-config-daemon-force")
    machine_config.daemon_says(node, "Node has Desired Config rendered-worker-9d0b, skipping reboot")
    with pytest.raises(Refused, match="force exists"):
        repair(task)
    node.run("rm /run/machine-config-daemon-force")
    assert repair(task)[CHRONY].status == "fixed"


def test_what_it_cannot_be_sure_of_stays_as_it_is(node, task):
    remote = {"path": "/etc/remote", "contents": {"source": "https://files.invalid/remote"}}
    put(node, CONFIG, machine_config.configuration(remote).encode())
    put(node, TIMEOUT, b"[Service]\nTimeoutStopSec=20min\n")
    node.run(f"ln -sf /etc/hostname {CHRONY}; chmod 600 {CRIO}; ln -f {CRIO} /etc/twin")
    drifted, outcomes = state(node), repair(task)
    reasons = {"/etc/remote": "remote source", TIMEOUT: "more time", CHRONY: "is a link", CRIO: "hard links"}
    assert {path: (one.status, reasons[path] in one.message) for path, one in outcomes.items()} == dict.fromkeys(
        reasons, ("refused", True)
    )
    assert (state(node), task.records.all()) == (drifted, [])
    assert [one.status for one in restore_files(task, (), Mandate(is_ignored=lambda *_: True))] == ["unneeded"]
    with pytest.raises(Refused, match="/etc/hostname is not among"):
        repair(task, "/etc/hostname")
    with pytest.raises(Refused, match="needs root"):
        repair(replace(task, shell=local_shell(*node.ssh, "sudo", "-u", "core")))
    node.run(outcomes[TIMEOUT].message.split("`")[1])
    assert repair(task, TIMEOUT)[TIMEOUT].status == "fixed"
    node.run(f"rm {TIMEOUT.removesuffix('.conf')}_unstuck.conf; chmod 640 {TIMEOUT}")
    assert "has changed since" in undo_all(task)[0].message


def test_repair_acts_only_when_named_and_shows_no_secret(node, controller):
    put(node, SECRET, FILES[SECRET][0] + b"\n", 0o600)
    drifted = state(node)
    arguments = "-i", controller.write("hosts.json", {"all": {"hosts": {node.name: node.variables}}})
    run = controller.run("repair", *arguments, unstuck_hosts=node.name)
    assert (CAUSE in run.ids, state(node)) == (True, drifted)
    run = controller.run("repair", *arguments, "--diff", "-vvv", unstuck_hosts=node.name, unstuck_only=CAUSE)
    assert (set(run.outcomes), run.ids) == ({"fixed"}, set())
    assert "bytes, not shown" in run.output
    for form in (PASSWORD, base64.b64encode(FILES[SECRET][0]).decode()[:60], "H4sIA"):  # the last is gzip
        assert form not in run.output
    controller.run("undo", *arguments)
    assert state(node) == drifted
