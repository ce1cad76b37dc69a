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
from ..._readers.cluster.facts import Cluster, Json
from ..._readers.upgrade.facts import AdminMap, UpgradeTarget
from ..._readers.upgrade.versions import data, kubernetes_of, minor_of, parsed
from ..cluster._objects import clusters, explained, listed, name
from ._running import Component, okd_release
from ._target import Conclusion, predicts

CAUSE = declared("upgrade-blocked")

_GATE = re.compile(r"ack-(\d\.\d+)-[^-]")
_DEGRADED = ("NodeDegraded", "RenderDegraded", "Degraded")


@predicts(CAUSE)
def by_conditions_and_gates(evidence: Evidence, target: UpgradeTarget) -> Iterator[Conclusion]:
    for cluster in clusters(evidence):
        release = okd_release(cluster)
        is_patch = bool(release and not _is_next_minor(release, target))
        # The ClusterVersion repeats what its operators say.
        refusing = _refusing(cluster, "ClusterVersion") or _refusing(cluster, "ClusterOperator")
        if release and not is_patch:
            others = [(item, state) for item, state in refusing if state.get("reason") != "AdminAckRequired"]
            gates = list(_gates(evidence, cluster, release, "admin-acks" if others else release.name))
            yield from gates
            refusing = others if any(isinstance(gate, Finding) for gate in gates) else refusing
        for item, state in refusing:
            who = "the cluster" if name(item) == "version" else f"the operator {name(item)}"
            if is_patch and not (release and _stops_patches(state.get("reason"), release)):
                yield Note(f"Upgradeable is False for {who}, which does not stop an update within a minor version.")
            else:
                quote = cluster.quote(item, f"{name(item)}: Upgradeable is False: {explained(state)}")
                summary = f"Upgradeable is False for {who}, which forbids {target.text}: {explained(state)}."
                yield CAUSE.finding(name(item), "confirmed", summary, [quote])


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
            latest: Json = next(iter(item["status"].get("history", ())), {})
            if release and latest.get("state") == "Partial" and _is_next_minor(release, target):
                summary = f"The cluster has not finished applying {release.text}, so it is not ready for {target.text}."
                quote = cluster.quote(item, f"ClusterVersion history: {release.text} is Partial")
                advice = "Let that finish first. If it does not advance, `unstuck.k8s.diagnose` looks for the cause."
                yield CAUSE.finding(release.text, "confirmed", summary, [quote], advice=advice)


def _refusing(cluster: Cluster, kind: str) -> list[tuple[Json, Json]]:
    states = ((item, condition(item, "Upgradeable")) for item in cluster.objects.get(kind, ()))
    return [(item, state) for item, state in states if state.get("status") == "False"]


def _is_next_minor(release: Component, target: UpgradeTarget) -> bool:
    return target.okd > release.minor if target.okd else target.kubernetes > kubernetes_of(release.minor)


def _stops_patches(reason: str | None, release: Component) -> bool:
    last = minor_of(data("releases")["overrides_stop_patches_until"])
    return reason == "ClusterVersionOverridesSet" and release.minor <= last


def _gates(evidence: Evidence, cluster: Cluster, release: Component, subject: str) -> Iterator[Finding | Skipped]:
    """As the version operator does: only the gates of the running minor version count, and only "true" opens one."""
    maps = {one.name: one for one in evidence.of(AdminMap) if one.is_live == cluster.live}
    gates, acks = maps.get("admin-gates"), maps.get("admin-acks")
    if not (gates and acks):
        if not cluster.live:  # for a live cluster, the reader has said why
            yield Skipped("admin-gates and admin-acks", "The dump does not have both, so only Upgradeable was checked.")
        return
    own = (key for key in gates.data if (gate := _GATE.match(key)) and parsed(gate[1]) == (release.minor, None))
    if not (closed := [key for key in own if acks.data.get(key) != "true"]):
        return
    quotes = []
    for key in closed:
        answer = f"is {acks.data[key]!r}, not 'true'" if key in acks.data else "is missing"
        quotes.append(Quote(gates.source, gates.line, f"admin-gates: {key}: {explained({'message': gates.data[key]})}"))
        quotes.append(Quote(acks.source, acks.line, f"admin-acks: {key} {answer}"))
    patch = json.dumps({"data": dict.fromkeys(closed, "true")}, separators=(",", ":"))
    command = ["oc", "-n", "openshift-config", "patch", "configmap", "admin-acks", "--type", "merge", "-p", patch]
    advice = (
        f"Do what each gate asks. Then run `{shlex.join(command)}`. That states that the work is done: "
        "the cluster does not check it, and the upgrade cannot be taken back."
    )
    summary = f"The next minor version needs an administrator's acknowledgement of {listed(closed)}."
    yield CAUSE.finding(subject, "confirmed", summary, quotes, advice=advice)
