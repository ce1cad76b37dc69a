# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads all that the rules need from a live API. `examples/rbac/read.yml` grants exactly this."""

from __future__ import annotations

import json
from collections.abc import Iterator
from datetime import datetime, timezone

from .client import Client, Json
from .conditions import condition
from .errors import ApiError, Unavailable
from .kinds import extensions, kubernetes, openshift
from .trim import is_wanted, trimmed

LISTED = {**kubernetes.LISTED, **extensions.LISTED, **openshift.LISTED}
BOOTSTRAP = "/api/v1/namespaces/kube-system/configmaps/bootstrap"
MAX_LOGS = 3
# Another server answers for these, and it is often down while an upgrade is stuck.
_AGGREGATED = ("route.openshift.io/v1",)
_DNS_NAMES = ("coredns", "dns", "node-cache")


def operate(options: Json, _check_mode: bool) -> Json:
    # As one string: Ansible would walk every value of a structure, several times over.
    return {"snapshot": json.dumps(snapshot(Client(options)), separators=(",", ":"))}


def snapshot(client: Client) -> Json:
    """`objects` by kind, `logs` of crashing DNS servers by pod, and what was `skipped`, as pairs of kind and reason.

    `failed` is set when the server, and not a missing permission, left a gap. `partial` lists the kinds that were read
    in one namespace only.
    """
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    found: Json = {"server": client.server, "time": now, "objects": {}, "logs": {}, "skipped": []}
    try:
        for kind in (*LISTED, "ConfigMap"):
            if kind not in LISTED or LISTED[kind].api_version not in _AGGREGATED:
                _read_or_skip(client, kind, found)
        _read_logs(client, found)
        for kind in (kind for kind, resource in LISTED.items() if resource.api_version in _AGGREGATED):
            _read_aggregated(client, kind, found)
    except Unavailable as error:
        found["skipped"].append(("", str(error)))
        found["failed"] = True
    return found


def all_of(client: Client, kind: str) -> list[Json]:
    """A cluster that lacks the kind has none. Any other refusal raises."""
    try:
        return _items(client, kind, LISTED[kind].path())
    except ApiError as error:
        if error.status == 404 or (error.status == 403 and not _may_exist(client, kind)):
            return []
        raise


def _read_or_skip(client: Client, kind: str, found: Json) -> None:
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


def _read_aggregated(client: Client, kind: str, found: Json) -> None:
    """The cluster was read all the same when this server is down: that is a fault to report, not a gap."""
    api_service = ".".join(reversed(LISTED[kind].api_version.split("/")))
    for item in found["objects"].get("APIService", ()):
        if item["metadata"]["name"] == api_service and condition(item, "Available").get("status") == "False":
            found["skipped"].append((kind, f"The APIService {api_service} is not available."))
            return
    try:
        _read_or_skip(client, kind, found)
    except Unavailable as error:
        found["skipped"].append((kind, str(error)))


def _may_exist(client: Client, kind: str) -> bool:
    if kind not in LISTED:
        return True
    api_version = LISTED[kind].api_version
    try:
        if api_version in _AGGREGATED:
            groups = client.request("GET", "/apis").get("groups") or ()
            return any(group["name"] == api_version.partition("/")[0] for group in groups)
        return bool(client.resource(api_version, kind))
    except ApiError:
        return True


def _read(client: Client, kind: str, found: Json) -> None:
    if kind == "ConfigMap":
        found["objects"][kind] = [trimmed(kind, item)] if (item := client.get(BOOTSTRAP)) else []
        return
    resource = LISTED[kind]
    try:
        found["objects"][kind] = _items(client, kind, resource.path())
    except ApiError as error:
        if error.status != 403 or not resource.namespaced:
            raise
        try:
            found["objects"][kind] = _items(client, kind, resource.path(client.namespace))
        except ApiError:
            raise error from None
        found["skipped"].append((kind, f"Only the namespace {client.namespace} was read. {error}"))
        found.setdefault("partial", []).append(kind)


def _items(client: Client, kind: str, path: str) -> list[Json]:
    def trim(item: Json) -> Json:
        return trimmed(kind, item) if is_wanted(kind, item) else {}

    return list(filter(None, client.items(path, query=kubernetes.QUERIES.get(kind), trim=trim)))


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
