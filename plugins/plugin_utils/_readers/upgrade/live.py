# SPDX-License-Identifier: GPL-3.0-or-later
"""Asks a live cluster for what its snapshot lacks: its version, Helm's records, counts of requests, and gates."""

from __future__ import annotations

import json
from collections.abc import Mapping
from typing import Any

from ..._model.evidence import Evidence, Unread
from ..._runtime.api import call_api
from ..._runtime.context import TaskContext
from ..cluster.facts import Cluster
from .facts import AdminMap, ServerVersion
from .summaries import add_release, add_requests


def read_readiness(connection: Mapping[str, Any], task: TaskContext, cluster: Cluster, evidence: Evidence) -> None:
    is_openshift = bool(cluster.objects.get("ClusterVersion"))
    found = json.loads(call_api(task, connection, "upgrade_readiness", is_openshift=is_openshift)["readiness"])
    server = found["server"]
    for what, reason in found["skipped"]:
        evidence.skip(f"{server} {what}", reason)
    if found.get("failed"):
        evidence.add(Unread(server))
    if found.get("version"):
        evidence.add(ServerVersion(server, found["version"]))
    for record in found["releases"]:
        add_release(server, None, record, evidence)
    for summary in found["requests"]:
        add_requests(server, None, summary, evidence)
    evidence.add(*(AdminMap(server, None, name, data) for name, data in found["admin_maps"].items()))
