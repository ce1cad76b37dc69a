# SPDX-License-Identifier: GPL-3.0-or-later
"""What the rules share that check a host before an upgrade."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from ..._model.evidence import Evidence
from ..._readers.node import releases
from ..._readers.node.facts import Kubelet, Setting
from ..._readers.runtime.facts import KubeletVersion
from ..._readers.upgrade.facts import Minor, UpgradeTarget
from ..._readers.upgrade.versions import parsed, written


def upgrade_of(evidence: Evidence) -> UpgradeTarget | None:
    """OKD's operators rewrite the kubelet's options and replace the runtime, so its targets ask nothing of them."""
    return next((target for target in evidence.of(UpgradeTarget) if not target.okd), None)


def joined_kubelets(evidence: Evidence) -> list[Kubelet]:
    return [kubelet for kubelet in evidence.of(Kubelet) if kubelet.has_joined]


def kubelet_minor(evidence: Evidence, host: str) -> Minor | None:
    versions = (parsed(one.text) for one in evidence.of(KubeletVersion) if one.host == host)
    return next((version[0] for version in versions if version), None)


def drives_docker(kubelet: Kubelet, running: Minor | None) -> bool:
    """That was the default of the kubelets that could. With no flag read at all, nothing is known."""
    kinds = [setting.value for setting in kubelet.places("flag", "container-runtime")]
    has_flags = any(setting.kind == "flag" for setting in kubelet.settings)
    return bool(running and running < releases.first_to("lack_dockershim")) and has_flags and kinds[-1:] != ["remote"]


def refusal(setting: Setting, target: Minor) -> str | None:
    """Why that version does not start with the option."""
    if (removed := releases.removed_in(setting)) and removed <= target:
        return f"removed in {written(removed)}"
    if (locked := releases.locked_in(setting)) and locked <= target:
        return f"may not be {setting.value} from {written(locked)} on"
    return None


def refused(settings: Iterable[Setting], target: Minor) -> dict[Setting, str]:
    return {setting: reason for setting in settings if (reason := refusal(setting, target))}


def listed(reasons: Mapping[Setting, str]) -> str:
    """Each option once, for a summary."""
    return ", ".join(dict.fromkeys(f"{setting.label} ({reason})" for setting, reason in reasons.items()))
