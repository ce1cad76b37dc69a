# SPDX-License-Identifier: GPL-3.0-or-later
"""What a host says against an upgrade: each fault at the version that brings it, and silence before."""

from dataclasses import replace

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.findings import Quote
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.etcd.facts import ClusterView, Member
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.kernel.facts import Kernel
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.node import releases
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.node.facts import Filesystem, Kubelet, StaticPods
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.node.kubelet_files import KubeletFiles
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.node.static_pods import manifest_of
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.paths import read_paths
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.runtime import facts as runtime_facts
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.upgrade.versions import minor_of, target_of
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from support import certificates

EXTRA, OF_KUBEADM, OF_KUBESPRAY = (
    "/etc/default/kubelet",
    "/var/lib/kubelet/kubeadm-flags.env",
    "/etc/kubernetes/kubelet.env",
)
CONFIG = "/var/lib/kubelet/config.yaml"
MIB = 2**20


def kubelet(version, flags="", config="", path=EXTRA):
    unit = {"/etc/systemd/system/kubelet.service": "[Service]\nExecStart=/usr/bin/kubelet --v=2 $ARGS\n"}
    files = KubeletFiles(unit, {path: f'# of this node\nARGS="{flags}"\n'}, {CONFIG: config})
    return [Kubelet("elm", "serving", tuple(files.settings())), runtime_facts.KubeletVersion("elm", f"v{version}.2")]


def static_pod(name, *arguments):
    text = f"kind: Pod\nmetadata: {{name: {name}, namespace: kube-system}}\nspec:\n  containers:\n"
    text += f"  - image: mirror.test:5000/{name}\n    command:\n" + "".join(f"    - {one}\n" for one in arguments)
    return StaticPods("elm", True, (manifest_of(f"/etc/kubernetes/manifests/{name}.yaml", text),), ())


def runtime(kubelet_version, version, answer="answers"):
    quote, socket = Quote("elm", None, "grpc-status: 0"), "/run/containerd/containerd.sock"
    needs = runtime_facts.KubeletNeeds(minor_of(kubelet_version), True, socket, "systemd", quote, False, False)
    containerd = runtime_facts.Containerd("", version, "", socket, "", None, (), "runc", "systemd", (), True, None)
    return runtime_facts.Runtime(
        "elm", needs, "containerd", None, answer, quote, (), version >= (2, 0), "systemd", containerd
    )


def cgroups(version):
    return Kernel("elm", True, True, True, False, {}, (), version, ("cpu", "cpuset", "memory"), {}, {})


def etcd(mebibytes):
    member = Member(7, "elm", url="https://192.0.2.7:2379", serves=True, size=mebibytes * MIB, quota=1000 * MIB)
    return ClusterView("elm", "c1", (member,), 7, "/var/lib/etcd", None)


def checked(target, *facts):
    diagnosis = diagnose(Evidence(*facts, *([target_of(target)] if target else [])))
    assert not [item for item in diagnosis.skipped if item.source.startswith("rule ")]
    return diagnosis


def verdict(target, *facts):
    return {finding.id: finding.severity for finding in checked(target, *facts).findings}


def test_a_sound_host_may_take_the_next_minor_or_a_patch():
    host = kubelet("1.33", "--pod-infra-container-image=pause:3.10", "featureGates: {SidecarContainers: true}")
    facts = [*host, static_pod("kube-apiserver"), runtime("1.33", (1, 6)), cgroups(1), etcd(100)]
    for target in ("1.34", "v1.33.9"):
        diagnosis = checked(target, *facts)
        assert (diagnosis.findings, diagnosis.skipped) == ((), ())


@pytest.mark.parametrize(
    ("running", "target", "options", "words"),
    [
        ("1.33", "1.34", {"flags": "--register_schedulable"}, "--register-schedulable (removed in 1.34)"),
        ("1.26", "1.27", {"flags": "--container-runtime remote"}, "--container-runtime (removed in 1.27)"),
        ("1.32", "1.33", {"flags": "--feature-gates=NodeSwap=true,AppArmor=true"}, "gate AppArmor (removed in 1.33)"),
        ("1.32", "1.33", {"config": "featureGates:\n  CPUManager: true\n"}, "gate CPUManager (removed in 1.33)"),
        ("1.32", "1.33", {"config": "featureGates: {SidecarContainers: False}"}, "may not be False from 1.33 on"),
    ],
)
def test_an_option_is_refused_from_its_version_on(running, target, options, words):
    host = kubelet(running, **options)
    (finding,) = checked(target, *host).findings
    assert (finding.id, finding.severity, finding.remedy) == ("kubelet-flag-removed", "blocker", None)
    assert words in finding.summary
    assert verdict(running, *host) == verdict(None, *host) == {}


