# SPDX-License-Identifier: GPL-3.0-or-later
"""Real OpenTofu fails, with no provider and no network, and its output names the cause."""

import subprocess

import pytest

from lab import TOFU
from support.diagnosing import diagnose_text, ids

NEW = 'resource "terraform_data" "new" {}\n'
FAULTS = [
    ("terraform-config-invalid", 'resource "terraform_data" "a" { size = 1 }'),
    ("terraform-config-invalid", 'output "a" { value = var.absent }'),
    ("terraform-config-invalid", 'output "a" { value = file("absent.pub") }'),
    ("terraform-config-invalid", 'variable "unset" {}'),
    ("terraform-config-invalid", 'resource "terraform_data" "a" { for_each = 3 }'),
    ("terraform-value-unknown", NEW + 'resource "terraform_data" "a" { count = length(terraform_data.new.id) }'),
    ("terraform-value-unknown", NEW + 'resource "terraform_data" "a" { for_each = toset([terraform_data.new.id]) }'),
    ("terraform-cycle", "locals {\n a = local.b\n b = local.a\n}"),
    ("terraform-version-unsupported", 'terraform { required_version = "< 1.0" }'),
    ("terraform-init-required", 'resource "aws_vpc" "a" {}'),
    ("terraform-init-required", 'module "a" { source = "./a" }'),
    ("terraform-init-required", 'terraform {\n backend "local" {}\n}'),
    (
        "terraform-provisioner-failed",
        'resource "terraform_data" "a" {\n provisioner "local-exec" { command = "exit 3" }\n}',
    ),
]


def applied(folder, configuration, *options):
    (folder / "main.tf").write_text(f"{configuration}\n")
    command = [TOFU, "apply", "-auto-approve", "-input=false", *options]
    done = subprocess.run(command, cwd=folder, env={"HOME": str(folder)}, capture_output=True, text=True, check=False)
    return ids(diagnose_text(done.stdout + done.stderr))


@pytest.mark.parametrize("options", [(), ("-no-color",)], ids=["boxed", "plain"])
@pytest.mark.parametrize(("cause", "configuration"), FAULTS)
def test_the_fault_is_named(tmp_path, cause, configuration, options):
    assert applied(tmp_path, configuration, *options) == {cause}


def test_a_damaged_state_is_named(tmp_path):
    (tmp_path / "terraform.tfstate").write_text('{"version": 4, "resour')
    assert applied(tmp_path, NEW) == {"terraform-state-unreadable"}


def test_a_good_apply_shows_nothing(tmp_path):
    assert applied(tmp_path, NEW) == set()
    assert (tmp_path / "terraform.tfstate").exists()
