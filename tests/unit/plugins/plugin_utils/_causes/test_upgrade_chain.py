# SPDX-License-Identifier: GPL-3.0-or-later
"""From the ClusterVersion to the deepest reason. Each case runs as a live reading, and as a dump with its text."""

import json

import pytest
import yaml

from support.diagnosing import diagnose_paths, diagnose_text
from support.kube import diagnose_objects, pod, served
from support.upgrades import MCO, NEW, ago, node, operator, pool, state, upgrading, version

DRAIN = "failed to drain node: {} after 1 hour. Please see machine-config-controller logs for more information"
ON_DISK = "unexpected on-disk state validating against rendered-worker-a1: "
IMAGE = "registry.example.com/release@sha256:" + "3c" * 32
OAUTH = (
    'OAuthServerRouteEndpointAccessibleControllerAvailable: Get "https://oauth-openshift.apps.example.com/healthz": '
)


@pytest.fixture(params=["live", "dump"])
def diagnose(request, tmp_path):
    def run(*items):
        if request.param == "live":
            return diagnose_objects(*items, read=("Pod", "PodDisruptionBudget"))
        for kind in {item["kind"] for item in items}:
            own = [one | {"metadata": {"uid": "u1", **one["metadata"]}} for one in items if one["kind"] == kind]
            own = json.loads(json.dumps(own))  # kubectl writes no aliases
            (tmp_path / f"{kind}.yaml").write_text(yaml.safe_dump({"apiVersion": "v1", "items": own, "kind": "List"}))
        return diagnose_paths(tmp_path).findings

    return run


def loud(findings):
    return [finding.id for finding in findings if finding.severity != "info"]


def one(findings, id_):
    (finding,) = (finding for finding in findings if finding.id == id_)
    return finding


def stalled(reason, *others):
    reported = state("NodeDegraded", True, 15, f"Node w1 is reporting: {json.dumps(reason)}")
    failed = state("Degraded", True, 10, "error MachineConfigPool worker is not ready", "RequiredPoolsFailed")
    return [*upgrading(failed), pool("worker", reported), node("w1", "draining", reason), *others]


def budget(name="db", wanted=1, healthy=1, expected=1):
    status = {"desiredHealthy": wanted, "currentHealthy": healthy, "expectedPods": expected}
    spec = {"selector": {"matchLabels": {"app": "db"}}, "minAvailable": wanted}
    return served("PodDisruptionBudget", name, spec=spec, status=status | {"disruptionsAllowed": healthy - wanted})


def db(name="db-0", on="w1", ready=True, age=500, **metadata):
    item = pod(name, {"app": "db"}, status={"phase": "Running", "conditions": [state("Ready", ready, age)]}, **metadata)
    return item | {"spec": item["spec"] | {"nodeName": on}}


@pytest.mark.parametrize(
    ("reason", "id_", "words"),
    [
        (DRAIN.format("w1"), "node-drain-failed", "cannot be drained"),
        (f'machineconfig.{MCO} "rendered-worker-a1" not found', "machine-config-missing", "rendered-worker-a1"),
        (ON_DISK + "missing expected kernel arguments: [nosmt]", "kernel-arguments-missing", "nosmt"),
        ("can't reconcile config a with b: ignition disks section contains changes", "machine-config-invalid", "disks"),
        ("error running rpm-ostree rebase: error: Transaction in progress: deploy", "os-update-failed", "is busy"),
        ("failed to update OS to os:2 : " + "retrying; " * 90 + "manifest unknown", "os-update-failed", "manifest unk"),
        (ON_DISK + "a check that is new", "node-update-failed", "a check that is new"),
        ("error enabling units: exit status 1", "node-update-failed", "error enabling units"),
    ],
)
def test_a_nodes_reason_comes_first_and_once_and_explains_the_rest(diagnose, reason, id_, words):
    findings = diagnose(*stalled(reason))
    assert findings[0] is one(findings, id_)
    assert findings[0].subject == "w1"
    assert words in findings[0].summary
    assert findings[0].summary.endswith(f"holds the pool worker since {ago(15)}, and so the upgrade to {NEW}.")
    assert id_ in one(findings, "operator-unhealthy").caused_by
    assert id_ in one(findings, "upgrade-progress").caused_by
    assert f"stuck since {ago(15)}" in one(findings, "upgrade-progress").summary


