# SPDX-License-Identifier: GPL-3.0-or-later
"""A real API server, scheduler and kubelet. The ClusterVersion is a stand-in, which the tests advance."""

import json
import os
import re
from itertools import pairwise

import pytest

from lab import cluster, extensions, wait_for
from lab.cluster_components import AS_ADMIN
from lab.sandbox import scratch
from support.controller import CHECKOUT

VERSION = "/apis/config.openshift.io/v1/clusterversions/version"
CONSOLE = "/apis/apps/v1/namespaces/openshift-console/deployments/console"
OLD, NEW = "4.19.0-okd-scos.1", "4.19.0-okd-scos.12"
STUCK = "anti-affinity-unschedulable"
QUICK = {"upgrade_watch_interval": 1, "upgrade_watch_diagnose_interval": 1}


@pytest.fixture(scope="module")
def folder():
    with scratch() as folder:
        cluster.up(folder, console="stuck")
        yield folder


@pytest.fixture
def api(folder):
    return cluster.Cluster(folder)


@pytest.fixture
def start(controller, api):
    started = []

    def run(**variables):
        started.append(controller.start("upgrade_watch", unstuck_kubeconfig=api.kubeconfig, **QUICK, **variables))
        return started[-1]

    yield run
    for process in started:
        kill(process)


def kill(process):
    if process.poll() is None:
        for member in [process, *process.children(recursive=True)]:
            member.kill()
        process.wait()


def set_version(api, state=None, waiting_on="console"):
    """`state` is that of the upgrade to NEW. Without it, none has begun."""
    history = [{"state": state, "version": NEW}] * bool(state) + [{"state": "Completed", "version": OLD}]
    message = f"Working towards {NEW}: 700 of 900 done (77% complete), waiting on {waiting_on}"
    conditions = [{"type": "Progressing", "status": str(state == "Partial"), "message": message}]
    status = {"history": history, "desired": {"version": history[0]["version"]}, "conditions": conditions}
    kind = {"apiVersion": "config.openshift.io/v1", "kind": "ClusterVersion", "metadata": {"name": "version"}}
    api.apply(kind | {"spec": {}, "status": status})


def shows(process, text, times=1):
    """Waits until the running watch has printed it."""

    def has_printed():
        has_ended = process.poll() is not None
        output = os.pread(process.output.fileno(), 1 << 20, 0).decode()
        assert output.count(text) >= times or not has_ended, output
        return output.count(text) >= times

    wait_for(text, has_printed, 240)


def pending(folder):
    return cluster.console_state(folder)["pending"]


def test_a_stall_fails_with_its_diagnosis_and_nothing_is_repaired_unasked(folder, api, controller):
    set_version(api, "Partial")
    reader = cluster.kubeconfig_for(folder, CHECKOUT / "examples/rbac/read.yml", "default", "unstuck-read")
    watch = {"ansible.builtin.include_role": {"name": "unstuck.k8s.upgrade_watch"}}
    keep = {"ansible.builtin.copy": {"content": "{{ upgrade_watch_result | to_json }}", "dest": "result.json"}}
    tasks = [{"block": [watch], "always": [keep]}]
    run = controller.tasks(tasks, fails=True, unstuck_kubeconfig=reader, upgrade_watch_stall=1, **QUICK)
    result = json.loads((controller.folder / "result.json").read_text())
    assert (result["verdict"], result["outcome"], result["changed"]) == ("stalled", "failed", False)
    assert STUCK in run.ids and STUCK in result["ids"]
    assert f"Found: {STUCK} [openshift-console/console]" in run.output
    assert (pending(folder), controller.records()) == (2, [])


def test_check_mode_previews_the_repair_and_does_not_wait(folder, api, controller):
    set_version(api, "Partial")
    run = controller.run("upgrade_watch", "--check", "--diff", unstuck_kubeconfig=api.kubeconfig, unstuck_only=STUCK)
    assert run.outcomes == ["pending", "pending"]
    assert "Would bind" in run.output and "+++ after" in run.output
    assert (pending(folder), controller.records()) == (2, [])


def test_with_brief_it_shows_its_progress_and_leads_its_report_with_the_success(api, controller, start):
    set_version(api, "Partial", "etcd")
    process = start(environment={"ANSIBLE_STDOUT_CALLBACK": "unstuck.k8s.brief"})
    shows(process, "waiting for etcd")
    set_version(api, "Completed")
    output = controller.finish(process).output
    assert f"\n\nThe upgrade to {NEW} has finished" in output
    assert "TASK [" not in output


def test_it_follows_an_upgrade_through_an_outage_and_repairs_each_rollout(folder, api, controller, start):
    set_version(api)
    process = start(unstuck_target_version=NEW, unstuck_only=STUCK)
    shows(process, f"waiting for the upgrade to {NEW} to begin")
    set_version(api, "Partial", "etcd")
    shows(process, "fixed: [openshift-console/console]")
    shows(process, "waiting for etcd")
    api.stop_api_server()
    shows(process, "The API is away")
    api.start_api_server()
    shows(process, "The API answers again")
    set_version(api, "Partial")
    # Not `stuck_rollout`, which waits for a deadlock that the watch may have ended already.
    api.patch(CONSOLE, {"spec": {"template": {"metadata": {"annotations": {"release": NEW}}}}})
    shows(process, "fixed: [openshift-console/console]", 2)
    set_version(api, "Completed")
    run = controller.finish(process)
    assert f"The upgrade to {NEW} has finished" in run.output
    assert (pending(folder), run.outcomes, STUCK in run.ids) == (0, ["fixed"] * 3, False)
    assert [record["state"] for record in controller.records()] == ["applied"] * 2
    assert {record["remedy"] for record in controller.records()} == {"unstuck.k8s.single_node_pods"}
    lines = re.findall(r"^\d\d:\d\d:\d\d ((?:Upgrading|The API is away|The cluster is at).*)", run.output, re.MULTILINE)
    assert len(set(lines)) >= 5
    # A state may come back, as when the node is briefly not Ready, but a line always tells of a change.
    assert all(line != following for line, following in pairwise(lines))
    assert run.output.count("TASK [") <= 4


def test_undo_takes_back_what_a_killed_watch_had_done_and_had_begun(folder, api, controller, start):
    set_version(api, "Partial")
    api.create_namespace("policy")
    api.apply(extensions.configuration("policy", extensions.hook("check.policy.invalid", "policy")))
    wait_for("the webhook to block", lambda: extensions.refusal(api, "policy"))
    cluster.stuck_rollout(folder, "downloads")
    # Without a scheduler, the repair waits with the label off.
    api.box.signal("kube-scheduler", "KILL")
    try:
        process = start(unstuck_only=[STUCK, "webhook-blocking"], single_node_pods_method="label_toggle")
        wait_for("a label to be off", lambda: any("component" not in one for one in labels(folder)), 240)
        kill(process)
        process.output.close()
        assert [record["state"] for record in controller.records()] == ["applied", "planned"]
        assert not extensions.refusal(api, "policy")
        assert "Put back the labels" in controller.run("undo").output
    finally:
        api.box.spawn("kube-scheduler", "bin/kube-scheduler", *AS_ADMIN, "--leader-elect=false", "--secure-port=0")
    assert all("component" in one for one in labels(folder))
    wait_for("the webhook to block again", lambda: extensions.refusal(api, "policy"))


def labels(folder):
    return cluster.console_state(folder)["labels"].values()
