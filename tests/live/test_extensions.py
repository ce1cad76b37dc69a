# SPDX-License-Identifier: GPL-3.0-or-later
"""Dead webhooks and APIServices on a real API server, with its real controllers and no kubelet."""

import itertools
import json
from dataclasses import replace

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.module_utils._kube.admission import TURNED_OFF
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.mandate import EVERYTHING, Mandate
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.live import read_cluster
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.admission_webhook.turn_off import (
    turn_off_dead_hooks,
)
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.api_service.remove import remove_dead_apis
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from lab import cluster, wait_for
from lab import cluster_objects as objects
from lab import extensions as lab
from lab.cluster_api import path_of
from lab.sandbox import scratch
from support.controller import CHECKOUT
from support.diagnosing import diagnose_paths, task_context
from support.remedies import in_process, undo_all

IDS = ("webhook-blocking", "apiservice-unavailable", "namespace-terminating")
NAMESPACES = (f"team{number}" for number in itertools.count())
HOOK = "check.lab.invalid"


class Killed(BaseException):
    """No handler of the product's sees it, as with a real kill."""


@pytest.fixture(scope="module")
def api():
    with scratch() as folder:
        cluster.up(folder, node="none", openshift="no")
        yield cluster.Cluster(folder)


@pytest.fixture(scope="module")
def accounts(api):
    """Every repair here runs with no more than its example RBAC."""
    found = {}
    for role in ("admission_webhook", "api_service"):
        api.kubectl("apply", "-f", CHECKOUT / f"examples/rbac/{role}.yml")
        found[role] = {"kubeconfig": str(api.kubeconfig_for("default", f"unstuck-{role.replace('_', '-')}"))}
    return found


@pytest.fixture
def task(tmp_path):
    return task_context(tmp_path, module=in_process)


@pytest.fixture
def scope(api):
    api.create_namespace(name := next(NAMESPACES))
    return name


@pytest.fixture
def add(api):
    """Applies an object for the length of one test, and returns its path."""
    paths = []

    def add(definition):
        api.apply(definition)
        paths.append(path_of(definition))
        return paths[-1]

    yield add
    for path in paths:
        api.delete(path)


@pytest.fixture
def dead_hook(api, add, scope):
    path = add(lab.configuration("policy", lab.hook(HOOK, scope)))
    wait_for("the hook to block", lambda: "failed calling webhook" in lab.refusal(api, scope))
    return path


@pytest.fixture
def dead_api(api, add, scope):
    path = add(lab.api_service("usage.lab.invalid", scope))
    wait_for("the API to be found dead", lambda: "ServiceNotFound" in json.dumps(api.get(path)))
    return path


@pytest.fixture
def turn_off(task, accounts):
    def run(*names, task=task, mandate=EVERYTHING):
        return list(turn_off_dead_hooks(task, accounts["admission_webhook"], names, 60, mandate))

    return run


@pytest.fixture
def remove(task, accounts):
    def run(*names, task=task, mandate=EVERYTHING):
        return list(remove_dead_apis(task, accounts["api_service"], names, 180, mandate))

    return run


def findings(api, task):
    reading = new_reading()
    read_cluster({"kubeconfig": str(api.kubeconfig)}, task, reading)
    diagnosis = diagnose(reading.evidence, only=IDS)
    assert not [item for item in diagnosis.skipped if item.source.startswith("rule ")]
    return {finding.subject: finding for finding in diagnosis.findings}


def statuses(outcomes):
    return [outcome.status for outcome in outcomes]


def policies(api, path):
    return [hook["failurePolicy"] for hook in api.get(path)["webhooks"]]


def dying(task, moment):
    """Each call of the API has two moments: before it is made, and before its answer is used."""
    moments = itertools.count(1)

    def module(name, options):
        if next(moments) == moment:
            raise Killed
        answer = in_process(name, options)
        if next(moments) == moment:
            raise Killed
        return answer

    return replace(task, module=module)


def meddling(task, step, meddle):
    def module(name, options):
        if options["arguments"]["step"] == step:
            meddle()
        return in_process(name, options)

    return replace(task, module=module)


