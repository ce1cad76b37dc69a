# SPDX-License-Identifier: GPL-3.0-or-later
"""Sorts degraded nodes by their reason, and ties each group to the pool, the operator and the upgrade that it holds."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ....module_utils._kube.conditions import condition, holds
from ..._model.cause import Cause
from ..._model.findings import FOREMOST, Finding, Quote
from ..._readers.cluster.facts import Cluster
from ..cluster._nodes import NodeUpdate, updates
from ..cluster._objects import listed, name
from ..cluster._progress import progress
from ..cluster._words import gist

# The first that fits. The words are from pkg/daemon of openshift/machine-config-operator.
_REASONS = {
    "node-drain-failed": r"failed to drain node",
    "machine-config-missing": r'"rendered-[\w.-]+\\*" not found|missing MachineConfig|bootstrap generated MC',
    "kernel-arguments-missing": r"issing expected kernel arguments",
    "node-update-failed": r"expected target osImageURL",
    "machine-config-drift": r"mismatch for file|^could not stat file|state validation: |expected enabled="
    r"|validating against \S+\s*(?:$|could not (?:stat|read) file)",
    "machine-config-invalid": r"t reconcile config|not reconcilable|invalid extensions|parsing Ignition config failed",
    "os-update-failed": r"rpm-ostree|update OS|run pivot|podman pull|extensions image|mco-machine-os-content|\bbootc\b",
}


@dataclass(frozen=True)
class Degraded:
    """The nodes of one pool that give the same reason."""

    cluster: Cluster
    nodes: list[NodeUpdate]
    subject: str

    @property
    def names(self) -> list[str]:
        return [node.name for node in self.nodes]

    @property
    def reason(self) -> str:
        return self.nodes[0].reason

    @property
    def who(self) -> str:
        return (
            f"the node {self.names[0]}" if len(self.nodes) == 1 else f"{len(self.nodes)} nodes ({listed(self.names)})"
        )

    def finding(
        self, cause: Cause, fault: str, advice: str, evidence: Iterable[Quote] = (), about: Iterable[str] = ()
    ) -> Finding:
        quotes = [*(node.quote(self.cluster) for node in self.nodes), *evidence, *self._chain()]
        about = [*self.names, "machine-config", *self._operators_short_of_a_pod(), *about]
        summary = f"{fault[0].upper()}{fault[1:]}.{self._consequence()}"
        return cause.finding(self.subject, "confirmed", summary, quotes, advice=advice, about=about, rank=FOREMOST)

    def _consequence(self) -> str:
        first, how_far = self.nodes[0], progress(self.cluster)
        if not first.pool:
            return ""
        is_upgrade = how_far.state == "under way" and not how_far.is_config_only
        since = f" since {first.since}" if first.since else ""
        return f" This holds the pool {first.pool}{since}{f', and so the upgrade to {how_far.target}' * is_upgrade}."

    def _chain(self) -> Iterator[Quote]:
        for kind, own, type_ in (
            ("MachineConfigPool", self.nodes[0].pool, "NodeDegraded"),
            ("ClusterOperator", "machine-config", "Degraded"),
            ("ClusterVersion", "version", "Failing"),
            ("ClusterVersion", "version", "Progressing"),
        ):
            for item in self.cluster.objects.get(kind, ()):
                if name(item) == own and holds(item, type_):
                    message = gist(condition(item, type_).get("message", ""), 200)
                    yield self.cluster.quote(item, f"{kind} {own} is {type_}: {message}")

    def _operators_short_of_a_pod(self) -> list[str]:
        """Their Deployments want a pod on each control-plane node, and a cordoned one takes none."""
        if not any(node.pool == "master" and node.item["spec"].get("unschedulable") for node in self.nodes):
            return []
        operators = self.cluster.objects.get("ClusterOperator", ())
        return [name(one) for one in operators if "UnavailablePod" in condition(one, "Degraded").get("reason", "")]


def cause_of(node: NodeUpdate) -> str:
    """The id of the cause that reports a degraded node."""
    other = "machine-config-invalid" if node.state == "Unreconcilable" else "node-update-failed"
    return next((id_ for id_, words in _REASONS.items() if re.search(words, node.reason)), other)


def degraded(cluster: Cluster, cause: Cause) -> Iterator[Degraded]:
    groups: dict[tuple[str, str], list[NodeUpdate]] = {}
    for node in updates(cluster):
        if node.is_degraded and cause_of(node) == cause.id:
            # Times, ports and the node's own name differ between nodes that fail alike.
            alike = re.sub(r"\d+", "", node.reason.replace(node.name, ""))
            groups.setdefault((node.pool, alike), []).append(node)
    for nodes in groups.values():
        yield Degraded(cluster, nodes, min(node.name for node in nodes))
