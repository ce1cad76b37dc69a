# SPDX-License-Identifier: GPL-3.0-or-later
"""The steps of the repair `api_service`. Between them, the controller decides and writes the record."""

from __future__ import annotations

import time

from .._errors import Refused
from .aggregation import awaited_apis, holders, protection
from .client import Client, Json
from .conditions import condition
from .errors import ApiError
from .kinds import extensions, kubernetes

API_SERVICES, NAMESPACES = extensions.LISTED["APIService"], extensions.LISTED["Namespace"]
_OWN_METADATA = ("name", "labels", "annotations", "ownerReferences")


def operate(options: Json, _check_mode: bool) -> Json:
    client = Client(options)
    if options.get("server", client.server) != client.server:
        raise Refused(f"The kubeconfig now leads to {client.server}, not to {options['server']}.")
    step = options["step"]
    if step == "survey":
        found = [_judged(client, item) for item in client.items(API_SERVICES.path())]
        return {"server": client.server, "api_services": found, "namespaces": _terminating(client)}
    if step == "read":
        item = client.get(API_SERVICES.path(name=options["name"]))
        return {"api_service": _described(item) if item else None}
    if step == "remove":
        return {"done": _remove(client, options["name"], options["uid"], options["version"])}
    if step == "restore":
        client.request("POST", API_SERVICES.path(), options["saved"])
        return {}
    namespaces = _await_namespaces(client, options["namespaces"], set(options["names"]), options["timeout"])
    present = (client.get(API_SERVICES.path(name=name)) for name in options["names"])
    return {"namespaces": namespaces, "api_services": [_described(item) for item in present if item]}


def _described(item: Json) -> Json:
    metadata, service = item["metadata"], item["spec"].get("service")
    saved = {
        "apiVersion": API_SERVICES.api_version,
        "kind": "APIService",
        "metadata": {key: metadata[key] for key in _OWN_METADATA if key in metadata},
        "spec": item["spec"],
    }
    return {
        "name": metadata["name"],
        "uid": metadata["uid"],
        "version": metadata["resourceVersion"],
        "service": f"{service['namespace']}/{service['name']}" if service else None,
        "available": {key: condition(item, "Available").get(key, "") for key in ("status", "reason")},
        "protection": protection(item),
        "finalizers": metadata.get("finalizers", []),
        "saved": saved if service else None,
    }


def _judged(client: Client, item: Json) -> Json:
    return {**_described(item), "is_gone": _is_service_gone(client, item)}


def _is_service_gone(client: Client, item: Json) -> bool:
    service = item["spec"].get("service")
    return bool(service) and not client.get(kubernetes.LISTED["Service"].path(service["namespace"], service["name"]))


def _remove(client: Client, name: str, uid: str, version: str) -> bool:
    """False when it is not the one that was saved, or its Service has come back."""
    path = API_SERVICES.path(name=name)
    item = client.get(path)
    if not item or not _is_service_gone(client, item):
        return False
    try:
        client.request("DELETE", path, {"preconditions": {"uid": uid, "resourceVersion": version}}, repeatable=True)
    except ApiError as error:
        if error.status not in (404, 409):
            raise
        # Sent again after a lost answer, the deletion finds nothing, or the server's own APIService in its place.
        present = client.get(path)
        return bool(item["metadata"]["uid"] == uid and (not present or present["metadata"]["uid"] != uid))
    return True


def _terminating(client: Client) -> Json:
    return {
        item["metadata"]["name"]: {
            "awaits": awaited_apis(item),
            "holders": [entry.get("message", "") for entry in holders(item)],
        }
        for item in client.items(NAMESPACES.path())
        if "deletionTimestamp" in item["metadata"]
    }


def _await_namespaces(client: Client, names: list[str], removed: set[str], seconds: float) -> Json:
    """Those that are left when each has gone, or names only something else that holds it."""
    deadline = time.monotonic() + seconds
    while True:
        left = {name: state for name, state in _terminating(client).items() if name in names}
        is_settled = all(state["holders"] and removed.isdisjoint(state["awaits"]) for state in left.values())
        if is_settled or time.monotonic() > deadline:
            return left
        time.sleep(1)
