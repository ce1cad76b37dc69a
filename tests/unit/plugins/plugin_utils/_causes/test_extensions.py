# SPDX-License-Identifier: GPL-3.0-or-later
"""Webhooks, APIServices and namespaces, as objects. `tests/live/test_extensions.py` has a real server write them."""

from datetime import datetime, timedelta

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.module_utils._kube.admission import Hook, Request
from ansible_collections.unstuck.k8s.plugins.module_utils._kube.trim import trimmed
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.facts import Cluster
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from support.diagnosing import diagnose_paths
from support.kube import served, service

IDS = ("webhook-blocking", "apiservice-unavailable", "namespace-terminating")
LABELS = {"app": "guard"}
SERVICE = service(LABELS, {"port": 443}, name="guard")
REFERENCE = {"namespace": "shop", "name": "guard", "port": 443}
RULE = {"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods"]}
FAILED_CALL = 'Internal error occurred: failed calling webhook "check.example.com": failed to call webhook: EOF'
DISCOVERY = (
    "Discovery failed for some groups, 2 failing: unable to retrieve the complete list of server APIs: "
    "other.example.com/v2: the server is currently unable to handle the request, "
    "usage.example.com/v1: stale GroupVersion discovery: usage.example.com/v1"
)
FINALIZERS = "Some content in the namespace has finalizers remaining: example.com/archive in 2 resource instances"


def ago(seconds):
    return (datetime(2025, 5, 6, 12) - timedelta(seconds=seconds)).strftime("%Y-%m-%dT%H:%M:%SZ")


def state(type_, status, age=3600, **more):
    return {"type": type_, "status": status, "lastTransitionTime": ago(age), **more}


def hook(kind="Validating", **fields):
    entry = {"name": "check.example.com", "failurePolicy": "Fail", "clientConfig": {"service": REFERENCE}}
    return served(f"{kind}WebhookConfiguration", "policy", None) | {"webhooks": [entry | {"rules": [RULE]} | fields]}


def pod(ready="False", age=3600, waiting=None, restarts=0, **metadata):
    container = {"name": "guard", "restartCount": restarts, "state": {"waiting": waiting} if waiting else {}}
    status = {"phase": "Running", "conditions": [state("Ready", ready, age)], "containerStatuses": [container]}
    return served("Pod", "guard-x", status=status, labels=LABELS, creationTimestamp=ago(86400), **metadata)


def crashing(pause):
    return pod(age=5, restarts=9, waiting={"reason": "CrashLoopBackOff", "message": f"back-off {pause} restarting"})


def deployment(*conditions, replicas=1):
    spec = {"replicas": replicas, "template": {"metadata": {"labels": LABELS}}}
    return served("Deployment", "guard", spec=spec, status={"conditions": list(conditions)})


def endpoints(ready):
    item = served("EndpointSlice", "guard-1", labels={"kubernetes.io/service-name": "guard"})
    return item | {"endpoints": [{"conditions": {"ready": ready}}]}


def api(reason="ServiceNotFound", age=3600, status="False", reference=REFERENCE, **metadata):
    conditions = {"conditions": [state("Available", status, age, reason=reason)]}
    return served(
        "APIService", "v1.usage.example.com", None, spec={"service": reference}, status=conditions, **metadata
    )


def leaving(age=3600, **messages):
    conditions = [state(f"Namespace{type_}", "True", age, message=text) for type_, text in messages.items()]
    return served("Namespace", "shop", None, status={"conditions": conditions}, deletionTimestamp=ago(age))


def checked(diagnosis):
    assert not [item for item in diagnosis.skipped if item.source.startswith("rule ")]
    return diagnosis


def live(*items, read=("Service", "Pod", "Deployment", "EndpointSlice"), partial=()):
    by_kind = {kind: [] for kind in read}
    for item in items:
        by_kind.setdefault(item["kind"], []).append(trimmed(item["kind"], item))
    return checked(diagnose(Evidence(Cluster("https://api.example.com", True, by_kind, ago(0), partial)), only=IDS))


def dumped(folder, files):
    for name, items in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(yaml.safe_dump({"apiVersion": "v1", "items": items, "kind": "List"}, width=999))
    return [finding for finding in checked(diagnose_paths(folder)).findings if finding.id in IDS]


