# SPDX-License-Identifier: GPL-3.0-or-later
"""The flags and feature gates on a host that the target of an upgrade will refuse.

No repair is offered. The running version may still need the option, and the upgrade writes these files anew from
the cluster's or Kubespray's own settings, so an edit on the host alone would only hide the fault from this check.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..._model.cause import Cause
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Finding, Target
from ..._readers.node import releases
from ..._readers.node.facts import Kubelet, PodManifest, Setting, StaticPods
from ..._readers.upgrade.facts import Minor
from ..._readers.upgrade.versions import written
from ._nodes import cited, cited_setting, place, target_of
from ._removed_options import comes_back, is_explained, is_off, objection
from ._upgrade import drives_docker, joined_kubelets, kubelet_minor, listed, refused, upgrade_of

# Each with its section in kubeadm's ClusterConfiguration. etcd has gates of its own, which are not these.
_COMPONENTS = {
    "kube-apiserver": "apiServer",
    "kube-controller-manager": "controllerManager",
    "kube-scheduler": "scheduler",
}
_WHEN = "Then run `systemctl daemon-reload`. The kubelet that runs today is affected too, from its next start."


def kubelet_options(cause: Cause, evidence: Evidence) -> Iterator[Finding | Note]:
    if not (upgrade := upgrade_of(evidence)):
        return
    for kubelet in joined_kubelets(evidence):
        reasons, running = refused(kubelet.settings, upgrade.kubernetes), kubelet_minor(evidence, kubelet.host)
        for setting in list(reasons):
            if tool := _dropped_by(setting, kubelet, running, upgrade.kubernetes):
                yield Note(f"{setting.label} was {reasons.pop(setting)}. {tool}")
        if not reasons:
            continue
        edits = [f"Remove {setting.label} from {place(setting)}." for setting in reasons]
        cautions = [_caution(setting, kubelet, running) for setting in reasons]
        advice = [*cautions, *edits, _WHEN, *map(comes_back, reasons)]
        yield cause.finding(
            kubelet.host,
            "likely" if kubelet.state == "copied" else "confirmed",
            f"The kubelet of {upgrade.label} will not start with {listed(reasons)}.",
            [*(cited_setting(kubelet, setting) for setting in reasons), upgrade.quote],
            advice=" ".join(filter(None, dict.fromkeys(advice))),
            target=target_of(kubelet),
            repairable=False,
        )


def _dropped_by(setting: Setting, kubelet: Kubelet, running: Minor | None, target: Minor) -> str | None:
    """Who takes the flag out during the upgrade, if nothing is lost with it."""
    if setting.kind != "flag" or objection(setting, kubelet):
        return None
    if setting.path.endswith("/kubelet.env") and releases.is_dropped_by_kubespray(setting.name):
        return "Kubespray writes kubelet.env anew without it, unless `kubelet_custom_flags` has it."
    dropped = releases.dropped_by_kubeadm_in(setting.name)
    is_still_to_come = dropped and (running < dropped if running else dropped == target)
    if setting.path.endswith("/kubeadm-flags.env") and is_still_to_come:
        return "`kubeadm upgrade` takes it out of kubeadm-flags.env. Run that on each node before its new kubelet."
    return None


def _caution(setting: Setting, kubelet: Kubelet, running: Minor | None) -> str | None:
    if not is_explained(setting):
        return f"Look in the release notes for what replaces {setting.label}."
    if reason := objection(setting, kubelet, drives_docker(kubelet, running)):
        return reason
    return f"Nothing will keep {setting.name} off." if setting.kind == "gate" and is_off(setting) else None


def control_plane_gates(cause: Cause, evidence: Evidence) -> Iterator[Finding]:
    if not (upgrade := upgrade_of(evidence)):
        return
    for pods in evidence.of(StaticPods):
        manifests = (manifest for manifest in pods.manifests if manifest.name in _COMPONENTS)
        by_pod = {one.name: found for one in manifests if (found := _refused_in(one, upgrade.kubernetes))}
        if not by_pod:
            continue
        reasons = {gate: reason for found in by_pod.values() for gate, reason in found.items()}
        target = Target(host=pods.host) if pods.is_live else None
        sections = " and ".join(f"`{_COMPONENTS[name]}.extraArgs`" for name in by_pod)
        advice = [
            f"Run `kubectl -n kube-system edit configmap kubeadm-config`, and take "
            f"{', '.join(dict.fromkeys(gate.name for gate in reasons))} out of `feature-gates` under {sections}: the "
            "upgrade writes the manifests from there. In Kubespray, take it out of `kube_feature_gates` and of the "
            "component's own list, such as `kube_apiserver_feature_gates`. This check reads the manifests, and an "
            "edit of one restarts its pod.",
            *(f"Remove {gate.name} from {place(gate)}." for gate in reasons),
        ]
        yield cause.finding(
            pods.host,
            "confirmed" if pods.is_live else "likely",
            f"In {upgrade.label}, {' and '.join(by_pod)} will not start with {listed(reasons)}.",
            [*(cited(target, gate.path, gate.line, f"{gate.name}={gate.value}") for gate in reasons), upgrade.quote],
            advice=" ".join(advice),
            target=target,
            repairable=False,
        )


def _refused_in(manifest: PodManifest, target: Minor) -> dict[Setting, str]:
    """A component that emulates an older version has that version's locks, but not its removed gates."""
    reasons = refused(manifest.gates(), target)
    if any(word.startswith("--emulated-version") for _, word in manifest.arguments):
        return {gate: why for gate, why in reasons.items() if (gone := releases.removed_in(gate)) and gone <= target}
    return reasons


def limits_of_the_data(evidence: Evidence) -> Iterator[Skipped]:
    if not (upgrade := upgrade_of(evidence)) or not evidence.of(Kubelet):
        return
    oldest, newest = releases.covered()
    if not oldest <= upgrade.kubernetes <= newest:
        yield Skipped(
            "unstuck_target_version",
            f"{upgrade.label} is {'newer' if upgrade.kubernetes > newest else 'older'} than the facts about hosts, "
            f"which cover {written(oldest)} to {written(newest)}. It may refuse further flags, feature gates or "
            "runtimes, so read its release notes.",
        )
