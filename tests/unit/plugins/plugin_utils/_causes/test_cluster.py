# SPDX-License-Identifier: GPL-3.0-or-later
import json
import re
import shlex

import pytest

from support.diagnosing import diagnose_text
from support.kube import conditions, diagnose_objects, pod, served, service

WEB = {"app": "web"}


def only(*items, **options):
    (finding,) = diagnose_objects(*items, **options)
    return finding


def patch_in(finding):
    return json.loads(shlex.split(re.search(r"`(kubectl [^`]* patch [^`]*)`", finding.advice)[1])[-1])


def workload(kind, labels, status=None, **spec):
    return served(kind, "web", spec={"template": {"metadata": {"labels": labels}}, **spec}, status=status)


@pytest.mark.parametrize(
    ("selector", "difference", "change"),
    [
        ({"app": "wbe"}, "app=web in place of app=wbe", {"app": "web"}),
        ({"name": "web"}, "app=web in place of name=web", {"name": None, "app": "web"}),
        ({"app": "web", "track": "blue"}, "lacks track=blue", {"track": None}),
        ({"run": "site"}, "lacks run=site", {"run": None, "app": "web"}),
    ],
)
def test_the_nearest_pod_and_its_label_are_named_with_the_patch(selector, difference, change):
    others = pod("db-0", {"app": "db"}), service({"app": "db"}, name="db")
    finding = only(service(selector), *others, pod("web-1", WEB | {"pod-template-hash": "5f"}))
    assert (finding.id, finding.subject, finding.confidence) == ("service-no-endpoints", "shop/web", "confirmed")
    assert "web-1" in finding.summary
    assert difference in finding.summary
    assert patch_in(finding) == {"spec": {"selector": change}}


def test_pods_in_another_namespace_get_no_patch_towards_an_unrelated_pod():
    finding = only(service(WEB), pod("web-1", WEB, "staging"), pod("db-0", {"app": "postgres"}))
    assert "in the namespace staging" in finding.summary
    assert "patch" not in finding.advice


@pytest.mark.parametrize(
    ("status", "why"),
    [
        (conditions(PodScheduled=("False", "Insufficient cpu")), "cannot be scheduled (Insufficient cpu)"),
        ({"containerStatuses": [{"name": "web", "state": {"waiting": {"reason": "ErrImagePull"}}}]}, "ErrImagePull"),
        ({"initContainerStatuses": [{"name": "init", "state": {"terminated": {"exitCode": 3}}}]}, "exit code 3"),
        ({"containerStatuses": [{"name": "web", "ready": False, "state": {"running": {}}}]}, "readiness probe"),
    ],
)
def test_why_the_pods_are_not_ready(status, why):
    finding = diagnose_objects(service(WEB), pod("web-1", WEB, status=status))[-1]
    assert (finding.id, why in finding.summary) == ("service-no-endpoints", True)


def test_a_workload_that_cannot_make_pods_is_not_a_wrong_selector():
    deployment = workload("Deployment", WEB, conditions(ReplicaFailure=("True", "exceeded quota")), replicas=2)
    assert "has no pods (exceeded quota)" in only(service(WEB), deployment, pod("db-0", {"app": "db"})).summary


def test_an_old_replica_set_does_not_excuse_an_old_selector():
    old = workload("ReplicaSet", {"app": "web-v1"}, replicas=0)
    old["metadata"]["ownerReferences"] = [{"kind": "Deployment"}]
    assert only(service({"app": "web-v1"}), old, pod("web-1", WEB)).id == "service-no-endpoints"


@pytest.mark.parametrize(
    "items",
    [
        [service(WEB), pod("web-1", WEB), pod("web-2", WEB, ports=(), status={"phase": "Pending"})],
        [service(WEB, clusterIP="None")],
        [service(WEB, type="ExternalName")],
        [service({})],
        [service(WEB), workload("Deployment", WEB, replicas=0)],
        [
            service(WEB),
            workload("Deployment", WEB, replicas=0),
            pod("w", WEB, deletionTimestamp="2025-01-01T00:00:00Z"),
        ],
        [service(WEB | {"statefulset.kubernetes.io/pod-name": "web-0"}), workload("StatefulSet", WEB, replicas=0)],
        [service(WEB), workload("DaemonSet", WEB, {"desiredNumberScheduled": 0})],
        [service(WEB), pod("job-1", WEB, status={"phase": "Succeeded"})],
        [service(WEB, publishNotReadyAddresses=True), pod("web-1", WEB, status={"phase": "Running"})],
        [service(WEB, {"port": 80, "targetPort": 3000}), pod("web-1", WEB, ports=())],
    ],
)
def test_what_is_no_fault(items):
    assert not diagnose_objects(*items)


def test_without_the_pods_nothing_is_concluded_and_without_the_workloads_less():
    assert not diagnose_objects(service(WEB), read=())
    assert only(service(WEB), read=["Pod"]).confidence == "possible"


def test_a_service_that_an_openshift_operator_left_idle_is_only_information():
    assert only(service(WEB, namespace="openshift-machine-api")).severity == "info"


