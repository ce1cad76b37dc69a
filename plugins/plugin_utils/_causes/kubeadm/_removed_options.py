# SPDX-License-Identifier: GPL-3.0-or-later
"""Which of the kubelet's former options can simply be left out, and what replaces the others."""

from __future__ import annotations

import re

from ..._readers.node.facts import Kubelet, Setting

_ANY, _ON, _OFF = ".*", "(?i)|1|t|true", "(?i)0|f|false"
_TO_THE_JOURNAL = "The kubelet writes no log files of its own. Have whatever collects them read the journal."
_CREDENTIALS = "Images then need a credential provider: see `--image-credential-provider-config`."
_WITHOUT_EFFECT = (
    *("add-dir-header", "alsologtostderr", "log-backtrace-at", "log-file-max-size", "logtostderr", "one-output"),
    *("skip-headers", "skip-log-headers", "stderrthreshold", "iptables-drop-bit", "iptables-masquerade-bit"),
    *("pod-infra-container-image", "require-kubeconfig", "master-service-namespace", "really-crash-for-testing"),
    "experimental-check-node-capabilities-before-mount",
)
# Only the kubelet's built-in support for Docker read these. The value is the one that cri-dockerd assumes.
_OF_DOCKERSHIM = {
    "network-plugin": "cni|",
    "network-plugin-mtu": "0",
    "cni-bin-dir": "/opt/cni/bin/?",
    "cni-conf-dir": "/etc/cni/net.d/?",
    "cni-cache-dir": "/var/lib/cni/cache/?",
    "docker-endpoint": "unix://(?:/var)?/run/docker.sock",
    "image-pull-progress-deadline": _ANY,
    "experimental-dockershim-root-directory": _ANY,
    "non-masquerade-cidr": _ANY,
}
# The values that change nothing, and what to do about any other.
_FLAGS = {
    **dict.fromkeys((*_WITHOUT_EFFECT, *_OF_DOCKERSHIM), (_ANY, "")),
    "network-plugin": ("cni|", "Pods get their network only from a CNI plugin of the runtime. Install one first."),
    "container-runtime": (
        "remote",
        "The kubelet cannot drive Docker itself. Install cri-dockerd or move to containerd, and name its socket with "
        "`--container-runtime-endpoint`.",
    ),
    "log-dir": ("", _TO_THE_JOURNAL),
    "log-file": ("", _TO_THE_JOURNAL),
    "allow-privileged": (_ON, "The node would accept privileged pods. Forbid them with Pod Security Admission."),
    "cadvisor-port": ("0", "Those figures are at /metrics/cadvisor on the kubelet's own port."),
    "enable-cadvisor-json-endpoints": (_OFF, "Those figures are at /stats/summary and /metrics/cadvisor."),
    "keep-terminated-pod-volumes": (_OFF, "The volumes of ended pods would be unmounted. Save what you need of them."),
    "register-schedulable": (_ON, "The node would register as open to pods. Set `registerWithTaints` instead."),
    "cloud-config": (
        "",
        "Give that file to an external cloud-controller-manager, and use `--cloud-provider=external`.",
    ),
    "azure-container-registry-config": ("", _CREDENTIALS),
    "dynamic-config-dir": (
        "",
        "The settings from the node's ConfigMap would be lost. Put them in the `--config` file.",
    ),
    "seccomp-profile-root": ("/var/lib/kubelet/seccomp/?", "Move the profiles to seccomp/ in the kubelet's folder."),
    "experimental-bootstrap-kubeconfig": ("", "Its name is `--bootstrap-kubeconfig`."),
    "experimental-kernel-memcg-notification": (_OFF, "Set `kernelMemcgNotification` in the configuration instead."),
}
# Gates that kept an old behaviour alive while they were off.
_GATES = {
    r"CSIMigration\w*": "Volumes of the built-in drivers then need the matching CSI driver. Install it first.",
    "DisableCloudProviders": "The node then needs an external cloud-controller-manager. Install it first.",
    "DisableKubeletCloudCredentialProviders": _CREDENTIALS,
    "ExecProbeTimeout": "Exec probes then fail after their `timeoutSeconds`, by default 1. Raise it where needed.",
    "LocalStorageCapacityIsolation": "Set `localStorageCapacityIsolation: false` in the configuration instead.",
}


def objection(setting: Setting, kubelet: Kubelet, has_docker: bool = False) -> str | None:
    """Why it is not enough to leave the option out. A flag that is not known here counts as one that matters."""
    if setting.kind == "gate":
        advice = next((text for name, text in _GATES.items() if re.fullmatch(name, setting.name)), None)
        return f"Without {setting.name}=false the feature is on. {advice}" if advice and is_off(setting) else None
    if setting.name not in _FLAGS:
        return (
            f"It is not known what is lost without {setting.label}. Check its spelling, and look in the release notes "
            "for a field of the kubelet's configuration that replaces it."
        )
    harmless, advice = _FLAGS[setting.name]
    if not re.fullmatch(harmless, setting.value):
        return f"It is not enough to leave out {setting.label}. {advice}"
    if setting.name not in _OF_DOCKERSHIM:
        return None
    named = [
        *kubelet.places("field", "containerRuntimeEndpoint"),
        *kubelet.places("flag", "container-runtime-endpoint"),
    ]
    endpoint = named[-1].value if named else ""
    if "dockershim" in endpoint or (has_docker and not endpoint):
        return f"This node has run its pods with Docker. {_FLAGS['container-runtime'][1]}"
    if "docker" in endpoint and not re.fullmatch(_OF_DOCKERSHIM[setting.name], setting.value):
        return f"cri-dockerd does this work, so give {setting.label} to it first."
    return None


def is_explained(setting: Setting) -> bool:
    return setting.kind == "gate" or setting.name in _FLAGS


def is_off(gate: Setting) -> bool:
    return bool(re.fullmatch(_OFF, gate.value))


def comes_back(setting: Setting) -> str:
    """Who would write it again, or nothing."""
    if setting.path.endswith("/kubelet.env"):
        return "Take it out of `kubelet_custom_flags` too, or Kubespray writes it again."
    if setting.path.endswith("/kubelet-config.yaml"):
        variables = "`kubelet_feature_gates`, `kube_feature_gates` and `kubelet_config_extra_args`"
        return f"Take it out of {variables} too, or Kubespray writes it again."
    if setting.path.endswith("/var/lib/kubelet/config.yaml"):
        return "Take it out of the ConfigMap kube-system/kubelet-config too, or `kubeadm upgrade` writes it again."
    if setting.path.endswith("/kubeadm-flags.env"):
        return "If `kubeletExtraArgs` in your kubeadm configuration has it, take it out there too."
    return ""
