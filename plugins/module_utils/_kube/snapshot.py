# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads all that the rules need from a live API. `examples/rbac/read.yml` grants exactly this."""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import datetime, timezone
from functools import partial

from .client import Client, Json
from .errors import ApiError, Unavailable
from .kinds import extensions, kubernetes, openshift
from .trim import trimmed

LISTED = {**kubernetes.LISTED, **extensions.LISTED, **openshift.LISTED}
BOOTSTRAP = "/api/v1/namespaces/kube-system/configmaps/bootstrap"
MAX_LOGS = 3
_DNS_NAMES = ("coredns", "dns", "node-cache")


def operate(options: Json, _check_mode: bool) -> Json:
    # As one string: Ansible would walk every value of a structure, several times over.
    return {"snapshot": json.dumps(snapshot(Client(options)), separators=(",", ":"))}


def snapshot(client: Client) -> Json:
    """`objects` by kind, `logs` of crashing DNS servers by pod, and what was `skipped`, as pairs of kind and reason.

    `failed` is set when the server, and not a missing permission, left a gap.
    """
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    found: Json = {"server": client.server, "time": now, "objects": {}, "logs": {}, "skipped": []}
    try:
        for kind in (*LISTED, "ConfigMap"):
            try:
                _read(client, kind, found)
            except ApiError as error:
                if error.status == 401:
                    raise
                # Authorization comes first, so a kind that does not exist here can be forbidden too.
                if error.status != 404 and _may_exist(client, kind):
                    found["skipped"].append((kind, str(error)))
                    if error.status != 403:
                        found["failed"] = True
        _read_logs(client, found)
    except Unavailable as error:
        found["skipped"].append(("", str(error)))
        found["failed"] = True
    return found


def _may_exist(client: Client, kind: str) -> bool:
    try:
        return kind not in LISTED or bool(client.resource(LISTED[kind].api_version, kind))
    except ApiError:
        return True


def _read(client: Client, kind: str, found: Json) -> None:
    trim = partial(trimmed, kind)
    if kind == "ConfigMap":
        found["objects"][kind] = [trim(item)] if (item := client.get(BOOTSTRAP)) else []
        return
    resource = LISTED[kind]
    try:
        found["objects"][kind] = client.items(resource.path(), trim=trim)
    except ApiError as error:
        if error.status != 403 or not resource.namespaced:
            raise
        try:
            found["objects"][kind] = client.items(resource.path(client.namespace), trim=trim)
        except ApiError:
            raise error from None
        found["skipped"].append((kind, f"Only the namespace {client.namespace} was read. {error}"))


def _read_logs(client: Client, found: Json) -> None:
    for metadata, container in list(_crashing_dns_servers(found["objects"].get("Pod", ())))[:MAX_LOGS]:
        subject = f"{metadata['namespace']}/{metadata['name']}"
        path = f"{LISTED['Pod'].path(metadata['namespace'], metadata['name'])}/log"
        try:
            # For a container that waits to restart, the kubelet serves the log of its last run.
            found["logs"][subject] = client.text(path, {"container": container, "tailLines": 30, "limitBytes": 65536})
        except ApiError as error:
            found["skipped"].append((f"log of {subject}", str(error)))


def _crashing_dns_servers(pods: list[Json]) -> Iterator[tuple[Json, str]]:
    for pod in pods:
        for status in pod["status"].get("containerStatuses", ()):
            has_ended = "terminated" in status.get("state", {}) or "terminated" in status.get("lastState", {})
            if status["name"] in _DNS_NAMES and has_ended and not status.get("ready"):
                yield pod["metadata"], status["name"]