@pytest.mark.parametrize("kind", ["Validating", "Mutating"])
@pytest.mark.parametrize(
    ("items", "severity", "words"),
    [
        ([], "blocker", "shop/guard does not exist"),
        ([SERVICE], "blocker", "selects no running pod"),
        ([service(LABELS, {"port": 8443}, name="guard"), pod("True")], "blocker", "has no port 443"),
        ([service({}, {"port": 443}, name="guard"), endpoints(False)], "blocker", "it has no selector"),
        ([SERVICE, pod()], "blocker", "guard-x is not Ready"),
        ([SERVICE, crashing("2m40s")], "blocker", "keeps crashing"),
        ([SERVICE, pod(age=5, waiting={"reason": "ImagePullBackOff"})], "blocker", "cannot get its image"),
        ([SERVICE, deployment(replicas=0)], "blocker", "scaled to zero"),
        ([SERVICE, deployment(state("ReplicaFailure", "True", 5))], "blocker", "Deployment guard has no pods"),
        ([SERVICE, pod(deletionTimestamp=ago(3600))], "blocker", "selects no running pod"),
        ([SERVICE, pod(age=40)], "info", "guard-x is starting"),
        ([SERVICE, crashing("10s")], "info", "guard-x is starting"),
        ([SERVICE, deployment(state("Available", "False", 2))], "info", "replacing its pods"),
        ([SERVICE, deployment(), pod("True", deletionTimestamp=ago(-20))], "info", "replacing its pods"),
    ],
)
def test_a_hook_without_a_backend_blocks_unless_one_is_on_its_way(kind, items, severity, words):
    (finding,) = live(hook(kind), *items).findings
    assert (finding.subject, finding.severity) == ("policy/check.example.com", severity)
    assert words in finding.summary
    assert bool(finding.remedy and finding.target) == (severity == "blocker")


@pytest.mark.parametrize(
    "items",
    [
        [hook(), SERVICE, pod("True")],
        [hook(), service({}, {"port": 443}, name="guard"), endpoints(True)],
        [hook(failurePolicy="Ignore")],
        [hook(rules=[])],
    ],
)
def test_a_hook_that_serves_or_fails_open_is_no_fault(items):
    diagnosis = live(*items)
    assert (diagnosis.findings, diagnosis.skipped) == ((), ())


@pytest.mark.parametrize(
    ("items", "options", "words"),
    [
        ([hook(clientConfig={"url": "https://check.example.com/s3cret"})], {}, "called by a URL"),
        ([hook(), service({}, name="guard", type="ExternalName")], {}, "ExternalName"),
        ([hook()], {"read": ("Pod",)}, "was not read"),
        ([hook()], {"partial": ("Service",)}, "was not read"),
        ([hook(), SERVICE], {"read": ()}, "was not read"),
    ],
)
def test_what_objects_cannot_show_is_skipped(items, options, words):
    diagnosis = live(*items, **options)
    (skipped,) = diagnosis.skipped
    assert (diagnosis.findings, words in skipped.reason, "s3cret" in skipped.reason) == ((), True, False)


OWN, OTHER = service({}, name="kubernetes", namespace="default"), service({}, name="db", namespace="data")
NAMESPACES = [served("Namespace", name, None) for name in ("default", "kube-system", "kube-public", "kube-node-lease")]


@pytest.mark.parametrize(
    ("files", "is_found"),
    [
        ({}, False),
        ({"services.yaml": [OWN]}, False),
        ({"services.yaml": [OTHER]}, False),
        ({"services.yaml": [OWN, OTHER]}, True),
        ({"services.yaml": [service({}, name="cart")]}, True),
        ({"namespaces.yaml": NAMESPACES}, True),
        ({"namespaces.yaml": [*NAMESPACES, served("Namespace", "shop", None)]}, False),
    ],
)
def test_a_dump_shows_a_missing_service_only_where_it_would_hold_it(tmp_path, files, is_found):
    found = dumped(tmp_path, {"hooks.yaml": [hook()], **files})
    assert [(one.confidence, one.target) for one in found] == [("likely", None)] * is_found


def test_a_must_gather_is_judged_only_in_the_namespaces_that_it_chose(tmp_path):
    files = {
        "cluster-scoped-resources/admissionregistration.k8s.io/validatingwebhookconfigurations/policy.yaml": [hook()],
        "namespaces/default/core/services.yaml": [OWN],
        "namespaces/data/core/services.yaml": [OTHER],
    }
    assert dumped(tmp_path, files) == []
    files |= {"namespaces/shop/core/services.yaml": [SERVICE]}
    files["namespaces/shop/core/endpoints.yaml"] = [served("Endpoints", "guard")]
    assert [one.subject for one in dumped(tmp_path, files)] == ["policy/check.example.com"]


def test_a_line_is_dropped_only_when_objects_have_told_its_fault(tmp_path):
    (tmp_path / "apply.log").write_text(f"Error from server (InternalError): {FAILED_CALL}\n")
    assert [one.subject for one in dumped(tmp_path, {"all.yaml": [hook(), SERVICE, endpoints(False)]})] == [
        "policy/check.example.com"
    ]
    (finding,) = dumped(tmp_path, {"all.yaml": [hook(), SERVICE, endpoints(True)]})
    assert finding.summary.startswith("The API server cannot call")


