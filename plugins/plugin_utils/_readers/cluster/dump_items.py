# SPDX-License-Identifier: GPL-3.0-or-later
"""What the readers of JSON and YAML dumps find, and the kind of an item that does not name it."""

from __future__ import annotations

from typing import Any, NamedTuple

from .facts import Json

# The server sorts an object's keys, or else starts with `kind` or `metadata`.
FIRST_KEYS = "apiVersion|kind|metadata|action|addressType|aggregationRule|allowVolumeExpansion|allowedTopologies"
DAMAGED = object()

# Only the server's own kinds go unnamed, in its lists. Among those, each of these fields belongs to one kind.
_TELLING_FIELDS = {
    "Pod": "spec.containers",
    "Node": "status.nodeInfo",
    "Service": "spec.sessionAffinity",
    "Endpoints": "subsets",
    "EndpointSlice": "addressType",
    "Event": "involvedObject",
    "Namespace": "spec.finalizers",
    "Deployment": "spec.progressDeadlineSeconds",
    "StatefulSet": "spec.podManagementPolicy",
    "DaemonSet": "status.desiredNumberScheduled",
    "Job": "spec.backoffLimit",
    "CronJob": "spec.jobTemplate",
    "PodDisruptionBudget": "status.disruptionsAllowed",
    "CertificateSigningRequest": "spec.request",
    "PersistentVolumeClaim": "spec.resources.requests.storage",
    "StorageClass": "provisioner",
    "ResourceQuota": "spec.hard",
    "APIService": "spec.groupPriorityMinimum",
    "Route": "spec.wildcardPolicy",
}


class Item(NamedTuple):
    line: int
    value: Any  # DAMAGED if it cannot be parsed, and None if it is of no use
    list_kind: Any = None


def kind_of(item: Json, list_kind: Any) -> str | None:
    """The items of the API's own lists, as in `kubectl get --raw`, do not name their kind."""
    if kind := item.get("kind") or str(list_kind or "").removesuffix("List"):
        return str(kind)
    return next((kind for kind, path in _TELLING_FIELDS.items() if _has(item, path)), None)


def _has(value: Any, path: str) -> bool:
    for key in path.split("."):
        if not isinstance(value, dict) or key not in value:
            return False
        value = value[key]
    return True
