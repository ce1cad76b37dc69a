# SPDX-License-Identifier: GPL-3.0-or-later
"""The files that a node's current MachineConfig manages, beside what the node has. No content is kept."""

from __future__ import annotations

from dataclasses import dataclass

CONFIG = "/etc/machine-config-daemon/currentconfig"
FORCE_FILE = "/run/machine-config-daemon-force"


@dataclass(frozen=True)
class Difference:
    path: str
    how: str  # goes on from the path: "is missing"
    is_plain: bool = True  # no link, folder or mask is involved


@dataclass(frozen=True)
class ManagedFiles:
    host: str
    config: str  # its name
    matching: frozenset[str]
    differences: tuple[Difference, ...]
    unchecked: tuple[tuple[str, str], ...]  # a path, and why
