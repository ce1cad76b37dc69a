# SPDX-License-Identifier: GPL-3.0-or-later
"""The logs of a healthy kubeadm cluster are full of errors from its start. None of them is an alarm."""

import time

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.text.failures import repeats
from lab import kubeadm
from support.diagnosing import diagnose_paths


@pytest.fixture(scope="module")
def cluster():
    with kubeadm.running(nodes=2) as cluster:
        yield cluster


@pytest.fixture(scope="module", params=[0, repeats.SECONDS + 10], ids=["new", "settled"])
def logs(request, cluster, tmp_path_factory):
    """An error that repeats counts only after a while, so the logs are also taken then."""
    time.sleep(request.param)
    return kubeadm.collect_logs(cluster.folder, tmp_path_factory.mktemp("healthy"))


def alarms(path):
    diagnosis = diagnose_paths(path)
    findings = [finding for finding in diagnosis.findings if finding.severity != "info"]
    return [(finding.id, finding.evidence) for finding in findings] + list(diagnosis.failures)


@pytest.mark.parametrize(
    ("files", "text"),
    [
        ("node1/kubeadm.log", "control-plane has initialized successfully"),
        ("node2/kubeadm.log", "This node has joined the cluster"),
        ("node1/journal.log", "connection refused"),
        ("node2/journal.log", "kubelet.service: Failed with result"),
        ("node1/var/log/pods/*/kube-apiserver/0.log", "Serving securely"),
        ("node2/var/log/pods/*/kube-proxy/0.log", "Caches are synced"),
        ("events.txt", "RegisteredNode"),
    ],
)
def test_the_logs_hold_the_start_and_its_errors(logs, files, text):
    (path,) = logs.glob(files)
    assert text in path.read_text()


def test_the_folder_raises_no_alarm(logs):
    assert alarms(logs) == []


def test_no_file_alone_raises_an_alarm(logs):
    raised = {str(path.relative_to(logs)): alarms(path) for path in logs.rglob("*") if path.is_file()}
    assert {name: found for name, found in raised.items() if found} == {}
