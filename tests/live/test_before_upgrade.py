# SPDX-License-Identifier: GPL-3.0-or-later
"""The check before an upgrade on Kubernetes 1.23, which serves removed APIs. OpenShift's kinds are stand-ins."""

from contextlib import contextmanager
from pathlib import Path

import pytest

from lab import cluster as lab_cluster
from lab import sandbox, wait_for
from lab.cluster_api import Cluster, path_of
from lab.cluster_objects import config_map
from support.before_upgrade import blockers, check_upgrade, helm_record

RBAC = Path(__file__).parents[2] / "examples/rbac"
OLD = "apiVersion: autoscaling/v2beta1\nkind: HorizontalPodAutoscaler\nmetadata: {name: a-private-value}\n"
OWN_PARTS = {"metrics", "Helm's Secrets", "Helm's ConfigMaps"}


@pytest.fixture(scope="module")
def cluster():
    with sandbox.scratch() as folder:
        lab_cluster.up(folder, version="1.23", node="none")
        cluster = Cluster(folder)
        cluster.least = lab_cluster.kubeconfig_for(folder, RBAC / "read.yml", "default", "unstuck-read")
        yield cluster


@contextmanager
def having(cluster, *items):
    cluster.apply(*items)
    try:
        yield
    finally:
        for item in reversed(items):
            cluster.delete(f"{path_of(item)}?gracePeriodSeconds=0")


def item(api_version, kind, name, namespace=None, labels=None, **content):
    metadata = {"name": name, "labels": labels or {}, **({"namespace": namespace} if namespace else {})}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **content}


def found(cluster, target, id_):
    diagnosis = check_upgrade(target, kubeconfig=cluster.kubeconfig)
    return {finding.subject: finding for finding in diagnosis.findings if finding.id == id_}


def test_the_next_minor_passes_and_no_other(cluster, controller):
    run = controller.run("preflight", unstuck_kubeconfig=str(cluster.kubeconfig), unstuck_target_version="v1.24.17")
    assert (run.ids, run.report["skipped"]) == (set(), [])
    assert "downgrade" in found(cluster, "1.22", "version-skew")["control plane"].summary
    assert "skips 1.24" in found(cluster, "1.25", "version-skew")["control plane"].summary


def test_a_clients_request_counts_and_the_controllers_own_do_not(cluster):
    watched = 'apiserver_requested_deprecated_apis{group="policy",removed_release="1.25",resource="podsecuritypolicies"'
    wait_for("the controllers to list every kind", lambda: watched in cluster.get("/metrics"))
    assert not {"podsecuritypolicies.v1beta1.policy", "cronjobs.v1beta1.batch"} & set(
        found(cluster, "1.25", "api-removed")
    )
    cluster.get("/apis/batch/v1beta1/cronjobs")
    assert found(cluster, "1.25", "api-removed")["cronjobs.v1beta1.batch"].severity == "blocker"
    assert not found(cluster, "1.24", "api-removed")


def test_helms_records_fail_the_playbook_and_none_of_their_values_is_shown(cluster, controller):
    records = [
        helm_record("Secret", "cart", 1, "deployed", OLD),
        helm_record("ConfigMap", "till", 1, "deployed", OLD),
        helm_record("Secret", "mended", 1, "superseded", OLD),
        helm_record("Secret", "mended", 2, "deployed", OLD.replace("v2beta1", "v2")),
    ]
    with having(cluster, *records):
        variables = {"unstuck_kubeconfig": str(cluster.kubeconfig), "unstuck_target_version": 1.25}
        run = controller.run("preflight", "-vvv", fails=True, **variables)
    subjects = {finding["subject"] for finding in run.findings("api-removed")}
    assert {subject for subject in subjects if "/" in subject} == {"default/cart", "default/till"}
    assert not any(text in run.output + str(run.report) for text in ("a-private-value", records[0]["data"]["release"]))


