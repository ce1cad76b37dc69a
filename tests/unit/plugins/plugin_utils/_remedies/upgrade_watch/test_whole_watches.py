# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole watches, with the default limits, on a clock that does not wait. A cluster is a function of the time."""

import json
import re
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.module_utils._kube.trim import trimmed
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.outcome import Outcome
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.upgrade_watch import repairs, run, watch
from ansible_collections.unstuck.k8s.plugins.plugin_utils._runtime.options import validated
from support.clock import Clock
from support.diagnosing import task_context

MINUTE, HOUR = 60, 3600
OLD, NEW = "4.19.0-okd-scos.1", "4.19.0-okd-scos.12"
STUCK, CONSOLE = "anti-affinity-unschedulable", "openshift-console/console"
REFUSED = {"silence": "Connection refused.", "denied": False}
DENIED = {"silence": "The token was refused.", "denied": True}
MCO = "machineconfiguration.openshift.io/"


def conditions(**states):
    return [{"type": name, "status": str(state)} for name, state in states.items()]


def node(name, version="v1.33.5", ready=True, **metadata):
    status = {"nodeInfo": {"kubeletVersion": version}, "conditions": conditions(Ready=ready)}
    return {"metadata": {"name": name, **metadata}, "status": status}


def kubeadm(server, *kubelets, ready=True):
    metadata = {"name": "kube-apiserver-n0", "namespace": "kube-system", "labels": {"component": "kube-apiserver"}}
    spec = {"nodeName": "n0", "containers": [{"name": "server", "image": f"registry.invalid/kube-apiserver:{server}"}]}
    pod = {"metadata": metadata, "spec": spec, "status": {"conditions": conditions(Ready=True)}}
    nodes = [node(f"n{number}", version, ready) for number, version in enumerate(kubelets)]
    return {"Node": nodes, "ClusterVersion": [], "Pod": [pod]}


def okd(state=None, done=0, *, asked=None, updating=False, stuck=False):
    history = [{"state": state, "version": NEW}] * bool(state) + [{"state": "Completed", "version": OLD}]
    progressing = conditions(Progressing=state == "Partial")[0] | {"message": f"Working: {done} of 900 done"}
    version = {
        "metadata": {"name": "version"},
        "spec": {"desiredUpdate": {"version": asked}} if asked else {},
        "status": {"history": history, "conditions": [progressing]},
    }
    notes = {f"{MCO}currentConfig": "a", f"{MCO}desiredConfig": "b" if updating else "a"}
    pool = {"metadata": {"name": "worker"}, "status": {"machineCount": 1, "updatedMachineCount": int(not updating)}}
    return {
        "Node": [node("n0", annotations=notes, labels={"node-role.kubernetes.io/worker": ""})],
        "ClusterVersion": [version],
        "ClusterOperator": [],
        "MachineConfigPool": [pool],
        **(stuck_console() if stuck else {}),
    }


def stuck_console():
    message = "0/1 nodes are available: 1 node(s) didn't match pod anti-affinity rules."
    refusal = conditions(PodScheduled=False)[0] | {"reason": "Unschedulable", "message": message}
    metadata = {"namespace": "openshift-console", "name": "console"}
    owned = {"name": "console-x", "ownerReferences": [{"kind": "ReplicaSet", "name": "console"}]}
    pod = {"metadata": metadata | owned, "status": {"phase": "Pending", "conditions": [refusal]}}
    return {"Pod": [pod], "Deployment": [{"metadata": metadata}]}


def stages(*steps):
    """A cluster, the second at which the next one takes its place, that one, and so on."""
    return lambda now: steps[2 * sum(now >= moment for moment in steps[1::2])]


@pytest.fixture
def follow(tmp_path, monkeypatch):
    clock = Clock()
    monkeypatch.setattr(watch, "time", clock)
    monkeypatch.setattr(repairs, "time", clock)

    def follow_(cluster, status="fixed", settings=None, check_mode=False, **options):
        seen = SimpleNamespace(said=[], repaired=[], diagnosed=[], polls=0)

        def module(_name, given):
            is_poll, state = given["operation"] == "upgrade_state", cluster(clock.now)
            seen.polls += is_poll
            seen.diagnosed += [] if is_poll else [clock.now]
            if isinstance(state, Exception):
                raise state
            if "silence" in state:
                if is_poll:
                    return state
                raise UnstuckError(state["silence"])
            if is_poll and state["ClusterVersion"]:
                state = {kind: items for kind, items in state.items() if kind not in ("Pod", "Deployment")}
            objects = {kind: [trimmed(kind, item) for item in items] for kind, items in state.items()}
            found = {"server": "https://api.invalid", "time": "2026-03-01T10:00:00Z", "objects": objects}
            if is_poll:
                return {"state": json.dumps(found)}
            return {"snapshot": json.dumps(found | {"objects": {"Pod": []} | objects, "logs": {}, "skipped": []})}

        def run_remedy(_role, findings):
            seen.repaired.append(clock.now)
            return [Outcome(status, finding["subject"], "So it went.", status == "fixed") for finding in findings]

        task = task_context(tmp_path, module=module, check_mode=check_mode, **settings or {})
        task = replace(task, say=seen.said.append)
        seen.result, _ = run.watch_upgrade(validated("upgrade_watch", options), task, run_remedy, [])
        seen.verdict, seen.minutes = seen.result["verdict"], clock.now // MINUTE
        seen.lines = [line[9:] for line in seen.said if re.match(r"\d\d:\d\d:\d\d ", line)]
        return seen

    return follow_


