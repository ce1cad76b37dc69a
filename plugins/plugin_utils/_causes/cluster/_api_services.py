# SPDX-License-Identifier: GPL-3.0-or-later
"""Which aggregated APIs of a cluster do not answer."""

from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._kube.backends import Backend, is_recent
from ....module_utils._kube.conditions import condition
from ..._readers.cluster.facts import Cluster, Json
from ._extensions import Backends


def unavailable_apis(cluster: Cluster) -> Iterator[tuple[Json, Backend, bool]]:
    """Each with its backend, and whether it may only be starting."""
    backends = Backends(cluster)
    for item in cluster.objects.get("APIService", ()):
        available, service = condition(item, "Available"), item["spec"].get("service")
        if not service or available.get("status") != "False":
            continue
        backend = backends.of(service)
        if available.get("reason") == "ServiceNotFound" and backend.state == "unknown":
            backend = Backend("gone", f"its Service {service.get('namespace')}/{service.get('name')} does not exist")
        yield item, backend, not backend.is_absent and is_recent(available.get("lastTransitionTime"), backends.now)