def test_a_forbidden_part_is_skipped_and_the_example_grants_them_all(cluster):
    def skipped():
        diagnosis = check_upgrade("1.24", kubeconfig=cluster.least)
        assert (diagnosis.findings, diagnosis.unread) == ((), ())
        return {gap.source.removeprefix(f"{cluster.server} ") for gap in diagnosis.skipped}

    assert skipped() >= OWN_PARTS
    cluster.kubectl("apply", "-f", RBAC / "before_upgrade.yml")
    wait_for("the permissions", lambda: not skipped() & OWN_PARTS)


@pytest.mark.parametrize("fault", ["budget", "two budgets", "webhook"])
def test_what_is_predicted_really_refuses_an_eviction(cluster, fault):
    def budget(name, least):
        spec = {"minAvailable": least, "selector": {"matchLabels": {"app": "db"}}}
        return item("policy/v1", "PodDisruptionBudget", name, "default", spec=spec)

    def eviction():
        body = item("policy/v1", "Eviction", "db", "default")
        try:
            cluster.request("POST", f"{path_of(pod)}/eviction?dryRun=All", body)
        except RuntimeError as error:
            return str(error)
        return "evicted"

    hook = {
        "name": "drain.example.com",
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "clientConfig": {"service": {"namespace": "default", "name": "gone"}},
        "rules": [{"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods/eviction"]}],
    }
    guard = item("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "guard", webhooks=[hook])
    items, refusal, id_, words = {
        "budget": ([budget("db", 1)], "disruption budget", "drain-blocked-by-pdb", "allows 0 disruptions"),
        "two budgets": (
            [budget("a", 0), budget("b", 0)],
            "more than one",
            "drain-blocked-by-pdb",
            "selects default/db",
        ),
        "webhook": ([guard], "failed calling webhook", "webhook-blocking", "the eviction of pods in default"),
    }[fault]
    spec = {"nodeName": "w1", "containers": [{"name": "db", "image": lab_cluster.IMAGE}]}
    pod = item("v1", "Pod", "db", "default", {"app": "db"}, spec=spec)

    def predicted():
        findings = found(cluster, "1.24", id_).values()
        return [one for one in findings if one.severity == "blocker" and words in str(one.evidence)]

    with having(cluster, item("v1", "Node", "w1"), pod):
        ready = {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]}
        cluster.patch(f"{path_of(pod)}/status", {"status": ready})
        with having(cluster, *items):
            wait_for("the prediction", predicted)
            wait_for("the refusal", lambda: refusal in eviction())
        wait_for("the eviction", lambda: eviction() == "evicted")
        assert not found(cluster, "1.24", id_)


def test_okds_gates_and_request_counts(cluster):
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    spec = {
        "group": "apiserver.openshift.io",
        "scope": "Cluster",
        "names": {"kind": "APIRequestCount", "plural": "apirequestcounts"},
        "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
    }
    name = "apirequestcounts.apiserver.openshift.io"
    cluster.apply(item("apiextensions.k8s.io/v1", "CustomResourceDefinition", name, spec=spec))
    wait_for("the kind", lambda: cluster.get("/apis/apiserver.openshift.io/v1"))
    cluster.kubectl("apply", "-f", RBAC / "before_upgrade.yml")
    for namespace in ("openshift-config", "openshift-config-managed"):
        cluster.create_namespace(namespace)
    gate, counted = "ack-4.11-kube-1.25-api-removals-in-4.12", "cronjobs.v1beta1.batch"
    count = item("apiserver.openshift.io/v1", "APIRequestCount", counted, status={"requestCount": 3})
    acks = config_map("openshift-config", "admin-acks", {})
    version = item("config.openshift.io/v1", "ClusterVersion", "version", status={"desired": {"version": "4.11.0"}})
    with having(cluster, version, count, acks, config_map("openshift-config-managed", "admin-gates", {gate: "Check."})):
        expected = {("upgrade-blocked", "version"), ("api-removed", counted)}
        wait_for("both faults", lambda: blockers(check_upgrade("4.12", kubeconfig=cluster.least)) == expected)
        cluster.patch(path_of(acks), {"data": {gate: "true"}})
        cluster.patch(path_of(count), {"status": {"requestCount": 0}})
        assert blockers(check_upgrade("4.12", kubeconfig=cluster.least)) == set()