def test_a_pool_tells_of_nodes_that_were_not_read(diagnose):
    reason = 'podman pull os failed: Get "https://registry.example.com/v2/": unauthorized'
    finding = one(diagnose(*stalled(reason)[:-1]), "os-update-failed")
    assert finding.subject == "w1"
    assert f"refuses the pull secret: {reason}." in finding.summary


def test_nodes_that_fail_alike_are_one_finding(diagnose):
    others = (node(name, "draining", DRAIN.format(name)) for name in ("w2", "w3"))
    assert "3 nodes (w1, w2, w3)" in one(diagnose(*stalled(DRAIN.format("w1"), *others)), "node-drain-failed").summary


def test_the_budget_that_holds_a_drain_comes_before_it(diagnose):
    findings = diagnose(*stalled(DRAIN.format("w1"), budget(), db()))
    assert loud(findings)[:2] == ["drain-blocked-by-pdb", "node-drain-failed"]
    assert findings[1].caused_by == ("drain-blocked-by-pdb",)
    assert "the budget shop/db does not let the pod shop/db-0 go" in findings[1].summary
    assert '{"spec":{"minAvailable":1,"maxUnavailable":null}}' in findings[0].advice


def test_a_pod_that_does_not_end_holds_a_drain_and_a_daemon_does_not(diagnose):
    pods = db(deletionTimestamp=ago(70)), db("agent", ownerReferences=[{"kind": "DaemonSet", "name": "agent"}])
    finding = one(diagnose(*stalled(DRAIN.format("w1"), *pods)), "node-drain-failed")
    assert "the pod shop/db-0 was evicted, and does not end" in finding.summary


@pytest.mark.parametrize(("resource", "is_blamed"), [("pods/eviction", True), ("configmaps", False)])
def test_a_dead_webhook_holds_a_drain_if_it_sees_evictions(resource, is_blamed):
    rule = {"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": [resource]}
    backend = {"service": {"namespace": "policy", "name": "gone"}}
    hook = {"name": "check.example.com", "failurePolicy": "Fail", "rules": [rule], "clientConfig": backend}
    policy = served("ValidatingWebhookConfiguration", "policy", None, creationTimestamp=ago(900)) | {"webhooks": [hook]}
    findings = diagnose_objects(*stalled(DRAIN.format("w1"), db(), policy), read=("Service",))
    drain = one(findings, "node-drain-failed")
    assert ("has no backend" in drain.summary, "webhook-blocking" in drain.caused_by) == (is_blamed, is_blamed)


def test_two_budgets_hold_a_pod_whatever_they_allow(diagnose):
    findings = diagnose(*stalled(DRAIN.format("w1"), budget(wanted=0), budget("all", wanted=0), db()))
    assert "a pod with two budgets is never evicted" in findings[0].summary


@pytest.mark.parametrize(("age", "ids"), [(2, []), (25, ["drain-blocked-by-pdb", "upgrade-progress"])])
def test_a_budget_may_wait_for_a_replacement_that_is_starting(diagnose, age, ids):
    pods = db(), db("db-1", "w2", ready=False, age=age)
    findings = diagnose(*upgrading(), pool("worker"), node("w1", "draining"), budget(expected=2), *pods)
    assert [id_ for id_ in loud(findings) if not id_.startswith("pod-")] == ids


def test_an_upgrade_that_advances_is_no_fault(diagnose):
    blip = operator("ingress", state("Available", False, 2, "DeploymentAvailable=False"))
    nodes = node("w1", "done", age=9), node("w2", "rebooting", ready=False, age=4)
    findings = diagnose(*upgrading(), blip, pool("worker", done=1), *nodes)
    assert loud(findings) == []
    assert findings[0].summary == (
        f"The upgrade from 4.17.3 to {NEW} is advancing: wait. Done: 2 of 3 operators, 1 of 2 nodes in the pool worker "
        "(1 updating). It waits for machine-config. Its last step was 4 minutes ago."
    )


