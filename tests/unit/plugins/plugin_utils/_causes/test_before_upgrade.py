# SPDX-License-Identifier: GPL-3.0-or-later
"""The check before an upgrade, on dumps and manifests."""

import json
import tarfile
from pathlib import Path

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.module_utils._kube import helm_records
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.node.facts import Kubelet, PodManifest, StaticPods
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.runtime.facts import KubeletVersion
from support.before_upgrade import blockers, check_upgrade, helm_record
from support.diagnosing import diagnose_paths, ids
from support.kube import conditions, pod, served, service

STEP = {("version-skew", "control plane")}
CRON = "apiVersion: batch/v1beta1\nkind: CronJob\nmetadata:\n  name: sweep\n"
MODERN = CRON.replace("v1beta1", "v1")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def saved(text, name="dump.yaml"):
    Path(name).write_text(text)
    return name


def dump(*items):
    unshared = json.loads(json.dumps(items))  # kubectl writes no anchors
    return saved(yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": unshared}))


def node(name, version, role="worker"):
    status = {"nodeInfo": {"kubeletVersion": version}, **conditions(Ready="True")}
    return served("Node", name, None, status=status, labels={f"node-role.kubernetes.io/{role}": ""})


def control_plane(version="v1.31.4", name="cp1"):
    return node(name, version, "control-plane")


def release(version="4.18.0-okd-scos.9", state="Completed", refusal=None):
    upgradeable = [{"type": "Upgradeable", "status": "False", "reason": refusal, "message": "No."}] if refusal else []
    status = {"desired": {"version": version}, "history": [{"state": state, "version": version}]}
    return served("ClusterVersion", "version", None, status=status | {"conditions": upgradeable})


@pytest.mark.parametrize(
    ("target", "words"),
    [
        *((sound, None) for sound in ("1.32", "v1.32.0", "1.31", "v1.31.4", "v1.31.10")),
        ("1.33", "skips 1.32"),
        ("1.30", "is a downgrade"),
        ("v1.31.3", "is a downgrade"),
    ],
)
def test_the_step_of_kubernetes(target, words):
    diagnosis = check_upgrade(target, dump(control_plane(), node("w1", "v1.31.4")))
    assert (blockers(diagnosis), diagnosis.unread) == (STEP if words else set(), ())
    assert [words in finding.summary for finding in diagnosis.findings] == [True] * bool(words)


@pytest.mark.parametrize(
    ("runs", "target", "words"),
    [
        ("4.18.0-okd-scos.9", "4.19.0-okd-scos.5", None),
        ("4.18.0-okd-scos.9", "4.18.0-okd-scos.10", None),
        ("4.18.0-okd-scos.ec.9", "4.18.0-okd-scos.0", None),
        ("4.18.0-okd-scos.9", "4.18", None),
        ("4.18.0-okd-scos.9", "1.32", None),
        ("4.22.0-okd-scos.1", "5.0", None),
        ("4.18.0-okd-scos.9", "4.18.0-okd-scos.8", "downgrade"),
        ("4.15.0-0.okd-2024-03-10-010116", "4.15.0-0.okd-2024-02-23-163410", "downgrade"),
        ("4.18.0-okd-scos.9", "4.17", "downgrade"),
        ("4.18.0-okd-scos.9", "4.20", "skips 4.19"),
        ("4.21.0-okd-scos.1", "5.0", "skips 4.22"),
    ],
)
def test_the_step_of_okd(runs, target, words):
    diagnosis = check_upgrade(target, dump(release(runs)))
    assert [words in finding.summary for finding in diagnosis.findings] == [True] * bool(words)


@pytest.mark.parametrize(
    ("server", "kubelet", "target", "fails"),
    [
        ("v1.31.4", "v1.29.1", "1.32", False),
        ("v1.31.4", "v1.28.1", "1.32", True),
        ("v1.31.4", "v1.28.1", "1.31", False),
        ("v1.26.0", "v1.24.1", "1.27", True),
        ("v1.31.4", "v1.32.0", "1.32", True),
    ],
)
def test_skew_among_the_nodes(server, kubelet, target, fails):
    diagnosis = check_upgrade(target, dump(control_plane(server), node("w1", kubelet)))
    assert blockers(diagnosis) == ({("version-skew", "w1")} if fails else set())


def test_an_upgrade_that_is_half_done_may_be_finished_but_not_overtaken():
    half = dump(control_plane(), control_plane("v1.32.1", "cp2"))
    assert (blockers(check_upgrade("1.32", half)), blockers(check_upgrade("1.33", half))) == (set(), STEP)


def test_the_api_server_speaks_before_its_kubelet():
    server = pod("kube-apiserver-cp1", {"component": "kube-apiserver"}, "kube-system")
    server["spec"] = {"nodeName": "cp1", "containers": [{"name": "a", "image": "mirror:5000/kube-apiserver:v1.32.2"}]}
    assert blockers(check_upgrade("1.33", dump(control_plane(), server))) == set()


@pytest.mark.parametrize(
    ("image", "following"), [("", 32), ("r.test:5000/kube-apiserver", 32), ("r.test:5000/kube-apiserver:v1.32.1", 33)]
)
def test_hosts_alone_give_the_version_by_the_manifest_or_else_by_the_kubelet(image, following):
    facts = [
        Kubelet("cp1", "serving", ()),
        KubeletVersion("cp1", "v1.31.4"),
        StaticPods("cp1", True, (PodManifest("a.yaml", "kube-system/kube-apiserver", image=image),), ()),
    ]
    verdicts = [blockers(check_upgrade(f"1.{minor}", facts=facts)) >= STEP for minor in (following, following + 1)]
    assert verdicts == [False, True]


@pytest.mark.parametrize(("space", "severity"), [("shop", "warning"), ("kube-system", "blocker")])
def test_only_a_broken_part_of_the_platform_fails_the_check(space, severity):
    waiting = {"reason": "CrashLoopBackOff"}
    status = {
        "name": "web",
        "restartCount": 9,
        "state": {"waiting": waiting},
        "lastState": {"terminated": {"exitCode": 1}},
    }
    crashing = {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": {"name": "web-0", "namespace": space, "uid": "u1"},
        "status": {"phase": "Running", "containerStatuses": [status]},
    }
    path = saved(yaml.safe_dump(crashing))
    assert [(one.id, one.severity) for one in diagnose_paths(path).findings] == [("pod-crash-loop", "blocker")]
    assert [(one.id, one.severity) for one in check_upgrade("1.34", path).findings] == [("pod-crash-loop", severity)]


@pytest.mark.parametrize(("target", "is_new"), [("1.37", False), ("1.38", True), ("4.22", False), ("4.23", True)])
def test_a_target_newer_than_the_data_is_said_to_be(target, is_new):
    assert ids(check_upgrade(target, saved(MODERN))) == ({"upgrade-target-unknown"} if is_new else set())


def test_a_target_with_nothing_to_compare_is_no_pass():
    assert check_upgrade("1.34", saved("all is well\n", "a.log")).unread == ("the running version",)
    manifests = check_upgrade("1.34", saved(MODERN))
    assert not manifests.unread
    assert "the running version" in [gap.source for gap in manifests.skipped]


def test_an_old_install_folder_does_not_fail_a_running_cluster():
    folder = Path("install")
    folder.mkdir()
    saved("apiVersion: v1\nbaseDomain: example.com\nmetadata:\n  name: Not_A_Name\n", "install/install-config.yaml")
    assert "install-config-invalid" in ids(diagnose_paths(folder))
    assert "install-config-invalid" not in ids(check_upgrade("4.19", folder, dump(release())))


def budget(name="web", wanted=1, healthy=1, expected=1, **spec):
    counts = {"desiredHealthy": wanted, "currentHealthy": healthy, "expectedPods": expected}
    status = counts | {"disruptionsAllowed": max(healthy - wanted, 0)}
    return served(
        "PodDisruptionBudget", name, spec={"selector": {"matchLabels": {"app": "web"}}, **spec}, status=status
    )


WEB = pod("web-1", {"app": "web"})
SICK = pod("web-1", {"app": "web"}, status={"phase": "Running", **conditions(Ready="False")})
SINGLE = served("Infrastructure", "cluster", None, status={"controlPlaneTopology": "SingleReplica"})


@pytest.mark.parametrize(
    ("items", "fails"),
    [
        ([budget(), WEB], True),
        ([budget()], True),
        ([budget(expected=2), WEB], True),
        ([budget(healthy=0, expected=2), SICK], True),
        ([budget(wanted=0), budget("again", wanted=0), WEB], True),
        ([budget(healthy=0, expected=2, unhealthyPodEvictionPolicy="AlwaysAllow"), SICK], False),
        ([budget(healthy=2, expected=2), WEB], False),
        ([budget(healthy=0, expected=0)], False),
        ([budget(), pod("web-1", {"app": "web"}, ownerReferences=[{"kind": "DaemonSet", "name": "web"}])], False),
        ([budget(), WEB, SINGLE], False),
    ],
)
def test_budgets(items, fails):
    path = dump(control_plane(), *items)
    assert (("drain-blocked-by-pdb", "shop/web") in blockers(check_upgrade("1.32", path))) == fails
    assert "drain-blocked-by-pdb" not in ids(diagnose_paths(path))


def hook(resource, **settings):
    rule = {"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": [resource]}
    entry = {"name": "guard.example.com", "failurePolicy": "Fail", "rules": [rule], **settings}
    entry["clientConfig"] = {"service": {"namespace": "shop", "name": "web", "port": 80}}
    return served("ValidatingWebhookConfiguration", "guard", None) | {"webhooks": [entry]}


ELSEWHERE = pod("web-2", {"app": "web"}) | {"spec": {"nodeName": "worker2"}}


@pytest.mark.parametrize(
    ("items", "severities"),
    [
        ([hook("pods")], ["blocker"]),
        ([hook("pods/eviction"), pod("cart-1", {})], ["warning"]),
        ([hook("pods"), ELSEWHERE], []),
        ([hook("pods", failurePolicy="Ignore")], []),
        ([hook("pods", namespaceSelector={"matchLabels": {"guarded": "yes"}})], []),
        ([hook("secrets")], []),
    ],
)
def test_a_webhook_that_a_drain_would_take_down(items, severities):
    diagnosis = check_upgrade("1.32", dump(control_plane(), service({"app": "web"}), WEB, *items))
    assert [finding.severity for finding in diagnosis.findings if finding.id == "webhook-blocking"] == severities


def pool(count=3, status=None, **spec):
    counts = {"machineCount": count, "updatedMachineCount": count}
    return served("MachineConfigPool", "worker", None, spec=spec, status=counts | (status or {}))


def admin_maps(**acks):
    gates = {"ack-4.18-kube-1.32-api-removals-in-4.19": "Check the APIs.", "ack-4.15-old": "Long ago."}
    return [
        served("ConfigMap", "admin-gates", "openshift-config-managed") | {"data": gates},
        served("ConfigMap", "admin-acks", "openshift-config") | {"data": dict(zip(gates, acks.values(), strict=False))},
    ]


REFUSED = {("upgrade-blocked", "version")}


@pytest.mark.parametrize(
    ("items", "for_a_minor", "for_a_patch"),
    [
        ([release(), pool(), *admin_maps(first="true")], set(), set()),
        ([release(), pool(0, paused=True)], set(), set()),
        ([release(), pool(paused=True)], *[{("pool-paused", "worker")}] * 2),
        ([release(), pool(status=conditions(Degraded="True"))], *[{("upgrade-blocked", "worker")}] * 2),
        ([release(refusal="IncompatibleOperatorsInstalled")], REFUSED, set()),
        ([release(refusal="ClusterVersionOverridesSet")], REFUSED, REFUSED),
        ([release(refusal="AdminAckRequired")], REFUSED, set()),
        ([release(refusal="AdminAckRequired"), *admin_maps()], REFUSED, set()),
        ([release(), *admin_maps(first="True")], REFUSED, set()),
        ([release(refusal="MultipleReasons"), *admin_maps()], {*REFUSED, ("upgrade-blocked", "admin-acks")}, set()),
        ([release(state="Partial")], {("upgrade-blocked", "4.18.0-okd-scos.9")}, set()),
    ],
)
def test_what_okd_refuses(items, for_a_minor, for_a_patch):
    path = dump(*items)
    assert blockers(check_upgrade("4.19", path)) == for_a_minor
    assert blockers(check_upgrade("4.18.0-okd-scos.10", path)) == for_a_patch


def test_a_gate_comes_with_its_command():
    findings = check_upgrade("4.19", dump(release(refusal="AdminAckRequired"), *admin_maps())).findings
    (finding,) = (finding for finding in findings if finding.severity == "blocker")
    assert """-p '{"data":{"ack-4.18-kube-1.32-api-removals-in-4.19":"true"}}'""" in finding.advice


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (CRON, 1),
        (CRON.replace("  name: sweep\n", ""), 1),
        (f"{MODERN}--- # the old one\n{CRON}".replace("\n", "\r\n"), 6),
        (CRON.replace("batch/v1beta1", '"batch/v1beta1"  # old'), 1),
        (json.dumps(yaml.safe_load(CRON), indent="\t"), 1),
        (yaml.safe_dump({"apiVersion": "v1", "kind": "List", "items": [yaml.safe_load(CRON)]}), 3),
        (f"kind: Service\nspec: {{ broken\n---\n{CRON}", 4),
    ],
)
def test_a_removed_api_in_a_manifest(text, line):
    assert not ids(check_upgrade("1.24", saved(text)))
    (finding,) = check_upgrade("1.25", saved(text)).findings
    assert (finding.id, finding.severity, finding.evidence[0].line) == ("api-removed", "blocker", line)
    assert "`batch/v1`" in finding.advice


