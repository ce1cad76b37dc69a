# SPDX-License-Identifier: GPL-3.0-or-later
"""A root module that real OpenTofu applies with no provider, and whose output is a faulty inventory."""

import shutil
import subprocess
from pathlib import Path

from . import TOFU

TEMPLATE = Path(__file__).parents[1] / "support/hosts.tftpl"
MAIN = """
variable "masters" {
  type = number
}

locals {
  servers = {
    for role, size in { control = var.masters, compute = 2 } : role => [
      for n in range(size) : {
        hostname = "k8s-${role}-${n}"
        network_interface = [{
          ip_address     = "10.0.${role == "control" ? 1 : 2}.${10 + n}"
          nat_ip_address = "203.0.113.${(role == "control" ? 10 : 20) + n}"
        }]
      }
    ]
  }
}

output "inventory" {
  value = templatefile("${path.module}/hosts.tftpl", {
    masters = local.servers.control
    workers = local.servers.compute
  })
}
"""


def tofu(folder, *arguments):
    environment = {"HOME": str(folder), "TF_IN_AUTOMATION": "1"}
    command = [TOFU, *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, input="", capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def up(folder):
    (root := folder / "infra").mkdir()
    (root / "main.tf").write_text(MAIN)
    shutil.copy(TEMPLATE, root)
    return {"root": root, "template": root / TEMPLATE.name}


def render(folder, masters):
    """Apply, and return the path of the inventory."""
    tofu(folder / "infra", "apply", "-auto-approve", f"-var=masters={masters}")
    (inventory := folder / f"hosts-{masters}.yml").write_text(tofu(folder / "infra", "output", "-raw", "inventory"))
    return inventory