@pytest.mark.parametrize(
    ("items", "severity", "words"),
    [
        ([pool("worker", age=80), node("w1", "draining")], "info", "advancing: wait"),
        ([pool("worker", age=95), node("w1", "draining")], "warning", "nothing has moved for 95 minutes, and w1"),
        ([pool("worker", age=80), node("w1", "rebooting", ready=False, age=45)], "blocker", "w1 has not come back"),
        ([pool("worker", age=30), node("w1", cordoned=True), node("w2")], "blocker", "and w1 is cordoned or not Ready"),
        ([pool("worker", age=30, maxUnavailable="100%"), node("w1", cordoned=True)], "info", "advancing: wait"),
        ([pool("worker"), node("w1"), operator("dns", state("Available", False, 21))], "blocker", "dns is not avail"),
    ],
)
def test_when_an_upgrade_is_stuck(diagnose, items, severity, words):
    finding = one(diagnose(*upgrading(age=100), *items), "upgrade-progress")
    assert finding.severity == severity
    assert words in finding.summary


def test_nodes_that_were_saved_long_after_the_operators_do_not_make_them_old(diagnose):
    late = node("w1")
    late["metadata"]["creationTimestamp"] = ago(10)
    assert loud(diagnose(version(age=400, waits="etcd"), operator("etcd", at="4.17.3"), late)) == []


@pytest.mark.parametrize(("name", "severity"), [("master", "blocker"), ("infra", "warning")])
def test_a_paused_pool_gets_the_command_and_its_consequence(diagnose, name, severity):
    finding = one(diagnose(*upgrading(), pool(name, paused=True), node("n1", role=name)), "pool-paused")
    assert (finding.subject, finding.severity, finding.remedy) == (name, severity, None)
    assert f"""`oc patch mcp {name} --type merge -p '{{"spec":{{"paused":false}}}}'`""" in finding.advice
    assert "rebooted" in finding.advice


def test_a_paused_pool_with_nothing_to_do_is_no_fault(diagnose):
    assert diagnose(version(), pool("worker", done=2, paused=True), node("w1", "done")) == ()


@pytest.mark.parametrize(
    ("why", "ids"),
    [("parsing Ignition config failed", ["machine-config-invalid"]), ("the object has been modified", [])],
)
def test_a_pool_that_cannot_render(diagnose, why, ids):
    failed = state("RenderDegraded", True, 3, f"Failed to render configuration for pool worker: {why}")
    assert loud(diagnose(version(), pool("worker", failed, done=2))) == ids


@pytest.mark.parametrize(
    ("reason", "image", "why", "id_", "command"),
    [
        ("RetrievePayload", IMAGE, "The update cannot be verified: no", "release-unverified", f"--to-image {IMAGE}`"),
        ("RetrievePayload", "r/r:1", "The update cannot be verified: no", "release-unverified", "release info r/r:1`"),
        ("RetrievePayload", IMAGE, "Unable to download and prepare the update", "update-download-failed", "--clear"),
        ("PreconditionChecks", IMAGE, 'failed because of "AdminAckRequired"', "upgrade-blocked", "admin-acks --type"),
        ("PreconditionChecks", IMAGE, 'failed because of "LowDesiredVersion"', "upgrade-blocked", "a later release"),
    ],
)
def test_a_release_that_is_not_accepted(diagnose, reason, image, why, id_, command):
    message = f'Retrieving payload failed version="{NEW}" image="{image}" failure={why}'
    (finding,) = diagnose(version(state("ReleaseAccepted", False, 9, message, reason)))
    assert (finding.id, finding.severity) == (id_, "blocker")
    assert finding.summary.startswith(f"The update to {NEW} has not begun")
    assert finding.summary.endswith(f": {why}.")
    assert command in finding.advice


def test_a_risk_that_was_accepted_long_ago_is_no_fault(diagnose):
    item = version()
    item["status"]["history"][0]["acceptedRisks"] = 'Precondition "Recommended" failed because of "NoChannel": unset'
    assert diagnose(item) == ()


def test_overrides_are_named_with_the_command_that_removes_them(diagnose):
    overrides = [{"kind": "Deployment", "name": "dns-operator", "unmanaged": True}, {"kind": "Role", "name": "kept"}]
    (finding,) = diagnose(version(spec={"overrides": overrides}))
    assert "keep the Deployment dns-operator from being updated" in finding.summary
    assert '"path":"/spec/overrides"' in finding.advice


