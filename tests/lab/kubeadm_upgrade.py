# SPDX-License-Identifier: GPL-3.0-or-later
"""A real `kubeadm upgrade` of node1, on a lab of `kubeadm.py` that was made with `version=1.33`.

python -m lab call kubeadm_upgrade FOLDER apply
"""

from pathlib import Path

import yaml

from . import kubeadm_config as config
from . import wait_for
from .kubeadm import Cluster
from .kubeadm_host import PATIENCE, Node, noted

TARGET = "1.34"
CONFIG = "/root/upgrade.yaml"


def create(folder, path):
    Node(folder).kubectl("create -f -", stdin=Path(path).read_text())


def apply(folder):
    """Upgrade the control plane. Returns kubeadm's exit status and output, also when it fails."""
    node = Node(folder)
    steps = {
        "kubernetesVersion": noted(f"{TARGET}/release"),
        "etcdUpgrade": False,  # there is one image of etcd
        "patches": {"directory": config.PATCHES},
        "ignorePreflightErrors": ["CoreDNSUnsupportedPlugins", "CoreDNSMigration"],  # this lab has no CoreDNS
    }
    waits = dict.fromkeys(("upgradeManifests", "kubernetesAPICall", "etcdAPICall"), f"{PATIENCE}s")
    settings = {"apiVersion": config.API, "kind": "UpgradeConfiguration", "apply": steps, "timeouts": waits}
    node.write(CONFIG, yaml.safe_dump(settings))
    done = node.run(f"/opt/lab/{TARGET}/kubeadm upgrade apply --yes --config {CONFIG} 2>&1", check=False)
    return {"status": done.returncode, "output": done.stdout}


def replace_kubelet(folder):
    """What the package manager does, and the restart after it."""
    cluster = Cluster(folder)
    cluster.node().run(f"ln -sf /opt/lab/{TARGET}/kube{{adm,let,ctl}} /usr/bin; systemctl restart kubelet")
    ask = "get node node1 -o jsonpath={.status.nodeInfo.kubeletVersion}"
    wait_for("the new kubelet", lambda: TARGET in cluster.kubectl(ask, check=False).stdout, PATIENCE, pause=1)
    cluster.wait_until_ready()


def complete(folder):
    """The control plane, and then the kubelet. Returns kubeadm's output."""
    applied = apply(folder)
    if applied["status"]:
        raise RuntimeError(applied["output"])
    replace_kubelet(folder)
    return applied["output"]