def is_killed(function, *arguments, **options):
    try:
        function(*arguments, **options)
    except Killed:
        return True
    return False


def test_a_sound_cluster_has_no_finding_and_needs_no_repair(api, task, turn_off, remove):
    assert findings(api, task) == {}
    assert statuses(turn_off() + remove()) == ["unneeded", "unneeded"]


def test_only_dead_hooks_are_turned_off_and_undo_restores_them(api, add, scope, task, turn_off):
    api.apply(lab.service(scope, "empty", selector={"app": "removed"}))
    lab.take_address(api, scope, "empty")
    is_open = lab.hook("open.lab.invalid", scope, failurePolicy="Ignore")
    paths = [
        add(lab.configuration("policy", is_open, lab.hook(HOOK, scope))),
        add(lab.configuration("defaults", lab.hook("fill.lab.invalid", scope, "empty"), kind="Mutating")),
    ]
    before = [api.get(path)["webhooks"] for path in paths]
    wait_for("the hooks to block", lambda: "fill.lab.invalid" in lab.refusal(api, scope))
    found = findings(api, task)
    assert sorted(found) == ["defaults/fill.lab.invalid", f"policy/{HOOK}"]
    assert f"{scope}/empty has no ready endpoint" in found["defaults/fill.lab.invalid"].summary

    preview = turn_off(task=replace(task, check_mode=True))
    assert statuses(preview) == ["pending", "pending"]
    assert "failurePolicy: Ignore" in preview[0].diffs[0].after
    assert lab.refusal(api, scope)
    assert not task.records.all()

    outcomes = turn_off()
    assert statuses(outcomes) == ["fixed", "fixed"]
    assert all("off until undo" in outcome.message for outcome in outcomes)
    assert "passes" in outcomes[-1].message
    assert not lab.refusal(api, scope)
    assert [(one.severity, "still off" in one.summary) for one in findings(api, task).values()] == [("info", True)] * 2
    assert not any(outcome.changed for outcome in turn_off())

    assert statuses(undo_all(task)) == ["fixed", "fixed"]
    assert [api.get(path)["webhooks"] for path in paths] == before
    assert TURNED_OFF not in json.dumps([api.get(path) for path in paths])
    wait_for("the hooks to block again", lambda: lab.refusal(api, scope))


def test_a_hook_that_answers_and_denies_is_never_touched(api, add, scope, task, turn_off):
    path = add(lab.configuration("owners", lab.hook(HOOK, scope, clientConfig=lab.start_denier(api, scope, "guard"))))
    wait_for("the hook to deny", lambda: "it names no owner" in lab.refusal(api, scope))
    # Its Service lists no endpoint, so only the dry run shows that it lives.
    (outcome,) = turn_off()
    assert (outcome.status, "it names no owner" in outcome.message) == ("refused", True)
    api.apply(lab.ready_endpoint(scope, "guard"))
    assert findings(api, task) == {}
    assert statuses(turn_off(HOOK)) == ["unneeded"]
    assert policies(api, path) == ["Fail"]
    assert not task.records.all()


def test_a_starting_backend_and_a_url_are_left_alone(api, add, scope, task, turn_off):
    api.apply(lab.service(scope, "new", selector={"app": "new"}), objects.deployment(scope, "new", {"app": "new"}))
    by_url = lab.hook("far.lab.invalid", scope, clientConfig={"url": "https://127.0.0.1:1/"})
    path = add(lab.configuration("young", lab.hook(HOOK, scope, "new"), by_url))
    assert [finding.severity for finding in findings(api, task).values()] == ["info"]
    assert statuses(turn_off("young")) == ["refused", "refused"]
    assert policies(api, path) == ["Fail", "Fail"]
    with pytest.raises(UnstuckError, match="There is no webhook yuong"):
        turn_off("yuong")


