# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs `diagnose` of this checkout beside that of another, on generated logs. A ratio below 1 means this is faster."""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

CHECKOUT = Path(__file__).resolve().parents[1]
PLAYBOOK = str(Path(sys.executable).with_name("ansible-playbook"))
SMALL_PAIRS = 9
LARGE_PAIRS = 2
SMALL_FILES = 1000
LINES_IN_A_BATCH = 20_000

ROUTINE = (
    'kubelet[2301]: I0402 {clock}.{n} 2301 kubelet.go:2453] "SyncLoop (PLEG): event for pod" pod="{space}/{pod}" '
    'event={{"ID":"{uid}","Type":"ContainerStarted","Data":"{digest}"}}',
    'kubelet[2301]: I0402 {clock}.{n} 2301 reconciler_common.go:258] "operationExecutor.MountVolume started for volume '
    '\\"kube-api-access-{suffix}\\" pod \\"{pod}\\" (UID: \\"{uid}\\") " pod="{space}/{pod}"',
    'kubelet[2301]: E0402 {clock}.{n} 2301 prober.go:107] "Probe failed" probeType="Readiness" pod="{space}/{pod}" '
    'output="Get \\"https://{ip}:8443/healthz\\": dial tcp {ip}:8443: connect: connection refused"',
    'crio[2210]: time="2024-04-02 {clock}.{n}Z" level=info msg="Created container {digest}: {space}/{pod}" id={uid}',
    'crio[2210]: time="2024-04-02 {clock}.{n}Z" level=info msg="Checking image status: quay.io/okd/os@sha256:{digest}"',
    "systemd[1]: Started crio-conmon-{digest}.scope.",
    "systemd[1]: run-netns-{uid}.mount: Deactivated successfully.",
    "ovs-vswitchd[1102]: ovs|{n}|connmgr|INFO|br-ex<->unix#{n}: 2 flow_mods in the last 0 s (2 adds)",
    'etcd[3120]: {{"level":"info","ts":"2024-04-02T{clock}.{n}Z","caller":"mvcc/index.go:214","msg":"compact tree '
    'index","revision":{n}}}',
    "NetworkManager[1210]: <info>  [1712044801.{n}] device (veth{suffix}): carrier: link connected",
)
FAULTS = (
    'etcd[3120]: {{"level":"warn","ts":"2024-04-02T{clock}.{n}Z","msg":"slow fdatasync","took":"1.{n}s",'
    '"expected-duration":"1s"}}',
    'kubelet[2301]: E0402 {clock}.{n} 2301 kubelet.go:2855] "Container runtime network not ready" networkReady='
    '"NetworkReady=false reason:NetworkPluginNotReady message:No CNI configuration file in /etc/cni/net.d/"',
)
FAILED_TASK = """\
TASK [kubernetes/preinstall : Install packages requirements] *******************
fatal: [node2]: FAILED! => {"attempts": 4, "changed": false, "msg": "E: Could not get lock /var/lib/dpkg/lock-frontend"}

PLAY RECAP *********************************************************************
node2                      : ok=31   changed=2    unreachable=0    failed=1    skipped=12   rescued=0    ignored=0
"""
SPACES = [f"openshift-{name}" for name in ("dns", "monitoring", "console", "multus", "ingress", "etcd", "apiserver")]


@dataclass(frozen=True)
class Cost:
    seconds: float
    cpu_seconds: float
    peak_megabytes: float  # of the largest process


def run(command: Sequence[str], folder: Path, environment: dict[str, str] | None = None) -> Cost:
    with (folder / "output").open("w+") as output:
        start = time.perf_counter()
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds, process.returncode = time.perf_counter() - start, status
        if status:
            output.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{output.read()}")
    return Cost(seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000)


