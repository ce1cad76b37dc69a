# SPDX-License-Identifier: GPL-3.0-or-later
import json
import subprocess

import pytest

from lab.tofu import TEMPLATE
from support.controller import BIN
from support.terraform import hcl, state
from support.yandex import AGENT, changed, correct

VM = "proxmox_virtual_environment_vm"


def server(number, public=True, **values):
    card = {"ip_address": f"10.0.0.{number}", "nat_ip_address": f"203.0.113.{number}" if public else ""}
    return {"zone": "ru-central1-a", "network_interface": [card], **values}


STATE = state(
    {
        "yandex_compute_instance.a": server(1, name="bastion"),
        "yandex_compute_instance.b": server(2, name="one", labels={"role": "master", "note": "{{ 7*7 }}"}),
        "yandex_compute_instance.c": server(3, public=False, name="worker-1", metadata={"user-data": "hunter2"}),
    }
)


def listed(controller, source):
    command = [BIN / "ansible-inventory", "-i", source, "--list"]
    options = {"cwd": controller.folder, "env": controller.environment, "stdin": subprocess.DEVNULL}
    done = subprocess.run(command, capture_output=True, text=True, check=True, **options)
    return json.loads(done.stdout), " ".join(done.stderr.split())


def test_the_plugin_and_the_role_give_the_same_inventory(controller):
    controller.write("infra/terraform.tfstate", STATE)
    controller.write(
        "inventory/terraform.yml", {"plugin": "unstuck.k8s.terraform", "state": "../infra/terraform.tfstate"}
    )
    dynamic, warnings = listed(controller, "inventory/terraform.yml")
    hosts = dynamic["_meta"]["hostvars"]
    assert "parse" not in warnings
    assert [host.pop("terraform_address")[-1] for host in hosts.values()] == ["a", "b", "c"]
    names = {"supplementary_addresses_in_ssl_keys": ["203.0.113.2"]}
    assert hosts["one"] == {"ansible_host": "203.0.113.2", "ip": "10.0.0.2", **names}
    jump = {"ansible_ssh_common_args": "-o ProxyJump=203.0.113.1"}
    assert hosts["worker-1"] == {"ansible_host": "10.0.0.3", "ip": "10.0.0.3", **jump, **names}
    assert [dynamic[group]["hosts"] for group in ("kube_control_plane", "etcd", "kube_node")] == [
        ["one"],
        ["one"],
        ["worker-1"],
    ]
    variables = {"kubespray_inventory_state": "infra/terraform.tfstate", "kubespray_inventory_path": "hosts.yml"}
    assert controller.role("kubespray_inventory", **variables).changed
    assert listed(controller, "hosts.yml")[0] | {"all": None} == dynamic | {"all": None}  # `all` only lists groups


def test_constructed_options_see_the_resource_and_its_text_stays_text(controller):
    controller.write("terraform.tfstate", STATE)
    options = {
        "strict": True,
        "compose": {"note": "labels.note | default('')"},
        "groups": {"etcd": "name == 'worker-1'"},
        "keyed_groups": [{"key": "zone | replace('-', '_')", "prefix": "zone"}],
    }
    controller.write("my.terraform.yml", {"plugin": "unstuck.k8s.terraform", **options})
    shown = "{{ note }}|{{ groups.etcd | join }}|{{ groups.zone_ru_central1_a | length }}"
    run = controller.tasks([{"ansible.builtin.debug": {"msg": shown}}], "-i", "my.terraform.yml", hosts="one")
    assert "{{ 7*7 }}|worker-1|3" in run.output


def test_a_bad_state_is_explained(controller):
    controller.write("terraform.tfstate", {"version": 3, "modules": []})
    controller.write("terraform.yml", {"plugin": "unstuck.k8s.terraform"})
    assert "`terraform state pull > state.json`" in listed(controller, "terraform.yml")[1]


def test_repair_mends_a_template_by_default_and_vms_when_asked_and_undo_takes_both_back(controller):
    sizes = {"cpu": [{"cores": 8}], "memory": [{"dedicated": 16384}]}
    vms = hcl({f"{VM}.okd": {"name": "okd-1", **sizes}, f"{VM}.dns": {"name": "dns"}})
    main, template = controller.write("infra/main.tf", vms), controller.write("infra/h.tftpl", TEMPLATE.read_text())
    variables = {"unstuck_paths": "infra", "unstuck_okd_vms": "okd-1=rendezvous", "unstuck_okd_release": "4.20"}
    run = controller.run("repair", **variables)
    assert "access_ip" not in template.read_text()
    assert {(finding["id"], finding["subject"]) for finding in run.findings()} == {
        ("cpu-level-too-low", f"{VM}.okd"),
        ("rendezvous-ram-low", f"{VM}.okd"),
    }
    assert main.read_text() == vms
    assert '{"unstuck_okd_vms": "okd-1=rendezvous"}' in run.output  # in the command that repairs them
    run = controller.run("repair", "--diff", unstuck_only="cpu-level-too-low,rendezvous-ram-low", **variables)
    assert (run.ids, run.outcomes) == (set(), ["pending"])
    assert '+    type = "host"' in run.output
    assert "+    dedicated = 32768" in run.output
    assert "terraform -chdir=infra apply" in run.output
    controller.run("undo")
    assert (main.read_text(), template.read_text()) == (vms, TEMPLATE.read_text())


def test_the_vm_role_alone_takes_its_vms_from_the_install_files(controller):
    vms = {"proxmox_vm_qemu.a": {"name": "a", "cores": 8, "memory": 16384, "ipconfig0": "ip=10.0.0.5/24"}}
    main = controller.write("infra/main.tf", hcl(vms))
    config = "apiVersion: v1beta1\nkind: AgentConfig\nmetadata:\n  name: okd\nrendezvousIP: 10.0.0.5\n"
    controller.write("agent-config.yaml", config)
    assert controller.role("proxmox_vms", proxmox_vms_paths=["infra", "agent-config.yaml"]).changed
    assert "memory = 32768" in main.read_text()


@pytest.mark.parametrize(("paths", "is_missing"), [("mine,example", False), ("mine", True)])
def test_a_working_configuration_is_asked_for_only_when_it_is_not_among_the_paths(controller, paths, is_missing):
    controller.write("mine/main.tf", hcl(changed((AGENT, None))))
    controller.write("example/main.tf", hcl(correct()))
    run = controller.run("diagnose", unstuck_paths=paths, unstuck_terraform_working="example")
    assert ("add it to the paths too" in json.dumps(run.report["skipped"])) == is_missing
