# SPDX-License-Identifier: GPL-3.0-or-later
"""Asks the API server itself what a hook does to a request, with a dry run that stores nothing."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import islice

from .admission import Hook, Request
from .client import Client, Json
from .errors import ApiError, Unavailable
from .resource import Resource

_NAME = "unstuck-dry-run"
_MOST_TRIES = 4
_CONTAINERS = {"containers": [{"name": _NAME, "image": "registry.invalid/none"}]}
_LABELS = {"app": _NAME}
_TEMPLATE = {"metadata": {"labels": _LABELS}, "spec": _CONTAINERS}
_BACKEND = {"service": {"name": _NAME, "port": {"number": 80}}}
# Each must be valid, because the server validates an object before it calls a validating hook.
_SAMPLES: tuple[tuple[str, Resource, Json], ...] = (
    ("ConfigMap", Resource("v1", "configmaps", True), {}),
    ("Pod", Resource("v1", "pods", True), {"spec": _CONTAINERS}),
    (
        "Job",
        Resource("batch/v1", "jobs", True),
        {"spec": {"template": {"spec": {**_CONTAINERS, "restartPolicy": "Never"}}}},
    ),
    (
        "Deployment",
        Resource("apps/v1", "deployments", True),
        {"spec": {"selector": {"matchLabels": _LABELS}, "template": _TEMPLATE}},
    ),
    ("Ingress", Resource("networking.k8s.io/v1", "ingresses", True), {"spec": {"defaultBackend": _BACKEND}}),
    ("Service", Resource("v1", "services", True), {"spec": {"clusterIP": "None"}}),
    ("Secret", Resource("v1", "secrets", True), {}),
    ("Namespace", Resource("v1", "namespaces", False), {}),
)


def trial(client: Client, hook: Hook, namespaces: Mapping[str, Mapping[str, str]]) -> Json:
    """`result` is `blocked` or `denied` by this hook, `accepted`, or `unknown`. `request` says what was tried."""
    reason = "its rules cover no request that can be tried"
    for title, path, body in islice(_requests(hook, namespaces), _MOST_TRIES):
        try:
            client.request("POST", path, body, dry_run=True)
        except ApiError as error:
            reason = error.body["message"]
            # A mutating and a validating hook print their name in the same way.
            if f'failed calling webhook "{hook.name}"' in reason:
                return {"result": "blocked", "request": title, "reason": reason}
            if f'admission webhook "{hook.name}" denied the request' in reason:
                return {"result": "denied", "request": title, "reason": reason}
        except Unavailable as error:
            return {"result": "unknown", "reason": str(error).rstrip(".")}
        else:
            return {"result": "accepted", "request": title}
    return {"result": "unknown", "reason": reason}


def _requests(hook: Hook, namespaces: Mapping[str, Mapping[str, str]]) -> Iterator[tuple[str, str, Json]]:
    """One for each kind that the hook covers somewhere."""
    labels = hook.entry.get("objectSelector", {}).get("matchLabels", {})
    # These two are the least likely to have a quota or a pod security level that would answer first.
    places = sorted(namespaces, key=lambda name: (name not in ("default", "kube-system"), name))
    for kind, resource, content in _SAMPLES:
        body = {"apiVersion": resource.api_version, "kind": kind, "metadata": {"name": _NAME, "labels": labels}}
        for place in places if resource.namespaced else [_NAME]:
            request = Request("CREATE", resource.api_version, resource.plural, place, labels)
            if hook.covers(request, namespaces.get(place, labels)):
                title = f"a new {kind}" + (f" in {place}" if resource.namespaced else "")
                yield title, resource.path(place), {**body, **content}
                break
