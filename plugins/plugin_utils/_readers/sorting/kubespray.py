# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells Kubespray's own folders in a checkout from the user's."""

from __future__ import annotations

import re
from pathlib import Path

from ..kubespray.recognise import is_checkout
from .files import head_of

# They quote many of the errors that the rules look for, and hold inventories that nobody installs from.
_OWN = {
    *("contrib", "docs", "extra_playbooks", "library", "logo", "meta", "playbooks", "plugins", "roles", "scripts"),
    *("test-infra", "tests"),
}
_OWN_INVENTORIES = {"sample", "local"}
_ADDRESS = re.compile(r"^[^#;\n]*\bansible_(?:ssh_)?host *[=:]", re.MULTILINE)


def is_kubesprays_own(folder: Path) -> bool:
    if folder.name in _OWN_INVENTORIES and folder.parent.name == "inventory":
        return is_checkout(folder.parent.parent) and not _is_filled_in(folder)
    return folder.name in _OWN and is_checkout(folder.parent)


def _is_filled_in(inventory: Path) -> bool:
    """Some people write their hosts into the sample itself. Kubespray ships every address commented out."""
    return any(_ADDRESS.search(head_of(path)) for path in inventory.glob("*"))
