# SPDX-License-Identifier: GPL-3.0-or-later
"""The API server's own count of requests to deprecated APIs: its metrics, and OpenShift's APIRequestCount."""

from __future__ import annotations

import re
from collections import Counter
from typing import Any

Json = dict[str, Any]

GAUGE = "apiserver_requested_deprecated_apis"
_SAMPLE = re.compile(
    rf"^[ \t]*({GAUGE}|apiserver_request_total|apiserver_storage_objects)\{{(.*)\}} +(-?\d+(?:\.\d+)?(?:e\+\d\d)?)",
    re.MULTILINE,
)
_LABEL = re.compile(r'\b(\w+)="([^"]*)"')
# DELETECOLLECTION is not among them: it is sent for every kind when a namespace is deleted.
_WRITES = ("POST", "PUT", "PATCH", "APPLY", "DELETE")


def in_metrics(text: str) -> list[Json]:
    """One entry for each deprecated resource that was requested since the server started.

    `writes` is None where the text has no counts, as after `grep`.
    """
    removals: dict[tuple[str, str], str] = {}
    counts: Counter[tuple[str, str]] = Counter()
    writes: Counter[tuple[str, str]] = Counter()
    stored = {}
    for metric, written, number in _SAMPLE.findall(text):
        labels, value = dict(_LABEL.findall(written)), int(float(number))
        key = f"{labels.get('group', '')}/{labels.get('version', '')}".lstrip("/"), labels.get("resource", "")
        if metric == "apiserver_storage_objects":
            stored[key[1]] = max(value, 0)
        elif metric != GAUGE:
            counts[key] += value
            writes[key] += value if labels.get("verb") in _WRITES else 0
        elif value:
            removals[key] = labels.get("removed_release", "")
    return [
        {
            "api_version": api_version,
            "resource": resource,
            "removed_in": removed_in,
            "count": counts[api_version, resource],
            "writes": writes[api_version, resource] if counts else None,
            "stored": stored.get(f"{resource}.{api_version.rpartition('/')[0]}", 0),
        }
        for (api_version, resource), removed_in in removals.items()
    ]


def in_request_count(item: Json) -> Json:
    """The last 24 hours of the resource that the object is named after, as RESOURCE.VERSION.GROUP."""
    resource, _, rest = item["metadata"]["name"].partition(".")
    version, _, group = rest.partition(".")
    status = item.get("status") or {}
    clients: Counter[tuple[str, str]] = Counter()
    # The 24 hours include the current one.
    for hour in status.get("last24h") or [status.get("currentHour") or {}]:
        for node in hour.get("byNode") or ():
            for user in node.get("byUser") or ():
                program = str(user.get("userAgent", "")).partition(" ")[0][:80]
                clients[str(user.get("username", "")), program] += int(user.get("requestCount", 0))
    return {
        "api_version": f"{group}/{version}".lstrip("/"),
        "resource": resource,
        "removed_in": str(status.get("removedInRelease") or ""),
        "count": int(status.get("requestCount", 0)),
        "clients": [[*client, count] for client, count in clients.most_common() if count],
    }