def journal(random: Random, pods: int, fault_share: float) -> Callable[[], str]:
    """Each batch has new times, ids and addresses; `pods` names are in use at a time, and a tenth of them turn over."""

    def suffix() -> str:
        return "".join(random.choices("bcdfghjklmnpqrstvwxz2456789", k=5))

    def pod() -> dict[str, str]:
        return {"space": random.choice(SPACES), "pod": f"operator-{suffix()}{suffix()}-{suffix()}", "suffix": suffix()}

    running = [pod() for _ in range(pods)]

    def line() -> str:
        digest, n = f"{random.getrandbits(256):064x}", random.randrange(10**6)
        clock, uid = f"{n % 24:02}:{n % 59:02}:{n % 60:02}", "-".join((digest[:8], digest[8:12], digest[12:24]))
        template = random.choice(FAULTS if random.random() < fault_share else ROUTINE)
        values = {"clock": clock, "n": n, "digest": digest, "uid": uid, "ip": f"10.128.{n % 251}.{n % 241}"}
        return f"Apr 02 {clock} master-{n % 3} {template.format(**values, **random.choice(running))}\n"

    def batch() -> str:
        running[:] = [*running[pods // 10 :], *(pod() for _ in range(pods // 10))]
        return "".join(line() for _ in range(LINES_IN_A_BATCH))

    return batch


def write(path: Path, batch: Callable[[], str], megabytes: float) -> None:
    with path.open("w") as file:
        while file.tell() < megabytes * 1e6:
            file.write(batch())


def checkout(name: str) -> Path:
    if not Path(name, "playbooks/diagnose.yml").is_file():
        raise argparse.ArgumentTypeError(
            f"{name} is not a checkout of the collection: it has no playbooks/diagnose.yml."
        )
    return Path(name).resolve()


def installed(folder: Path, tree: Path) -> dict[str, str]:
    """The environment in which `tree` is the collection."""
    namespace = folder / "ansible_collections/unstuck"
    namespace.mkdir(parents=True)
    (namespace / "k8s").symlink_to(tree)
    return {**os.environ, "ANSIBLE_COLLECTIONS_PATH": str(folder), "ANSIBLE_COLLECTIONS_SCAN_SYS_PATH": "false"}


def without_hyperscan(folder: Path, environment: dict[str, str]) -> dict[str, str]:
    (folder / "hiding").mkdir()
    (folder / "hiding/sitecustomize.py").write_text("import sys; sys.modules['hyperscan'] = None\n")
    return environment | {"PYTHONPATH": str(folder / "hiding")}


class Bench:
    """Both checkouts run with this Python and this ansible-core, in the same folder."""

    def __init__(self, folder: Path, other: Path, *, has_hyperscan: bool = True) -> None:
        self._folder = folder
        ours = installed(folder / "ours", CHECKOUT)
        ours = ours if has_hyperscan else without_hyperscan(folder, ours)
        self._environments = [ours, installed(folder / "other", other)]

    def compare(self, title: str, path: Path, pairs: int) -> None:
        command = [PLAYBOOK, "unstuck.k8s.diagnose", "-e", f"unstuck_paths={path.name}"]
        costs = []
        for number in range(pairs):
            order = -1 if number % 2 else 1  # each goes first in turn
            costs.append([run(command, self._folder, one) for one in self._environments[::order]][::order])
        ratio = statistics.median(ours.seconds / other.seconds for ours, other in costs)
        cpu_ratio = statistics.median(ours.cpu_seconds / other.cpu_seconds for ours, other in costs)
        sides = list(zip(*costs, strict=True))
        seconds = " / ".join(f"{statistics.median(cost.seconds for cost in side):.2f} s" for side in sides)
        peaks = " / ".join(f"{max(cost.peak_megabytes for cost in side):.0f} MB" for side in sides)
        print(f"| {title} | {ratio:.2f} | {cpu_ratio:.2f} | {seconds} | {peaks} |", flush=True)


def write_files(folder: Path, lines: list[str]) -> None:
    folder.mkdir()
    size = len(lines) // SMALL_FILES
    for number in range(SMALL_FILES):
        (folder / f"{number}.log").write_text("".join(lines[number * size : (number + 1) * size]))


def main(other: Path, megabytes: float, *, has_hyperscan: bool) -> None:
    print("| Case | Ratio of time | Ratio of CPU time | Time, this / other | Peak memory, this / other |")
    print("|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), other, has_hyperscan=has_hyperscan)
        log, files = Path(name, "some.log"), Path(name, "files")
        log.write_text("".join(journal(Random(1), 10, 0.05)().splitlines(keepends=True)[:200]))
        bench.compare("A journal of 200 lines", log, SMALL_PAIRS)
        log.write_text(FAILED_TASK)
        bench.compare("One failed Ansible task", log, SMALL_PAIRS)
        for title, batch in (
            ("1 line in 500 is a fault", journal(Random(2), 200, 0.002)),
            ("1 line in 10 is a fault", journal(Random(3), 200, 0.1)),
            ("Every line is a fault", journal(Random(3), 200, 1)),
            ("Pod names hardly repeat", journal(Random(4), 50_000, 0.002)),
        ):
            write(log, batch, megabytes)
            bench.compare(f"{megabytes:.0f} MB: {title}", log, LARGE_PAIRS)
        lines = journal(Random(5), 200, 0.002)().splitlines(keepends=True)
        write_files(files, lines[: 10 * SMALL_FILES])
        bench.compare(f"{SMALL_FILES:,} files of 10 lines", files, LARGE_PAIRS)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=checkout, help="the folder of another checkout, such as the last release")
    parser.add_argument("megabytes", type=float, nargs="?", default=200, help="the size of each large log")
    parser.add_argument("--without-hyperscan", action="store_true")
    arguments = parser.parse_args()
    main(arguments.other, arguments.megabytes, has_hyperscan=not arguments.without_hyperscan)
