# SPDX-License-Identifier: GPL-3.0-or-later
"""Pods, claims and quotas on a real API server, controllers, scheduler and kubelet: sound, then broken, then cured."""

from dataclasses import dataclass

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._kube.snapshot import LISTED
from lab import cluster as lab_cluster
from lab import cluster_workloads as workloads
from lab import wait_for
from lab.sandbox import scratch
from support.controller import CHECKOUT, Controller
from support.diagnosing import diagnose_paths
from support.kube import diagnose_cluster

EXPECTED = {
    ("pod-crash-loop", "kube-system/exits"): "exit code 3",
    ("pod-crash-loop", "shop/greedy"): "(OOMKilled) at its limit of 24Mi",
    ("image-pull-failed", "shop/no-registry"): "connection refused",
    ("image-pull-failed", "shop/never-pulls"): "policy is Never",
    ("pod-unschedulable", "shop/too-large"): "Insufficient cpu",
    ("pod-stuck-creating", "shop/no-settings"): 'configmap "settings" not found',
    ("pod-stuck-creating", "shop/no-login"): 'secret "login" not found',
    ("pod-stuck-creating", "shop/no-sandbox"): 'no runtime for "absent"',
    ("pvc-pending", "shop/data"): "the storage class slow does not exist",
    ("resource-quota-exceeded", "team/few"): "StatefulSet team/db, Job team/report, Deployment team/api",
    ("node-not-ready", workloads.DEAD_NODE): f"It holds {workloads.STRANDED} pods",
    ("service-no-endpoints", "kube-system/exits"): "its only pod is not Ready",
}
# What the example role granted in release 1.0.0.
FIRST_RELEASE = {
    *("nodes", "pods", "services", "replicationcontrollers", "namespaces", "deployments", "statefulsets", "daemonsets"),
    *("replicasets", "cronjobs", "poddisruptionbudgets", "certificatesigningrequests", "infrastructures"),
    *("clusteroperators", "clusterversions"),
}


@dataclass
class Story:
    sound: object
    with_old_role: dict
    broken: object
    dumped: object
    cured: object


def standing(diagnosis):
    return {(one.id, one.subject): one for one in diagnosis.findings if one.severity != "info"}


def role_of_first_release(api):
    path = "/apis/rbac.authorization.k8s.io/v1/clusterroles/unstuck-read"
    rules = [rule | {"resources": sorted(FIRST_RELEASE & {*rule["resources"]})} for rule in api.get(path)["rules"]]
    rules = [rule for rule in rules if rule["resources"]]
    subjects = [{"kind": "ServiceAccount", "name": "old", "namespace": "default"}]
    common = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": {"name": "old"}}
    binding = {"roleRef": {"apiGroup": "rbac.authorization.k8s.io", "kind": "ClusterRole", "name": "old"}}
    api.apply(
        common | {"kind": "ClusterRole", "rules": rules},
        common | binding | {"kind": "ClusterRoleBinding", "subjects": subjects},
    )
    return api.kubeconfig_for("default", "old")


@pytest.fixture(scope="module")
def story(tmp_path_factory):
    work = tmp_path_factory.mktemp("workloads")
    with scratch() as folder:
        lab_cluster.up(folder)
        api = lab_cluster.Cluster(folder)
        reader = lab_cluster.kubeconfig_for(folder, CHECKOUT / "examples/rbac/read.yml", "default", "unstuck-read")
        old = role_of_first_release(api)

        def of_a_dump():
            kinds = "nodes,pods,services,deployments,statefulsets,jobs,pvc,storageclasses,resourcequotas,events"
            (work / "dump.yaml").write_text(api.kubectl("get", kinds, "-A", "-o", "yaml"))
            return diagnose_paths(work / "dump.yaml")

        def diagnosis_once(what, is_reached, diagnose=lambda: diagnose_cluster(work, reader)):
            seen = []

            def is_there():
                seen.append(diagnose())
                return is_reached(seen[-1])

            try:
                wait_for(what, is_there, 300, pause=2)
            except TimeoutError as error:
                raise AssertionError(f"{error}: {[(f.id, f.severity, f.summary) for f in seen[-1].findings]}") from None
            return seen[-1]

        sound = diagnose_cluster(work, reader)
        run = Controller(work).run("diagnose", unstuck_kubeconfig=str(old), unstuck_fail_on="warning")
        workloads.break_them(api)
        broken = diagnosis_once("every fault", lambda found: standing(found).keys() >= EXPECTED.keys())
        # A dump's clock is its newest time, which lags, so a fault comes of age a little later there.
        dumped = diagnosis_once("every fault in a dump", lambda found: len(found.findings) >= len(EXPECTED), of_a_dump)
        workloads.cure_them(api)
        wait_for("the workloads to run", lambda: workloads.all_run(api), 300, pause=1)
        cured = diagnosis_once("no finding", lambda found: not found.findings)
        yield Story(sound, run.report, broken, dumped, cured)


def test_a_sound_cluster_gives_nothing_and_the_example_role_reads_all_of_it(story):
    for diagnosis in (story.sound, story.cured):
        assert (diagnosis.findings, diagnosis.skipped) == ((), ())


@pytest.mark.parametrize(("name", "words"), EXPECTED.items())
def test_each_fault_is_named_with_its_reason(story, name, words):
    finding = standing(story.broken)[name]
    assert all(part in finding.summary for part in words.split(", "))
    assert (finding.severity, finding.remedy) == ("warning" if name[0] == "service-no-endpoints" else "blocker", None)


def test_nothing_else_is_named_and_the_platform_comes_first(story):
    found = standing(story.broken)
    assert found.keys() == EXPECTED.keys()
    assert {subject for _, subject in list(found)[:2]} == {"kube-system/exits", workloads.DEAD_NODE}
    assert found["service-no-endpoints", "kube-system/exits"].caused_by == ("pod-crash-loop",)


def test_a_dump_names_the_same_faults_once(story):
    assert sorted((finding.id, finding.subject) for finding in story.dumped.findings) == sorted(EXPECTED)


def test_the_role_of_the_first_release_still_works_and_what_it_forbids_is_skipped(story):
    skipped = {one["source"].split()[-1] for one in story.with_old_role["skipped"]}
    assert {"Event", "PersistentVolumeClaim", "StorageClass", "ResourceQuota"} <= skipped
    assert not {LISTED[kind].plural for kind in skipped & LISTED.keys()} & FIRST_RELEASE
    assert story.with_old_role["examined"]