@pytest.mark.parametrize(
    ("port", "confidence", "change"),
    [
        ({"port": 80, "targetPort": "web"}, "confirmed", ("targetPort", "http")),
        ({"port": 80, "targetPort": 8081}, "likely", ("targetPort", "http")),
        ({"port": 80}, "likely", ("targetPort", "http")),
        ({"port": 80, "targetPort": 8080, "protocol": "UDP"}, "likely", ("protocol", "TCP")),
    ],
)
def test_a_port_that_the_pods_lack(port, confidence, change):
    finding = only(service(WEB, port), pod("web-1", WEB))
    assert (finding.id, finding.confidence) == ("service-port-mismatch", confidence)
    assert "8080/TCP (http)" in finding.summary
    assert patch_in(finding) == [{"op": "add", "path": f"/spec/ports/0/{change[0]}", "value": change[1]}]


def test_an_undeclared_second_port_is_only_possible_and_is_not_sent_to_the_first():
    finding = only(service(WEB, {"port": 8080}, {"port": 9153}), pod("web-1", WEB))
    assert finding.confidence == "possible"
    assert "patch" not in finding.advice


def operator(name, **states):
    return served("ClusterOperator", name, None, status=conditions(**{"Available": "True"} | states))


def upgrade(message):
    status = conditions(Progressing=("True", message)) | {"desired": {"version": "4.16.1"}, "history": [{}, {}]}
    return served("ClusterVersion", "version", None, status=status)


def test_the_operator_that_holds_up_an_upgrade_comes_first_then_those_that_others_need():
    findings = diagnose_objects(
        operator("console", Available="False"),
        operator("dns"),
        operator("ingress", Available="False"),
        operator("monitoring", Degraded=("True", "no storage")),
        operator("samples", Degraded="True"),
        upgrade("Unable to apply 4.16.1: wait has exceeded 40 minutes for these operators: monitoring"),
    )
    assert [finding.subject for finding in findings] == ["monitoring", "ingress", "console", "samples"]
    assert findings[0].summary == "The operator monitoring holds up the upgrade to 4.16.1 and is degraded: no storage."
    assert findings[-1].severity == "warning"


@pytest.mark.parametrize(
    ("tail", "severity"), [("", "info"), (" over 30 minutes which is longer than expected", "blocker")]
)
def test_an_operator_that_is_only_updating_is_a_fault_once_it_takes_too_long(tail, severity):
    version = upgrade(f"Working towards 4.16.1: 9 of 90 done (10% complete), waiting on etcd{tail}")
    assert only(operator("etcd", Progressing="True"), version).severity == severity


def test_a_node_that_is_not_ready_explains_the_operator_that_names_it():
    node = served("Node", "worker1", None, status=conditions(Ready=("Unknown", "Kubelet stopped posting node status.")))
    first, second = diagnose_objects(operator("dns", Available=("False", "No pod runs on worker1.")), node)
    assert (first.id, first.subject, second.caused_by) == ("node-not-ready", "worker1", ("node-not-ready",))
    assert "stopped reporting" in first.advice


@pytest.mark.parametrize(
    ("cordoned", "allowed", "selector", "severities"),
    [
        (True, 0, {"matchLabels": WEB}, ["blocker"]),
        (True, 0, {"matchExpressions": [{"key": "app", "operator": "NotIn", "values": ["db"]}]}, ["blocker"]),
        (True, 0, {"matchExpressions": [{"key": "app", "operator": "DoesNotExist"}]}, ["info"]),
        (False, 0, {"matchLabels": WEB}, ["info"]),
        (True, 1, {"matchLabels": WEB}, []),
    ],
)
def test_a_budget_blocks_only_a_pod_on_a_cordoned_node(cordoned, allowed, selector, severities):
    status = {"disruptionsAllowed": allowed, "expectedPods": 1, "desiredHealthy": 1 - allowed, "currentHealthy": 1}
    budget = served("PodDisruptionBudget", "web", spec={"selector": selector}, status=status)
    node = served("Node", "worker1", None, spec={"unschedulable": cordoned})
    assert [finding.severity for finding in diagnose_objects(budget, node, pod("web-1", WEB))] == severities


def test_of_an_installers_log_only_its_last_word_counts():
    waiting = "DEBUG Still waiting for the cluster to initialize: Cluster operators {} are not available\n"
    text = waiting.format("dns, console, ingress") + waiting.format("console, ingress")
    assert [(one.subject, one.confidence) for one in diagnose_text(text).findings] == [
        ("ingress", "possible"),
        ("console", "possible"),
    ]


def test_one_node_becoming_ready_does_not_clear_another():
    text = "a   NotReady   <none>   5m   v1.31.4\nb   Ready   <none>   5m   v1.31.4\n"
    assert [(one.subject, one.severity) for one in diagnose_text(text).findings] == [("a", "blocker")]


def test_operators_that_are_listed_when_bootstrap_fails_are_only_possible():
    text = (
        "ERROR Cluster operator ingress Available is False with X: y\nERROR Bootstrap failed to complete: timed out\n"
    )
    assert {one.id: one.confidence for one in diagnose_text(text).findings}["operator-unhealthy"] == "possible"
