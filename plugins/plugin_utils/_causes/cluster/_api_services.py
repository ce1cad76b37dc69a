# SPDX-License-Identifier: GPL-3.0-or-later
"""Which aggregated APIs of a cluster are dead, and not merely starting."""

from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._kube.backends import Backend, is_recent
from ....module_utils._kube.conditions import condition
from ..._model.evidence import Evidence
from ..._readers.cluster.facts import Cluster, Json
from ._extensions import Backends


def dead_apis(cluster: Cluster, evidence: Evidence) -> Iterator[tuple[Json, Backend]]:
    backends = Backends(cluster, evidence)
    for item in cluster.objects.get("APIService", ()):
        available, service = condition(item, "Available"), item["spec"].get("service")
        if not service or available.get("status") != "False":
            continue
        backend = backends.of(service)
        if available.get("reason") == "ServiceNotFound" and backend.state == "unknown":
            backend = Backend("gone", f"its Service {service.get('namespace')}/{service.get('name')} does not exist")
        if backend.is_absent or not is_recent(available.get("lastTransitionTime"), backends.now):
            yield item, backend
