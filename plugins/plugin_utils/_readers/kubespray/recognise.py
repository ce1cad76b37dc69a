# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells a Kubespray checkout from any other folder, and Kubespray's own files from the user's."""

from __future__ import annotations

import os
from pathlib import Path

VERSION_PLAYBOOKS = ("playbooks/ansible_version.yml", "ansible_version.yml")
# Before 2.13 the check of Ansible's version has no file of its own.
_OF_EVERY_RELEASE = ("cluster.yml", "roles/kubernetes", "roles/etcd", "roles/network_plugin")
# They quote many of the errors that the rules look for, and hold inventories that nobody installs from.
_OWN = {
    *("contrib", "docs", "extra_playbooks", "library", "logo", "meta", "playbooks", "plugins", "roles", "scripts"),
    *("test-infra", "tests"),
}
_OWN_INVENTORIES = {"sample", "local"}


def is_checkout(folder: Path) -> bool:
    if not os.path.isdir(folder / "roles"):
        return False
    has_check = any(os.path.isfile(folder / name) for name in VERSION_PLAYBOOKS)
    return has_check or all(os.path.exists(folder / name) for name in _OF_EVERY_RELEASE)


def is_kubesprays_own(folder: Path) -> bool:
    if folder.name in _OWN_INVENTORIES and folder.parent.name == "inventory":
        return is_checkout(folder.parent.parent)
    return folder.name in _OWN and is_checkout(folder.parent)
