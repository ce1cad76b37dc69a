# SPDX-License-Identifier: GPL-3.0-or-later
"""The playbooks and roles around bootstrap, killed and hindered, against a real HAProxy and API server."""

import itertools
import json
import re
import socket
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils import _operations
from ansible_collections.unstuck.k8s.plugins.module_utils._errors import Refused, UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.mandate import Mandate
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.bootstrap_handover.power_off import power_off
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.bootstrap_handover.wait import wait_for_machine
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.node_csrs import approve
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.node_csrs.approve import approve_nodes
from ansible_collections.unstuck.k8s.plugins.plugin_utils._runtime.shell import Unreachable
from lab import cluster, csrs, haproxy, sandbox, wait_for
from support.diagnosing import local_shell, task_context


@pytest.fixture(scope="module")
def lab():
    with sandbox.scratch() as folder:
        facts = csrs.up(folder, openshift="yes") | haproxy.up(folder, bootstrap_host="yes")
        yield facts | {"folder": folder}


def inventory(controller, lab):
    return "-i", controller.write("hosts.json", {"all": lab["inventory"]})


def test_a_wait_that_expires_ends_in_a_diagnosis(controller, lab):
    haproxy.signal(lab["folder"], "progressing", "no")
    variables = {"bootstrap_handover_bootstrap_limit": 0, "bootstrap_handover_machine": "bootstrap"}
    arguments = "bootstrap_handover", *inventory(controller, lab)
    run = controller.role(*arguments, hosts="balancer", fails=True, unstuck_kubeconfig=lab["kubeconfig"], **variables)
    assert "bootstrap-timeout" in run.ids
    assert "bootstrap-still-in-lb" not in run.ids
    assert "HAProxy is unchanged" in run.output
    assert not controller.records()


def test_each_module_is_a_whole_task(controller, lab, request):
    folder, kubeconfig = lab["folder"], str(lab["kubeconfig"])
    haproxy.signal(folder)
    haproxy.start(folder, haproxy.configuration(folder, health_check=False))
    csrs.boot(folder, "alone", "10.78.0.20")
    # The balancer has a network of its own, in which the API gets the same address.
    port, relay = re.search(r"server\W+https://127.0.0.1:(\d+)", Path(kubeconfig).read_text())[1], folder / "api.sock"
    box = sandbox.Sandbox(folder / "balancer")
    box.spawn("relay", "socat", f"TCP-LISTEN:{port},bind=127.0.0.1,fork", f"UNIX-CONNECT:{relay}")
    outside = subprocess.Popen(["socat", f"UNIX-LISTEN:{relay},fork", f"TCP:127.0.0.1:{port}"])
    request.addfinalizer(outside.wait)
    request.addfinalizer(outside.terminate)
    nodes = [{"name": "alone", "addresses": ["10.78.0.20"]}]
    tasks = [
        {"unstuck.k8s.haproxy_health_check": {}, "register": "check"},
        {"unstuck.k8s.bootstrap_handover": {"limit": 20, "interval": 1}, "register": "handover"},
        {"unstuck.k8s.node_csrs": {"nodes": nodes, "interval": 1, "limit": 60}, "register": "admission"},
        {"assert": {"that": "[check.outcome, handover.outcome, admission.outcome] == ['fixed'] * 3"}},
    ]
    defaults = {f"unstuck.k8s.{name}": {"kubeconfig": kubeconfig} for name in ("bootstrap_handover", "node_csrs")}
    controller.tasks([{"block": tasks, "module_defaults": defaults}], *inventory(controller, lab), hosts="balancer")
    assert haproxy.worker_statuses(folder) == [200]
    assert approved(lab, "alone") == ["csr-alone-client", "csr-alone-serving"]
    haproxy.start(folder, haproxy.configuration(folder))


