# SPDX-License-Identifier: GPL-3.0-or-later
"""A cluster made by real `kubeadm init` and `join`, on the hosts node1, node2, … of which the first are control plane.

    with kubeadm.running(nodes=2) as cluster:
        cluster.inventory, cluster.kubeconfig          # files that work from outside the sandboxes
        cluster.node("node2").run("systemctl stop kubelet")
        cluster.kubectl("get nodes").stdout

Options of `up`: `nodes`, `masters` (0 leaves the nodes bare, with Python, for an installer), `version` ("1.34" or
"1.33"), `layout` ("kubeadm" or "kubespray"), and three that are "no" unless set to "yes": `dns` adds CoreDNS, `python`
adds Python, and `etcdctl` puts etcdctl on the PATH. The lab's own programs are in /opt/lab/bin and /opt/lab/<version>.
"""

import json
import os
import re
import secrets
from contextlib import contextmanager
from pathlib import Path

import yaml

from . import SHARED, wait_for
from . import kubeadm_config as config
from .kubeadm_host import GATEWAY, PATIENCE, Node, power_on
from .kubeadm_layouts import LAYOUTS
from .sandbox import Sandbox, scratch

IMAGE = "lab.invalid/busybox:1"
INIT_CONFIG, JOIN_CONFIG = "/etc/kubernetes/kubeadm-config.yaml", "/etc/kubernetes/kubeadm-client.conf"


class Cluster:
    def __init__(self, folder):
        self.folder = Path(folder)
        self.inventory, self.kubeconfig = self.folder / "inventory.json", self.folder / "kubeconfig"
        self.options = json.loads((self.folder / "options.json").read_text())
        self.nodes = [self.node(f"node{index + 1}") for index in range(self.options["nodes"])]
        self.masters = self.nodes[: self.options["masters"]]

    def node(self, name="node1"):
        return Node(self.folder, name)

    def kubectl(self, arguments, **options):
        return self.node().kubectl(arguments, **options)

    def etcdctl(self, arguments, **options):
        return self.node().etcdctl(arguments, **options)

    def copy_kubeconfig(self):
        """Write `kubeconfig` from node1's admin.conf. Like any copy, it does not follow a renewal by itself."""
        content = yaml.safe_load(self.node().read("/etc/kubernetes/admin.conf"))
        content["clusters"][0]["cluster"]["server"] = (self.folder / "server").read_text()
        self.kubeconfig.touch(0o600)
        self.kubeconfig.write_text(yaml.safe_dump(content))

    def wait_until_ready(self):
        """Until the API says that every node and every pod of kube-system is there and Ready."""
        per_master = 4 if self.options["layout"] == "kubeadm" else 3
        expected = 2 * len(self.nodes) + per_master * len(self.masters) + 2 * self.options["dns"]
        template = """'{range .items[*]}{.status.conditions[?(@.type=="Ready")].status},{end}'"""

        def is_ready():
            found = self.kubectl(f"get nodes,pods -n kube-system -o jsonpath={template}", check=False)
            states = found.stdout.split(",")[:-1]
            return len(states) >= expected and set(states) == {"True"}

        wait_for("the cluster to be ready", is_ready, PATIENCE, pause=1)


def up(folder, nodes=2, masters=1, version="1.34", layout="kubeadm", dns="no", python="no", etcdctl="no"):
    folder = Path(folder)
    options = {"nodes": int(nodes), "masters": int(masters), "version": version, "layout": layout, "dns": dns == "yes"}
    if not 0 <= int(masters) <= int(nodes):
        raise ValueError(f"{nodes} nodes cannot have {masters} masters")
    (folder / "options.json").write_text(json.dumps(options))
    cluster = Cluster(folder)
    placing = LAYOUTS[layout](cluster.masters)
    switch = Sandbox.create(folder / "switch")
    hosts = {}
    for node in cluster.nodes:
        files = placing.files(node, version) | config.patches() if cluster.masters else {}
        if etcdctl == "yes":
            files["/usr/local/bin/etcdctl"] = Path("/opt/lab/bin/etcdctl")
        hosts[node.name] = power_on(node, switch, cluster.nodes, files, version, python == "yes" or not cluster.masters)
    switch.run(f"ip addr add {GATEWAY}/24 dev br0")
    inventory = _in_kubespray_groups(hosts, len(cluster.masters) or 1)
    cluster.inventory.write_text(json.dumps({"all": inventory}))
    for node in cluster.nodes:
        node.wait_until_up()
    facts = {"inventory": inventory, "inventory_file": cluster.inventory, "image": IMAGE}
    if not cluster.masters:
        return facts
    _install(cluster, placing)
    first = cluster.node()
    server = f"https://127.0.0.1:{first.box.expose('127.0.0.1', 6443)}"
    (folder / "server").write_text(server)
    cluster.copy_kubeconfig()
    cluster.wait_until_ready()
    return facts | {"kubeconfig": cluster.kubeconfig, "server": server}


