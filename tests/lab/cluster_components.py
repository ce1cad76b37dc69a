# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts the daemons of `cluster.py`. Nothing here may change a setting of the machine."""

import base64
import hashlib
import json
import os
import secrets

from . import CACHE, CONTROLLERS, wait_for
from .cluster_objects import IMAGE

NODE, NODE_ADDRESS, POD_RANGE, SERVICE_RANGE = "node1", "10.200.0.1", "10.200.0.0/24", "10.201.0.0/16"
# The kubelet would write these machine-wide sysctls. It gets private files that hold what it wants.
KUBELET_SYSCTLS = {
    "vm/overcommit_memory": 1,
    "vm/panic_on_oom": 0,
    "kernel/panic": 10,
    "kernel/panic_on_oops": 1,
    "kernel/keys/root_maxkeys": 1000000,
    "kernel/keys/root_maxbytes": 25000000,
}
NEW_KEY = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 30"
AS_ADMIN = ("--kubeconfig=inner-kubeconfig",)


def write_kubeconfig(path, server, authority, user):
    cluster = {"server": server, "certificate-authority-data": base64.b64encode(authority.read_bytes()).decode()}
    config = {
        "apiVersion": "v1",
        "kind": "Config",
        "current-context": "lab",
        "contexts": [{"name": "lab", "context": {"cluster": "lab", "user": "lab"}}],
        "clusters": [{"name": "lab", "cluster": cluster}],
        "users": [{"name": "lab", "user": user}],
    }
    path.write_text(json.dumps(config))
    return path


def start_api_server(box, version, with_kubelet):
    (box.folder / "bin").symlink_to(CACHE / f"kubernetes-{version}/bin")
    box.run(f"""
        for folder in /run /var/lib /var/log; do mount -t tmpfs tmpfs $folder; done
        ip link add cni0 address 02:00:0a:c8:00:01 type bridge
        ip addr add {NODE_ADDRESS}/24 dev cni0; ip link set cni0 up; ip route add {SERVICE_RANGE} dev cni0
        openssl req -x509 {NEW_KEY} -keyout ca.key -out ca.crt -subj /CN=lab-ca -addext keyUsage=keyCertSign
        openssl req -x509 {NEW_KEY} -keyout api.key -out api.crt -subj /CN=lab -CA ca.crt -CAkey ca.key \\
          -addext basicConstraints=CA:FALSE -addext subjectAltName=IP:127.0.0.1,IP:{NODE_ADDRESS},IP:10.201.0.1
        openssl genrsa -out accounts.key 2048
    """)
    if with_kubelet:
        _isolate_kubelet(box)
    admin = {"token": secrets.token_hex(16)}
    (box.folder / "tokens.csv").write_text(f"{admin['token']},admin,1,system:masters\n")
    box.spawn("etcd", "etcd", "--data-dir=/var/lib/etcd", "--logger=zap")
    spawn_api_server(box)
    outside = f"https://127.0.0.1:{box.expose('127.0.0.1', 6443)}"
    write_kubeconfig(box.folder / "inner-kubeconfig", "https://127.0.0.1:6443", box.folder / "ca.crt", admin)
    write_kubeconfig(box.folder / "kubeconfig", outside, box.folder / "ca.crt", admin)


def spawn_api_server(box):
    flags = f"""
        --etcd-servers=http://127.0.0.1:2379 --advertise-address={NODE_ADDRESS} --authorization-mode=Node,RBAC
        --tls-cert-file=api.crt --tls-private-key-file=api.key --client-ca-file=ca.crt --token-auth-file=tokens.csv
        --enable-bootstrap-token-auth --service-cluster-ip-range={SERVICE_RANGE} --profiling=false
        --kubelet-preferred-address-types=InternalIP --enable-priority-and-fairness=false
        --service-account-key-file=accounts.key --service-account-signing-key-file=accounts.key
        --service-account-issuer=https://kubernetes.default.svc
    """
    box.spawn("kube-apiserver", "bin/kube-apiserver", *flags.split(), _verbosity())


def _verbosity():
    return f"-v={os.environ.get('UNSTUCK_LAB_VERBOSITY', '0')}"


def start_controllers(box):
    alone = (*AS_ADMIN, "--leader-elect=false", "--secure-port=0", _verbosity())
    flags = """
        --service-account-private-key-file=accounts.key --root-ca-file=ca.crt --flex-volume-plugin-dir=/run/flex
        --cluster-signing-cert-file=ca.crt --cluster-signing-key-file=ca.key --kube-api-qps=200 --kube-api-burst=400
    """
    box.spawn("kube-scheduler", "bin/kube-scheduler", *alone)
    box.spawn("kube-controller-manager", "bin/kube-controller-manager", *alone, *flags.split())