def test_a_killed_repair_is_finished_by_the_next_and_undone(controller, lab):
    folder = lab["folder"]
    haproxy.signal(folder)
    before, arguments = haproxy.read(folder)["config"], inventory(controller, lab)
    scope = {
        "unstuck_hosts": "balancer",
        "unstuck_kubeconfig": lab["kubeconfig"],
        "unstuck_only": "bootstrap-still-in-lb",
    }
    assert controller.run_and_kill(1, "repair", *arguments, **scope)
    assert haproxy.worker_statuses(folder) == [200, 500]
    run = controller.run("repair", *arguments, **scope)
    assert (run.outcomes, run.ids, haproxy.worker_statuses(folder)) == (["fixed"], set(), [200])
    controller.run("undo", *arguments)
    assert (haproxy.read(folder)["config"], haproxy.worker_statuses(folder)) == (before, [200, 500])


@pytest.mark.parametrize(
    ("cause", "options"),
    [("bootstrap-still-in-lb", {}), ("lb-health-check-missing", {"bootstrap": False, "health_check": False})],
)
def test_killed_at_each_step_the_next_run_mends_haproxy_and_undo_takes_it_back(controller, lab, cause, options):
    folder, arguments = lab["folder"], inventory(controller, lab)
    haproxy.signal(folder)
    haproxy.start(folder, before := haproxy.configuration(folder, **options))
    scope = {"unstuck_hosts": "balancer", "unstuck_kubeconfig": lab["kubeconfig"], "unstuck_only": cause}
    for step in itertools.count(1):
        if not controller.run_and_kill(step, "repair", *arguments, **scope):
            break
        assert not controller.run("repair", *arguments, **scope).ids
        assert haproxy.read(folder)["config"] != before
        assert haproxy.worker_statuses(folder) == [200]
        controller.run("undo", *arguments)
        assert haproxy.read(folder)["config"] == before
        assert "unstuck" not in sandbox.Sandbox(folder / "balancer").run("ls -A /etc/haproxy").stdout
    assert step == 3


@pytest.mark.parametrize("step", [1, 2])
def test_killed_before_or_after_the_power_off_the_next_run_finds_it_off(controller, step):
    task = {"unstuck.k8s.internal_bootstrap": {"step": "power_off"}}
    play = [{"hosts": "bootstrap", "gather_facts": False, "tasks": [task]}]
    with sandbox.scratch() as folder:
        arguments = inventory(controller, haproxy.up(folder, bootstrap_host="yes"))
        # The stand-in for the power-off stops sshd, which a shared connection would outlive.
        controller.environment["ANSIBLE_SSH_ARGS"] = "-o ControlPath=none"
        assert controller.run_and_kill(step, play, *arguments)
        assert controller.run(play, *arguments).changed == (step == 1)
        assert "It was told to power off" in controller.run(play, *arguments).output


def test_a_machine_that_denies_sudo_or_was_never_reached_is_not_taken_to_be_off(controller, lab):
    task = {"unstuck.k8s.internal_bootstrap": {"step": "power_off"}}
    play, host = [{"hosts": "all", "gather_facts": False, "tasks": [task]}], lab["inventory"]["hosts"]["bootstrap"]
    closed = socket.socket()  # bound and not listening, so it refuses
    closed.bind(("127.0.0.1", 0))
    hosts = {
        "no-sudo": host | {"ansible_become": True, "ansible_become_user": "no-such-user"},
        "no-ssh": {"ansible_host": "127.0.0.1", "ansible_port": closed.getsockname()[1]},
    }
    with closed:
        run = controller.run(play, "-i", controller.write("hosts.json", {"all": {"hosts": hosts}}), fails=True)
    assert "no-sudo was not powered off" in run.output
    assert "no-ssh cannot be reached, so it may still be on" in run.output
    assert not controller.records()


def test_only_a_finished_bootstrap_machine_may_be_powered_off(tmp_path, lab):
    box = sandbox.Sandbox(lab["folder"] / "bootstrap")
    task = task_context(tmp_path, host="bootstrap", shell=local_shell(*box.enter), check_mode=True)
    assert power_off(task).status == "pending"
    box.run("touch /run/ostree-live")
    with pytest.raises(Refused, match="live ISO"):
        power_off(task)
    box.run("rm /run/ostree-live /opt/openshift/.bootkube.done")
    with pytest.raises(Refused, match="finished bootstrap"):
        power_off(task)


