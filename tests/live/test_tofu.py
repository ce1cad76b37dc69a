# SPDX-License-Identifier: GPL-3.0-or-later
"""Holds the readers to what real OpenTofu computes and writes, and interrupts the repairs of Terraform's files."""

import itertools

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.terraform.kubespray_hosts import hosts_from_state
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.terraform.state import read_json
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.terraform.values import UNKNOWN
from lab import TOFU
from lab.sandbox import Sandbox, scratch
from lab.tofu import TEMPLATE, tofu
from support.controller import BIN
from support.diagnosing import diagnose_paths
from support.hcl_cases import EXPRESSIONS

PROGRAM = str(TOFU)
SERVERS = """
variable "secret" {
  default   = "hunter2"
  sensitive = true
}
resource "terraform_data" "vm" {
  for_each = toset(["a"])
  input    = { open = 1, nested = [{ closed = var.secret }] }
}
output "master_private_ips" { value = ["10.0.0.5"] }
output "master_public_ips" { value = ["203.0.113.5"] }
"""
ENCRYPTION = """
terraform {
  encryption {
    key_provider "pbkdf2" "key" { passphrase = "a passphrase for this test" }
    method "aes_gcm" "method" { keys = key_provider.pbkdf2.key }
    state { method = method.aes_gcm.method }
  }
}
"""


def test_opentofu_gives_the_values_that_the_evaluator_is_held_to(tmp_path):
    outputs = (f'output "o{n:02}" {{\n value = [\n{source}\n]\n}}\n' for n, (source, _) in enumerate(EXPRESSIONS))
    (tmp_path / "main.tf").write_text("".join(outputs))
    tofu(tmp_path, "apply", "-auto-approve")
    found = read_json("outputs", tofu(tmp_path, "output", "-json"), bool).outputs
    assert [value for (value,) in found.values()] == [value for _, value in EXPRESSIONS]


def test_real_plans_and_states_are_read_without_their_secrets(tmp_path):
    (tmp_path / "main.tf").write_text(SERVERS)
    tofu(tmp_path, "plan", "-out=my.plan")
    assert "show -json" in diagnose_paths(tmp_path / "my.plan").skipped[0].reason
    forms = [tofu(tmp_path, "show", "-json", "my.plan")]
    tofu(tmp_path, "apply", "my.plan")
    forms += [tofu(tmp_path, "show", "-json"), (tmp_path / "terraform.tfstate").read_text()]
    for text in forms:
        (resource,) = read_json("input", text, bool).resources
        assert resource.address == 'terraform_data.vm["a"]'
        assert resource.get("input", "nested", "closed") is UNKNOWN
    for text in (*forms, tofu(tmp_path, "output", "-json")):
        (tmp_path / "input").write_text(text)
        assert [item.kind for item in diagnose_paths(tmp_path / "input").examined] == ["Terraform JSON"]


def test_references_in_a_real_plan_are_followed(tmp_path):
    (tmp_path / "pool").mkdir()
    (tmp_path / "pool/main.tf").write_text('variable "id" {}\nresource "terraform_data" "group" { input = var.id }\n')
    (tmp_path / "net").mkdir()
    (tmp_path / "net/main.tf").write_text(
        'resource "terraform_data" "subnet" { count = 2 }\noutput "id" { value = terraform_data.subnet[1].id }\n'
    )
    (tmp_path / "main.tf").write_text(
        'module "net" { source = "./net" }\nmodule "pool" {\n source = "./pool"\n count = 1\n id = module.net.id\n}\n'
        'resource "terraform_data" "a" { for_each = toset(["x", "y"]) }\n'
        'resource "terraform_data" "b" {\n for_each = toset(["x", "y"])\n input = terraform_data.a[each.key].id\n}\n'
    )
    tofu(tmp_path, "get")
    tofu(tmp_path, "plan", "-out=my.plan")
    # Only attributes that are named as ids are followed, and the built-in resource has none.
    stack = read_json("plan", tofu(tmp_path, "show", "-json", "my.plan").replace('"input"', '"subnet_id"'), bool)
    owners = {item.address: stack.find("terraform_data", item.get("subnet_id")) for item in stack.resources}
    assert {address: owner.address for address, owner in owners.items() if owner} == {
        "module.pool[0].terraform_data.group": "module.net.terraform_data.subnet[1]",
        'terraform_data.b["x"]': 'terraform_data.a["x"]',
        'terraform_data.b["y"]': 'terraform_data.a["y"]',
    }


