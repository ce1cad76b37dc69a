# SPDX-License-Identifier: GPL-3.0-or-later
"""Every suite of `make test`: its command, what it needs of the machine, and what it waits for."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
MAIN = ".venv"
LAB = "install/lab"
# What pip is asked for, and what the Python must be.
OTHER_CORES = {"core-2.16": ("ansible-core>=2.16,<2.17", ()), "core-newest": ("ansible-core", ("new-python",))}
NEWEST_PYTHON = "<the newest Python>"  # known only when the lab is installed

SANDBOX = ("namespaces", "packages")
HOSTS = (*SANDBOX, "network", "overlay")
API = (*SANDBOX, "network", "kubernetes")
KUBELET = (*API, "overlay", "cgroups", "br_netfilter")
KUBEADM = (*KUBELET, "images")
DISKS = (*HOSTS, "loop", "cgroups")
OSTREE = (*DISKS, "rootfs")
ETCD = (*DISKS, "etcd")
WHOLE_LAB = (*KUBEADM, *OSTREE, *ETCD)

# What each suite needs, in the order in which they start: the longest first, so that none runs alone at the end.
# A live test or a scenario that is not listed needs the whole lab, and starts before these.
NEEDS: dict[str, tuple[str, ...]] = {
    "molecule/kubeadm_upgrade": KUBEADM,
    "molecule/etcd_repairs": KUBEADM,
    "live/cluster_certs": KUBEADM,
    "live/healthy_logs": KUBEADM,
    "molecule/cluster_certs": KUBEADM,
    "molecule/container_runtime": KUBEADM,
    "molecule/kubelet_flags": KUBEADM,
    "live/ostree": OSTREE,
    "live/single_node": KUBELET,
    "live/etcd_repairs": (*ETCD, *KUBEADM),
    "live/kubelet": KUBEADM,
    "live/bootstrap": (*API, *HOSTS),
    "live/extensions": API,
    "molecule/four_faults": (*KUBELET, *OSTREE),
    "live/embedding": (*KUBELET, *OSTREE),
    "live/upgrade_watch": KUBELET,
    "live/runtime": KUBEADM,
    "live/haproxy": HOSTS,
    "live/cluster_verify": KUBELET,
    "live/workloads": KUBELET,
    "live/preflight": DISKS,
    "live/exact_apply": API,
    "molecule/cluster": KUBELET,
    "molecule/ostree_finalize": OSTREE,
    "molecule/etcd_settle": ETCD,
    "molecule/iso_boot": ("kernel",),
    "molecule/single_node_1_23": KUBELET,
    "molecule/single_node_1_34": KUBELET,
    "molecule/bootstrap_handover": (*API, *HOSTS),
    "molecule/nat_etcd": (*HOSTS, "etcd"),
    "molecule/logs": (*OSTREE, *ETCD),
    "molecule/node_csrs": API,
    "molecule/okd_preflight": HOSTS,
    "live/machine_config": OSTREE,
    "live/before_upgrade": API,
    "live/tofu": ("tofu",),
    "live/file_repairs": (),
    "molecule/terraform_template": ("tofu",),
    "live/reboot_drain": KUBELET,
    "live/reboot_quorum": ETCD,
    "live/node": OSTREE,
    "live/upgrade_chain": API,
    "live/inventory_peers": HOSTS,
    "live/ssh": HOSTS,
    "live/swap": HOSTS,
    "live/report_page": ("chromium", "offline"),
    "live/etcd_reading": (*HOSTS, "etcd"),
    "live/kubelet_releases": ("kubernetes",),
    "live/tofu_errors": ("tofu",),
}
# These run one after another on one lab. Each leaves it as healthy as the next one needs it.
SHARED_LABS = {
    "kubeadm nodes=2": ("live/healthy_logs", "molecule/cluster_certs"),
    "kubeadm nodes=1": ("molecule/container_runtime", "molecule/kubelet_flags"),
}
ON_EVERY_CORE = ("molecule/terraform_template",)
# They are slow, and do not depend on the release of ansible-core.
ON_ONE_CORE = ("rule_files", "running", "matcher", "yandex", "node_kernel", "node_certificates")
LEAVING_THEM_OUT = [f"--ignore-glob=*/test_{name}.py" for name in ON_ONE_CORE]


@dataclass(frozen=True)
class Suite:
    name: str
    command: tuple[str, ...]
    needs: tuple[str, ...] = ()
    after: tuple[str, ...] = ()  # the installations that it waits for
    environment: str = MAIN

    @property
    def is_installation(self) -> bool:
        return self.name.startswith("install/")


@dataclass(frozen=True)
class Job:
    """Suites that run one after another. If `lab` names a component and its options, they share that lab."""

    suites: tuple[Suite, ...]
    lab: str = ""


def every_suite() -> list[Suite]:
    of_the_lab = list(_of_the_lab())
    on_every_core = [
        Suite("playbooks", ("pytest", "-q", *LEAVING_THEM_OUT, "tests/playbooks")),
        Suite("unit", ("pytest", "-q", *LEAVING_THEM_OUT, "tests/unit")),
        *(suite for suite in of_the_lab if suite.name in ON_EVERY_CORE),
    ]
    half = len(of_the_lab) // 2
    return [
        *_installations(),
        # They need no installation, and give the quickest word on a mistake.
        Suite("lint", ("make", "--no-print-directory", "lint")),
        Suite("unit", ("pytest", "-q", "tests/unit")),
        Suite("playbooks", ("pytest", "-q", "tests/playbooks")),
        *of_the_lab[:half],
        *(_on(core, suite) for suite in on_every_core for core in OTHER_CORES),
        Suite("release", ("pytest", "-q", "tests/release"), after=("install/core-newest", LAB)),
        *of_the_lab[half:],
    ]


def chosen(suites: Sequence[Suite], words: Iterable[str]) -> list[Suite]:
    """Those whose names hold one of the words, and the installations that they wait for."""
    wanted = set()
    for word in words:
        if not (matches := {suite.name for suite in suites if word in suite.name}):
            raise LookupError(f"No suite has {word!r} in its name. `make test-plan` lists them.")
        wanted |= matches
    for suite in reversed(suites):
        if suite.name in wanted:
            wanted.update(suite.after)
    return [suite for suite in suites if suite.name in wanted]


def jobs(suites: Sequence[Suite]) -> list[Job]:
    by_name = {suite.name: suite for suite in suites}
    sharing = {
        name: Job(tuple(by_name[one] for one in names), lab)
        for lab, names in SHARED_LABS.items()
        if set(names) <= set(by_name)
        for name in names
    }
    return list(dict.fromkeys(sharing.get(suite.name, Job((suite,))) for suite in suites))


def _installations() -> Iterator[Suite]:
    yield Suite(LAB, ("tests/lab/install",))
    for core, (release, needs) in OTHER_CORES.items():
        python = NEWEST_PYTHON if needs else sys.executable
        command = ("tests/environment", f"{MAIN}/{core}", python, release, "-r", "tests/requirements.txt")
        yield Suite(f"install/{core}", command, needs, (LAB,) if needs else ())


def _of_the_lab() -> Iterator[Suite]:
    commands: dict[str, tuple[str, ...]] = {}
    for path in sorted(CHECKOUT.glob("tests/live/test_*.py")):
        commands[f"live/{path.stem.removeprefix('test_')}"] = ("pytest", "-q", f"tests/live/{path.name}")
    for path in sorted(CHECKOUT.glob("extensions/molecule/*/molecule.yml")):
        commands[f"molecule/{path.parent.name}"] = ("molecule", "test", "--scenario-name", path.parent.name)
    for name in [*(name for name in commands if name not in NEEDS), *NEEDS]:
        yield Suite(name, commands[name], NEEDS.get(name, WHOLE_LAB), (LAB,))


def _on(core: str, suite: Suite) -> Suite:
    needs, after = (*suite.needs, *OTHER_CORES[core][1]), (*suite.after, f"install/{core}")
    return Suite(f"{core}/{suite.name}", suite.command, needs, after, f"{MAIN}/{core}")
