# SPDX-License-Identifier: GPL-3.0-or-later
"""What the drains of an upgrade would touch."""

from __future__ import annotations

from ..._readers.cluster.facts import Cluster, Json


def is_drained(cluster: Cluster) -> bool:
    """The machine-config operator does not drain a single-node cluster."""
    infrastructures = cluster.objects.get("Infrastructure", ())
    return not any(item["status"].get("controlPlaneTopology") == "SingleReplica" for item in infrastructures)


def is_evicted(pod: Json) -> bool:
    """A drain leaves static pods and those of DaemonSets."""
    owners = {owner.get("kind") for owner in pod["metadata"].get("ownerReferences", ())}
    return not owners & {"DaemonSet", "Node"} and "deletionTimestamp" not in pod["metadata"]
