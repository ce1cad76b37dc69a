# SPDX-License-Identifier: GPL-3.0-or-later
"""The task's host, in one round trip and with no Python."""

from __future__ import annotations

from typing import Any

from ..._readers.live_host import read_host
from ..._runtime.context import TaskContext
from ..readings import reading_for

OPTIONS: dict[str, Any] = {}
MAX_NAMED = 3  # more lines would push the answer off the screen; the summary counts the rest


def examine(options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
    reading = reading_for(task)
    reached = read_host(task.host, task.shell, reading)
    task.spool.put_evidence(f"host {task.host}", reading.evidence)
    if reached:
        task.spool.remove("unreachable", task.host)
    else:
        earlier = len(task.spool.items("unreachable"))
        task.spool.put("unreachable", task.host, task.host)
        if earlier < MAX_NAMED:
            task.say(f"{task.host} cannot be reached; the report says why.")
    return {"reached": reached}
