# SPDX-License-Identifier: GPL-3.0-or-later
"""Lists certificate requests beside the nodes, and approves one that was checked."""

from __future__ import annotations

import socket
from typing import Any

from .client import Client, Json
from .errors import ApiError
from .resource import Resource

REQUESTS = Resource("certificates.k8s.io/v1", "certificatesigningrequests", namespaced=False)


def operate(options: dict[str, Any], check_mode: bool = False) -> Json:
    client = Client(options)
    if options.get("approve"):
        return {"changed": _approve(client, options["approve"], options["resource_version"], check_mode)}
    return {
        "server": client.server,
        "requests": client.items(REQUESTS.path(), trim=_request),
        "nodes": client.items("/api/v1/nodes", trim=_node),
        "addresses": {name: _resolve(name) for name in options.get("resolve") or ()},
    }


def _approve(client: Client, name: str, resource_version: str, check_mode: bool) -> bool:
    """False when the request is no longer the one that was checked: a name can be deleted and used again."""
    request = client.get(REQUESTS.path(name=name))
    if not request or request["metadata"]["resourceVersion"] != resource_version:
        return False
    approval = {"type": "Approved", "status": "True", "reason": "ExpectedNode", "message": "Checked by unstuck.k8s."}
    request["status"] = {"conditions": [approval]}
    try:
        client.request("PUT", f"{REQUESTS.path(name=name)}/approval", request, dry_run=check_mode)
    except ApiError as error:
        if error.status not in (404, 409):
            raise
        # Sent again after a lost answer, the approval conflicts with itself.
        present = client.get(REQUESTS.path(name=name)) or {}
        reasons = [entry.get("reason") for entry in (present.get("status") or {}).get("conditions") or ()]
        return approval["reason"] in reasons and present["metadata"]["uid"] == request["metadata"]["uid"]
    return True


def _request(request: Json) -> Json:
    metadata = {key: request["metadata"].get(key) for key in ("name", "creationTimestamp", "resourceVersion")}
    conditions = (request.get("status") or {}).get("conditions")
    return {"metadata": metadata, "spec": request["spec"], "status": {"conditions": conditions}}


def _node(node: Json) -> Json:
    conditions = (node.get("status") or {}).get("conditions")
    metadata = {key: node["metadata"].get(key) for key in ("name", "creationTimestamp")}
    return {"metadata": metadata, "status": {"conditions": conditions}}


def _resolve(name: str) -> list[str]:
    try:
        return sorted({str(entry[4][0]) for entry in socket.getaddrinfo(name, None)})
    except (OSError, UnicodeError):
        return []
