# SPDX-License-Identifier: GPL-3.0-or-later
"""What each version of Kubernetes asks of a host, from `data/`."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ..upgrade.facts import Minor
from ..upgrade.versions import load, minor_of
from .facts import Setting

_DATA = Path(__file__).parent / "data"
_LOCKS = {"locked_on": ("0", "f", "false"), "locked_off": ("1", "t", "true")}  # with the values that they refuse


def hosts() -> dict[str, Any]:
    return load(_DATA / "hosts.yml")


def gates() -> dict[str, Any]:
    return load(_DATA / "feature_gates.yml")


def covered() -> tuple[Minor, Minor]:
    """The oldest and the newest target for which the data is complete."""
    return minor_of(hosts()["oldest"]), minor_of(hosts()["newest"])


def first_to(what: str) -> Minor:
    return minor_of(hosts()["first_to"][what])


def removed_in(setting: Setting) -> Minor | None:
    tables = {"flag": hosts()["removed_flags"], "gate": gates()["removed"], "field": {}}
    return _version_of(setting.name, tables[setting.kind])


def locked_in(setting: Setting) -> Minor | None:
    """The first version that knows this gate, but refuses this value of it."""
    for table, refused in _LOCKS.items():
        if setting.kind == "gate" and setting.value.lower() in refused:
            return _version_of(setting.name, gates()[table])
    return None


def dropped_by_kubeadm_in(flag: str) -> Minor | None:
    return _version_of(flag, hosts()["dropped_by_kubeadm"])


def is_dropped_by_kubespray(flag: str) -> bool:
    return flag in hosts()["dropped_by_kubespray"]


def recommended_containerd(target: Minor) -> Minor | None:
    table = hosts()["recommended_containerd"]
    return max((minor_of(oldest) for since, oldest in table.items() if minor_of(since) <= target), default=None)


def _version_of(name: str, table: Mapping[str, list[str]]) -> Minor | None:
    return next((minor_of(version) for version, names in table.items() if name in names), None)
