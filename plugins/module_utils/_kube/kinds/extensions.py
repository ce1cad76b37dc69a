# SPDX-License-Identifier: GPL-3.0-or-later
"""The kinds that extend the API server, and the namespaces that a dead extension holds."""

from __future__ import annotations

from ..resource import Resource
from .parts import CONDITIONS, SELECTOR, Shape

_ADMISSION = "admissionregistration.k8s.io/v1"
CONFIGURATIONS = {
    "MutatingWebhookConfiguration": Resource(_ADMISSION, "mutatingwebhookconfigurations", False),
    "ValidatingWebhookConfiguration": Resource(_ADMISSION, "validatingwebhookconfigurations", False),
}
LISTED = {
    "Namespace": Resource("v1", "namespaces", False),
    **CONFIGURATIONS,
    "APIService": Resource("apiregistration.k8s.io/v1", "apiservices", False),
    # Nothing else tells whether a Service without a selector has a backend.
    "EndpointSlice": Resource("discovery.k8s.io/v1", "endpointslices", True),
}

_SERVICE = {"namespace": str, "name": str, "port": int}
_HOOK = {
    "name": str,
    "failurePolicy": str,
    "clientConfig": {"service": _SERVICE},  # without the URL, whose path can be a secret
    "rules": [{**{key: [str] for key in ("operations", "apiGroups", "apiVersions", "resources")}, "scope": str}],
    "namespaceSelector": SELECTOR,
    "objectSelector": SELECTOR,
    "matchConditions": [{"name": str}],
}
SHAPES: dict[str, Shape] = {
    "Namespace": {"status": {"phase": str, "conditions": CONDITIONS}},
    **{kind: {"webhooks": [_HOOK]} for kind in CONFIGURATIONS},
    "APIService": {"spec": {"service": _SERVICE}, "status": {"conditions": CONDITIONS}},
}
