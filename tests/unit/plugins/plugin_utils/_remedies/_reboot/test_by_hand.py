# SPDX-License-Identifier: GPL-3.0-or-later
import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies._reboot.by_hand import reboot_command
from support.diagnosing import task_context


@pytest.mark.parametrize(
    ("variables", "login"),
    [
        ({}, "node3"),
        ({"ansible_user": "core", "ansible_port": 22}, "core@node3"),
        ({"ansible_host": "192.0.2.13", "ansible_port": 2222}, "-p 2222 192.0.2.13"),
        ({"ansible_ssh_host": "192.0.2.13", "ansible_ssh_user": "core"}, "core@192.0.2.13"),
        ({"inventory_hostname": "delegating", "ansible_host": "192.0.2.99"}, "node3"),
    ],
)
def test_the_command_logs_in_as_ansible_did(tmp_path, variables, login):
    task = task_context(tmp_path, host="node3", **{"inventory_hostname": "node3", **variables})
    assert reboot_command(task) == f"ssh {login} sudo systemctl reboot"
