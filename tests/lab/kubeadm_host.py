# SPDX-License-Identifier: GPL-3.0-or-later
"""One machine of `kubeadm.py`: systemd, sshd and containerd in systemd-nspawn, with every image already there."""

import hashlib
import json
import secrets
import shlex
import subprocess
from functools import cache
from pathlib import Path

from . import CACHE, CONTROLLERS, wait_for
from .hosts import connect, make_key, ssh_access
from .sandbox import Sandbox

SCRIPTS = Path(__file__).with_name("kubeadm_node")
GATEWAY = "10.200.0.1"
PATIENCE = 600  # seconds, for a machine that runs several labs


@cache
def built(part):
    """The folder that `install` made with kubeadm_node/build-<part>."""
    folder = CACHE / f"kubeadm-{part}-{hashlib.sha256((SCRIPTS / f'build-{part}').read_bytes()).hexdigest()[:12]}"
    if not (folder / ".complete").exists():
        raise RuntimeError(f"{folder} is not built. Run tests/lab/install.")
    return folder


def noted(name):
    """A release, tag or list that build-images wrote down."""
    return (built("images") / name).read_text().strip()


class Node:
    def __init__(self, folder, name="node1"):
        self.name = name
        self.number = int(name.removeprefix("node"))
        self.address = f"10.200.0.{10 + self.number}"
        self.pod_range = f"10.233.{63 + self.number}.0/24"
        self.box = Sandbox(Path(folder) / name)

    @property
    def ssh(self):
        shared = ["-oControlMaster=auto", "-oControlPersist=60", f"-oControlPath={self.box.folder}/%r.shared"]
        return ["ssh", "-F", str(self.box.folder / "ssh_config"), *shared, self.name]

    def run(self, script, *, check=True, stdin=""):
        """Run bash as root, and return the completed process."""
        command = [*self.ssh, shlex.join(["bash", "--norc", "-euo", "pipefail", "-c", script])]
        done = subprocess.run(command, input=stdin, text=True, errors="replace", capture_output=True, check=False)
        if check and done.returncode:
            raise RuntimeError(f"{script}\nfailed on {self.name}:\n{done.stdout}{done.stderr}")
        return done

    def read(self, path):
        return self.run(f"cat {path}").stdout

    def write(self, path, content, mode="644"):
        self.run(f"mkdir -p $(dirname {path}); cat >{path}; chmod {mode} {path}", stdin=content)

    def kubectl(self, arguments, **options):
        """On a control-plane node, against its own API server."""
        access = f"--kubeconfig=/etc/kubernetes/admin.conf --server=https://{self.address}:6443"
        return self.run(f"kubectl {access} {arguments}", **options)

    def etcdctl(self, arguments, **options):
        """On a control-plane node, against its own member."""
        return self.run(f"/usr/local/lib/lab/etcdctl {arguments}", **options)

    def wait_until_up(self, after_boot=""):
        wait_for(f"{self.name} to boot", lambda: self._boot_id() not in ("", after_boot), PATIENCE)
        self.run("systemctl is-system-running --wait", check=False)

    def reboot(self):
        before = self._boot_id()
        self.run("systemctl reboot", check=False)
        self.wait_until_up(before)

    def _boot_id(self):
        return self.run("cat /proc/sys/kernel/random/boot_id", check=False).stdout


def power_on(node, switch, everyone, files, version, python):
    """Start to boot, and return the inventory variables. `files` maps a path to its text, or to a link's target."""
    box = Sandbox.create(node.box.folder, cgroups=[*CONTROLLERS, "unified"])
    (box.cgroup("cpu") / "cpu.shares").write_text("4096")  # by default, all of a node weighs as much as one process
    key = make_key(box.folder / "key")
    connect(switch, box, f"{node.address}/24")
    routes = [f"ip route add {other.pod_range} via {other.address}" for other in everyone if other is not node]
    # Both settings belong to the network namespace.
    forward = "sysctl -qw net.ipv4.ip_forward=1 net.bridge.bridge-nf-call-iptables=1"
    box.run("\n".join([f"ip route add default via {GATEWAY}", *routes, forward]))
    access = {"/root/.ssh/authorized_keys": key.with_suffix(".pub").read_text()}
    _lay_out(box.folder / "files", _system_files(node, everyone, version) | access | files)
    layers = [*([built("layers") / "python"] if python else []), built("layers") / "runtime", CACHE / "rootfs"]
    box.spawn("power", SCRIPTS / "power", node.name, ":".join(map(str, layers)), built("images"))
    return ssh_access(box, key) | {
        "ansible_host": node.address,
        "ansible_user": "root",
        "ansible_python_interpreter": "/usr/bin/python3",
        "ip": node.address,
    }


def _lay_out(root, files):
    for name, content in files.items():
        path = root / name.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            path.symlink_to(content)
        else:
            path.write_text(content)
            path.chmod(0o755 if content.startswith("#!") else 0o644)


def _system_files(node, everyone, version):
    pause = next(image for image in noted(f"{version}/images").split() if "/pause:" in image)
    addresses = {"type": "host-local", "subnet": node.pod_range, "dataDir": "/run/cni-addresses"}
    bridge = {"type": "bridge", "bridge": "cni0", "isDefaultGateway": True, "hairpinMode": True, "ipam": addresses}
    return {
        "/usr/local/sbin/lab-init": (SCRIPTS / "lab-init").read_text(),
        "/etc/hostname": f"{node.name}\n",
        "/etc/machine-id": f"{secrets.token_hex(16)}\n",
        "/etc/hosts": "127.0.0.1 localhost\n" + "".join(f"{each.address} {each.name}\n" for each in everyone),
        "/etc/resolv.conf": f"nameserver {GATEWAY}\n",
        "/etc/default/locale": "LANG=C.UTF-8\n",
        "/etc/fstab": "",
        # A pod that ignores SIGTERM would hold a reboot up for 90 s.
        "/etc/systemd/system/cri-containerd-.scope.d/lab.conf": "[Scope]\nTimeoutStopSec=5s\n",
        "/etc/systemd/journald.conf.d/lab.conf": "[Journal]\nStorage=persistent\n",
        "/etc/cni/net.d/10-lab.conflist": json.dumps({"cniVersion": "0.4.0", "name": "lab", "plugins": [bridge]}),
        "/etc/containerd/config.toml": f"""\
version = 2

[plugins."io.containerd.grpc.v1.cri"]
  sandbox_image = "{pause}"
  disable_apparmor = true
  restrict_oom_score_adj = true

[plugins."io.containerd.grpc.v1.cri".cni]
  bin_dir = "/usr/lib/cni"

[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc]
  runtime_type = "io.containerd.runc.v2"

[plugins."io.containerd.grpc.v1.cri".containerd.runtimes.runc.options]
  SystemdCgroup = true
""",
    }