def test_manifests_in_an_archive_and_an_okd_target():
    with tarfile.open("all.tgz", "w:gz") as archive:
        archive.add(saved(CRON, "cron.yaml"))
    assert blockers(check_upgrade("4.12", "all.tgz")) == {("api-removed", "all.tgz!cron.yaml")}


@pytest.mark.parametrize(
    "text",
    [
        f"# was batch/v1beta1\n{MODERN}",
        f"{MODERN}  ownerReferences:\n  - apiVersion: batch/v1beta1\n    kind: CronJob\n",
        f"{CRON}  uid: 5e1f\n",
        CRON.replace("batch/", "jobs.example.com/"),
    ],
)
def test_what_only_mentions_a_removed_api(text):
    assert not ids(check_upgrade("1.25", saved(text)))


def test_a_template_is_not_passed_unread():
    diagnosis = check_upgrade("1.25", saved("{{- if .Values.old }}\n" + CRON + "{{- end }}\n", "cron.yaml"))
    assert "cron.yaml" in diagnosis.unread
    assert "helm template" in diagnosis.skipped[0].reason


@pytest.mark.parametrize(
    ("revisions", "fails"),
    [
        ([("deployed", CRON)], True),
        ([("superseded", CRON), ("deployed", MODERN)], False),
        ([("deployed", CRON), ("failed", MODERN)], True),
        ([("deployed", MODERN), ("failed", CRON)], False),
        ([("failed", CRON)], True),
        ([("uninstalled", CRON)], False),
    ],
)
def test_only_the_revision_that_helm_would_upgrade_from_counts(revisions, fails):
    records = [helm_record("Secret", "shop", number, *one) for number, one in enumerate(revisions, 9)]
    assert blockers(check_upgrade("1.25", dump(*records))) == ({("api-removed", "default/shop")} if fails else set())


