# SPDX-License-Identifier: GPL-3.0-or-later
"""The kubelet and the static pods of a real kubeadm node, in both layouts."""

import subprocess

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.live_host import read_host
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies._node.ready import why_not_ready
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.kubelet_flags.repair import remove_options
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from ansible_collections.unstuck.k8s.plugins.plugin_utils._runtime.shell import NodeShell
from lab import kubeadm, wait_for
from lab.kubeadm_host import PATIENCE
from lab.kubeadm_kubelet import MANIFESTS, api_answers, restart_until_it_exits, state, wait_for_pod_log
from support.diagnosing import diagnose_paths, ids, local_shell, task_context
from support.remedies import undo_all

EXTRA, CONFIG = "/etc/default/kubelet", "/var/lib/kubelet/config.yaml"
DROP_IN, API_SERVER = "/etc/systemd/system/kubelet.service.d/20-site.conf", f"{MANIFESTS}/kube-apiserver.yaml"
OF_THE_MACHINE = {"etcd-slow-disk"}  # true of a busy test machine


class Killed(BaseException):
    pass


@pytest.fixture(scope="class")
def cluster(request):
    with kubeadm.running(nodes=1, layout=request.cls.layout) as cluster:
        yield cluster


def examined(node, *prefix):
    reading = new_reading()
    assert read_host(node.name, local_shell(*node.ssh, *prefix), reading)
    return diagnose(reading.evidence, skip=OF_THE_MACHINE)


def found(node, id_):
    return next((finding for finding in examined(node).findings if finding.id == id_), None)


def task(node, folder, **options):
    return task_context(folder, host=node.name, **{"shell": local_shell(*node.ssh)} | options)


def repaired(node, folder, **options):
    return remove_options(task(node, folder), seconds=PATIENCE, **options)


def line_of(node, path, words):
    return next(number for number, line in enumerate(node.read(path).splitlines(), 1) if words in line)


def assert_healthy(cluster, controller):
    run = controller.run("diagnose", "-i", cluster.inventory, "-b")
    assert run.ids <= OF_THE_MACHINE, run.output


