# SPDX-License-Identifier: GPL-3.0-or-later
"""Which admission webhooks of a cluster fail closed with no backend, and which requests they stop."""

from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._kube.admission import Hook, Request, hooks
from ....module_utils._kube.backends import Backend
from ..._readers.cluster.facts import Cluster
from ._extensions import Backends
from ._objects import labels, name


def closed_hooks(cluster: Cluster) -> Iterator[tuple[Hook, Backend]]:
    """Those with `failurePolicy: Fail`, whatever stands behind them."""
    backends = Backends(cluster)
    return ((hook, backends.of(hook.service)) for hook in hooks(cluster.objects) if hook.can_block)


def dead_hooks(cluster: Cluster) -> list[tuple[Hook, Backend]]:
    """Each is a finding `webhook-blocking` whose subject is `hook.subject`."""
    return [(hook, backend) for hook, backend in closed_hooks(cluster) if backend.is_absent]


def covers(hook: Hook, request: Request, cluster: Cluster) -> bool:
    """Such as `Request("CREATE", "batch/v1", "jobs", "kube-system")`. See also `Hook.has_conditions`."""
    own = (labels(item) for item in cluster.objects.get("Namespace", ()) if name(item) == request.namespace)
    return hook.covers(request, next(own, {}))


def eviction(namespace: str) -> Request:
    """An object selector sees the Eviction, which has none of the pod's labels."""
    return Request("CREATE", "v1", "pods/eviction", namespace)
