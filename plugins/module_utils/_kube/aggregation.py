# SPDX-License-Identifier: GPL-3.0-or-later
"""APIServices: which may be removed, and which namespaces wait for one."""

from __future__ import annotations

import re
from typing import Any

from .conditions import condition, holds

Json = dict[str, Any]

DISCOVERY_FAILURE = "NamespaceDeletionDiscoveryFailure"
_AUTOMANAGED = "kube-aggregator.kubernetes.io/automanaged"
_OPENSHIFT_SERVERS = ("openshift-apiserver", "openshift-oauth-apiserver")


def group_version(api_service_name: str) -> str:
    """The server accepts only VERSION.GROUP as a name."""
    version, _, group = api_service_name.partition(".")
    return f"{group}/{version}"


def protection(api_service: Json) -> str | None:
    """Why it must stay even when its Service is gone."""
    service = api_service["spec"].get("service")
    if not service:
        return "the API server itself serves it"
    if _AUTOMANAGED in api_service["metadata"].get("labels", {}):
        return "the API server manages it"
    if service.get("namespace") in _OPENSHIFT_SERVERS:
        return "it is part of OpenShift, whose operator must bring its Service back"
    return None


def awaited_apis(namespace: Json) -> list[str]:
    """The names of the APIServices that the namespace's controller could not ask."""
    message = condition(namespace, DISCOVERY_FAILURE).get("message", "") if holds(namespace, DISCOVERY_FAILURE) else ""
    found = re.findall(r"(?:APIs:|,) ([a-z0-9.-]+)/([a-z0-9-]+): ", " ".join(message.split()))
    return list(dict.fromkeys(f"{version}.{group}" for group, version in found))


def holders(namespace: Json) -> list[Json]:
    """The conditions that say why the namespace is still there. Each of them is True only when something is wrong."""
    entries = namespace["status"].get("conditions", ())
    return [
        entry for entry in entries if entry.get("status") == "True" and entry.get("type", "").startswith("Namespace")
    ]