def test_the_advice_has_each_edit_what_is_lost_and_who_writes_it_again():
    flags = "--cloud-config=/etc/cloud.conf --container-runtime-endpoint=unix:///run/crio/crio.sock"
    (finding,) = checked("1.34", *kubelet("1.33", flags, "\nfeatureGates:\n\n  ElasticIndexedJob: true\n")).findings
    assert f"Remove --cloud-config from {EXTRA}, line 2." in finding.advice
    assert f"Remove the feature gate ElasticIndexedJob from {CONFIG}, line 4." in finding.advice
    assert "external cloud-controller-manager" in finding.advice
    assert "ConfigMap kube-system/kubelet-config" in finding.advice
    assert "container-runtime" not in finding.summary + finding.advice


@pytest.mark.parametrize(
    ("running", "target", "flag", "path", "note"),
    [
        ("1.34", "1.35", "--pod-infra-container-image=pause", OF_KUBEADM, "`kubeadm upgrade` takes it out"),
        ("1.34", "1.35", "--pod-infra-container-image=pause", OF_KUBESPRAY, "Kubespray writes kubelet.env anew"),
        ("1.34", "1.35", "--pod-infra-container-image=pause", EXTRA, None),
        ("1.26", "1.27", "--container-runtime=remote", OF_KUBEADM, None),  # only kubeadm 1.26 took it out
        ("1.33", "1.34", "--cloud-config=/etc/cloud.conf", OF_KUBESPRAY, None),  # something must take its place
        ("1.33", "1.34", "--register-schedulable=true", OF_KUBESPRAY, None),
    ],
)
def test_a_flag_that_the_upgrade_takes_out_is_only_a_note(running, target, flag, path, note):
    diagnosis = checked(target, *kubelet(running, flag, path=path))
    assert [finding.id for finding in diagnosis.findings] == ([] if note else ["kubelet-flag-removed"])
    assert [note in one.text for one in diagnosis.notes] == ([True] if note else [])


def test_a_host_that_has_not_joined_and_a_target_of_okd_ask_nothing():
    own, version = kubelet("1.33", "--register-schedulable")
    found = verdict("1.35", own, version, cgroups(1))
    assert found.keys() == {"version-skew", "kubelet-flag-removed", "cgroup-unsupported"}
    assert not verdict("1.35", replace(own, has_joined=False), version, cgroups(1))
    assert verdict("4.22", own, version, cgroups(1)).keys() == {"version-skew"}


@pytest.mark.parametrize(
    "arguments",
    [
        ["--feature-gates=NodeSwap=true,WatchBookmark=true"],
        ["--feature-gates", "WatchBookmark=true"],
        ["--feature-gates=kube:WatchBookmark=true", "--emulated-version=1.31"],
    ],
)
def test_a_gate_of_the_control_plane_is_named_with_its_line(arguments):
    (finding,) = checked("1.33", static_pod("kube-scheduler", "kube-scheduler", *arguments)).findings
    assert (finding.id, finding.severity) == ("static-pod-failing", "blocker")
    assert "kube-scheduler will not start with the feature gate WatchBookmark (removed in 1.33)." in finding.summary
    assert finding.evidence[0].line == 8 + (arguments[0] == "--feature-gates")
    assert "`scheduler.extraArgs`" in finding.advice


def test_gates_of_etcd_and_locks_under_emulation_do_not_count():
    locked = "--feature-gates=SidecarContainers=false"
    assert verdict("1.33", static_pod("kube-apiserver", locked)) == {"static-pod-failing": "blocker"}
    assert not verdict("1.33", static_pod("kube-apiserver", locked, "--emulated-version=1.32"))
    assert not verdict("1.33", static_pod("etcd", "--feature-gates=WatchBookmark=true"))


@pytest.mark.parametrize(
    ("target", "version", "options", "severity"),
    [
        ("1.34", 1, {}, None),
        ("1.35", 2, {}, None),
        ("1.35", 1, {}, "blocker"),
        ("1.35", 1, {"config": "failCgroupV1: false"}, "warning"),
        ("1.35", 1, {"config": "failCgroupV1: false", "flags": "--fail-cgroupv1"}, "blocker"),
    ],
)
def test_cgroup_v1(target, version, options, severity):
    assert verdict(target, *kubelet("1.34", **options), cgroups(version)).get("cgroup-unsupported") == severity