def start_runtime(box):
    addresses = {"type": "host-local", "subnet": POD_RANGE, "routes": [{"dst": SERVICE_RANGE}]}
    bridge = {"type": "bridge", "bridge": "cni0", "isGateway": True, "hairpinMode": True, "ipam": addresses}
    (box.folder / "cni").mkdir()
    (box.folder / "cni/10.conflist").write_text(json.dumps({"cniVersion": "0.4.0", "name": "lab", "plugins": [bridge]}))
    (box.folder / "containerd.toml").write_text(f"""
        version = 2
        disabled_plugins = ["io.containerd.internal.v1.opt"]
        [plugins."io.containerd.grpc.v1.cri"]
        sandbox_image = "{IMAGE}"
        restrict_oom_score_adj = true
        disable_apparmor = true
        cni = {{ bin_dir = "/usr/lib/cni", conf_dir = "{box.folder}/cni" }}
    """)
    box.spawn("containerd", "containerd", "--config=containerd.toml")
    _build_image(box)
    wait_for("containerd", lambda: not box.run("ctr -n k8s.io images import image.tar", check=False).returncode)


def start_node(box, version):
    (box.folder / "resolv.conf").touch()
    configuration = {
        "apiVersion": "kubelet.config.k8s.io/v1beta1",
        "kind": "KubeletConfiguration",
        "address": NODE_ADDRESS,
        "authentication": {"anonymous": {"enabled": True}, "webhook": {"enabled": False}},
        "authorization": {"mode": "AlwaysAllow"},
        "cgroupDriver": "cgroupfs",
        "cgroupsPerQOS": False,
        "enforceNodeAllocatable": [],
        "protectKernelDefaults": True,
        "oomScoreAdj": 0,
        "failSwapOn": False,
        "resolvConf": f"{box.folder}/resolv.conf",
        "volumePluginDir": "/run/flex",
        "evictionHard": {"memory.available": "10Mi"},
        "imageGCHighThresholdPercent": 100,
        "kubeAPIQPS": 50,
        "kubeAPIBurst": 100,
    }
    (box.folder / "kubelet.json").write_text(json.dumps(configuration))
    flags = f"""
        --config=kubelet.json --node-ip={NODE_ADDRESS} --housekeeping-interval=60s
        --container-runtime-endpoint=unix:///run/containerd/containerd.sock
        {"--container-runtime=remote" if version == "1.23" else ""}
    """
    box.spawn("kubelet", "bin/kubelet", *AS_ADMIN, *flags.split())
    # Without --conntrack-max-per-core=0, kube-proxy resizes the machine's conntrack table.
    flags = f"""
        --cluster-cidr={POD_RANGE} --conntrack-max-per-core=0 --oom-score-adj=0 --healthz-bind-address=127.0.0.1:10256
    """
    box.spawn("kube-proxy", "bin/kube-proxy", *AS_ADMIN, *flags.split())


def _isolate_kubelet(box):
    script = ["mount -t sysfs sysfs /sys", "mount -t tmpfs tmpfs /sys/fs/cgroup"]
    for name in CONTROLLERS:
        options = "none,name=systemd" if name == "systemd" else name
        script += [f"mkdir /sys/fs/cgroup/{name}", f"mount -t cgroup -o {options} cgroup /sys/fs/cgroup/{name}"]
    for name, value in KUBELET_SYSCTLS.items():
        script += ["file=$(mktemp -p /run)", f"echo {value} >$file", f"mount --bind $file /proc/sys/{name}"]
    # Both settings belong to the network namespace.
    script += ["mount --make-rshared /", "sysctl -qw net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1"]
    box.run("\n".join(script))


def _build_image(box):
    box.run("""
        mkdir -p image/root/{bin,www,tmp}; cd image/root; cp /bin/busybox bin/; echo ok >www/index.html
        for applet in sh sleep httpd wget cat test touch rm hostname; do ln -s busybox bin/$applet; done
        tar -cf ../layer.tar .
    """)
    image = box.folder / "image"
    layer = hashlib.sha256((image / "layer.tar").read_bytes()).hexdigest()
    configuration = {
        "architecture": "amd64",
        "os": "linux",
        "config": {"Env": ["PATH=/bin"], "Cmd": ["sleep", "2147483647"]},
        "rootfs": {"type": "layers", "diff_ids": [f"sha256:{layer}"]},
    }
    (image / "config.json").write_text(json.dumps(configuration))
    manifest = {"Config": "config.json", "RepoTags": [IMAGE], "Layers": ["layer.tar"]}
    (image / "manifest.json").write_text(json.dumps([manifest]))
    box.run("tar -C image -cf image.tar manifest.json config.json layer.tar")
