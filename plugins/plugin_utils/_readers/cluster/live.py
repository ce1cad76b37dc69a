# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads a live cluster from the task's host."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from typing import Any

from ..._model.evidence import Examined, Unread
from ..._runtime.api import call_api
from ..._runtime.context import TaskContext
from ..contract import Reading
from ..text.scan import scan_text
from .facts import Cluster, Manifest


def read_cluster(
    connection: Mapping[str, Any], task: TaskContext, reading: Reading, manifests: Sequence[Manifest] = ()
) -> None:
    """Bad credentials raise UnstuckError. A server that does not answer, or a forbidden kind, is `skipped`."""
    found = json.loads(call_api(task, connection, "snapshot")["snapshot"])
    add_snapshot(found, reading)
    if manifests and found["objects"]:
        from .drift import read_drift

        read_drift(manifests, connection, task, reading)


def add_snapshot(found: Mapping[str, Any], reading: Reading) -> None:
    server, evidence = found["server"], reading.evidence
    for what, reason in found["skipped"]:
        evidence.skip(f"{server} {what}".strip(), reason)
    if found.get("failed") or "Pod" not in found["objects"]:
        evidence.add(Unread(server))
    if found["objects"]:
        cluster = Cluster(server, True, found["objects"], found["time"], tuple(found.get("partial", ())))
        evidence.add(cluster, Examined(server, "cluster"))
    for pod, text in found["logs"].items():
        scan_text(pod, text, reading)
