# SPDX-License-Identifier: GPL-3.0-or-later
"""Pods, claims and quotas. `tests/live/test_workloads.py` shows that a real cluster writes what these objects hold."""

import json
from datetime import datetime, timedelta

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.module_utils._kube.trim import trimmed
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.facts import Cluster
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from support.diagnosing import diagnose_paths
from support.kube import served, service

READ = ("Pod", "Deployment", "PersistentVolumeClaim", "StorageClass", "ResourceQuota", "Event")
IMAGE = "registry.example.com/shop/cart:9"
NO_CPU = "0/2 nodes are available: 2 Insufficient cpu. preemption: 0/2 nodes are available: 2 No preemption victims."
UNREACHABLE = "0/1 nodes are available: 1 node(s) had untolerated taint {node.kubernetes.io/unreachable: }."
CORDONED = "0/2 nodes are available: 1 node(s) were unschedulable, 1 Insufficient memory."
UNBOUND = "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims."
NO_NETWORK = "container runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady"
NO_SANDBOX = 'Failed to create pod sandbox: rpc error: code = Unknown desc = plugin type="bridge" failed (add): no link'
OVER = 'pods "cart-x" is forbidden: exceeded quota: team, requested: cpu=1, used: cpu=1, limited: cpu=1500m'


def ago(seconds):
    return (datetime(2025, 5, 6, 12) - timedelta(seconds=seconds)).strftime("%Y-%m-%dT%H:%M:%SZ")


def state(type_, status, message="", age=3600, **more):
    return {"type": type_, "status": status, "message": message, "lastTransitionTime": ago(age), **more}


def node(name="n1", ready="True", message="", age=86400, **metadata):
    conditions = [state("Ready", ready, message, age, lastHeartbeatTime=ago(0))]
    return served("Node", name, None, status={"conditions": conditions}, **metadata)


def pod(app="cart", number=0, namespace="shop", age=3600, *, status, **spec):
    container = {"name": "main", "image": IMAGE, "resources": {"limits": {"memory": "64Mi"}}}
    return served(
        "Pod",
        f"{app}-7c9d-{number}",
        namespace,
        spec={"containers": [container], "restartPolicy": "Always", **spec},
        status={"phase": "Pending", **status},
        labels={"app": app, "pod-template-hash": "7c9d"},
        ownerReferences=[{"kind": "ReplicaSet", "name": f"{app}-7c9d"}],
        creationTimestamp=ago(age),
    )


def with_container(container, *where, **options):
    return pod(*where, status={"containerStatuses": [{"name": "main", **container}]}, **{"nodeName": "n1"} | options)


def waiting(reason, message="", *where, **options):
    return with_container({"state": {"waiting": {"reason": reason, "message": message}}}, *where, **options)


def ended(code=1, reason="Error", ran=2, since=20):
    return {"terminated": {"exitCode": code, "reason": reason, "startedAt": ago(since + ran), "finishedAt": ago(since)}}


def crashing(*where, restarts=9, last=None, back_off="5m0s", **options):
    now = {"waiting": {"reason": "CrashLoopBackOff", "message": f"back-off {back_off} restarting failed container"}}
    return with_container({"state": now, "lastState": last or ended(), "restartCount": restarts}, *where, **options)


def refused(message, *where, age=3600, reason="Unschedulable", **spec):
    conditions = [state("PodScheduled", "False", message, age, reason=reason)]
    return pod(*where, age=age, status={"conditions": conditions}, **spec)


def event(about, reason, message, age=30, uid=None):
    metadata = about["metadata"]
    involved = {"kind": about["kind"], **metadata, "uid": uid or metadata["uid"]}
    fields = {"type": "Warning", "reason": reason, "message": message, "involvedObject": involved}
    times = {"firstTimestamp": ago(age + 600), "lastTimestamp": ago(age)}
    return served("Event", f"{metadata['name']}.{age}", metadata["namespace"]) | fields | times


def claim(class_="fast", name="data", age=3600, **metadata):
    spec, status = {"storageClassName": class_}, {"phase": "Pending"}
    return served("PersistentVolumeClaim", name, spec=spec, status=status, creationTimestamp=ago(age), **metadata)


def user(message=UNBOUND):
    return refused(message, volumes=[{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}])


def storage(mode="Immediate", provisioner="disk.example.com"):
    return served("StorageClass", "fast", None) | {"volumeBindingMode": mode, "provisioner": provisioner}


