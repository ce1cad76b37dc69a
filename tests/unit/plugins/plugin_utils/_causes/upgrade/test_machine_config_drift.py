# SPDX-License-Identifier: GPL-3.0-or-later
import json

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.facts import Cluster
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.machine_config.facts import Difference, ManagedFiles
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from support.diagnosing import diagnose_paths

CAUSE = "machine-config-drift"
AGAINST = "unexpected on-disk state validating against rendered-infra-3b9e"
CONTENT = f'{AGAINST}: content mismatch for file "/etc/chrony.conf"'


def node(reason, state="Degraded"):
    notes = {"machineconfiguration.openshift.io/state": state, "machineconfiguration.openshift.io/reason": reason}
    metadata = {"name": "infra-2", "uid": "n1", "annotations": notes}
    return {"apiVersion": "v1", "kind": "Node", "metadata": metadata, "spec": {}, "status": {}}


def pool(reason):
    state = {"type": "NodeDegraded", "status": "True", "message": f"Node infra-2 is reporting: {json.dumps(reason)}"}
    kind = {"apiVersion": "machineconfiguration.openshift.io/v1", "kind": "MachineConfigPool"}
    return kind | {"metadata": {"name": "infra", "uid": "p1"}, "spec": {}, "status": {"conditions": [state]}}


def found(item, *facts):
    return diagnose(Evidence(Cluster("api", True, {item["kind"]: [item]}), *facts), only=[CAUSE]).findings


@pytest.mark.parametrize("make", [node, pool])
@pytest.mark.parametrize(
    ("reason", "words"),
    [
        (CONTENT, "/etc/chrony.conf differs"),
        ('content mismatch for file "/etc/my site.conf"', "/etc/my site.conf differs"),
        ("content mismatch for file /etc/motd", "/etc/motd differs"),
        ('mode mismatch for file: "/etc/motd"; expected: -rw-r--r--/420/0644', "/etc/motd differs"),
        ('could not stat file "/etc/motd": lstat /etc/motd: no such file or directory', "it is missing"),
        (f'{AGAINST}: state validation: invalid unit masked setting. path: "/etc/a.service"; ', "it is not masked"),
        (f'{AGAINST}: unit "a.service" expected enabled=true, but systemd reports "disabled"', "a.service enabled"),
        (f"{AGAINST}: state validation: other words", "other words"),
        (AGAINST, "files or the OS image"),
    ],
)
def test_the_node_and_the_file_are_named(make, reason, words):
    (finding,) = found(make(reason))
    assert (finding.subject, words in finding.summary, finding.target) == ("infra-2", True, None)


@pytest.mark.parametrize(
    "item",
    [
        node(CONTENT, "Done"),
        node(f"{AGAINST}: couldn't decode file"),
        node(f'{AGAINST}: expected target osImageURL "a", have "b"'),
        node(f"{AGAINST}: missing expected kernel arguments: [nosmt]"),
        node("failed to drain node: infra-2 after 1 hour"),
    ],
)
def test_another_reason_or_an_old_one_is_no_drift(item):
    assert found(item) == ()


def test_the_node_s_own_files_speak_before_its_annotation():
    drifted = ManagedFiles("infra-2", "rendered", frozenset(), (Difference("/etc/chrony.conf", "is missing"),), ())
    restored = ManagedFiles("infra-2", "rendered", frozenset(["/etc/chrony.conf"]), (), ())
    assert [finding.target.host for finding in found(node(CONTENT), drifted)] == ["infra-2"]
    assert [finding.severity for finding in found(node(CONTENT), restored)] == ["info"]


@pytest.mark.parametrize("write", [json.dumps, yaml.safe_dump])
def test_a_dump_tells_it_once(tmp_path, write):
    for item in (node(CONTENT), pool(CONTENT)):
        (tmp_path / item["kind"]).write_text(write({"apiVersion": "v1", "kind": "List", "items": [item]}))
    assert [finding.subject for finding in diagnose_paths(tmp_path).findings if finding.id == CAUSE] == ["infra-2"]