class TestKubeadmLayout:
    layout = "kubeadm"

    @pytest.fixture
    def node(self, cluster):
        node = cluster.node()
        node.run(f"tar -cPf /root/saved.tar {EXTRA} {CONFIG}")
        yield node
        node.run(f"tar -xPf /root/saved.tar; rm -f {DROP_IN}; systemctl daemon-reload")
        if state(node) != "running":
            node.run("systemctl restart kubelet")

    def test_a_cluster_that_was_just_installed_is_healthy(self, cluster, controller):
        assert_healthy(cluster, controller)

    def test_without_root_the_reading_is_skipped(self, node):
        diagnosis = examined(node, "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
        assert [item for item in diagnosis.skipped if "kubelet and its static pods" in item.reason]

    def test_kubectl_stands_in_for_curl(self, node):
        without_curl = "unshare -m sh -c 'mount --bind /dev/null /usr/bin/curl; exec \"$@\"' -"
        assert why_not_ready(local_shell(*node.ssh, without_curl)) is None

    def test_a_flag_that_matters_stays_until_the_user_names_it(self, node, tmp_path):
        node.write(EXTRA, written := 'KUBELET_EXTRA_ARGS="--log-dir=/var/log/kube --v=1"\n')
        restart_until_it_exits(node)
        refused = repaired(node, tmp_path)
        assert (refused.status, refused.changed, node.read(EXTRA)) == ("refused", False, written)
        assert "read the journal" in refused.message
        assert repaired(node, tmp_path, drop=["--log-dir"]).status == "fixed"
        assert node.read(EXTRA) == 'KUBELET_EXTRA_ARGS="--v=1"\n'
        assert not ids(examined(node))
        assert [outcome.status for outcome in undo_all(task(node, tmp_path))] == ["fixed"]
        assert (node.read(EXTRA), state(node)) == (written, "running")

    def test_a_mistyped_gate_stays(self, node, tmp_path):
        node.write(EXTRA, "KUBELET_EXTRA_ARGS=--feature-gates=GracefulNodeShutdwn=true\n")
        restart_until_it_exits(node)
        assert "a mistake for GracefulNodeShutdown." in repaired(node, tmp_path).message

    def test_killed_at_each_step_the_next_run_goes_on(self, node, tmp_path):
        unit = '[Service]\nEnvironment="KUBELET_CONFIG_ARGS=--config={}{}"\n'
        real = local_shell(*node.ssh)

        def dying_after(mark):
            def send(script):
                done = real._send(script)
                if mark in script:
                    raise Killed
                return done

            return NodeShell(send)

        node.write(DROP_IN, unit.format(CONFIG, " --logtostderr --container-runtime remote --one-output"))
        restart_until_it_exits(node)
        for step in (b"--help", b"mv -f", b"systemctl restart", b"mv -f", b"systemctl restart", b"mv -f"):
            with pytest.raises(Killed):
                remove_options(task(node, tmp_path, shell=dying_after(step)))
        assert state(node) == "auto-restart"  # the file is clean, and systemd has not read it
        assert repaired(node, tmp_path).status == "fixed"
        assert node.read(DROP_IN) == unit.format(CONFIG, "")

    @pytest.mark.parametrize(
        ("line", "words"),
        [
            ("maxPods: many", "the field maxPods in"),
            ("podPidsLimit: 4: 5", "not valid YAML"),
            ("eventBurst: -4", "the field eventBurst in"),
        ],
    )
    def test_a_wrong_configuration_is_named_with_its_line(self, node, line, words):
        node.write(CONFIG, f"{node.read(CONFIG)}{line}\n")
        restart_until_it_exits(node)
        cause, symptom = (finding for finding in examined(node).findings if finding.severity != "info")
        assert (cause.id, symptom.id, symptom.caused_by) == ("kubelet-config-invalid", "unit-failing", (cause.id,))
        assert words in cause.summary
        assert f"{CONFIG}, line {line_of(node, CONFIG, line)}" in cause.summary

    def test_an_unknown_field_is_only_a_note(self, node):
        node.write(CONFIG, f"{node.read(CONFIG)}maxPodz: 4\n")
        node.run("systemctl restart kubelet")
        wait_for("the node", lambda: why_not_ready(local_shell(*node.ssh)) is None, PATIENCE)
        diagnosis = examined(node)
        assert not ids(diagnosis)
        assert [note for note in diagnosis.notes if "the field maxPodz" in note.text]

    def test_a_stopped_kubelet_is_named(self, node):
        node.run("systemctl stop kubelet")
        assert "is stopped on a node that has joined" in found(node, "unit-failing").summary

    def test_a_bad_flag_in_a_manifest_then_a_stray_copy_then_bad_yaml(self, node, tmp_path):
        good = node.read(API_SERVER)
        bad = good.replace("    - --allow-privileged", "    - --no-such-option=1\n    - --allow-privileged")
        node.write(API_SERVER, bad)
        wait_for_pod_log(node, "kube-apiserver", "unknown flag")
        wait_for("the API to stop", lambda: found(node, "api-unreachable"), PATIENCE)
        cause, *symptoms = (finding for finding in examined(node).findings if finding.severity != "info")
        assert f"--no-such-option is set in {API_SERVER}, line {line_of(node, API_SERVER, 'no-such')}." in cause.summary
        assert [(one.id, one.caused_by) for one in symptoms] == [("api-unreachable", ("static-pod-failing",))]

        node.write(f"{API_SERVER}.bak", bad)
        node.write(API_SERVER, good)
        assert f"Move {API_SERVER}.bak out" in found(node, "static-pod-failing").advice
        archive = subprocess.run(
            [*node.ssh, "tar -cC / etc/kubernetes var/log/pods || true"], capture_output=True, check=True
        )
        subprocess.run(["tar", "-xC", tmp_path], input=archive.stdout, check=True)
        (copied,) = (one for one in diagnose_paths(tmp_path).findings if one.id == "static-pod-failing")
        assert (copied.subject, copied.target) == ("node1", None)
        assert "kube-apiserver.yaml.bak" in copied.summary

        node.run(f"rm {API_SERVER}.bak")
        node.write(API_SERVER, good.replace("  hostNetwork", "\thostNetwork"))
        assert f"line {line_of(node, API_SERVER, 'hostNetwork')}:" in found(node, "static-pod-failing").summary

        node.write(API_SERVER, good)
        wait_for("the API", lambda: api_answers(node), PATIENCE)
        wait_for("the node", lambda: why_not_ready(local_shell(*node.ssh)) is None, PATIENCE)
        assert not ids(examined(node))

    def test_a_kubelet_that_waits_for_its_join_is_no_fault(self, node, tmp_path):
        of_a_join = f"/etc/kubernetes/* {CONFIG} /var/lib/kubelet/kubeadm-flags.env /var/lib/kubelet/pki"
        node.run(f"systemctl stop kubelet; tar -cPf /root/joined.tar --remove-files {of_a_join}")
        cursor = node.run("journalctl --sync; journalctl -n 0 --show-cursor").stdout.split()[-1]

        def journal():
            return node.run(f"journalctl --no-pager -u kubelet --after-cursor '{cursor}'").stdout

        def loops_in(text):
            (tmp_path / "journal.log").write_text(text)
            diagnosis = diagnose_paths(tmp_path / "journal.log")
            severities = [finding.severity for finding in diagnosis.findings if finding.id == "unit-failing"]
            return severities, [failure.step for failure in diagnosis.failures if failure.step == "kubelet.service"]

        node.write("/run/systemd/system/kubelet.service.d/00-lab.conf", "[Service]\nRestartSec=1\n")
        node.run("systemctl daemon-reload; systemctl start kubelet")
        wait_for("the kubelet to loop", lambda: journal().count("restart counter is at") > 5, PATIENCE)
        diagnosis = examined(node)
        assert not ids(diagnosis)
        assert [note for note in diagnosis.notes if "waits for `kubeadm init`" in note.text]
        assert loops_in(journal()) == (["warning"], ["kubelet.service"])  # a file cannot show that it only waits
        node.run("systemctl stop kubelet; tar -xPf /root/joined.tar; systemctl start kubelet")
        wait_for("the kubelet to register", lambda: "Successfully registered node" in journal(), PATIENCE)
        assert loops_in(journal()) == (["info"], [])


class TestKubesprayLayout:
    layout = "kubespray"

    def test_a_cluster_that_was_just_installed_is_healthy(self, cluster, controller):
        assert_healthy(cluster, controller)

    def test_its_own_files_are_edited_and_its_variables_named(self, cluster, tmp_path):
        node, paths = cluster.node(), ("/etc/kubernetes/kubelet.env", "/etc/kubernetes/kubelet-config.yaml")
        flags, config = map(node.read, paths)
        node.write(paths[0], flags.replace("--runtime-cgroups", "--container-runtime=remote \\\n--runtime-cgroups"))
        node.write(paths[1], f"{config}featureGates:\n  TTLAfterFinished: true\n")
        restart_until_it_exits(node)
        outcome = repaired(node, tmp_path)
        assert (outcome.status, *map(node.read, paths)) == ("fixed", flags, config)
        assert "`kubelet_custom_flags`" in outcome.message
        assert "`kubelet_feature_gates`" in outcome.message
