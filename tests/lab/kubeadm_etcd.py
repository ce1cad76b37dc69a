# SPDX-License-Identifier: GPL-3.0-or-later
"""The cluster of `kubeadm.py` with a small quota for etcd, and the faults of etcd."""

from unittest.mock import patch

from . import kubeadm, kubeadm_config, wait_for
from .kubeadm_host import PATIENCE, Node

QUOTA = 16 * 2**20
# Overwrites one key until etcd refuses, as a controller in a loop does.
FILL = "for _ in $(seq 100); do head -c 1000000 /dev/zero | tr '\\0' x | {etcdctl} put {key} >/dev/null || break; done"


def up(folder, **options):
    with patch.dict(kubeadm_config.ETCD_TIMING, {"quota-backend-bytes": str(QUOTA)}):
        facts = kubeadm.up(folder, **options)
    if options.get("layout") == "kubespray":
        for node in kubeadm.Cluster(folder).masters:
            node.run(f"sed -i '/QUOTA/s/=.*/={QUOTA}/' /etc/etcd.env; systemctl restart etcd")
    return facts


def fill(folder):
    node = Node(folder)

    def is_full():
        node.run(FILL.format(etcdctl="/usr/local/lib/lab/etcdctl", key="/lab/filler"))
        return "NOSPACE" in node.etcdctl("alarm list").stdout

    wait_for("the alarm", is_full, PATIENCE)


def lose(folder, node):
    """Wipe a control plane, and leave its member in etcd's list."""
    Node(folder, node).run("kubeadm reset -f --skip-phases=remove-etcd-member; rm -rf /var/lib/etcd/*")


def join(folder, node):
    """A new member replays the writes of `fill`. With the small quota, they could raise the alarm again."""
    cluster = kubeadm.Cluster(folder)
    settings = cluster.kubectl("get configmap kubeadm-config -n kube-system -o yaml").stdout
    cluster.kubectl("replace -f -", stdin=settings.replace(str(QUOTA), str(8 * QUOTA)))
    cluster.kubectl(f"delete node {node}")
    cluster.node(node).run(f"kubeadm join --config {kubeadm.JOIN_CONFIG} 2>&1")
