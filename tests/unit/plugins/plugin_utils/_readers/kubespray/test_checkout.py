import pytest
from ansible.release import __version__

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.kubespray.checkout import find_checkout
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from support.diagnosing import diagnose_paths, ids

SWAP = "[ERROR Swap]: running with swap on is not supported\n"
OLD_NAMES = ("kube-master", "kube-node", "k8s-cluster")
NEW_NAMES = ("kube_control_plane", "kube_node", "k8s_cluster")


def checkout(folder, lowest, below):
    for name in ("roles", "playbooks", "docs", "inventory/sample"):
        (folder / name).mkdir(parents=True)
    (folder / "playbooks/ansible_version.yml").write_text(
        f"- vars:\n    minimal_ansible_version: {lowest}\n    maximal_ansible_version: '{below}'\n"
    )
    (folder / "docs/faq.md").write_text(SWAP)
    (folder / "inventory/sample/inventory.ini").write_text("[kube_control_plane]\n[etcd]\n[kube_node]\n")
    return folder


def with_inventory(folder, play, groups):
    (checkout(folder, "2.9.0", "9.0.0") / "cluster.yml").write_text(f"- hosts: {play}\n  roles: [etcd]\n")
    inventory = folder / "inventory/lab/hosts.ini"
    inventory.parent.mkdir()
    text = "a ansible_host=10.0.0.1\n[etcd]\na\n[{0}]\na\n[{1}]\na\n[{2}:children]\n{0}\n{1}\n"
    inventory.write_text(text.format(*groups))
    return inventory


@pytest.mark.parametrize(
    ("lowest", "below", "accepted"),
    [(__version__, "2.99.0", True), ("2.9", "2.100", True), ("2.9.0", __version__, False), ("2.99.0", "3.0.0", False)],
)
def test_the_range_includes_its_start_and_not_its_end(tmp_path, lowest, below, accepted):
    reading = new_reading()
    find_checkout(str(checkout(tmp_path, lowest, below)), reading)
    assert ids(diagnose(reading.evidence)) == (set() if accepted else {"ansible-version-mismatch"})


def test_a_checkout_among_the_paths_may_run_from_another_environment(tmp_path):
    diagnosis = diagnose_paths(checkout(tmp_path, "2.99.0", "3.0.0"))
    assert not diagnosis.findings
    assert "accepts Ansible from 2.99.0 and below 3.0.0" in diagnosis.notes[0].text


@pytest.mark.parametrize(
    ("play", "groups", "expected"),
    [
        ("kube-master", OLD_NAMES, set()),
        ("kube-master", NEW_NAMES, {"inventory-group-empty"}),
        ("kube_control_plane", OLD_NAMES, {"inventory-legacy-groups"}),
        ("kube_control_plane", NEW_NAMES, set()),
    ],
)
@pytest.mark.parametrize("named", [".", "inventory/lab", "inventory/lab/hosts.ini"])
def test_an_inventory_is_judged_by_the_release_of_its_checkout(tmp_path, play, groups, expected, named):
    with_inventory(tmp_path, play, groups)
    assert ids(diagnose_paths(tmp_path / named)) == expected


def test_each_of_two_checkouts_judges_its_own_inventory(tmp_path):
    with_inventory(tmp_path / "old", "kube-master", OLD_NAMES)
    inventory = with_inventory(tmp_path / "new", "kube_control_plane", OLD_NAMES)
    assert [finding.subject for finding in diagnose_paths(tmp_path).findings] == [str(inventory)]


def test_the_users_own_log_in_a_checkout_is_read(tmp_path):
    (checkout(tmp_path, "2.9.0", "9.0.0") / "run.log").write_text(SWAP)
    assert [finding.subject for finding in diagnose_paths(tmp_path).findings] == [str(tmp_path / "run.log")]


def test_a_folder_that_is_no_checkout_is_an_error(tmp_path):
    with pytest.raises(UnstuckError, match="is no Kubespray checkout"):
        find_checkout(str(tmp_path), new_reading())
