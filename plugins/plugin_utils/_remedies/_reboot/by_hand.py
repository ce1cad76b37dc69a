# SPDX-License-Identifier: GPL-3.0-or-later
"""The command for a user who reboots a host without the repair."""

from __future__ import annotations

import shlex

from ..._runtime.context import TaskContext


def reboot_command(task: TaskContext) -> str:
    """An inventory's name for a host may lead ssh nowhere, or to another machine."""

    def connection(name: str) -> str:
        if task.settings.text("inventory_hostname") != task.host:
            return ""  # the variables are those of the host that delegated the task
        return task.settings.text(f"ansible_ssh_{name}") or task.settings.text(f"ansible_{name}")

    address, user, port = connection("host") or task.host, connection("user"), connection("port")
    options = [] if port in ("", "22") else ["-p", port]
    return shlex.join(["ssh", *options, f"{user}@{address}" if user else address, "sudo", "systemctl", "reboot"])
