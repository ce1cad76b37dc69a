# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads versions as people and programs write them, and loads the facts about each from `data/`."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any

from ansible.module_utils.common.yaml import yaml_load

from ....module_utils._errors import UnstuckError
from .facts import Minor, UpgradeTarget

_DATA = Path(__file__).parent / "data"
_VERSION = re.compile(r"[vV]?(\d{1,2})\.(0|[1-9]\d{0,2})(?:\.(?:(\d{1,4})|[xz*]))?(?:[-+][\w.+-]*)?", re.ASCII)
_EXAMPLES = "Write a version of Kubernetes, such as v1.34.3 or 1.34, or of OKD, such as 4.19.0-okd-scos.5."


@cache
def load(path: Path) -> dict[str, Any]:
    """A file of version facts. Its versions stand in quotes, and its `sources` say where the facts come from."""
    return dict(yaml_load(path.read_bytes()))


def data(name: str) -> dict[str, Any]:
    return load(_DATA / f"{name}.yml")


def parsed(text: str) -> tuple[Minor, int | None] | None:
    """The minor version and the patch, from such as `v1.31.4+k3s1` or `4.15.0-0.okd-2024-03-10-010116`."""
    found = _VERSION.fullmatch(text.strip())
    return ((int(found[1]), int(found[2])), int(found[3]) if found[3] else None) if found else None


def is_earlier_okd(one: str, other: str) -> bool:
    """OKD counts its releases after the patch. Names of different forms have no order."""
    first, second = (re.split(r"(\d+)", text.lstrip("vV")) for text in (one, other))
    return first[::2] == second[::2] and list(map(int, first[1::2])) < list(map(int, second[1::2]))


def minor_of(text: str) -> Minor:
    """For the versions of a data file, which are known to be well formed."""
    major, minor = text.split(".")
    return int(major), int(minor)


def written(minor: Minor) -> str:
    return f"{minor[0]}.{minor[1]}"


def okd_releases() -> dict[Minor, Minor]:
    """The Kubernetes of each OKD release, oldest first."""
    return {minor_of(okd): minor_of(kubernetes) for okd, kubernetes in data("releases")["okd"].items()}


def newest_kubernetes() -> Minor:
    return minor_of(data("releases")["kubernetes"]["newest"])


def kubernetes_of(okd: Minor) -> Minor:
    """Outside the data, it counts one Kubernetes for each minor version from the nearest release."""
    releases = okd_releases()
    nearest = max((known for known in releases if known <= okd), default=min(releases))
    return 1, releases[nearest][1] + (okd[1] - nearest[1] if okd[0] == nearest[0] else 1)


def is_newer_than_data(target: UpgradeTarget) -> bool:
    return target.okd not in okd_releases() if target.okd else target.kubernetes > newest_kubernetes()


def target_of(value: Any) -> UpgradeTarget:
    """Raises UnstuckError for what is no version, or may be another than the user wrote."""
    text = str(value).strip()
    version = parsed(text) if isinstance(value, str | float) else None
    if not version or version[0][0] in (0, 2, 3):
        raise UnstuckError(f"unstuck_target_version is {text[:80]!r}, which is no such version. {_EXAMPLES}")
    minor, patch = version
    is_okd = minor[0] > 1
    oldest = min(okd_releases()) if is_okd else minor_of(data("releases")["kubernetes"]["oldest"])
    if minor >= oldest:
        return UpgradeTarget(text, kubernetes_of(minor) if is_okd else minor, minor if is_okd else None, patch)
    # Also as text: a template such as "v{{ version }}" hides that it was a number.
    if patch is None and 0 < minor[1] < 10:
        meant = f"{written(minor)}0"
        raise UnstuckError(
            f"unstuck_target_version is {text}. YAML reads {meant} without quotes as the number {written(minor)}: "
            f'if you mean {meant}, write "{meant}" in quotes.'
        )
    raise UnstuckError(f"unstuck_target_version is {text}, and the oldest that can be checked is {written(oldest)}.")
