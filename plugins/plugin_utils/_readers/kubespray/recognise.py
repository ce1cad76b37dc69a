# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells a Kubespray checkout from any other folder."""

from __future__ import annotations

import os
from pathlib import Path

VERSION_PLAYBOOKS = ("playbooks/ansible_version.yml", "ansible_version.yml")
# Before 2.13 the check of Ansible's version has no file of its own.
_OF_EVERY_RELEASE = ("cluster.yml", "roles/kubernetes", "roles/etcd", "roles/network_plugin")


def is_checkout(folder: Path) -> bool:
    if not os.path.isdir(folder / "roles"):
        return False
    has_check = any(os.path.isfile(folder / name) for name in VERSION_PLAYBOOKS)
    return has_check or all(os.path.exists(folder / name) for name in _OF_EVERY_RELEASE)