def test_a_hook_that_blocks_its_own_pod_is_dead_however_young(api, add, scope, turn_off):
    api.apply(lab.service(scope, "own", selector={"app": "own"}))
    lab.take_address(api, scope, "own")
    rule = {"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods", "configmaps"]}
    add(lab.configuration("circle", lab.hook(HOOK, scope, "own", rules=[rule])))
    wait_for("the hook to block", lambda: lab.refusal(api, scope))
    deployment = add(objects.deployment(scope, "own", {"app": "own"}))
    wait_for("the pod to be refused", lambda: "ReplicaFailure" in json.dumps(api.get(deployment)["status"]))
    assert statuses(turn_off()) == ["fixed"]
    wait_for("the pod", lambda: api.pods(scope))


def test_what_is_ignored_or_was_not_chosen_stays(api, dead_hook, dead_api, turn_off, remove):
    for mandate in (Mandate(is_ignored=lambda _id, _subject: True), Mandate([{"id": IDS[0], "subject": "other"}])):
        assert set(statuses(turn_off(mandate=mandate) + remove(mandate=mandate))) == {"unneeded"}
    assert policies(api, dead_hook) == ["Fail"]
    assert api.get(dead_api)


def test_a_hook_that_changes_under_the_repair_is_not_called_fixed(api, dead_hook, task, turn_off):
    def relabel():
        api.patch(dead_hook, {"metadata": {"labels": {"release": "next"}}})

    assert statuses(turn_off(task=meddling(task, "set", relabel))) == ["refused"]
    assert (policies(api, dead_hook), task.records.all()) == (["Fail"], [])
    original = api.get(dead_hook)["webhooks"]
    reverted = turn_off(task=meddling(task, "verify", lambda: api.patch(dead_hook, {"webhooks": original})))
    assert statuses(reverted) == ["failed"]


def test_undo_keeps_what_others_have_changed_in_a_hook(api, dead_hook, scope, task, turn_off):
    turn_off()
    api.patch(dead_hook, {"webhooks": [api.get(dead_hook)["webhooks"][0] | {"timeoutSeconds": 7}]})
    assert statuses(undo_all(task)) == ["fixed"]
    assert [(one["failurePolicy"], one["timeoutSeconds"]) for one in api.get(dead_hook)["webhooks"]] == [("Fail", 7)]
    wait_for("the hook to block", lambda: lab.refusal(api, scope))
    turn_off()
    api.delete(dead_hook)
    api.apply(lab.configuration("policy", lab.hook(HOOK, scope, failurePolicy="Ignore")))
    assert statuses(undo_all(task)) == ["refused"]
    assert policies(api, dead_hook) == ["Ignore"]


@pytest.mark.parametrize("runs_again", [True, False])
def test_killed_at_any_moment_a_hook_is_finished_or_taken_back(api, dead_hook, scope, task, turn_off, runs_again):
    for moment in itertools.count(1):
        was_killed = is_killed(turn_off, task=dying(task, moment))
        if runs_again:
            assert statuses(turn_off()) in (["fixed"], ["unneeded"])
            assert policies(api, dead_hook) == ["Ignore"]
        is_killed(undo_all, dying(task, moment))
        assert set(statuses(undo_all(task))) <= {"fixed", "unneeded"}
        assert policies(api, dead_hook) == ["Fail"]
        assert TURNED_OFF not in json.dumps(api.get(dead_hook))
        wait_for("the hook to block", lambda: lab.refusal(api, scope))
        if not was_killed:
            break
    assert moment > 8