@pytest.mark.parametrize("kind", ["Secret", "ConfigMap"])
def test_only_kinds_come_out_of_a_record(kind):
    manifest = f"{CRON}---\napiVersion: a private/v1beta1\nkind: Note\n"
    for record in (helm_record(kind, "shop", 1, "deployed", manifest, **how) for how in ({}, {"pack": bytes})):
        summary = helm_records.summary(kind, record)
        assert (summary["kinds"], summary["is_damaged"]) == ([("batch/v1beta1", "CronJob")], False)
        assert "private" not in str(summary)
        assert "sweep" not in str(summary)


def test_a_damaged_record_is_skipped():
    record = helm_record("ConfigMap", "shop", 1, "deployed", CRON)
    record["data"]["release"] = record["data"]["release"][:60]
    diagnosis = check_upgrade("1.25", dump(record))
    assert not diagnosis.findings
    assert "Helm release default/shop" in [gap.source for gap in diagnosis.skipped]


def metrics(group, resource, verb, stored=0, removed="1.25"):
    labels = f'group="{group}",resource="{resource}",subresource="",version="v1beta1"'
    return (
        f'apiserver_request_total{{code="200",{labels},verb="{verb}"}} 1.2e+06\n'
        f'apiserver_requested_deprecated_apis{{{labels},removed_release="{removed}"}} 1\n'
        f'apiserver_storage_objects{{resource="{resource}.{group}"}} {stored}\n'
    )


