# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Confidence, Finding
from ..._readers.upgrade.facts import Minor, UpgradeTarget
from ..._readers.upgrade.versions import data, is_earlier_okd, kubernetes_of, minor_of, okd_releases, written
from ..cluster._objects import listed
from ._running import Component, Running, running
from ._target import Conclusion, predicts

CAUSE = declared("version-skew")

_NO_WAY_BACK = (
    "Name a newer version in `unstuck_target_version`. Going back is not supported: it takes a backup of etcd from "
    "before the upgrade, or a new cluster."
)


@predicts(CAUSE)
def before_an_upgrade(evidence: Evidence, target: UpgradeTarget) -> Iterator[Conclusion]:
    for versions in running(evidence):
        if versions.okd and (target.okd or versions.confidence != "confirmed"):
            step = list(_step_of_okd(versions.okd, target))
        else:
            step = list(_step_of_kubernetes(versions, target))
            yield from _kubelets_ahead(versions)
        yield from step
        if target.okd and not versions.okd:
            yield Skipped("ClusterVersion", f"None was read, so only Kubernetes was compared with {target.label}.")
        if not step:  # after a wrong step, every kubelet would be too old
            yield from _kubelets_behind(versions, target)


def _step_of_okd(release: Component, target: UpgradeTarget) -> Iterator[Finding]:
    now, runs = kubernetes_of(release.minor), f"The cluster runs {release.text}"
    if target.kubernetes < now or (target.okd and _is_older(target, target.okd, release)):
        yield _downgrade(runs, "confirmed", release, target)
    elif target.kubernetes[1] > now[1] + 1:
        following = next((okd for okd in okd_releases() if okd > release.minor), None)
        yield _leap(runs, "confirmed", release, following or (release.minor[0], release.minor[1] + 1), target)


def _step_of_kubernetes(versions: Running, target: UpgradeTarget) -> Iterator[Finding]:
    ordered = sorted(versions.servers, key=lambda server: (server.minor, server.patch or 0))
    oldest, newest = ordered[0], ordered[-1]
    if target.kubernetes < newest.minor or (not target.okd and _is_older(target, target.kubernetes, newest)):
        yield _downgrade(_runs(newest, versions), versions.confidence, newest, target)
    elif target.kubernetes[1] > oldest.minor[1] + 1:
        yield _leap(_runs(oldest, versions), versions.confidence, oldest, (1, oldest.minor[1] + 1), target)


def _runs(server: Component, versions: Running) -> str:
    if versions.confidence == "confirmed":
        return f"The API server{f' on {server.name}' if server.name else ''} runs {server.text}"
    return f"The API server's version was not read, but {server.name} has the kubelet {server.text}"


def _is_older(target: UpgradeTarget, minor: Minor, component: Component) -> bool:
    """A target without a patch means any of that minor version."""
    if minor != component.minor or target.patch is None or component.patch is None:
        return minor < component.minor
    if target.patch != component.patch or not target.okd:
        return target.patch < component.patch
    return is_earlier_okd(target.text, component.text)


def _downgrade(runs: str, confidence: Confidence, component: Component, target: UpgradeTarget) -> Finding:
    summary = f"{runs}, so {target.label} is a downgrade."
    return CAUSE.finding("control plane", confidence, summary, [component.quote, target.quote], advice=_NO_WAY_BACK)


def _leap(runs: str, confidence: Confidence, component: Component, following: Minor, target: UpgradeTarget) -> Finding:
    summary = f"{runs}, so {target.label} skips {written(following)}."
    advice = (
        f"Go through every minor version in turn, and finish each on all nodes. The next is {written(following)}: "
        f"check it with `-e unstuck_target_version={written(following)}`."
    )
    return CAUSE.finding("control plane", confidence, summary, [component.quote, target.quote], advice=advice)


def _kubelets_ahead(versions: Running) -> Iterator[Finding]:
    oldest = min(versions.servers, key=lambda server: server.minor)
    ahead = [kubelet for kubelet in versions.kubelets if kubelet.minor > oldest.minor]
    # While control planes differ, each is upgraded with its own kubelet: that is the upgrade under way.
    if len({server.minor for server in versions.servers}) > 1:
        ahead = [kubelet for kubelet in ahead if kubelet.name not in {server.name for server in versions.servers}]
    for minor, kubelets in _by_minor(ahead).items():
        summary = f"{_runs(oldest, versions)}, and the kubelet of {_names(kubelets)} is newer: {written(minor)}."
        advice = f"Install the kubelet {written(oldest.minor)} there, and hold it until the control plane is upgraded."
        yield _of_kubelets(kubelets, versions.confidence, summary, advice)


def _kubelets_behind(versions: Running, target: UpgradeTarget) -> Iterator[Conclusion]:
    lags = {minor_of(since): lag for since, lag in data("releases")["kubelet_lag"].items()}
    for minor, kubelets in _by_minor(versions.kubelets).items():
        allowed = lags[max((since for since in lags if since <= minor), default=min(lags))]
        lag = target.kubernetes[1] - minor[1]
        stands = f"The kubelet of {_names(kubelets)} is {written(minor)}, {lag} minor versions behind {target.label}"
        if lag > allowed:
            advice = "Drain these nodes and upgrade their kubelets to the control plane's version first."
            yield _of_kubelets(kubelets, "confirmed", f"{stands}, and may be at most {allowed} behind.", advice)
        elif lag > 1:
            yield Note(f"{stands}. Up to {allowed} are supported.")


def _by_minor(kubelets: list[Component] | tuple[Component, ...]) -> dict[Minor, list[Component]]:
    groups: dict[Minor, list[Component]] = {}
    for kubelet in kubelets:
        groups.setdefault(kubelet.minor, []).append(kubelet)
    return groups


def _names(kubelets: list[Component]) -> str:
    return listed([kubelet.name for kubelet in kubelets])


def _of_kubelets(kubelets: list[Component], confidence: Confidence, summary: str, advice: str) -> Finding:
    subject = kubelets[0].name if len(kubelets) == 1 else f"kubelets {written(kubelets[0].minor)}"
    quotes, names = [kubelet.quote for kubelet in kubelets], [kubelet.name for kubelet in kubelets]
    return CAUSE.finding(subject, confidence, summary, quotes, advice=advice, about=names)
