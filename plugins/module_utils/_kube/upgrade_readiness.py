# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads what only the check before an upgrade needs. `examples/rbac/before_upgrade.yml` grants exactly this."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import partial

from .._errors import UnstuckError
from . import api_requests, helm_records
from .client import Client, Json
from .errors import ApiError, Unavailable
from .resource import Resource

ADMIN_MAPS = {"admin-gates": "openshift-config-managed", "admin-acks": "openshift-config"}
_STORES = {"Secret": Resource("v1", "secrets", True), "ConfigMap": Resource("v1", "configmaps", True)}
_REQUEST_COUNTS = Resource("apiserver.openshift.io/v1", "apirequestcounts", False)


def operate(options: Json, _check_mode: bool) -> Json:
    return {"readiness": json.dumps(readiness(Client(options), options["is_openshift"]))}


def readiness(client: Client, is_openshift: bool) -> Json:
    """`skipped` has pairs of a subject and a reason. `failed` is set when the server, and not RBAC, left a gap."""
    found: Json = {"server": client.server, "releases": [], "requests": [], "admin_maps": {}, "skipped": []}
    parts: dict[str, Callable[[Client, Json], None]] = {
        "version": _read_version,
        "metrics": _read_metrics,
        "APIRequestCount": _read_request_counts,
        **{f"Helm's {kind}s": partial(_read_releases, kind) for kind in _STORES},
        **{name: partial(_read_admin_map, name) for name in ADMIN_MAPS if is_openshift},
    }
    for what, read in parts.items():
        try:
            read(client, found)
        except UnstuckError as error:
            found["skipped"].append((what, str(error)))
            if isinstance(error, Unavailable):
                found["failed"] = True
                break
            if isinstance(error, ApiError) and error.status not in (403, 404):
                found["failed"] = True
    found["releases"] = helm_records.current(found["releases"])
    return found


def _read_version(client: Client, found: Json) -> None:
    found["version"] = client.request("GET", "/version").get("gitVersion", "")


def _read_metrics(client: Client, found: Json) -> None:
    found["requests"] += api_requests.in_metrics(client.text("/metrics", {}))


def _read_request_counts(client: Client, found: Json) -> None:
    if client.resource(_REQUEST_COUNTS.api_version, "APIRequestCount"):
        found["requests"] += client.items(_REQUEST_COUNTS.path(), trim=api_requests.in_request_count)


def _read_releases(kind: str, client: Client, found: Json) -> None:
    read = partial(
        client.items, query={"labelSelector": helm_records.SELECTOR}, trim=partial(helm_records.summary, kind)
    )
    try:
        found["releases"] += read(_STORES[kind].path())
    except ApiError as error:
        if error.status != 403:
            raise
        try:
            found["releases"] += read(_STORES[kind].path(client.namespace))
        except ApiError:
            raise error from None
        found["skipped"].append((f"Helm's {kind}s", f"Only the namespace {client.namespace} was read. {error}"))


def _read_admin_map(name: str, client: Client, found: Json) -> None:
    item = client.get(_STORES["ConfigMap"].path(ADMIN_MAPS[name], name)) or {}
    found["admin_maps"][name] = item.get("data") or {}