@pytest.mark.parametrize(("reason", "ids"), [("AdminAckRequired", ["upgrade-blocked"]), ("PoolUpdating", [])])
def test_a_gate_is_a_warning_and_a_passing_reason_is_not(diagnose, reason, ids):
    message = "Cluster operator machine-config should not be upgraded between minor versions: see the notes"
    assert loud(diagnose(version(state("Upgradeable", False, 9, message, reason)))) == ids


RISKY = [{"release": {"version": NEW}, "conditions": [state("Recommended", False, 9, "Nodes may hang.", "Hang")]}]


@pytest.mark.parametrize(
    ("retrieved", "status", "severity", "words"),
    [
        ((False, 9, "Unable to retrieve available updates: 503", "RemoteFailed"), {}, "warning", "503"),
        ((False, 9, "The update channel has not been configured.", "NoChannel"), {}, "info", "upgrade channel NAME"),
        ((True,), {}, "info", "No updates are available in the channel stable-4"),
        ((True,), {"conditionalUpdates": RISKY}, "info", f"--allow-not-recommended --to {NEW}"),
    ],
)
def test_an_update_that_is_not_offered(diagnose, retrieved, status, severity, words):
    (finding,) = diagnose(version(state("RetrievedUpdates", *retrieved), spec={"channel": "stable-4"}, **status))
    assert (finding.id, finding.severity) == ("update-not-offered", severity)
    assert words in finding.summary + finding.advice


def test_an_update_that_is_offered_gives_nothing(diagnose):
    assert diagnose(version(state("RetrievedUpdates", True), availableUpdates=[{"version": NEW}])) == ()


def test_no_updates_in_the_output_of_oc_is_information():
    (finding,) = diagnose_text("No updates available. You may still upgrade to a specific release image\n").findings
    assert (finding.id, finding.severity) == ("update-not-offered", "info")


def test_an_object_that_the_server_refuses_explains_its_operator(diagnose):
    refused = 'ControllerConfig.machineconfiguration.openshift.io "c" is invalid: [spec.dns: Required value, more]'
    findings = diagnose(*upgrading(state("Available", False, 25, refused)), node("w1"))
    assert loud(findings) == ["update-manifest-rejected", "operator-unhealthy", "upgrade-progress"]
    assert findings[0].summary.endswith("spec.dns: Required value.")


def controller(*states):
    return served("IngressController", "default", "openshift-ingress-operator", status={"conditions": list(states)})


def refused_route(namespace, name):
    routers = [{"conditions": [state("Admitted", False, 30, "an older route has it", "HostAlreadyClaimed")]}]
    return served("Route", name, namespace, status={"ingress": routers})


NO_ROUTERS = controller(state("DeploymentAvailable", False, 30))


@pytest.mark.parametrize(
    ("message", "others", "link"),
    [
        (OAUTH + "EOF\nReadyIngressNodesAvailable: Got 0 worker nodes", [NO_ROUTERS], "no node is Ready"),
        (OAUTH + "dial tcp: lookup oauth-openshift.apps.example.com: no such host", [NO_ROUTERS], "router pods"),
        (OAUTH + "EOF", [refused_route("openshift-authentication", "oauth-openshift")], "not admitted the route"),
        (OAUTH + "dial tcp: lookup oauth-openshift.apps.example.com: i/o timeout", [], "do not resolve"),
        (OAUTH + "EOF", [refused_route("shop", "web")], "through the load balancer"),
        (OAUTH + "EOF", [controller(state("DNSManaged", False), state("DNSReady", False))], "through the load bal"),
    ],
)
def test_the_way_to_the_console_is_reported_at_its_first_broken_link(diagnose, message, others, link):
    down = operator("authentication", state("Available", False, 30, message))
    findings = diagnose(version(), down, operator("console", state("Available", False, 30)), *others)
    assert link in one(findings, "ingress-unreachable").summary.partition(": ")[0]
    assert all("ingress-unreachable" in found.caused_by for found in findings if found.id == "operator-unhealthy")


