# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import json
import re
from collections.abc import Iterator

from ....module_utils._kube.conditions import condition
from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster, Json
from ..cluster._dumps import on_objects
from ..cluster._objects import listed
from ..cluster._progress import progress
from ..cluster._release import CANCEL, cluster_version, refusal
from ..cluster._words import gist, oc

CAUSE = declared("upgrade-blocked")

# These pass by themselves, or are reported at the node that causes them.
_PASSING = {"PoolUpdating", "DegradedPool", "UpdateInProgress"}
_NO_FORCE = "Do not use `--force`, which skips the signature check too and can leave a cluster that cannot be repaired."


@on_objects(CAUSE, sole_judge_of="ClusterVersion", sparing=["refused-by-oc"])
def on_the_version(cluster: Cluster) -> Iterator[Finding]:
    if not (version := cluster_version(cluster)):
        return
    state = condition(version, "Upgradeable")
    told = f"{state.get('reason', '')}: {state.get('message', '')}" if state.get("status") == "False" else ""
    if refused := refusal(cluster, "precondition"):
        advice = f"{_advice(version, f'{refused.message} {told}')} {CANCEL}"
        yield refused.finding(CAUSE, "a precondition fails", advice)
        return
    if unmanaged := _unmanaged(version):
        summary = f"The ClusterVersion's overrides keep {listed(unmanaged)} from being updated, which forbids upgrades."
        why = f"spec.overrides has {listed(unmanaged)} as unmanaged"
    elif told and not _passes(state) and progress(cluster).state != "under way":
        summary = f"The cluster may not go to the next minor version: {gist(told)}."
        why = f"Upgradeable is False: {gist(told, 600)}"
    else:
        return
    quote = cluster.quote(version, f"ClusterVersion: {why}")
    yield CAUSE.finding("version", "confirmed", summary, [quote], advice=_advice(version, told), severity="warning")


def _passes(state: Json) -> bool:
    several = re.search(r"multiple reasons: ([\w,]+)", state.get("message", ""))
    return set(several[1].split(",") if several else [state.get("reason")]) <= _PASSING


def _unmanaged(version: Json) -> list[str]:
    overrides = version["spec"].get("overrides", ())
    return [f"the {one.get('kind', 'object')} {one.get('name', '')}" for one in overrides if one.get("unmanaged")]


def _advice(version: Json, told: str) -> str:
    steps = []
    if _unmanaged(version):
        removal = '[{"op":"remove","path":"/spec/overrides"}]'
        steps.append(
            f"{oc('patch', 'clusterversion', 'version', '--type', 'json', '-p', removal)} removes the overrides. The "
            "version operator then puts those objects back as the release has them, and your changes to them are lost."
        )
    if "AdminAck" in told:
        keys = re.findall(r"\back-\d+\.\d+-[\w.-]*\w", told)
        patch = json.dumps({"data": dict.fromkeys(keys or ["KEY"], "true")}, separators=(",", ":"))
        acknowledge = oc("-n", "openshift-config", "patch", "configmap", "admin-acks", "--type", "merge", "-p", patch)
        steps.append(
            "`oc -n openshift-config-managed get configmap admin-gates -o yaml` gives each gate's key and what it asks "
            f"for. Do that, and then run {acknowledge}. "
            "Nothing checks your word: a program that still needs what the release removes will break."
        )
    if re.search(r"LowDesiredVersion|MultipleMinorVersionsUpdate|MajorVersionUpdate", told):
        steps.append("Choose a later release that `oc adm upgrade` lists, and go one minor version at a time.")
    if operators := list(dict.fromkeys(re.findall(r"Cluster operator ([a-z0-9-]+) (?:should not|cannot)", told))):
        steps.append(f"Remove each reason under Upgradeable in {oc('describe', 'clusteroperator', *operators)}.")
    return " ".join([*steps, _NO_FORCE]) if steps else CAUSE.fix