@pytest.mark.parametrize(
    ("text", "severities"),
    [
        (metrics("batch", "cronjobs", "LIST"), ["blocker"]),
        (metrics("policy", "podsecuritypolicies", "WATCH"), []),
        (metrics("policy", "podsecuritypolicies", "DELETECOLLECTION"), []),
        (metrics("policy", "podsecuritypolicies", "WATCH", stored=2), ["warning"]),
        (metrics("policy", "podsecuritypolicies", "PATCH"), ["blocker"]),
        (metrics("storage.k8s.io", "csistoragecapacities", "POST", removed="1.27"), []),
        (metrics("new.k8s.io", "things", "POST"), ["blocker"]),
        (metrics("new.k8s.io", "things", "POST", removed=""), []),
    ],
)
def test_the_metrics_tell_use_from_the_clusters_own_watching(text, severities):
    assert [finding.severity for finding in check_upgrade("1.25", saved(text, "metrics.txt")).findings] == severities


@pytest.mark.parametrize(
    ("users", "count", "fails"),
    [
        (["system:kube-controller-manager", "system:serviceaccount:shop:sweeper"], 8, True),
        (["system:kube-controller-manager"], 4, False),
        ([], 4, True),
        ([], 0, False),
    ],
)
def test_a_request_count_names_the_client_and_outranks_the_metric(users, count, fails):
    hour = {"byNode": [{"byUser": [{"username": user, "userAgent": "sweep/1", "requestCount": 4} for user in users]}]}
    status = {
        "removedInRelease": "1.25",
        "requestCount": count,
        "currentHour": hour,
        "last24h": [hour, {"byNode": None}],
    }
    counted = dump(served("APIRequestCount", "cronjobs.v1beta1.batch", None, status=status))
    findings = check_upgrade("4.12", counted, saved(metrics("batch", "cronjobs", "LIST"), "metrics.txt")).findings
    who = "".join(users[1:]) or "clients that are not named"
    assert [f"4 requests from {who} asked" in finding.summary for finding in findings] == [True] * fails