EVICTION = Request("CREATE", "v1", "pods/eviction", "shop")
NEW_POD = Request("CREATE", "v1", "pods", "shop", {"tier": "web"})
NODE = Request("UPDATE", "v1", "nodes")
ANYTHING = {key: ["*"] for key in RULE}
NOT_SHOP = {"matchExpressions": [{"key": "kubernetes.io/metadata.name", "operator": "NotIn", "values": ["shop"]}]}


@pytest.mark.parametrize(
    ("fields", "covered"),
    [
        ({}, [NEW_POD]),
        ({"rules": [ANYTHING]}, [NEW_POD, NODE]),
        ({"rules": [ANYTHING | {"resources": ["*/*"]}]}, [EVICTION, NEW_POD, NODE]),
        ({"rules": [RULE | {"resources": ["pods/*"]}]}, [EVICTION, NEW_POD]),
        ({"rules": [ANYTHING | {"scope": "Cluster"}]}, [NODE]),
        ({"rules": [ANYTHING | {"apiGroups": ["apps"]}]}, []),
        ({"rules": [ANYTHING], "namespaceSelector": NOT_SHOP}, [NODE]),
        ({"namespaceSelector": {"matchLabels": {"checked": "yes"}}}, [NEW_POD]),
        ({"rules": [ANYTHING], "objectSelector": {"matchLabels": {"tier": "web"}}}, [NEW_POD]),
    ],
)
def test_which_requests_a_hook_covers(fields, covered):
    one = Hook("ValidatingWebhookConfiguration", {}, hook(**fields)["webhooks"][0])
    assert [request for request in (EVICTION, NEW_POD, NODE) if one.covers(request, {"checked": "yes"})] == covered


@pytest.mark.parametrize(
    ("items", "severity", "has_repair"),
    [
        ([api(age=2)], "blocker", True),
        ([api(labels={"kube-aggregator.kubernetes.io/automanaged": "true"})], "blocker", False),
        ([api(reference={"namespace": "openshift-apiserver", "name": "api"})], "blocker", False),
        ([api("MissingEndpoints", age=2), SERVICE], "blocker", False),
        ([api("FailedDiscoveryCheck"), SERVICE, pod("True")], "blocker", False),
        ([api("FailedDiscoveryCheck", age=20), SERVICE, pod("True")], "info", False),
        ([api("MissingEndpoints", age=20), SERVICE, pod(age=20)], "info", False),
    ],
)
def test_only_an_api_whose_service_is_gone_is_offered_for_removal(items, severity, has_repair):
    (finding,) = live(*items).findings
    assert (finding.id, finding.severity, bool(finding.remedy)) == (IDS[1], severity, has_repair)


def test_an_available_api_and_a_namespace_that_is_just_going_are_no_fault():
    assert live(api("Passed", status="True"), SERVICE, leaving(age=3)).findings == ()


@pytest.mark.parametrize(
    ("items", "severity", "caused_by", "words"),
    [
        ([leaving(FinalizersRemaining=FINALIZERS)], "blocker", (), "example.com/archive"),
        ([leaving(FinalizersRemaining=FINALIZERS), api()], "blocker", (), "example.com/archive"),
        ([leaving(20, FinalizersRemaining=FINALIZERS)], "info", (), "example.com/archive"),
        ([leaving(ContentRemaining="pods. has 1"), pod(deletionTimestamp=ago(-900))], "info", (), "pods. has 1"),
        ([leaving()], "blocker", (), "No condition says"),
        ([leaving(9, DeletionDiscoveryFailure=DISCOVERY), api()], "blocker", (IDS[1],), "v2.other.example.com, v1."),
        ([leaving(9, DeletionContentFailure=FAILED_CALL), hook()], "blocker", (IDS[0],), "check.example.com"),
    ],
)
def test_a_namespace_names_what_holds_it(items, severity, caused_by, words):
    finding = next(one for one in live(*items).findings if one.id == IDS[2])
    assert (finding.subject, finding.severity, finding.caused_by) == ("shop", severity, caused_by)
    assert words in finding.summary


@pytest.mark.parametrize("apis", [[api()], []])
def test_a_dump_without_a_clock_tells_each_fault_once(tmp_path, apis):
    held = leaving(DeletionDiscoveryFailure=DISCOVERY.replace("other.example.com/v2", "usage.example.com/v1"))
    found = dumped(tmp_path, {"all.yaml": [*apis, held]})
    assert [(one.id, one.severity, one.caused_by) for one in found] == [
        (IDS[1], "blocker", ()),
        (IDS[2], "blocker", (IDS[1],)),
    ]
