# SPDX-License-Identifier: GPL-3.0-or-later
"""Hosts that are not examined get no task. Every host here is the controller, or a closed port on it."""

import re
import socket

import pytest

NAT = "[kube_control_plane]\ncp1 ip=10.0.0.1\n[etcd]\ncp1\n[kube_node]\nw1 ip=10.0.0.2 access_ip=203.0.113.2\n"


@pytest.fixture
def inventory(controller):
    controller.write("nat.ini", NAT)
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        hosts = f"[nodes]\nn[1:5] ansible_host=127.0.0.1 ansible_port={holder.getsockname()[1]}\n"
        yield "-i", controller.write("inventory/hosts", hosts)


def with_tasks(run):
    return set(re.findall(r"^\w+: \[(\w+)", run.output.replace("pending: [", "").replace("fixed: [", ""), re.MULTILINE))


def test_for_files_alone_one_host_runs_the_tasks_of_the_controller(controller, inventory):
    run = controller.run("repair", *inventory, unstuck_paths="nat.ini")
    assert (with_tasks(run), run.outcomes) == ({"n1"}, ["pending"])
    run = controller.run("undo", *inventory)
    assert (with_tasks(run), run.outcomes) == ({"n1"}, ["fixed"])


def test_a_limit_and_check_mode_keep_the_report(controller, inventory):
    limit = controller.write("limit", "n4\nn5\n")
    run = controller.run("diagnose", *inventory, "--limit", f"@{limit}", "--check", unstuck_paths="nat.ini")
    assert (with_tasks(run), run.ids) == ({"n4"}, {"access-ip-nat"})


def test_the_inventory_may_say_what_to_examine(controller, inventory):
    controller.write("inventory/group_vars/nodes.yml", "unstuck_hosts: n3\n")
    run = controller.run("diagnose", *inventory, unstuck_paths="nat.ini")
    assert [finding["subject"] for finding in run.findings("ssh-refused")] == ["n3"]
    assert with_tasks(run) == {"n1", "n3", "localhost"}


@pytest.mark.parametrize("examined", ["", "n2,n3"])
def test_a_preflight_that_fails_stops_the_plays_that_follow_on_every_host(controller, inventory, examined):
    plays = [
        {"hosts": "n1,n2,n3", "gather_facts": False, "tasks": [{"fail": {}, "when": "inventory_hostname == 'n2'"}]},
        {"import_playbook": "unstuck.k8s.preflight", "vars": {"unstuck_paths": "nat.ini", "unstuck_hosts": examined}},
        {"hosts": "all", "gather_facts": False, "tasks": [{"debug": {"msg": "The install goes on"}}]},
    ]
    run = controller.run(plays, *inventory, fails=True)
    assert "access-ip-nat" in run.ids
    assert "The install goes on" not in run.output


def test_the_hosts_can_be_listed_without_a_run(controller, inventory):
    assert controller.run("diagnose", *inventory, "--list-hosts").output.count("hosts (6):") == 2
