# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._kube.conditions import condition, holds
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import FOREMOST, Finding, Quote
from ..._readers.cluster.facts import Cluster
from ..cluster import _clock
from ..cluster._objects import clusters, listed, name
from ..cluster._progress import Progress, is_behind, progress
from ..cluster._release import cluster_version
from ..cluster._words import gist
from ._stalls import QUIET, Stall, stalls

CAUSE = declared("upgrade-progress")

_WAIT = "Nothing to do. Do not restart nodes or force the update. The role `unstuck.k8s.upgrade_watch` can follow it."


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in clusters(evidence):
        how_far = progress(cluster)
        if how_far.state != "under way":
            continue
        if how_far.is_openshift:
            yield _finding(cluster, how_far, stalls(cluster, how_far))
        else:
            yield from _of_kubernetes(cluster, how_far)


def _of_kubernetes(cluster: Cluster, how_far: Progress) -> Iterator[Finding]:
    """Versions may differ for months on purpose. Only a fresh step or a cordoned old node shows an upgrade."""
    quiet = _clock.between(how_far.last_step, _clock.now(cluster))
    cordoned = [name(node) for node in cluster.objects.get("Node", ()) if node["spec"].get("unschedulable")]
    old = [node for node in cordoned if how_far.kubelets.get(node, how_far.target) != how_far.target]
    if quiet is not None and quiet < QUIET:
        yield _finding(cluster, how_far, [])
    elif quiet is not None and old:
        why = f"{listed(old)} is cordoned and has an older kubelet"
        advice = "Read the output of the tool that runs the upgrade. It stopped at that node, or waits for its drain."
        yield _finding(cluster, how_far, [Stall(why, how_far.last_step, tuple(old), "warning", advice)])


def _finding(cluster: Cluster, how_far: Progress, found: list[Stall]) -> Finding:
    now, quotes = _clock.now(cluster), list(_quotes(cluster, how_far))
    what = f"The upgrade from {how_far.previous} to {how_far.target}"
    if how_far.is_config_only:
        what = "The rollout of a new MachineConfig"
    elif how_far.previous == how_far.target:
        what = f"The move to another image of {how_far.target}"
    done = f" Done: {how_far.how_far}." if how_far.how_far else ""
    waits = f" It waits for {listed(list(how_far.awaited))}." if how_far.awaited else ""
    if not found:
        quiet = _clock.between(how_far.last_step, now)
        step = f" Its last step was {_clock.spoken(quiet)} ago." if quiet is not None else ""
        summary = f"{what} is advancing: wait.{done}{waits}{step}"
        return CAUSE.finding("upgrade", "likely", summary, quotes, advice=_WAIT, severity="info", rank=FOREMOST)
    first = found[0]
    since = min((one.since for one in found if one.since and one.severity == first.severity), default=None)
    span = _clock.between(since, now)
    when = (f" since {since}" if since else "") + (f" ({_clock.spoken(span)})" if span else "")
    return CAUSE.finding(
        "upgrade",
        "confirmed" if first.severity == "blocker" else "likely",
        f"{what} is stuck{when}: {listed([stall.why for stall in found])}.{done}{waits}",
        quotes,
        advice=" ".join(stall.advice for stall in found if stall.advice),
        severity=first.severity,
        about=[thing for stall in found for thing in stall.about],
    )


def _quotes(cluster: Cluster, how_far: Progress) -> Iterator[Quote]:
    if (version := cluster_version(cluster)) and not how_far.is_config_only:
        yield cluster.quote(version, f"ClusterVersion: the upgrade began at {how_far.started or 'an unknown time'}")
        for type_ in ("Progressing", "Failing"):
            if holds(version, type_):
                message = gist(condition(version, type_).get("message", ""))
                yield cluster.quote(version, f"ClusterVersion is {type_}: {message}")
        if version["status"]["history"][1].get("state") == "Partial":
            yield cluster.quote(version, f"ClusterVersion: the update before, to {how_far.previous}, never completed")
    pools = {name(pool): pool for pool in cluster.objects.get("MachineConfigPool", ())}
    for counts in how_far.pools:
        if is_behind(pools[counts.name]):
            busy = f"; updating: {listed(list(counts.updating), 5)}" if counts.updating else ""
            yield cluster.quote(pools[counts.name], f"Updated: {counts}{busy}")
    cordoned = [node for node in cluster.objects.get("Node", ()) if node["spec"].get("unschedulable")]
    at_work = {node for counts in how_far.pools for node in (*counts.updating, *counts.degraded)}
    for node in [node for node in cordoned if name(node) not in at_work][:2]:
        yield cluster.quote(node, f"Node {name(node)} is cordoned")
    if not how_far.is_openshift:
        for node in cluster.objects.get("Node", ())[:5]:
            yield cluster.quote(
                node, f"Node {name(node)} has the kubelet {how_far.kubelets.get(name(node), 'unknown')}"
            )
