# SPDX-License-Identifier: GPL-3.0-or-later
"""Repairs of files on the controller: killed, on a full disk, and twice at once."""

import itertools

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.kubespray_inventory.repair import InventoryRepair
from lab.sandbox import Sandbox, scratch
from support.controller import BIN
from support.diagnosing import task_context
from support.remedies import undo_all

FILES = {
    "inventory/hosts.ini": "[etcd]\na ip=10.0.0.1 access_ip=203.0.113.1\nb ip=10.0.0.2\nc ip=10.0.0.3\n",
    "inventory/host_vars/b.yml": "access_ip: 203.0.113.2\n",
}
REPAIRED = {
    "inventory/hosts.ini": "[etcd]\na ip=10.0.0.1\nb ip=10.0.0.2\nc ip=10.0.0.3\n",
    "inventory/host_vars/b.yml": "",
}


def tree(folder):
    return {str(p.relative_to(folder)): p.read_text() for p in (folder / "inventory").rglob("*") if p.is_file()}


def test_killed_at_each_step_the_next_run_finishes_and_undo_restores(controller):
    task = task_context(controller.folder)
    for name, text in FILES.items():
        controller.write(name, text)
    for step in itertools.count(1):
        if not controller.run_and_kill(step, "repair", unstuck_paths="inventory"):
            break
        list(InventoryRepair((str(controller.folder / "inventory/hosts.ini"),), task).run(["access-ip-nat"]))
        assert tree(controller.folder) == REPAIRED
        assert {outcome.status for outcome in undo_all(task)} <= {"fixed", "unneeded"}
        assert tree(controller.folder) == FILES
    assert step == 7


def test_two_runs_at_once_change_each_file_once(controller):
    for name, text in FILES.items():
        controller.write(name, text)
    runs = [controller.start("repair", unstuck_paths="inventory") for _ in range(2)]
    assert sorted(controller.finish(run).changed for run in runs) == [False, True]
    assert (tree(controller.folder), len(controller.records())) == (REPAIRED, 2)


@pytest.mark.needs("namespaces", "packages")
def test_a_full_disk_under_the_inventory_or_the_records_loses_nothing():
    with scratch() as folder:
        box, text = Sandbox.create(folder / "box"), FILES["inventory/hosts.ini"]
        box.run("mkdir full free; mount -t tmpfs -o size=8k tmpfs full; tee full/hosts free/hosts", stdin=text)
        box.run("head -c 4096 /dev/zero >full/filler")
        for inventory, report in (("full", "free"), ("free", "full")):
            variables = f"-e unstuck_paths={inventory}/hosts -e unstuck_report_dir={report}/report"
            run = box.run(f"HOME=$PWD {BIN}/ansible-playbook unstuck.k8s.repair {variables}", check=False)
            assert (run.returncode, "No space left" in run.stdout, "Traceback" in run.stdout) == (2, True, False)
            assert box.run(f"cat {inventory}/hosts; find {inventory} -name '*~'").stdout == text
