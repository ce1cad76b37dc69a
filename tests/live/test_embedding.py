# SPDX-License-Identifier: GPL-3.0-or-later
"""Every role inside somebody else's playbook, on a healthy lab behind a bastion."""

import json
import re

import pytest

from lab import cluster, four_faults, nat
from lab.sandbox import scratch
from support.controller import CHECKOUT

VM = 'resource "proxmox_vm_qemu" "a" {\n  name = "a"\n  cores = 8\n  memory = 32768\n}\n'
TEMPLATE = "[kube_control_plane]\n%{ for vm in vms ~}\n${vm.name} ip=${vm.private_ip}\n%{ endfor ~}\n"
# The hosts of each role's play, its variables, and a pattern that shows that it got to its end.
ROLES = {
    "kubespray_inventory": ("etcd", {}, "No host has an access_ip"),
    "kubespray_preflight": ("etcd", {"disk_test": False, "fail_on": "never"}, "The full report"),
    "node_kernel": ("etcd", {}, "unneeded"),
    "container_runtime": ("etcd", {}, "unneeded"),
    "node_swap": ("etcd", {}, "unneeded"),
    "cluster_certs": ("etcd", {}, "unneeded"),
    "etcd_settle": ("cp1", {"window": 1, "accept_slow": True}, r"ok: \[cp1\]"),
    "etcd_space": ("cp1", {}, "unneeded"),
    "etcd_members": ("cp1", {}, "unneeded"),
    "okd_preflight": ("node3", {"disk_test": False, "fail_on": "never"}, "The full report"),
    "ostree_finalize": ("node3", {"timeout": "1s"}, "unneeded"),
    "kubelet_flags": ("node3", {}, "unneeded"),
    "haproxy_health_check": ("balancer", {}, "unneeded"),
    "bootstrap_handover": ("balancer", {"kubeconfig_host": "bastion"}, "unneeded"),
    "node_csrs": ("bastion", {"nodes": [cluster.NODE], "serving": False}, "Ready"),
    "single_node_pods": ("bastion", {}, "no such Deployment"),
    "cluster_verify": ("bastion", {"app": False, "console": False}, "1/1 nodes Ready"),
    "admission_webhook": ("bastion", {}, "unneeded"),
    "api_service": ("bastion", {}, "unneeded"),
    "upgrade_watch": ("bastion", {"start_limit": 1, "interval": 1}, "No upgrade is under way|the watch looks once"),
    "machine_config_files": ("node3", {}, "unneeded"),
    "inventory_template": ("bastion", {"path": "hosts.tftpl"}, "unneeded"),
    "proxmox_vms": ("bastion", {"paths": ["terraform"]}, "unneeded"),
}


@pytest.fixture(scope="module")
def lab():
    with scratch() as folder:
        facts = four_faults.up(folder, faults="no")
        nat.start_etcd(folder, json.dumps({name: {"ip": addresses[0]} for name, addresses in nat.HOSTS.items()}))
        yield facts


def play(role, way):
    hosts, variables, _ = ROLES[role]
    call = {"name": f"unstuck.k8s.{role}"} | ({"apply": {"tags": ["wanted"]}} if way == "include_role" else {})
    return {
        "name": role,
        "hosts": hosts,
        "gather_facts": False,
        "become": True,
        "serial": 1,
        "any_errors_fatal": True,
        "vars": {f"{role}_{name}": value for name, value in variables.items()},
        "tasks": [{"fail": {}, "tags": ["unwanted"]}, {way: call, "tags": ["wanted"]}],
    }


def test_no_role_is_left_out():
    assert sorted(ROLES) == sorted(path.name for path in (CHECKOUT / "roles").iterdir())


@pytest.mark.parametrize(("way", "flags"), [("include_role", []), ("import_role", ["--check"])])
def test_every_role_reaches_its_end_and_changes_nothing(lab, controller, way, flags):
    controller.write("terraform/main.tf", VM)
    controller.write("hosts.tftpl", TEMPLATE)
    flags = [*flags, "-i", controller.write("hosts.json", {"all": lab["inventory"]}), "--tags", "wanted"]
    plays = [play(role, way) for role in ROLES]
    run = controller.run(
        plays, *flags, "--limit", "all:!cp3", unstuck_kubeconfig=lab["kubeconfig"], unstuck_okd_vms="a"
    )
    outputs = dict(re.findall(r"(?ms)^PLAY \[(\w+)\](.*?)(?=^PLAY )", run.output))
    assert [role for role, (_, _, end) in ROLES.items() if not re.search(end, outputs[role])] == [], run.output
    assert not run.changed
    assert "-> cp3" not in run.output
