# SPDX-License-Identifier: GPL-3.0-or-later
"""Hands the hosts that have work to do from a playbook's first play to its second.

Only a task can choose them, because the variables that decide it may come from the inventory.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence

from .._runtime.spool import Spool


def choose(spool: Spool, standing: Sequence[str], leader: str, busy: Collection[str]) -> None:
    """`leader` runs the controller's tasks, with its variables. If all hosts fail, localhost writes the report.

    `standing` has no host that failed earlier: Ansible stops a playbook only when all of a play's hosts fail in it.
    """
    needed = {leader, *busy, "localhost"} if busy else {leader}
    spool.put("play", "hosts", [str(host) for host in standing if host in needed])


def pattern(spool: Spool) -> str:
    """Without a comma, Ansible would split a single name at its colons and spaces."""
    return ",".join(spool.get("play", "hosts") or ["all", "localhost"]) + ","
