# SPDX-License-Identifier: GPL-3.0-or-later
"""Admission webhooks, and which requests the API server sends to each."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from .kinds.extensions import CONFIGURATIONS
from .selectors import selects

Json = dict[str, Any]

# On a configuration: the hooks that `admission_webhook` has set to Ignore, with commas between them.
TURNED_OFF = "unstuck.k8s/ignored-webhooks"


class Request(NamedTuple):
    operation: str  # such as CREATE
    api_version: str  # an eviction is "v1", "pods/eviction"
    resource: str
    namespace: str = ""  # for a request about a namespace, its name
    labels: Mapping[str, str] | None = None  # of the object that is sent


class Hook(NamedTuple):
    kind: str
    configuration: Json
    entry: Json

    @property
    def name(self) -> str:
        return str(self.entry.get("name", ""))

    @property
    def subject(self) -> str:
        return f"{self.configuration['metadata']['name']}/{self.name}"

    @property
    def service(self) -> Json | None:
        """None for a hook that is called by its URL."""
        reference: Json | None = self.entry.get("clientConfig", {}).get("service")
        return reference

    @property
    def can_block(self) -> bool:
        return self.entry.get("failurePolicy") == "Fail" and bool(self.entry.get("rules"))

    @property
    def is_turned_off(self) -> bool:
        return self.entry.get("failurePolicy") == "Ignore" and self.name in marked(self.configuration)

    @property
    def has_conditions(self) -> bool:
        """`covers` does not evaluate CEL, so such a hook may skip a request that it covers."""
        return bool(self.entry.get("matchConditions"))

    def covers(self, request: Request, namespace_labels: Mapping[str, str]) -> bool:
        own_name = {"kubernetes.io/metadata.name": request.namespace}
        in_namespace = selects(self.entry.get("namespaceSelector", {}), {**namespace_labels, **own_name})
        return (
            any(_matches(rule, request) for rule in self.entry.get("rules", ()))
            and (in_namespace or not request.namespace)
            and selects(self.entry.get("objectSelector", {}), request.labels or {})
        )


def hooks(objects: Mapping[str, Sequence[Json]]) -> Iterator[Hook]:
    for kind in CONFIGURATIONS:
        for configuration in objects.get(kind, ()):
            yield from (Hook(kind, configuration, entry) for entry in configuration.get("webhooks", ()))


def marked(configuration: Json) -> set[str]:
    return set(configuration["metadata"].get("annotations", {}).get(TURNED_OFF, "").split(",")) - {""}


def _matches(rule: Json, request: Request) -> bool:
    group, _, version = request.api_version.rpartition("/")
    resource, _, part = request.resource.partition("/")
    scope = "Namespaced" if request.namespace and (group, resource) != ("", "namespaces") else "Cluster"
    asked = {"operations": request.operation, "apiGroups": group, "apiVersions": version}
    named = (text.partition("/") for text in rule.get("resources", ()))
    return (
        rule.get("scope", "*") in ("*", scope)
        and all({"*", value} & set(rule.get(key, ())) for key, value in asked.items())
        and any(first in ("*", resource) and second in ("*", part) for first, _, second in named)
    )