def quota(cpu="1500m"):
    return served("ResourceQuota", "team", spec={"hard": {"cpu": cpu}})


def over_quota(app="cart"):
    spec = {"replicas": 2, "template": {"metadata": {"labels": {"app": app}}}}
    return served("Deployment", app, spec=spec, status={"conditions": [state("ReplicaFailure", "True", OVER)]})


def found(*items, read=READ):
    by_kind = {kind: [] for kind in read}
    for item in items:
        by_kind.setdefault(item["kind"], []).append(trimmed(item["kind"], item))
    diagnosis = diagnose(Evidence(Cluster("https://api.example.com", True, by_kind, ago(0))))
    assert not diagnosis.skipped
    return diagnosis.findings


CREATING, BACKING_OFF = waiting("ContainerCreating"), waiting("ImagePullBackOff", f'Back-off pulling image "{IMAGE}"')
SET = served("StatefulSet", "db", spec={"replicas": 2}, status={"replicas": 1})
JOB = served("Job", "backup-29104560")
FAULTS = [
    ("pod-crash-loop", "exit code 1, after 9 restarts", [crashing()]),
    ("pod-crash-loop", "(OOMKilled) at its limit of 64Mi", [crashing(last=ended(137, "OOMKilled"))]),
    ("pod-crash-loop", "exit code 0", [with_container({"state": ended(0, "Completed"), "restartCount": 4})]),
    (
        "pod-crash-loop",
        "exit code 1",
        [with_container({"state": {"running": {}}, "lastState": ended(), "restartCount": 4})],
    ),
    ("image-pull-failed", "policy is Never", [waiting("ErrImageNeverPull", age=1)]),
    ("image-pull-failed", "not a valid name", [waiting("InvalidImageName")]),
    (
        "image-pull-failed",
        "(manifest unknown)",
        [BACKING_OFF, event(BACKING_OFF, "Failed", f'Failed to pull image "{IMAGE}": manifest unknown')],
    ),
    ("pod-unschedulable", "no node: 0/2 nodes are available: 2 Insufficient cpu.", [refused(NO_CPU)]),
    ("pod-unschedulable", "were unschedulable", [refused(CORDONED)]),
    ("pod-stuck-creating", "sandbox (no link)", [CREATING, event(CREATING, "FailedCreatePodSandBox", NO_SANDBOX)]),
    (
        "pod-stuck-creating",
        "Multi-Attach",
        [
            CREATING,
            event(CREATING, "FailedAttachVolume", 'Multi-Attach error for volume "pvc-1"', age=3000),
            event(CREATING, "FailedMount", "Unable to attach or mount volumes: timed out waiting for the condition"),
        ],
    ),
    ("pod-stuck-creating", '"db" not found', [waiting("CreateContainerConfigError", 'secret "db" not found')]),
    ("pod-stuck-creating", "no warning", [CREATING, event(CREATING, "FailedMount", "of its forerunner", uid="other")]),
    ("pvc-pending", "has no storage class", [claim(""), user()]),
    ("pvc-pending", "provisioner disk.example.com", [claim(), user(), storage()]),
    (
        "pvc-pending",
        "makes no volumes",
        [
            claim(),
            user("0/1 nodes are available: 1 node(s) didn't find available persistent volumes to bind."),
            storage("WaitForFirstConsumer", "kubernetes.io/no-provisioner"),
        ],
    ),
    (
        "pvc-pending",
        "shop/data does not exist",
        [user('0/1 nodes are available: persistentvolumeclaim "data" not found.')],
    ),
    ("resource-quota-exceeded", "Deployment shop/cart: requested: cpu=1", [over_quota(), quota()]),
    ("resource-quota-exceeded", "StatefulSet shop/db", [SET, event(SET, "FailedCreate", OVER), quota()]),
    ("resource-quota-exceeded", "CronJob shop/backup:", [JOB, event(JOB, "FailedCreate", OVER), quota()]),
]


@pytest.mark.parametrize(("id_", "words", "items"), FAULTS)
def test_a_fault_is_one_finding_with_its_reason(id_, words, items):
    (finding,) = found(node(), *items)
    assert (finding.id, finding.severity != "info") == (id_, True)
    assert words in finding.summary