def test_the_machine_is_watched_until_its_api_server_listens(tmp_path, lab):
    box = sandbox.Sandbox.create(lab["folder"] / "slow")
    box.run("mount -t tmpfs tmpfs /opt; mkdir /opt/openshift")
    said = []

    def say(message):
        said.append(message)
        if len(said) == 1:
            box.run("touch /opt/openshift/cvo-bootstrap.done")
        elif len(said) == 2:
            box.spawn("api", "socat", "TCP-LISTEN:6443", "/dev/null")

    task = task_context(tmp_path, host="slow", shell=local_shell(*box.enter))
    options = {"api_limit": 0, "quiet": 60, "limit": 120, "interval": 0.1}
    assert wait_for_machine(options, task)["expired"]
    assert not wait_for_machine(options | {"api_limit": 60}, replace(task, say=say))["expired"]
    assert said[1] == "Progress: bootkube has finished cvo-bootstrap."


def admit(lab, folder, node, module=_operations.run, limit=120, rejoin=False):
    task = task_context(folder, module=lambda _name, options: module(options))
    options = {"kubeconfig": str(lab["approver"]), "limit": limit, "interval": 0.2, "rejoin": rejoin, "serving": True}
    return list(approve_nodes(options, {node: frozenset(["10.78.0.20"])}, task, Mandate())), task.records.all()


def approved(lab, node):
    requests = cluster.Cluster(lab["folder"]).get(csrs.REQUESTS)["items"]
    return [r["metadata"]["name"] for r in requests if node in r["metadata"]["name"] and r["status"].get("conditions")]


def test_cut_off_after_each_approval_the_next_run_goes_on(tmp_path, lab):
    def cut_off(options):
        result = _operations.run(options)
        if "approve" in options["arguments"]:
            raise Unreachable("Connection closed")
        return result

    csrs.boot(lab["folder"], "cut", "10.78.0.20")
    for expected in (["csr-cut-client"], ["csr-cut-client", "csr-cut-serving"]):
        with pytest.raises(Unreachable):
            admit(lab, tmp_path, "cut", cut_off)
        assert approved(lab, "cut") == expected
    outcomes, records = admit(lab, tmp_path, "cut")
    assert not any(outcome.changed or outcome.status == "failed" for outcome in outcomes)
    assert [record.kind for record in records] == ["irreversible"] * 2


def test_killed_at_each_step_the_next_run_admits_the_node(controller, lab):
    play = [{"hosts": "localhost", "gather_facts": False, "roles": ["unstuck.k8s.node_csrs"]}]
    for step in itertools.count(1):
        csrs.boot(lab["folder"], node := f"killed{step}", "10.78.0.20")
        variables = {
            "node_csrs_kubeconfig": lab["approver"],
            "node_csrs_nodes": [{"name": node, "addresses": ["10.78.0.20"]}],
            "node_csrs_interval": 1,
        }
        if not controller.run_and_kill(step, play, **variables):
            break
        controller.run(play, **variables)
        assert approved(lab, node) == [f"csr-{node}-client", f"csr-{node}-serving"]
    assert step == 7


def test_nothing_is_approved_without_its_record_and_two_runs_approve_once(tmp_path, lab):
    csrs.boot(lab["folder"], "twice", "10.78.0.20")
    (tmp_path / "unstuck-report").touch()
    with pytest.raises(UnstuckError, match="record cannot be written"):
        admit(lab, tmp_path, "twice")
    assert not approved(lab, "twice")
    (tmp_path / "unstuck-report").unlink()
    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(lambda _: admit(lab, tmp_path, "twice")[0], range(2)))
    assert sorted(sum(outcome.changed for outcome in run) for run in runs) == [0, 2]