def test_namespaces_finish_once_the_dead_api_is_removed(api, dead_api, scope, task, remove, tmp_path):
    before, kept = api.get(dead_api), next(NAMESPACES)
    api.create_namespace(kept)
    guarded = objects.config_map(kept, "ledger", {})
    guarded["metadata"]["finalizers"] = ["lab.invalid/archive"]
    api.apply(guarded)
    for name in (scope, kept):
        api.delete(f"/api/v1/namespaces/{name}")
    wait_for("the namespaces to be held", lambda: {scope, kept} <= findings(api, task).keys(), pause=1)
    dump = tmp_path / "dump.yaml"
    dump.write_text(api.kubectl("get", "--raw", "/api/v1/namespaces") + "\n" + json.dumps(api.get(dead_api)))
    for found in (list(findings(api, task).values()), diagnose_paths(dump).findings):
        assert [(one.subject, one.caused_by) for one in found] == [
            ("v1.usage.lab.invalid", ()),
            *((name, ("apiservice-unavailable",)) for name in sorted((scope, kept))),
        ]

    (preview,) = remove(task=replace(task, check_mode=True))
    assert (preview.status, scope in preview.message, bool(api.get(dead_api))) == ("pending", True, True)
    outcomes = {outcome.subject: outcome for outcome in remove()}
    assert {name: one.status for name, one in outcomes.items()} == {
        "v1.usage.lab.invalid": "fixed",
        scope: "fixed",
        kept: "pending",
    }
    assert "cannot bring back" in outcomes["v1.usage.lab.invalid"].message
    assert "lab.invalid/archive" in outcomes[kept].message
    assert not api.get(f"/api/v1/namespaces/{scope}")
    assert api.get(path_of(guarded))["metadata"]["finalizers"] == ["lab.invalid/archive"]
    assert statuses(remove()) == ["unneeded"]
    api.patch(path_of(guarded), {"metadata": {"finalizers": None}})
    wait_for("the other namespace to finish", lambda: not api.get(f"/api/v1/namespaces/{kept}"))

    assert statuses(undo_all(task)) == ["fixed"]
    after = api.get(dead_api)
    assert (after["spec"], after["metadata"]["labels"]) == (before["spec"], before["metadata"]["labels"])


def test_an_api_stays_while_its_service_exists_or_the_server_serves_it(api, dead_api, scope, task, remove):
    def bring_back():
        api.apply(lab.service(scope, "absent"))

    assert statuses(remove(task=meddling(task, "remove", bring_back))) == ["refused"]
    (outcome,) = remove()
    assert (outcome.status, f"{scope}/absent exists" in outcome.message) == ("refused", True)
    assert statuses(remove("v1.apps")) == ["unneeded"]
    assert api.get(dead_api)
    assert api.get(f"{lab.API_SERVICES}/v1.apps")
    assert not task.records.all()


def test_undo_does_not_replace_a_newer_api(api, dead_api, scope, task, remove):
    remove()
    api.apply(lab.api_service("usage.lab.invalid", scope, "successor"))
    assert statuses(undo_all(task)) == ["refused"]
    assert api.get(dead_api)["spec"]["service"]["name"] == "successor"


@pytest.mark.parametrize("runs_again", [True, False])
def test_killed_at_any_moment_an_api_is_removed_or_brought_back(api, dead_api, task, remove, runs_again):
    spec = api.get(dead_api)["spec"]
    for moment in itertools.count(1):
        was_killed = is_killed(remove, task=dying(task, moment))
        if runs_again:
            assert statuses(remove()) in (["fixed"], ["unneeded"])
            assert not api.get(dead_api)
        is_killed(undo_all, dying(task, moment))
        assert set(statuses(undo_all(task))) <= {"fixed", "unneeded"}
        assert api.get(dead_api)["spec"] == spec
        wait_for("the API to be found dead", lambda: "ServiceNotFound" in json.dumps(api.get(dead_api)))
        if not was_killed:
            break
    assert moment > 6


def test_the_playbooks_repair_only_what_is_named_and_undo_it(api, dead_hook, dead_api, controller):
    unnamed = controller.run("repair", fails=None, unstuck_kubeconfig=api.kubeconfig)
    assert unnamed.ids >= set(IDS[:2])
    assert not controller.records()
    run = controller.run("repair", unstuck_kubeconfig=api.kubeconfig, unstuck_only=IDS[:2])
    assert (run.outcomes, run.ids) == (["fixed", "fixed"], set())
    assert "still off" in run.output
    assert (policies(api, dead_hook), api.get(dead_api)) == (["Ignore"], None)
    controller.run("undo")
    assert policies(api, dead_hook) == ["Fail"]
    assert api.get(dead_api)
