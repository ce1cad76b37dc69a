# SPDX-License-Identifier: GPL-3.0-or-later
"""A container runtime that serves today's kubelet, and is too old for the target of an upgrade."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from ..._model.cause import Cause
from ..._model.evidence import Evidence
from ..._model.findings import Confidence, Finding, Quote, Severity, Target
from ..._readers.node.facts import Kubelet
from ..._readers.node.releases import first_to, recommended_containerd
from ..._readers.runtime.facts import Runtime
from ..._readers.upgrade.facts import Minor, UpgradeTarget
from ..._readers.upgrade.versions import written
from ._upgrade import drives_docker, joined_kubelets, kubelet_minor, upgrade_of

_REPLACE = "Drain the node, and upgrade the runtime before the kubelet: "


@dataclass(frozen=True)
class _Gap:
    summary: str
    advice: str
    seen: str
    confidence: Confidence = "confirmed"
    severity: Severity = "blocker"


def too_old(cause: Cause, evidence: Evidence) -> Iterator[Finding]:
    if not (upgrade := upgrade_of(evidence)):
        return
    runtimes = {runtime.host: runtime for runtime in evidence.of(Runtime)}
    for kubelet in joined_kubelets(evidence):
        host = kubelet.host
        gap = _of_docker(kubelet, kubelet_minor(evidence, host), upgrade)
        if gap := gap or (_of_runtime(runtimes[host], upgrade) if host in runtimes else None):
            yield cause.finding(
                host,
                gap.confidence,
                gap.summary,
                [Quote(host, None, gap.seen), upgrade.quote],
                advice=gap.advice,
                severity=gap.severity,
                target=Target(host=host),
                repairable=False,
            )


def _of_docker(kubelet: Kubelet, running: Minor | None, upgrade: UpgradeTarget) -> _Gap | None:
    if not (running and drives_docker(kubelet, running)) or upgrade.kubernetes < first_to("lack_dockershim"):
        return None
    return _Gap(
        f"The kubelet drives Docker itself, which that of {upgrade.label} cannot do.",
        "Before the upgrade, drain the node and move it to containerd, or install cri-dockerd. Follow "
        "https://kubernetes.io/docs/tasks/administer-cluster/migrating-from-dockershim/.",
        f"kubelet {written(running)}, without --container-runtime=remote",
    )


def _of_runtime(runtime: Runtime, upgrade: UpgradeTarget) -> _Gap | None:
    target, version = upgrade.kubernetes, runtime.containerd.version if runtime.containerd else ()
    name = f"containerd {version[0]}.{version[1]}" if version else runtime.name
    is_v1alpha2 = runtime.answer == "old" or (runtime.answer != "answers" and () < version < (1, 6))
    if is_v1alpha2 and target >= first_to("need_cri_v1"):
        return _Gap(
            f"{name} serves only CRI v1alpha2, and the kubelet of {upgrade.label} needs v1.",
            f"{_REPLACE}containerd to 1.6 or later, CRI-O to {written(target)}, or cri-dockerd to 0.3 or later.",
            f"{name}: {runtime.answer_quote.text}",
        )
    if not runtime.tells_driver and target >= (needed := first_to("need_runtime_config")):
        return _Gap(
            f"{name} does not tell the kubelet its cgroup driver, which is announced as a must for {written(needed)}.",
            f"{_REPLACE}containerd to 2.0 or later, or CRI-O to {written(target)}.",
            f"{name} has no CRI call RuntimeConfig",
            confidence="likely",
        )
    if (oldest := recommended_containerd(target)) and () < version < oldest:
        return _Gap(
            f"{name} is older than {written(oldest)}, the oldest that its makers recommend for {upgrade.label}.",
            f"{_REPLACE}containerd to {written(oldest)} or later (in Kubespray, `containerd_version`).",
            name,
            severity="warning",
        )
    return None