BEFORE, HALF, AFTER = (
    kubeadm("v1.33.5", "v1.33.5", "v1.33.5"),
    kubeadm("v1.34.3", "v1.34.3", "v1.33.5"),
    kubeadm("v1.34.3", "v1.34.3", "v1.34.3"),
)


def test_a_line_is_printed_for_each_change_and_for_nothing_else(follow):
    seen = follow(stages(BEFORE, 30 * MINUTE, HALF, HOUR, AFTER), target_version="1.34", diagnose_interval=HOUR)
    assert seen.lines[1:] == [
        "The cluster is at v1.33.5; waiting for the upgrade to 1.34 to begin.",
        "Upgrading to v1.34.3: 1 of 1 control planes, 1 of 2 kubelets.",
        "The cluster is at v1.34.3.",
        "The upgrade to v1.34.3 has finished, after 60 min.",
    ]
    assert (seen.verdict, seen.result["outcome"], seen.result["changed"]) == ("finished", "unneeded", False)


@pytest.mark.parametrize(
    ("cluster", "target", "verdict", "minutes"),
    [
        (stages(BEFORE), None, "idle", 2),
        (stages(okd("Completed")), None, "idle", 2),
        (stages(BEFORE), "1.34", "not_started", 40),
        (stages(AFTER), "v1.34.4", "not_started", 40),
        (stages(okd()), NEW, "not_started", 40),
        (stages(okd(asked=NEW)), None, "not_started", 40),
        (stages(okd(asked=NEW), 300, okd()), None, "idle", 5),
        (stages(AFTER), "v1.34.3", "finished", 0),
        (stages(AFTER), "1.33", "finished", 0),
        (stages(okd("Completed")), "4.19", "finished", 0),
        (stages(okd("Completed")), "4.19.0-okd-scos.2", "finished", 0),
        (stages(okd("Completed")), "4.19.0-okd-scos.100", "not_started", 40),
        (stages(okd("Completed")), "4.19.0-okd-scos.ec.2", "not_started", 40),
        (stages(BEFORE, 60, HALF, 600, AFTER), None, "finished", 10),
        (stages(BEFORE, 60, AFTER), None, "finished", 1),
        (stages(okd(), 60, okd("Partial"), 600, okd("Completed")), None, "finished", 10),
        (stages(okd("Partial"), 60, okd("Completed", updating=True), 600, okd("Completed")), NEW, "finished", 10),
        (stages(HALF), None, "stalled", 40),
        (stages(okd("Partial")), None, "stalled", 40),
        (stages(okd("Partial", updating=True)), None, "stalled", 90),
        (stages(HALF, 60, kubeadm("v1.34.3", "v1.34.3", "v1.34.3", ready=False)), None, "stalled", 41),
        (stages(HALF, 60, AFTER, 80, HALF), None, "stalled", 40),
        (lambda now: okd("Partial", int(now // (30 * MINUTE))), None, "timed_out", 12 * 60),
    ],
)
def test_how_and_when_a_watch_ends(follow, cluster, target, verdict, minutes):
    seen = follow(cluster, target_version=target, diagnose_interval=HOUR)
    assert (seen.verdict, seen.minutes) == (verdict, minutes)
    assert (seen.result["outcome"] == "failed") == (verdict not in ("idle", "finished"))


def test_a_control_plane_that_was_rolled_back_is_no_success(follow):
    seen = follow(stages(BEFORE, 60, kubeadm("v1.34.3", "v1.33.5", "v1.33.5"), 300, BEFORE), stall=600)
    assert seen.verdict == "stalled"
    assert "The cluster has gone back from v1.34.3 to v1.33.5" in seen.result["msg"]


def test_what_flaps_does_not_hide_a_stall(follow):
    seen = follow(lambda now: okd("Partial", int(now // MINUTE) % 2), stall=600)
    assert (seen.verdict, seen.minutes) == ("stalled", 11)


@pytest.mark.parametrize(
    "starting", [REFUSED, DENIED, UnstuckError("No JSON."), okd() | {"ClusterVersion": []}, okd() | {"Node": []}]
)
def test_an_outage_is_told_once_and_is_no_stall(follow, starting):
    cluster = stages(okd("Partial"), 300, REFUSED, 30 * MINUTE, starting, 35 * MINUTE, okd("Partial"))
    seen = follow(cluster, stall=600)
    assert (seen.verdict, seen.minutes) == ("stalled", 40)
    assert [line[:16] for line in seen.lines if "API" in line] == ["The API is away.", "The API answers "]


def test_an_outage_has_a_limit_of_its_own(follow):
    seen = follow(stages(HALF, 300, REFUSED))
    assert (seen.verdict, seen.minutes) == ("unreachable", 50)
    assert "Connection refused" in seen.result["msg"] and "1 of 2 kubelets" in seen.result["msg"]


def test_it_may_start_while_the_node_reboots(follow):
    assert follow(stages(REFUSED, 300, DENIED, 400, HALF, 600, AFTER)).verdict == "finished"


@pytest.mark.parametrize(
    ("cluster", "options", "message"),
    [
        (DENIED, {}, "The token was refused"),
        (UnstuckError("The kubeconfig does not exist."), {}, "does not exist"),
        (BEFORE, {"target_version": "4.19"}, "this cluster's version is v1.33.5"),
        (okd(), {"target_version": "1.34"}, f"this cluster's version is {OLD}"),
        (BEFORE, {"target_version": 1.3}, "in quotes"),
        (BEFORE, {"interval": 0}, "upgrade_watch_interval"),
        (BEFORE | {"Node": [], "Pod": []}, {}, "has no node"),
    ],
)
def test_bad_input_is_worth_no_wait(follow, cluster, options, message):
    with pytest.raises(UnstuckError, match=message):
        follow(stages(cluster, 61, RuntimeError("still waiting")), **options)


def test_an_upgrade_that_advances_is_diagnosed_only_at_its_end(follow):
    seen = follow(lambda now: okd("Partial" if now < HOUR else "Completed", int(now // MINUTE)))
    assert seen.diagnosed == [HOUR]


def test_a_large_cluster_is_asked_less_often(follow):
    large = kubeadm("v1.34.3", *["v1.33.5"] * 1500)
    seen = follow(stages(large), stall=300, interval=1, diagnose_interval=HOUR)
    assert seen.polls == 300 / 60 + 2


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"unstuck_only": "swap-enabled"},
        {"unstuck_only": "csr-pending", "single_node_pods_deployments": CONSOLE},
    ],
)
def test_a_fault_that_is_not_allowed_is_named_once_and_left_alone(follow, settings):
    seen = follow(stages(okd("Partial", stuck=True)), settings=settings, stall=600)
    assert (seen.verdict, seen.repaired, seen.result["ids"][0]) == ("stalled", [], STUCK)
    assert sum(line.startswith(f"Found: {STUCK}") for line in seen.lines) == 1
    assert any("cannot repair swap-enabled" in line for line in seen.lines) == ("swap-enabled" in settings.values())


@pytest.mark.parametrize("more", [{"unstuck_skip": STUCK}, {"unstuck_ignore": [{"id": STUCK, "reason": "Known."}]}])
def test_what_is_skipped_or_ignored_is_not_repaired(follow, more):
    assert (
        follow(stages(okd("Partial", stuck=True)), settings={"unstuck_only": STUCK, **more}, stall=300).repaired == []
    )


def test_a_fault_is_repaired_each_time_that_it_returns(follow):
    def cluster(now):
        return okd("Partial" if now < 2000 else "Completed", stuck=now % 360 < 20)

    seen = follow(cluster, settings={"unstuck_only": STUCK})
    assert seen.repaired == list(range(0, 2000, 360))
    assert (seen.result["outcome"], seen.result["changed"]) == ("fixed", True)


@pytest.mark.parametrize(
    ("status", "pauses"),
    [("failed", [5, 10, 20, 40, 60, 60]), ("refused", [5, 10, 20, 40, 60, 60]), ("fixed", [5, 5, 5, 10, 20, 40, 60])],
)
def test_a_repair_that_does_not_help_is_tried_less_and_less_and_hides_no_stall(follow, status, pauses):
    cluster = stages(okd("Partial", stuck=True))
    seen = follow(cluster, status, {"unstuck_only": STUCK}, stall=200 * MINUTE, diagnose_interval=300)
    assert [(later - earlier) / MINUTE for earlier, later in pairwise(seen.repaired)] == pauses
    assert (seen.verdict, seen.minutes) == ("stalled", 200)


def test_a_repair_that_an_outage_broke_is_tried_again_when_it_is_over(follow):
    stuck = okd("Partial", stuck=True)
    seen = follow(stages(stuck, 20, REFUSED, 140, stuck), "failed", {"unstuck_only": STUCK}, stall=120)
    assert seen.repaired == [0, 140]


@pytest.mark.parametrize("status", ["failed", "refused"])
def test_an_upgrade_that_finishes_beside_a_repair_that_did_not_help_is_pending(follow, status):
    seen = follow(stages(okd("Partial"), 60, okd("Completed", stuck=True)), status, {"unstuck_only": STUCK})
    assert (seen.verdict, seen.result["outcome"], seen.repaired) == ("finished", "pending", [60])


def test_check_mode_looks_once(follow):
    seen = follow(stages(HALF), check_mode=True)
    assert (seen.verdict, seen.result["outcome"], seen.polls, seen.minutes) == ("under_way", "pending", 1, 0)