@pytest.mark.parametrize("dump", [yaml.safe_dump, lambda document: json.dumps(document, indent=2)])
@pytest.mark.parametrize(("id_", "words", "items"), FAULTS)
def test_a_dump_gives_the_same_finding_once(id_, words, items, dump, tmp_path):
    bound = claim(name="other") | {"status": {"phase": "Bound"}}
    listed = {"apiVersion": "v1", "kind": "List", "items": [node(), bound, *items]}
    (tmp_path / "dump.txt").write_text(dump(json.loads(json.dumps(listed))))
    diagnosis = diagnose_paths(tmp_path / "dump.txt")
    assert [(one.id, words in one.summary) for one in diagnosis.findings] == [(id_, True)]
    assert all(failure.step for failure in diagnosis.failures)


@pytest.mark.parametrize(
    "items",
    [
        [crashing(restarts=1)],
        [crashing(back_off="10s")],
        [crashing(), node(age=40)],
        [waiting("ErrImagePull", "i/o timeout", age=5)],
        [refused(NO_CPU, age=5)],
        [refused(CORDONED, age=300)],
        [claim(age=5)],
        [claim(age=60), storage()],
        [over_quota(), quota("2")],
        [over_quota()],
        [node(ready="False", message="container runtime status check may not have completed yet", age=20)],
        [node(ready="False", message=NO_NETWORK, age=20)],
        [node(ready="Unknown", age=400, annotations={"machineconfiguration.openshift.io/state": "Working"}), CREATING],
    ],
)
def test_what_is_young_or_already_mended_is_only_information(items):
    assert [finding.severity for finding in found(*items)] == ["info"]


@pytest.mark.parametrize(
    "items",
    [
        [waiting("ContainerCreating", age=200)],
        [CREATING, node(age=30)],
        [young := waiting("ContainerCreating", age=20), event(young, "FailedMount", "failed to sync cache", age=5)],
        [with_container({"state": {"running": {}}, "lastState": ended(since=7200), "restartCount": 40})],
        [with_container({"state": ended(ran=86400), "restartCount": 40})],
        [with_container({"state": ended(0, "Completed"), "restartCount": 4}, restartPolicy="OnFailure")],
        [pod(status={"phase": "Failed", "containerStatuses": [{"state": ended(), "restartCount": 5}]})],
        [pod(status=CREATING["status"] | {"initContainerStatuses": [{"state": {"running": {}}}]})],
        [refused("Scheduling is blocked due to non-empty scheduling gates", reason="SchedulingGated")],
        [claim(), storage("WaitForFirstConsumer")],
        [SET | {"status": {"replicas": 2}}, event(SET, "FailedCreate", OVER), quota()],
        [JOB | {"status": {"active": 1}}, event(JOB, "FailedCreate", OVER), quota()],
    ],
)
def test_what_is_no_fault(items):
    assert not found(*items)


def test_a_new_node_does_not_excuse_a_pod_that_has_only_ever_crashed():
    assert [finding.severity for finding in found(node(age=70), crashing(age=60))] == ["blocker"]


def test_a_class_is_missing_only_when_the_classes_were_read_and_an_unused_claim_blocks_nothing():
    assert not found(claim(), read=["Pod"])
    (finding,) = found(claim())
    assert (finding.severity, "fast does not exist" in finding.summary) == ("warning", True)


def test_a_claim_that_waits_for_its_pod_does_not_hide_why_the_pod_fits_nowhere():
    assert [one.id for one in found(claim(), storage("WaitForFirstConsumer"), user(NO_CPU))] == ["pod-unschedulable"]


def test_400_pods_on_a_dead_node_are_one_finding():
    stranded = [crashing(f"app{number % 40}", number) for number in range(400)]
    homeless = [refused(UNREACHABLE, f"app{number}", 999) for number in range(40)]
    (finding,) = found(node(ready="Unknown"), *stranded, *homeless)
    assert finding.id == "node-not-ready"
    assert "400 pods. 40 pods cannot be scheduled" in finding.summary


def test_a_dead_node_explains_only_the_services_and_pods_that_need_it():
    beside = [service({"app": "cart"}, name="cart"), service({"app": "nothing"}, name="typo")]
    pending = [refused(UNREACHABLE[:-1] + ", 1 Insufficient cpu.", "db")]
    findings = found(node(ready="Unknown"), CREATING, *beside, *pending, refused(NO_CPU, "big"))
    explained = {one.subject for one in findings if "node-not-ready" in one.caused_by}
    assert {"shop/typo", "shop/big"} < {one.subject for one in findings}
    assert explained == {"shop/cart", "shop/db"}