def test_a_request_that_is_swapped_after_its_check_is_not_approved(tmp_path, lab):
    api = cluster.Cluster(lab["folder"])
    csrs.submit(api, csrs.BOOTSTRAPPER, csrs.definition("csr-swapped", "swapped"))

    def swapping(options):
        if "approve" in options["arguments"]:
            api.delete(f"{csrs.REQUESTS}/csr-swapped")
            csrs.submit(api, csrs.BOOTSTRAPPER, csrs.definition("csr-swapped", "stranger"))
        return _operations.run(options)

    outcomes, records = admit(lab, tmp_path, "swapped", swapping, limit=0)
    assert (approved(lab, "swapped"), records) == ([], [])
    assert ("failed", "swapped") in [(outcome.status, outcome.subject) for outcome in outcomes]


def test_repair_admits_a_node_by_the_inventory_s_address(controller, lab):
    csrs.boot(lab["folder"], "listed", "10.78.0.21")
    hosts = controller.write("hosts", "listed ansible_host=10.78.0.21\n")
    variables = {"unstuck_only": "csr-pending", "node_csrs_nodes": "listed", "node_csrs_interval": 1}
    run = controller.run("repair", "-i", hosts, unstuck_kubeconfig=lab["kubeconfig"], **variables)
    assert approved(lab, "listed") == ["csr-listed-client", "csr-listed-serving"]
    assert "listed" not in [finding["subject"] for finding in run.findings()]


def was_off(lab, node, ready="Unknown", **options):
    """A Node from before a long shutdown, whose kubelet starts again with only the bootstrapper's credentials."""
    api = cluster.Cluster(lab["folder"])
    state = {"type": "Ready", "status": ready, "lastHeartbeatTime": "2020-01-01T00:00:00Z"}
    made = api.request("POST", "/api/v1/nodes", {"metadata": {"name": node}, "status": {"conditions": [state]}})
    wait_for("the next second", lambda: time.strftime("%FT%TZ", time.gmtime()) > made["metadata"]["creationTimestamp"])
    csrs.boot(lab["folder"], node, "10.78.0.20", **options)


def test_a_cluster_that_was_off_is_named_and_comes_back_only_with_leave(controller, tmp_path, lab):
    was_off(lab, "slept")
    outcomes, records = admit(lab, tmp_path, "slept", limit=0)
    assert (approved(lab, "slept"), records) == ([], [])
    assert "only with `node_csrs_rejoin`" in next(one.message for one in outcomes if one.status == "failed")
    scope = {"unstuck_kubeconfig": lab["kubeconfig"], "unstuck_only": "csr-pending"}
    (found,) = (one for one in controller.run("diagnose", **scope).findings() if one["subject"] == "slept")
    assert "expired while the cluster was off" in found["summary"]
    api = cluster.Cluster(lab["folder"])
    csrs.submit(api, "somebody", csrs.definition("other-slept", "slept"))
    nodes = [{"name": "slept", "addresses": ["10.78.0.20"]}]
    run = controller.run("repair", node_csrs_nodes=nodes, node_csrs_rejoin=True, node_csrs_interval=1, **scope)
    assert approved(lab, "slept") == ["csr-slept-client", "csr-slept-serving"]
    assert "Ready now: slept" in run.output
    wait_for("the signer", lambda: csrs.states(lab["folder"])["csr-slept-serving"] == "Approved,Issued")
    assert not any(one.changed for one in admit(lab, tmp_path, "slept", rejoin=True)[0])


def test_a_node_that_still_counts_as_ready_is_awaited_and_may_keep_its_serving_certificate(tmp_path, lab, monkeypatch):
    monkeypatch.setattr(approve, "_SERVING_PATIENCE", 1)
    was_off(lab, "napped", ready="True", serving="no")
    readings = []

    def noticing(options):
        """The controller manager would take most of a minute."""
        readings.append(approved(lab, "napped"))
        if len(readings) == 3:
            state = json.dumps({"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}})
            cluster.Cluster(lab["folder"]).kubectl("patch", "node", "napped", "--subresource=status", "-p", state)
        return _operations.run(options)

    outcomes, _ = admit(lab, tmp_path, "napped", noticing, rejoin=True)
    assert (readings[2], readings[-1]) == ([], ["csr-napped-client"])
    assert [one.status for one in outcomes if one.subject == "napped"] == ["fixed", "unneeded"]
