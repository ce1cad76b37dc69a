# SPDX-License-Identifier: GPL-3.0-or-later
"""`diagnose` of files alone while `-i` names many hosts, beside another checkout. No host is contacted."""

from __future__ import annotations

import argparse
import statistics
import tempfile
from pathlib import Path

from logs import PLAYBOOK, Cost, checkout, installed, run

HERE = Path(__file__).resolve().parents[1]
COMMAND = (PLAYBOOK, "unstuck.k8s.diagnose", "-e", f"unstuck_paths={HERE / 'examples/demo/kubespray.log'}")


def measure(folder: Path, environment: dict[str, str], *arguments: str) -> tuple[Cost, int]:
    """The cost, and the number of lines printed."""
    cost = run([*COMMAND, *arguments], folder, environment)
    output = (folder / "output").read_text()
    if "etcd-unreachable" not in output:
        raise SystemExit(f"The fault in the log was not found:\n{output}")
    return cost, output.count("\n")


def main(other: Path, hosts: int, rounds: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        lines = (f"node{number} ansible_host=198.18.{number // 250}.{number % 250 + 1}\n" for number in range(hosts))
        (folder / "hosts.ini").write_text("[kube_node]\n" + "".join(lines))
        ours, theirs = installed(folder / "ours", HERE), installed(folder / "other", other)
        cases = {
            f"this checkout, {hosts} hosts": (ours, "-i", "hosts.ini"),
            f"the other, {hosts} hosts": (theirs, "-i", "hosts.ini"),
            "this checkout, without -i": (ours,),
        }
        results = [[measure(folder, *case) for case in cases.values()] for _ in range(rounds)]
    medians = []
    for label, runs in zip(cases, zip(*results, strict=True), strict=True):
        clock = statistics.median(cost.seconds for cost, _ in runs)
        cpu = statistics.median(cost.cpu_seconds for cost, _ in runs)
        medians.append((clock, cpu))
        print(f"{label:30} {clock:6.1f} s, {cpu:6.1f} CPU s, {runs[0][1]:5} lines of output")
    clock, cpu = (slow / fast for fast, slow in zip(medians[0], medians[1], strict=True))
    print(f"This checkout is {clock:.1f} times as fast, and {cpu:.1f} times by CPU time.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=checkout, help="the folder of another checkout, such as the last release")
    parser.add_argument("hosts", type=int, nargs="?", default=2000)
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    main(arguments.other, arguments.hosts, arguments.rounds)
