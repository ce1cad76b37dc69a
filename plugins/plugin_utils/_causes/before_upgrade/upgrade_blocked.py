# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import json
import re
import shlex
from collections.abc import Iterator

from ....module_utils._kube.conditions import condition, holds
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Finding, Quote
from ..._readers.cluster.facts import Cluster
from ..._readers.upgrade.facts import AdminMap, UpgradeTarget
from ..._readers.upgrade.versions import data, kubernetes_of, minor_of, parsed
from ..cluster._objects import clusters, explained, name
from ._running import Component, okd_release
from ._target import Conclusion, predicts

CAUSE = declared("upgrade-blocked")

_GATE = re.compile(r"ack-(\d\.\d+)-[^-]")
_DEGRADED = ("NodeDegraded", "RenderDegraded", "Degraded")


@predicts(CAUSE)
def by_conditions(evidence: Evidence, target: UpgradeTarget) -> Iterator[Conclusion]:
    for cluster in clusters(evidence):
        release = okd_release(cluster)
        is_patch = bool(release and not _is_next_minor(release, target))
        gates = [] if is_patch or not release else list(_gates(evidence, cluster, release))
        yield from gates
        has_gates = any(isinstance(gate, Finding) for gate in gates)
        # The ClusterVersion repeats what its operators say.
        for kind in ("ClusterVersion", "ClusterOperator"):
            items = cluster.objects.get(kind, ())
            refusing = [item for item in items if condition(item, "Upgradeable").get("status") == "False"]
            for item in refusing:
                state = condition(item, "Upgradeable")
                if is_patch and not (release and _stops_patches(state.get("reason"), release)):
                    yield Note(
                        f"{kind} {name(item)} has Upgradeable=False, which does not stop an update within a minor."
                    )
                elif not (has_gates and state.get("reason") == "AdminAckRequired"):
                    quote = cluster.quote(item, f"{kind} {name(item)}: Upgradeable=False: {explained(state)}")
                    summary = f"The {kind} {name(item)} forbids the upgrade to {target.text}: {explained(state)}."
                    yield CAUSE.finding(name(item), "confirmed", summary, [quote])
            if refusing:
                break


@predicts(CAUSE)
def by_pools(evidence: Evidence, _target: UpgradeTarget) -> Iterator[Finding]:
    for cluster in clusters(evidence):
        for pool in cluster.objects.get("MachineConfigPool", ()):
            state = next((condition(pool, type_) for type_ in _DEGRADED if holds(pool, type_)), None)
            if state or pool["status"].get("degradedMachineCount"):
                why = explained(state or {}) or "no reason is given"
                summary = f"The pool {name(pool)} is degraded, so it could not take the upgrade: {why}."
                quote = cluster.quote(pool, f"MachineConfigPool {name(pool)} is degraded: {why}")
                describe = shlex.join(["oc", "describe", "mcp", name(pool)])
                advice = f"Mend the pool first. `{describe}` names its nodes and their reasons."
                yield CAUSE.finding(name(pool), "confirmed", summary, [quote], advice=advice)


@predicts(CAUSE)
def by_an_unfinished_update(evidence: Evidence, target: UpgradeTarget) -> Iterator[Finding]:
    for cluster in clusters(evidence):
        release = okd_release(cluster)
        for item in cluster.objects.get("ClusterVersion", ()):
            latest = next(iter(item["status"].get("history", ())), {})
            if release and latest.get("state") == "Partial" and _is_next_minor(release, target):
                summary = f"The cluster has not finished applying {release.text}, so it is not ready for {target.text}."
                quote = cluster.quote(item, f"ClusterVersion history: {release.text} is Partial")
                advice = "Let that finish first. If it does not advance, `unstuck.k8s.diagnose` looks for the cause."
                yield CAUSE.finding(release.text, "confirmed", summary, [quote], advice=advice)


def _is_next_minor(release: Component, target: UpgradeTarget) -> bool:
    return target.okd > release.minor if target.okd else target.kubernetes > kubernetes_of(release.minor)


def _stops_patches(reason: str | None, release: Component) -> bool:
    last = minor_of(data("releases")["overrides_stop_patches_until"])
    return reason == "ClusterVersionOverridesSet" and release.minor <= last


def _gates(evidence: Evidence, cluster: Cluster, release: Component) -> Iterator[Finding | Skipped]:
    """As the version operator does: only the gates of the running minor version count, and only "true" opens one."""
    maps = {one.name: one for one in evidence.of(AdminMap) if one.is_live == cluster.live}
    gates, acks = maps.get("admin-gates"), maps.get("admin-acks")
    if not (gates and acks):
        if not cluster.live:  # for a live cluster, the reader has said why
            yield Skipped("admin-gates and admin-acks", "The dump does not have both, so only Upgradeable was checked.")
        return
    for key, text in gates.data.items():
        gate = _GATE.match(key)
        if gate and parsed(gate[1]) == (release.minor, None) and acks.data.get(key) != "true":
            asks = explained({"message": text})
            patch = json.dumps({"data": {key: "true"}}, separators=(",", ":"))
            command = ["oc", "-n", "openshift-config", "patch", "cm", "admin-acks", "--type=merge", "-p", patch]
            advice = (
                f"Do what the gate asks. Then run `{shlex.join(command)}`. That states that the work is done: "
                "the cluster does not check it, and the upgrade cannot be taken back."
            )
            answer = f"is {acks.data[key]!r}, not 'true'" if key in acks.data else "is missing"
            quotes = [
                Quote(gates.source, gates.line, f"admin-gates: {key}: {asks}"),
                Quote(acks.source, acks.line, f"admin-acks: {key} {answer}"),
            ]
            yield CAUSE.finding(key, "confirmed", f"The gate {key} is not acknowledged: {asks}.", quotes, advice=advice)
