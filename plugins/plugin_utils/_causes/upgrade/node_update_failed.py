# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import files, on_objects
from ..cluster._words import gist, oc
from ._degraded import degraded

CAUSE = declared("node-update-failed")

_OLD_IMAGE = (
    "The node booted another OS image than its config names. Run `diagnose` again with this node in the inventory: its "
    "journal shows whether the new image was not finalized. "
)


@on_objects(CAUSE)
def on_nodes(cluster: Cluster) -> Iterator[Finding]:
    for group in degraded(cluster, CAUSE):
        scope = ("-n", "openshift-machine-config-operator")
        pod = oc(*scope, "get", "pods", "--field-selector", f"spec.nodeName={group.names[0]}")
        advice = f"{_OLD_IMAGE * ('osImageURL' in group.reason)}{pod} lists the node's daemon. {CAUSE.fix}"
        fault = f"the update of {group.who} has failed: {gist(group.reason) or 'it gives no reason'}"
        yield group.finding(CAUSE, fault, advice, about=sorted(files(cluster, "Node", "MachineConfigPool")))