@pytest.mark.parametrize(
    ("running", "target", "containerd", "answer", "severity"),
    [
        ("1.24", "1.25", (1, 5), "old", None),
        ("1.25", "1.26", (1, 5), "old", "blocker"),
        ("1.25", "1.26", (1, 5), "unasked", "blocker"),
        ("1.25", "1.26", (1, 6), "answers", None),
        ("1.34", "1.35", (1, 6), "answers", "warning"),
        ("1.34", "1.35", (1, 7), "answers", None),
        ("1.36", "1.37", (1, 7), "answers", "warning"),
        ("1.37", "1.38", (1, 7), "answers", "blocker"),
        ("1.37", "1.38", (2, 2), "answers", None),
    ],
)
def test_an_old_runtime(running, target, containerd, answer, severity):
    found = verdict(target, *kubelet(running), runtime(running, containerd, answer))
    assert found.get("cri-unavailable") == severity


def test_a_kubelet_that_drives_docker_itself():
    assert verdict("1.24", *kubelet("1.23")) == {"cri-unavailable": "blocker"}
    assert not verdict("1.24", *kubelet("1.23", "--container-runtime=remote"))
    assert not verdict("1.23", *kubelet("1.22"))


@pytest.mark.parametrize(("kind", "is_needed"), [("docker", True), ("remote", False)])
def test_a_flag_that_docker_still_needs_is_said_to_be_so(kind, is_needed):
    host = kubelet("1.23", f"--container-runtime={kind} --network-plugin=cni")
    (finding,) = [one for one in checked("1.24", *host).findings if one.id == "kubelet-flag-removed"]
    assert finding.advice.startswith("This node has run its pods with Docker.") == is_needed


@pytest.mark.parametrize(("target", "words"), [("1.34", "skips 1.33"), ("1.31", "is a downgrade")])
def test_without_a_cluster_the_kubelet_gives_the_running_version(target, words):
    host = [*kubelet("1.32"), runtime("1.32", (2, 2)), static_pod("kube-apiserver")]
    (finding,) = checked(target, *host).findings
    assert (finding.id, finding.severity, words in finding.summary) == ("version-skew", "blocker", True)


def test_a_target_beyond_the_facts_is_said_to_be_so_and_still_checked():
    diagnosis = checked("1.37", *kubelet("1.36", "--storage-driver-password=hunter2 --containerd=/run/c.sock"))
    assert [item for item in diagnosis.skipped if "is newer than the facts about hosts" in item.reason]
    (finding,) = diagnosis.findings
    assert "--containerd (removed in 1.37)" in finding.summary
    assert "hunter2" not in repr(finding)
    assert not checked("1.36", *kubelet("1.35")).skipped


def test_an_etcd_that_is_nearly_full_stops_only_an_upgrade():
    assert verdict(None, etcd(850)) == {"etcd-no-space": "warning"}
    assert verdict("1.34", etcd(850)) == {"etcd-no-space": "blocker"}
    assert not verdict("1.34", etcd(750))


def test_kubeadm_needs_room_for_its_copy_of_etcd():
    def root(free):
        return Filesystem("elm", "/", "ext4", 4000 * 1024, free * 1024, 85, 5, False, None, Quote("elm", None, "df"))

    assert verdict("1.34", etcd(700), static_pod("etcd"), root(600)) == {"disk-full": "blocker"}
    assert not verdict("1.34", etcd(500), static_pod("etcd"), root(600))
    assert not verdict("1.34", etcd(700), root(600))
    assert not verdict(None, etcd(700), static_pod("etcd"), root(600))


@pytest.mark.parametrize(
    ("make", "authority_ends", "ends", "severity", "words"),
    [
        (certificates.control_plane, 3000, 20, "warning", "The upgrade renews such certificates"),
        (certificates.control_plane, 3000, 1, "blocker", "in the middle of the upgrade"),
        (certificates.control_plane, 3000, -1, "blocker", "cannot renew what has expired"),
        (certificates.control_plane, 20, 200, "blocker", "The upgrade does not renew"),
        (certificates.worker, 3000, 10, "blocker", "The upgrade does not renew it"),
    ],
)
def test_certificates_near_their_end(tmp_path, make, authority_ends, ends, severity, words):
    for path, text in make(certificates.Pair("kubernetes", ends=authority_ends, lifetime=3650), ends=ends).items():
        (copy := tmp_path / path.lstrip("/")).parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text)
    reading = new_reading()
    read_paths([str(tmp_path)], reading)
    reading.evidence.add(target_of("1.34"))
    (finding,) = diagnose(reading.evidence).findings
    assert (finding.severity, words in finding.summary) == (severity, True)


def test_the_facts_name_each_option_once_and_have_sources():
    hosts, gates = releases.hosts(), releases.gates()
    for tables in ([hosts["removed_flags"]], [gates["removed"]], [gates["locked_on"], gates["locked_off"]]):
        names = [name for table in tables for listed in table.values() for name in listed]
        assert len(names) == len(set(names))
    assert max(map(minor_of, gates["removed"])) == releases.covered()[1]
    assert hosts["sources"]
    assert gates["sources"]