def test_a_route_whose_own_pods_are_down_does_not_blame_the_balancer(diagnose):
    message = OAUTH + "EOF\nOAuthServerServiceEndpointsEndpointAccessibleControllerAvailable: endpoints are not ready"
    (finding,) = diagnose(operator("ingress"), operator("authentication", state("Available", False, 30, message)))
    assert finding.advice.startswith("What it depends on is sound (ingress).")


def test_a_refused_certificate_is_the_routers(diagnose):
    message = OAUTH + "tls: failed to verify certificate: x509: certificate has expired or is not yet valid"
    findings = diagnose(operator("authentication", state("Available", False, 30, message)))
    assert "has expired" in one(findings, "router-cert-invalid").summary
    assert "ingress-unreachable" not in loud(findings)


def kubelet(name, release, age, cordoned=False):
    status = {"nodeInfo": {"kubeletVersion": release}, "conditions": node(name, age=age)["status"]["conditions"]}
    return served("Node", name, None, spec={"unschedulable": cordoned}, status=status)


@pytest.mark.parametrize(("age", "cordoned", "told"), [(5, True, ["info"]), (200, True, ["warning"]), (200, False, [])])
def test_plain_kubernetes_is_upgrading_only_with_a_fresh_step_or_a_cordoned_old_node(diagnose, age, cordoned, told):
    findings = diagnose(kubelet("a", "v1.33.10", age), kubelet("b", "v1.33.9", 900, cordoned))
    assert [finding.severity for finding in findings] == told
    assert all("v1.33.9 to v1.33.10" in one.summary and "1 of 2 kubelets" in one.summary for one in findings)


def saved(folder, name, *items):
    own = json.loads(json.dumps([one | {"metadata": {"uid": "u1", **one["metadata"]}} for one in items]))
    document = own[0] if len(own) == 1 else {"apiVersion": "v1", "items": own, "kind": "List"}
    (folder / name).write_text(yaml.safe_dump(document, width=400))


@pytest.mark.parametrize(("age", "severity"), [(2, "info"), (50, "blocker")])
def test_a_master_that_only_an_operator_misses_is_given_time_to_reboot(tmp_path, age, severity):
    message = (
        'NodeControllerDegraded: The master nodes not ready: node "m1" not ready since 2025-03-04 10:01:12 +0000 UTC '
        "because NodeStatusUnknown (Kubelet stopped posting node status.)"
    )
    etcd = operator("etcd", state("Degraded", True, age, message, "NodeController_MasterNodesReady"))
    saved(tmp_path, "version.yaml", version(age=70))
    saved(tmp_path, "operators.yaml", etcd, operator("dns", state("Progressing", False, 0)))
    assert one(diagnose_paths(tmp_path).findings, "node-not-ready").severity == severity


def test_an_upgrade_that_advances_has_not_stopped_anywhere(tmp_path):
    asides = [
        state("RetrievedUpdates", False, 9, "The update channel has not been configured.", "NoChannel"),
        state("Upgradeable", False, 9, "One or more machine config pools are updating", "PoolUpdating"),
    ]
    moving = version(*asides, age=10)
    moving["status"]["history"][0]["acceptedRisks"] = 'Precondition "ClusterVersionRecommendedUpdate" failed because'
    saved(tmp_path, "version.yaml", moving)
    assert diagnose_paths(tmp_path).failures == ()


def test_a_failing_version_says_where_it_stopped(tmp_path):
    saved(tmp_path, "version.yaml", version(state("Failing", True, 50, "Something quite new went wrong"), age=70))
    assert [failure.step for failure in diagnose_paths(tmp_path).failures] == ["condition Failing"]


def test_the_last_lines_of_a_dump_are_not_its_last_errors(tmp_path):
    item = node("w1")
    item["metadata"] |= {"uid": "u1", "labels": {"failure-domain.beta.kubernetes.io/zone": "b"}}
    (tmp_path / "nodes.yaml").write_text(yaml.safe_dump(item))
    diagnosis = diagnose_paths(tmp_path / "nodes.yaml")
    assert ([one.kind for one in diagnosis.examined], diagnosis.last_errors) == (["cluster dump"], ())
