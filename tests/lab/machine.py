# SPDX-License-Identifier: GPL-3.0-or-later
"""What this machine offers the tests. `python -m lab.machine NEED…` prints what it lacks, and then fails.

The installer runs it before any library is there, so it uses the standard library alone.
"""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from . import CACHE, CONTROLLERS, TOFU, TOOLS

HERE = Path(__file__).parent
# Root has the right to a network namespace. Anyone else gets it inside a user namespace.
OFFLINE = ["unshare", "--net"] if os.geteuid() == 0 else ["unshare", "--map-root-user", "--net"]


@dataclass(frozen=True)
class Need:
    is_met: Callable[[], object]
    otherwise: str
    after: tuple[str, ...] = ()  # it is only looked at when these are met


def _works(*command: str) -> bool:
    environment = os.environ | {"PATH": f"{os.environ['PATH']}:/usr/sbin:/sbin"}
    try:
        done = subprocess.run(command, env=environment, input=b"", capture_output=True, check=False)
    except OSError:
        return False
    return done.returncode == 0


def _works_in_private(script: str) -> bool:
    """Whatever the script mounts or links goes with its namespaces."""
    with tempfile.TemporaryDirectory() as folder:
        return _works("unshare", "--mount", "--net", "sh", "-ec", f'cd "$0"; {script}', folder)


def _is_debian_12() -> bool:
    version = Path("/etc/debian_version")
    return platform.machine() == "x86_64" and version.exists() and version.read_text().startswith("12.")


def _has_packages() -> bool:
    names = (HERE / "debian-packages.txt").read_text().split()
    query = ["dpkg-query", "--show", "--showformat=${db:Status-Status}\n", *names]
    states = subprocess.run(query, capture_output=True, text=True, check=False).stdout.split()
    return states == ["installed"] * len(names)


def _has_cgroups() -> bool:
    return all(os.access(f"/sys/fs/cgroup/{name}/cgroup.procs", os.W_OK) for name in (*CONTROLLERS, "unified"))


def _is_built(*names: str) -> bool:
    return all(any(CACHE.glob(f"{name}/.complete")) for name in names)


def newest_python() -> str | None:
    """One that is new enough for the newest ansible-core."""
    candidates = [CACHE / "python/bin/python", *(f"python3.{minor}" for minor in (13, 14, 12))]
    return next((str(one) for one in candidates if _works(str(one), "-c", "import ensurepip")), None)


NAMESPACES = ("--net", "--mount", "--uts", "--ipc", "--pid", "--cgroup", "--fork", "--mount-proc")
NETWORK = "ip link add br0 type bridge; ip link add one type veth peer other; nft add table ip t"
OVERLAY = "mkdir a b c d; mount -t overlay -o lowerdir=a,upperdir=b,workdir=c overlay d"
LOOP = "truncate -s 4M disk; mkfs.ext4 -q disk; mkdir data; mount -o loop disk data"
NO_MICROMAMBA = "`make lab` installs it if micromamba is on the PATH"

NEEDS = {
    "root": Need(lambda: os.geteuid() == 0, "You are not root."),
    "debian": Need(_is_debian_12, "This machine is not Debian 12 on x86-64."),
    "packages": Need(_has_packages, "Packages of tests/lab/debian-packages.txt are missing.", ("debian",)),
    "namespaces": Need(lambda: _works("unshare", *NAMESPACES, "true"), "Namespaces cannot be made here.", ("root",)),
    "network": Need(
        lambda: _works_in_private(NETWORK),
        "The kernel lacks veth, bridges or nftables.",
        ("namespaces", "packages"),
    ),
    "br_netfilter": Need(Path("/proc/sys/net/bridge").exists, "The module br_netfilter is not loaded.", ("network",)),
    "overlay": Need(lambda: _works_in_private(OVERLAY), "An overlay cannot be mounted here.", ("namespaces",)),
    "loop": Need(lambda: _works_in_private(LOOP), "No loop device can be mounted here.", ("namespaces", "packages")),
    "cgroups": Need(_has_cgroups, "There is no writable cgroup v1 beside cgroup2.", ("root",)),
    "offline": Need(lambda: _works(*OFFLINE, "true"), "A network namespace cannot be made here."),
    "etcd": Need((TOOLS / "etcd").exists, f"etcd is not installed; {NO_MICROMAMBA}.", ("namespaces", "packages")),
    "tofu": Need(TOFU.exists, f"OpenTofu is not on the PATH, and not installed; {NO_MICROMAMBA}."),
    "kubernetes": Need(
        lambda: _is_built("tools", "coredns", "kubernetes-1.23", "kubernetes-1.33", "kubernetes-1.34"),
        f"Kubernetes is not installed; {NO_MICROMAMBA}.",
        ("namespaces", "packages"),
    ),
    "rootfs": Need(
        lambda: _is_built("rootfs"), "The nodes' root folder is not built.", ("namespaces", "packages", "cgroups")
    ),
    "images": Need(
        lambda: _is_built("kubeadm-layers-*", "kubeadm-images-*"),
        "The images of the kubeadm nodes are not built.",
        ("rootfs", "overlay", "cgroups", "kubernetes"),
    ),
    "kernel": Need((CACHE / "vmlinuz").exists, "The kernel for the test ISOs is not unpacked.", ("packages",)),
    "micromamba": Need(lambda: shutil.which("micromamba"), "micromamba is not on the PATH."),
    "chromium": Need(lambda: shutil.which("chromium"), "chromium is not on the PATH."),
    "ssh": Need(lambda: shutil.which("ssh") and shutil.which("ssh-keygen"), "OpenSSH's client is not on the PATH."),
    "git": Need(lambda: _works("git", "-C", str(HERE), "rev-parse", "HEAD"), "This is no checkout that git can read."),
    "new-python": Need(newest_python, f"There is no Python 3.12 or later; {NO_MICROMAMBA}."),
}


def lacks(needs: Iterable[str]) -> list[str]:
    """A sentence for each cause. A need that cannot be met for want of another gives only the other's."""
    return list(dict.fromkeys(reason for name in needs for reason in _reasons(name)))


@cache
def _reasons(name: str) -> tuple[str, ...]:
    need = NEEDS[name]
    return tuple(lacks(need.after)) or (() if need.is_met() else (need.otherwise,))


if __name__ == "__main__":
    sys.exit(" ".join(lacks(sys.argv[1:])) or None)