def test_the_network_agent_explains_its_node_and_another_crash_does_not():
    down = node(ready="False", message=NO_NETWORK)
    first, second = found(down, crashing("calico-node", 0, "kube-system", hostNetwork=True), CREATING)
    assert (first.id, second.id, second.caused_by) == ("pod-crash-loop", "node-not-ready", ("pod-crash-loop",))
    assert not any(one.caused_by for one in found(down, crashing("exporter", hostNetwork=True)))


def test_pods_are_grouped_by_owner_and_by_a_reason_that_many_owners_share():
    (finding,) = found(*(crashing("cart", number) for number in range(30)))
    assert (finding.subject, "30 pods of the Deployment shop/cart" in finding.summary) == ("shop/cart", True)
    apps = [f"app{number}" for number in range(5)]
    creating = [waiting("ContainerCreating", "", f"new-{app}") for app in apps]
    findings = found(
        *(waiting("ErrImagePull", "dial tcp: i/o timeout", app) for app in apps),
        *(refused(NO_CPU, f"big-{app}") for app in apps),
        *creating,
        *(event(one, "FailedCreatePodSandBox", NO_SANDBOX) for one in creating),
        *(claim(name=app) for app in apps),
        *map(over_quota, apps),
        quota(),
    )
    subjects = ["Insufficient cpu", "fast", "n1", "registry.example.com", "shop/team"]
    assert sorted(finding.subject for finding in findings) == subjects


def test_the_platform_comes_before_an_application_even_of_the_same_cause():
    findings = found(
        waiting("InvalidImageName", "", "cart"),
        crashing("blog"),
        crashing("coredns", 0, "kube-system"),
        refused(NO_CPU, "router", 0, "openshift-ingress"),
    )
    assert {one.subject for one in findings[:2]} == {"kube-system/coredns", "openshift-ingress/router"}


def test_a_service_is_explained_by_its_own_pods_and_not_by_a_namesake():
    def causes(selector, *items):
        return found(service(selector, name="cart"), *items)[-1].caused_by

    port = {"containers": [{"name": "main", "ports": [{"name": "http"}]}]}
    assert causes({"app": "cart"}, crashing(**port)) == ("pod-crash-loop",)
    assert causes({"app": "cart"}, over_quota(), quota()) == ("resource-quota-exceeded",)
    assert not any(one.caused_by for one in found(service({"app": "crat"}, name="cart"), crashing()))


@pytest.mark.parametrize(("namespace", "causes"), [("openshift-image-registry", ("image-pull-failed",)), ("shop", ())])
def test_an_operator_is_explained_only_by_pods_in_its_namespace(namespace, causes):
    operator = served("ClusterOperator", "image-registry", None, status={"conditions": [state("Available", "False")]})
    failing = waiting("ErrImagePull", "lookup image-registry.svc: no such host", "app", 0, namespace)
    assert next(one for one in found(operator, failing) if one.id == "operator-unhealthy").caused_by == causes


def test_a_must_gather_gives_its_events_and_a_cured_pods_warning_is_silent(tmp_path):
    cured = pod("blog", status={"phase": "Running", "conditions": [state("Ready", "True")]})
    events = [
        event(CREATING, "FailedMount", 'MountVolume.SetUp failed for volume "tls" : secret "tls" not found'),
        event(cured, "Failed", f'Failed to pull image "{IMAGE}": not found'),
    ]
    core = tmp_path / "must-gather/image/namespaces/shop/core"
    core.mkdir(parents=True)
    for kind, items in (("Pod", [CREATING, cured]), ("Event", events)):
        document = json.loads(json.dumps({"apiVersion": "v1", "kind": f"{kind}List", "items": items}))
        (core / f"{kind.lower()}s.yaml").write_text("---\n" + yaml.safe_dump(document))
    (finding,) = diagnose_paths(tmp_path / "must-gather").findings
    assert 'secret "tls" not found' in finding.summary
    assert finding.evidence[0].source.endswith("core/events.yaml")


def test_a_table_pasted_beside_a_dump_still_counts(tmp_path):
    table = "$ kubectl get pods\nblog-5d4f-x2   0/1   ImagePullBackOff   0   7m\n"
    (tmp_path / "paste.txt").write_text(f"$ kubectl get pod -o yaml\n{yaml.safe_dump(crashing())}{table}")
    assert {one.id for one in diagnose_paths(tmp_path / "paste.txt").findings} == {
        "pod-crash-loop",
        "image-pull-failed",
    }
