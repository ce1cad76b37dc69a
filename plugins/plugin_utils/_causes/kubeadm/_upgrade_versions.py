# SPDX-License-Identifier: GPL-3.0-or-later
"""The step from the versions on the hosts to the target of an upgrade, for a check that was given no cluster."""

from __future__ import annotations

from collections.abc import Iterator

from ..._model.cause import Cause
from ..._model.evidence import Evidence, Skipped
from ..._model.findings import Finding, Quote, Severity, Target
from ..._readers.cluster.facts import Cluster
from ..._readers.node.facts import StaticPods
from ..._readers.runtime.facts import KubeletVersion
from ..._readers.upgrade.facts import Minor, UpgradeTarget
from ..._readers.upgrade.versions import data, minor_of, parsed, written
from ._nodes import cited
from ._upgrade import joined_kubelets, kubelet_minor, upgrade_of

_NO_WAY_BACK = "Check `unstuck_target_version`. Kubernetes does not support going back to an older minor version."


def on_hosts(cause: Cause, evidence: Evidence) -> Iterator[Finding | Skipped]:
    """A cluster knows the versions of all its nodes, so its own check replaces this one."""
    upgrade = upgrade_of(evidence)
    if not upgrade or any(cluster.objects.get("Node") for cluster in evidence.of(Cluster)):
        return
    servers = _api_servers(evidence)
    for host, (running, quote, target) in servers.items():
        if step := _of_control_plane(running, upgrade):
            yield cause.finding(host, "confirmed", step[0], [quote, upgrade.quote], advice=step[1], target=target)
    versions = {version.host: version for version in evidence.of(KubeletVersion)}
    for host in (kubelet.host for kubelet in joined_kubelets(evidence) if kubelet.state != "copied"):
        if not (minor := kubelet_minor(evidence, host)):
            yield Skipped(host, "Its kubelet did not tell its version, so that was not compared with the target.")
        elif gap := _of_kubelet(minor, upgrade, bool(servers)):
            severity, summary, advice = gap
            quotes = [versions[host].quote, upgrade.quote]
            yield cause.finding(
                host, "confirmed", summary, quotes, advice=advice, severity=severity, target=Target(host=host)
            )


def _api_servers(evidence: Evidence) -> dict[str, tuple[Minor, Quote, Target | None]]:
    found = {}
    for pods in evidence.of(StaticPods):
        target = Target(host=pods.host) if pods.is_live else None
        for manifest in (one for one in pods.manifests if one.name == "kube-apiserver"):
            if version := parsed(manifest.image.partition("@")[0].rpartition(":")[2]):
                found[pods.host] = version[0], cited(target, manifest.path, None, f"image: {manifest.image}"), target
    return found


def _of_control_plane(running: Minor, upgrade: UpgradeTarget) -> tuple[str, str] | None:
    following = (running[0], running[1] + 1)
    if upgrade.kubernetes < running:
        return f"The API server has {written(running)}, so {upgrade.label} would be a downgrade.", _NO_WAY_BACK
    if upgrade.kubernetes > following:
        return (
            f"The API server has {written(running)}, so {upgrade.label} would skip {written(following)}.",
            f"Upgrade to {written(following)} first, and then through each minor version in turn.",
        )
    return None


def _of_kubelet(running: Minor, upgrade: UpgradeTarget, knows_servers: bool) -> tuple[Severity, str, str] | None:
    behind = upgrade.kubernetes[1] - running[1]
    allowed = max(lag for since, lag in data("releases")["kubelet_lag"].items() if minor_of(since) <= running)
    has = f"The kubelet has {written(running)}"
    if behind < 0:
        return "blocker", f"{has}, which is newer than {upgrade.label}.", _NO_WAY_BACK
    if behind > allowed:
        return (
            "blocker",
            f"{has}, which is {behind} minor versions behind {upgrade.label}; {allowed} are allowed.",
            "Bring this node to the version of the control plane first, and upgrade that one minor version at a time.",
        )
    if behind > 1 and not knows_servers:
        before = written((upgrade.kubernetes[0], upgrade.kubernetes[1] - 1))
        return (
            "warning",
            f"{has}, so {upgrade.label} skips a minor version unless the control plane already has {before}.",
            "Run the check with `unstuck_kubeconfig`, or with the hosts of the control plane, to settle this.",
        )
    return None