@contextmanager
def running(**options):
    """For a fixture that several tests share. The runner may have started this lab already."""
    if shared := os.environ.get(SHARED):
        cluster = Cluster(shared)
        if not options.items() <= cluster.options.items():
            raise ValueError(f"The shared lab has {cluster.options}, but the test needs {options}")
        yield cluster
        return
    with scratch() as folder:
        up(folder, **options)
        yield Cluster(folder)


def run(folder, script, node="node1"):
    return Node(folder, node).run(script).stdout


def kubectl(folder, arguments, node="node1"):
    return Node(folder, node).kubectl(arguments).stdout


def etcdctl(folder, arguments, node="node1"):
    return Node(folder, node).etcdctl(arguments).stdout


def wait_until_ready(folder):
    Cluster(folder).wait_until_ready()


def collect_logs(folder, into):
    """What an operator would gather: kubeadm's output, each node's journal and pod logs, and kubectl's tables."""
    cluster, into = Cluster(folder), Path(into)
    for node in cluster.nodes:
        (into / node.name).mkdir(parents=True)
        (into / node.name / "kubeadm.log").write_text(node.box.log("kubeadm"))
        (into / node.name / "journal.log").write_text(node.run("journalctl --no-pager").stdout)
        for path in node.run("find /var/log/pods -type f").stdout.split():
            copy = into / node.name / path.lstrip("/")
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_text(node.read(path))
    for kind in ("events", "nodes", "pods", "daemonsets", "services"):
        (into / f"{kind}.txt").write_text(cluster.kubectl(f"get {kind} --all-namespaces -o wide").stdout)
    (into / "describe.txt").write_text(cluster.kubectl("describe nodes,pods --all-namespaces").stdout)
    return into


def _install(cluster, placing):
    first, *others = cluster.nodes
    version, dns = cluster.options["version"], cluster.options["dns"]
    token, key = f"{secrets.token_hex(3)}.{secrets.token_hex(8)}", secrets.token_hex(32)
    first.write(INIT_CONFIG, config.for_init(first, version, token, key, dns, placing.prepare(cluster.nodes)), "600")
    output = _kubeadm(first, f"init --config {INIT_CONFIG} --upload-certs")
    authority_hash = re.search(r"sha256:[0-9a-f]{64}", output)[0]
    if dns:
        # This CoreDNS is too old for the cache's `disable`.
        corefile = cluster.kubectl("get configmap coredns -n kube-system -o yaml").stdout
        cluster.kubectl("replace -f -", stdin=re.sub(r" *disable (success|denial) .*\n", "", corefile))
    for node in others:
        node.write(JOIN_CONFIG, config.for_join(first, token, authority_hash, key if node in cluster.masters else None))
        _kubeadm(node, f"join --config {JOIN_CONFIG}")


def _kubeadm(node, arguments):
    output = node.run(f"kubeadm {arguments} 2>&1").stdout
    (node.box.folder / "log/kubeadm.log").write_text(output)
    return output


def _in_kubespray_groups(hosts, masters):
    control_plane = {"hosts": {name: {} for name in list(hosts)[:masters]}}
    members = {"kube_control_plane": control_plane, "kube_node": {"hosts": {name: {} for name in hosts}}}
    return {"hosts": hosts, "children": {"etcd": control_plane, "k8s_cluster": {"children": members}}}
