# SPDX-License-Identifier: GPL-3.0-or-later
"""The shortcuts through a must-gather lose nothing, and end where it ends."""

import os
import tarfile

import pytest
import yaml

from support.diagnosing import diagnose_paths, ids
from support.kube import pod, served

SLOW_DISK = '{"level":"warn","msg":"slow fdatasync","took":"2.5s","expected-duration":"1s"}\n' * 30
NO_NETWORK = "NetworkPluginNotReady message:No CNI configuration file in /etc/cni/net.d/"
LOGS = "namespaces/shop/pods/web-1/web/web/logs"


def gathered(tmp_path, files):
    node = yaml.safe_dump(served("Node", "one", None))
    for name, text in {"cluster-scoped-resources/core/nodes/one.yaml": node, **files}.items():
        (tmp_path / "work/gather" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "work/gather" / name).write_text(text)
    return tmp_path / "work"


def sources(diagnosis):
    quotes = (quote for finding in diagnosis.findings for quote in finding.evidence)
    return {quote.source.partition("/gather/")[2] for quote in quotes}


@pytest.mark.parametrize("way", ["folder", "archive", "with exclusions"])
@pytest.mark.parametrize("name", [f"{LOGS}/current.log", f"{LOGS}/My Copy.txt", "namespaces/shop/Old/logs/etcd.log"])
def test_a_log_is_read_wherever_it_lies(tmp_path, way, name):
    path = gathered(tmp_path, {name: SLOW_DISK, f"{LOGS}/previous.log": ""})
    if way == "archive":
        with tarfile.open(tmp_path / "work.tar", "w") as archive:
            archive.add(path, "work")
        path = tmp_path / "work.tar"
    diagnosis = diagnose_paths(path, unstuck_exclude="*.bak" if way == "with exclusions" else "")
    assert (ids(diagnosis), sources(diagnosis), diagnosis.skipped) == ({"etcd-slow-disk"}, {name}, ())
    assert diagnosis.examined[0].kind == "must-gather of 2 files"


def test_an_exclusion_holds_inside_it(tmp_path):
    path = gathered(tmp_path, {f"{LOGS}/current.log": SLOW_DISK})
    assert not diagnose_paths(path, unstuck_exclude="current.log").findings


def test_a_link_out_of_it_is_not_followed_and_a_pipe_is_named(tmp_path):
    path = gathered(tmp_path, {f"{LOGS}/current.log": ""})
    (tmp_path / "outside.log").write_text(SLOW_DISK)
    (path / "gather" / LOGS / "link.log").symlink_to(tmp_path / "outside.log")
    os.mkfifo(path / "gather" / LOGS / "pipe")
    diagnosis = diagnose_paths(path)
    assert not diagnosis.findings
    assert [one.source.rpartition("/")[2] for one in diagnosis.skipped] == ["pipe"]


@pytest.mark.parametrize(("listed", "source"), [("web-1", "core/pods.yaml"), ("other", "pods/web-1/web-1.yaml")])
def test_the_file_of_a_pod_is_read_unless_the_list_held_that_pod(tmp_path, listed, source):
    stuck = pod("web-1", {})
    stuck["status"]["message"] = NO_NETWORK
    items = [stuck if listed == "web-1" else pod(listed, {})]
    files = {
        "namespaces/shop/core/pods.yaml": yaml.safe_dump({"apiVersion": "v1", "items": items}, width=200),
        "namespaces/shop/pods/web-1/web-1.yaml": yaml.safe_dump(stuck, width=200),
    }
    assert sources(diagnose_paths(gathered(tmp_path, files))) == {f"namespaces/shop/{source}"}


def test_another_folder_named_namespaces_is_offered_to_every_reader(tmp_path):
    path = gathered(tmp_path, {})
    (path / "site/namespaces").mkdir(parents=True)
    (path / "site/namespaces/hosts.ini").write_text("[kube_control_plane]\none\n[etcd]\n[kube_node]\none\n")
    assert "inventory-group-empty" in ids(diagnose_paths(path))
