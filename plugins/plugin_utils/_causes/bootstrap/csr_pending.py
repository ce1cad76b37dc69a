# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import posixpath
from collections.abc import Iterator

from ....module_utils._kube.conditions import holds
from ..._catalogue.built_in import declared
from ..._model.cause import by_subject, quotes
from ..._model.evidence import Evidence
from ..._model.findings import Finding, Quote, Target
from ..._readers.cluster.facts import Cluster, Json
from ._node_requests import CLIENT, SERVING, Request, outstanding

_NOT_ADMITTED = "a node cannot join until one is approved"
_NOT_SERVING = "`oc logs`, `oc exec` and metrics fail for that node"
_REJOINING = (
    "The node exists, is not Ready, and asks to join again, as a kubelet does whose certificate expired while the "
    "cluster was off. Nothing approves that request by itself."
)
_REJOIN = (
    "Make sure that the machine is yours and is running. Then `ansible-playbook unstuck.k8s.repair -e "
    "unstuck_kubeconfig=KUBECONFIG -e unstuck_only=csr-pending -e node_csrs_nodes=NAME,NAME -e node_csrs_rejoin=true` "
    "checks and approves the client requests of the nodes that you name, then their serving requests, and waits "
    "until they are Ready. A login may not work yet: use the installer's `auth/kubeconfig`."
)

CAUSE = declared("csr-pending")

ROW = CAUSE.signatures["row"]
ISSUED = CAUSE.signatures["issued"]


def _summary(count: int, blocks_joining: bool) -> str:
    requests = f"{count} certificate requests are" if count > 1 else "A certificate request is"
    return f"{requests} pending: {_NOT_ADMITTED if blocks_joining else _NOT_SERVING}."


@CAUSE.rule
def listed(evidence: Evidence) -> Iterator[Finding]:
    for subject, rows in by_subject(evidence.hits(ROW)).items():
        latest = {row.values["name"]: row for row in rows}  # a paste may list a request before and after
        approvals = [hit for hit in evidence.hits(ISSUED) if hit.subject == subject]
        pending = [
            row
            for name, row in latest.items()
            if row.values["state"] == "Pending" and not any(name in hit.line for hit in approvals)
        ]
        if pending:
            joining = any(not row.values["requester"].startswith("system:node:") for row in pending)
            summary = _summary(len(pending), joining)
            severity = CAUSE.severity if joining else "warning"
            requesters = (row.values["requester"] for row in pending)
            nodes = [who.removeprefix("system:node:") for who in requesters if who.startswith("system:node:")]
            yield CAUSE.finding(subject, "confirmed", summary, quotes(pending), severity=severity, about=nodes)


@CAUSE.rule
def in_the_cluster(evidence: Evidence) -> Iterator[Finding]:
    for cluster in evidence.of(Cluster):
        nodes = _nodes_of(cluster, evidence)
        ready = {name for name, node in nodes.items() if holds(node, "Ready")}
        by_node: dict[str, list[Request]] = {}
        for request in outstanding(map(Request.of, cluster.objects.get("CertificateSigningRequest", ()))):
            # A node that is Ready has its client certificate; a request to join in its name holds nothing up.
            if request.signer in (CLIENT, SERVING) and not (request.is_to_join and request.node in ready):
                by_node.setdefault(request.node or cluster.source, []).append(request)
        for node, requests in by_node.items():
            joining = any(request.signer == CLIENT for request in requests)
            summary, advice, needs = _summary(len(requests), joining), None, ["node_csrs_nodes=NAME,NAME"]
            if node in nodes and any(request.is_to_join for request in requests):
                summary, advice, needs = _REJOINING, _REJOIN, [*needs, "node_csrs_rejoin=true"]
            yield CAUSE.finding(
                node,
                "confirmed",
                summary,
                [Quote(cluster.source, None, f"{r.name} {r.signer} {r.requester} Pending") for r in requests[-3:]],
                severity="blocker" if joining and node not in ready else "warning",
                advice=advice,
                target=Target(details={"needs": needs}) if cluster.live else None,
            )


def _nodes_of(cluster: Cluster, evidence: Evidence) -> dict[str, Json]:
    """A dump of requests may have its nodes in a file beside it."""
    parts = [cluster]
    if not cluster.live and "Node" not in cluster.objects:
        folder = posixpath.dirname(cluster.source)
        parts = [part for part in evidence.of(Cluster) if not part.live and posixpath.dirname(part.source) == folder]
    return {node["metadata"]["name"]: node for part in parts for node in part.objects.get("Node", ())}
