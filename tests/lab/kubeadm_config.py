# SPDX-License-Identifier: GPL-3.0-or-later
"""What kubeadm is told: settings for a cluster that costs little when idle, and outlasts a busy machine."""

import json

import yaml

from .kubeadm_host import PATIENCE, noted

PATCHES = "/etc/kubernetes/patches"
API = "kubeadm.k8s.io/v1beta4"
ETCD_TIMING = {"heartbeat-interval": "500", "election-timeout": "5000"}
# A restarted scheduler or controller-manager waits this lease out before it acts.
ELECTION = {
    "leader-elect-lease-duration": "40s",
    "leader-elect-renew-deadline": "30s",
    "leader-elect-retry-period": "4s",
}
# The estimate polls every resource, and times out on an etcd this old.
API_SERVER = {"1.34": {"feature-gates": "SizeBasedListCostEstimate=false"}}
KUBELET_FLAGS = {"housekeeping-interval": "60s"}
KUBELET = {
    "apiVersion": "kubelet.config.k8s.io/v1beta1",
    "kind": "KubeletConfiguration",
    "cgroupDriver": "systemd",
    "protectKernelDefaults": True,  # or it would set sysctls of the whole machine
    "failSwapOn": False,
    "evictionHard": {"memory.available": "10Mi"},
    "imageGCHighThresholdPercent": 100,  # there is no registry to pull an image from again
}
PROXY = {
    "apiVersion": "kubeproxy.config.k8s.io/v1alpha1",
    "kind": "KubeProxyConfiguration",
    # Its pod is privileged, and would resize the conntrack table of the whole machine.
    "conntrack": {"maxPerCore": 0, "tcpCloseWaitTimeout": "0s", "tcpEstablishedTimeout": "0s"},
}


def for_init(first, version, token, certificate_key, dns, layout_settings):
    start = _for_any_node("InitConfiguration") | {
        "bootstrapTokens": [{"token": token}],
        "certificateKey": certificate_key,
    }
    cluster = {
        "apiVersion": API,
        "kind": "ClusterConfiguration",
        "kubernetesVersion": noted(f"{version}/release"),
        "controlPlaneEndpoint": f"{first.address}:6443",
        "networking": {"podSubnet": "10.233.64.0/18", "serviceSubnet": "10.233.0.0/18"},
        "apiServer": {"certSANs": ["127.0.0.1", "localhost"], "extraArgs": _arguments(API_SERVER.get(version, {}))},
        "controllerManager": {"extraArgs": _arguments(ELECTION | {"node-monitor-grace-period": "120s"})},
        "scheduler": {"extraArgs": _arguments(ELECTION)},
        "etcd": {"local": {"imageTag": noted("etcd-tag"), "extraArgs": _arguments(ETCD_TIMING | {"logger": "zap"})}},
        "dns": {"imageTag": noted("coredns-tag")} if dns else {"disabled": True},
    }
    return yaml.safe_dump_all([start, cluster | layout_settings, KUBELET, PROXY])


def for_join(first, token, authority_hash, certificate_key=None):
    """With `certificate_key`, the node joins the control plane."""
    discovery = {"apiServerEndpoint": f"{first.address}:6443", "token": token, "caCertHashes": [authority_hash]}
    role = {"controlPlane": {"certificateKey": certificate_key}} if certificate_key else {}
    return yaml.safe_dump(_for_any_node("JoinConfiguration") | {"discovery": {"bootstrapToken": discovery}} | role)


def patches():
    """Probes that see a start at once, and then look seldom and forgive much."""
    files = {}
    for name in ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"):
        # kubeadm asks etcd for /livez and /readyz, and this etcd has neither.
        common = {"timeoutSeconds": 30} | ({"httpGet": {"path": "/health"}} if name == "etcd" else {})
        container = {
            "name": name,
            "startupProbe": common | {"initialDelaySeconds": 1, "periodSeconds": 2, "failureThreshold": 300},
            "livenessProbe": common | {"periodSeconds": 60, "failureThreshold": 30},
        }
        if name != "kube-controller-manager":
            container["readinessProbe"] = common | {"periodSeconds": 5, "failureThreshold": 6}
        files[f"{PATCHES}/{name}.json"] = json.dumps({"spec": {"containers": [container]}})
    return files


def _for_any_node(kind):
    waits = ("controlPlaneComponentHealthCheck", "kubeletHealthCheck", "kubernetesAPICall", "etcdAPICall")
    waits += ("discovery", "tlsBootstrap")
    return {
        "apiVersion": API,
        "kind": kind,
        "nodeRegistration": {
            "taints": [],
            "kubeletExtraArgs": _arguments(KUBELET_FLAGS),
            "ignorePreflightErrors": ["ExternalEtcdVersion"],  # kubeadm wants 3.5; conda-forge stops at 3.4
        },
        "patches": {"directory": PATCHES},
        "timeouts": dict.fromkeys(waits, f"{PATIENCE}s"),
    }


def _arguments(flags):
    return [{"name": name, "value": value} for name, value in flags.items()]