def test_an_encrypted_state_is_refused_as_a_file_and_read_when_pulled(tmp_path):
    (tmp_path / "main.tf").write_text(SERVERS + ENCRYPTION)
    with pytest.raises(UnstuckError, match="is empty"):
        hosts_from_state(tmp_path, "auto", PROGRAM, pytest.fail)
    tofu(tmp_path, "apply", "-auto-approve")
    assert "encrypted" in diagnose_paths(tmp_path / "terraform.tfstate").skipped[0].reason
    ((machine, _),) = hosts_from_state(tmp_path, "auto", PROGRAM, pytest.fail)
    assert (machine.name, machine.variables) == ("master-1", {"ansible_host": "203.0.113.5", "ip": "10.0.0.5"})
    (tmp_path / "main.tf").write_text('terraform {\n backend "local" { path = "elsewhere" }\n}\n')
    with pytest.raises(UnstuckError, match=r"`tofu state pull` failed.*init"):
        hosts_from_state(tmp_path, "auto", PROGRAM, pytest.fail)


FILES = {
    "main.tf": 'variable "size" {}\nresource "proxmox_vm_qemu" "okd" {\n  cpu = "kvm64"\n  memory = var.size\n}\n',
    "terraform.tfvars": "size = 8192\n",
    "hosts.tftpl": TEMPLATE.read_text(),
}
TASKS = [
    {"ansible.builtin.include_role": {"name": f"unstuck.k8s.{name}"}} for name in ("inventory_template", "proxmox_vms")
]
PLAY = [{"hosts": "localhost", "gather_facts": False, "tasks": TASKS}]


def fresh(controller, name):
    for file, text in FILES.items():
        controller.write(f"{name}/{file}", text)
    return {"inventory_template_path": name, "proxmox_vms_paths": [name], "unstuck_okd_vms": "*=rendezvous"}


def contents(controller, name):
    return {path.name: path.read_text() for path in (controller.folder / name).iterdir()}


def test_a_run_that_is_killed_at_any_step_is_finished_by_the_next(controller):
    controller.run(PLAY, **fresh(controller, "whole"))
    repaired = contents(controller, "whole")
    assert all(repaired[name] != text for name, text in FILES.items())
    for step in itertools.count(1):
        variables = fresh(controller, f"killed{step}")
        if not controller.run_and_kill(step, PLAY, **variables):
            break
        assert all(contents(controller, f"killed{step}")[name] in (FILES[name], repaired[name]) for name in FILES)
        controller.run(PLAY, **variables)
        assert contents(controller, f"killed{step}") == repaired
    assert step > len(FILES)


def test_two_runs_at_once_change_each_file_once(controller):
    variables = fresh(controller, "infra")
    for process in [controller.start(PLAY, **variables) for _ in range(2)]:
        controller.finish(process)
    assert len(controller.records()) == len(FILES)


@pytest.mark.needs("namespaces", "packages")
@pytest.mark.parametrize(
    ("fault", "said"), [("cat /dev/zero >infra/filler", "No space left"), ("chmod 444 infra/*", "read-only")]
)
@pytest.mark.parametrize("task", TASKS, ids=["template", "vms"])
def test_a_full_disk_or_a_read_only_file_loses_nothing(controller, task, fault, said):
    play = controller.write("play.yml", [PLAY[0] | {"tasks": [task], "vars": fresh(controller, "infra")}])
    with scratch() as folder:
        box = Sandbox.create(folder / "box")
        box.run(
            f"mkdir infra; mount -t tmpfs -o size=32k tmpfs infra; cp {controller.folder}/infra/* infra; cp {play} ."
        )
        box.run(fault, check=False)
        run = box.run(f"HOME=$PWD {BIN}/ansible-playbook play.yml", check=False)
        assert (said in run.stdout, "Traceback" in run.stdout) == (True, False), run.stdout + run.stderr
        assert {name: box.run(f"cat infra/{name}").stdout for name in FILES} == FILES
        assert not box.run("find infra -name '*~'").stdout
