# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs `diagnose` on the logs of a real control plane, beside another checkout and beside ripgrep.

Without --logs it needs root: it starts a cluster, keeps it busy, and takes the logs of all its programs. The logs are
repeated up to the size asked for. ripgrep only counts the lines that hold one of the catalogue's strings.
"""

from __future__ import annotations

import argparse
import os
import shutil
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from logs import CHECKOUT, PLAYBOOK, Cost, checkout, installed, run, without_hyperscan

from ansible_collections.unstuck.k8s.plugins.plugin_utils._catalogue.index import own_needles

BUSY_SECONDS = 120
ROUNDS = 5


def logs_of_a_busy_cluster() -> bytes:
    from lab import cluster as lab_cluster
    from lab import sandbox
    from lab.cluster_api import Cluster
    from lab.cluster_objects import deployment, service

    # At this level the API server logs each request, which is how a log grows to gigabytes.
    os.environ["UNSTUCK_LAB_VERBOSITY"] = "3"
    with sandbox.scratch() as folder:
        lab_cluster.up(folder, openshift="no")
        cluster, end = Cluster(folder), time.monotonic() + BUSY_SECONDS
        for number in count():
            space, labels = f"team-{number}", {"app": "web"}
            cluster.create_namespace(space)
            cluster.apply(deployment(space, "web", labels, 2), service(space, "web", labels))
            time.sleep(3)
            cluster.delete(f"/api/v1/namespaces/team-{number - 2}")
            if time.monotonic() > end:
                break
        return b"".join(path.read_bytes() for path in sorted((cluster.box.folder / "log").glob("*.log")))


def cheapest(programs: dict[str, tuple[list[str], dict[str, str] | None]], folder: Path) -> dict[str, Cost]:
    """They take turns, since the speed of a virtual machine drifts."""
    rounds = [[run(command, folder, environment) for command, environment in programs.values()] for _ in range(ROUNDS)]
    best = (min(costs, key=lambda cost: cost.cpu_seconds) for costs in zip(*rounds, strict=True))
    return dict(zip(programs, best, strict=True))


def main(other: Path, megabytes: float, logs: Path | None) -> None:
    ripgrep = shutil.which("rg") or sys.exit("This benchmark needs ripgrep (rg) on PATH.")
    sample = (
        b"".join(path.read_bytes() for path in sorted(logs.rglob("*.log")) if path.is_file())
        if logs
        else logs_of_a_busy_cluster()
    )
    if not sample:
        sys.exit(f"{logs} holds no file named *.log.")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        with (folder / "control-plane.log").open("wb") as file:
            while file.tell() < megabytes * 1e6:
                file.write(sample)
            gigabytes = file.tell() / 1e9
        strings = {needle for _, in_failure, needles in own_needles() if not in_failure for needle in needles}
        (folder / "strings").write_text("\n".join(sorted(strings)))
        diagnose = [PLAYBOOK, "unstuck.k8s.diagnose", "-e", "unstuck_paths=control-plane.log"]
        ours = installed(folder / "ours", CHECKOUT)
        programs = {
            "ripgrep": ([ripgrep, "--no-config", "-acFf", "strings", "control-plane.log"], None),
            "This checkout": (diagnose, ours),
            "This checkout, without `hyperscan`": (diagnose, without_hyperscan(folder, ours)),
            "The other checkout": (diagnose, installed(folder / "other", other)),
        }
        costs = cheapest(programs, folder)
    print(f"{len(sample) / 1e6:.1f} MB of logs, repeated to {gigabytes:.2f} GB; {len(strings)} strings\n")
    print("| Program | CPU seconds for 1 GB | Times ripgrep's | Peak memory |\n|---|---|---|---|")
    for title, cost in costs.items():
        times = cost.cpu_seconds / costs["ripgrep"].cpu_seconds
        print(f"| {title} | {cost.cpu_seconds / gigabytes:.1f} | {times:.1f} | {cost.peak_megabytes:.0f} MB |")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=checkout, help="the folder of another checkout, such as the last release")
    parser.add_argument("megabytes", type=float, nargs="?", default=1000)
    parser.add_argument("--logs", type=Path, help="a folder with logs of your own, named *.log")
    arguments = parser.parse_args()
    main(arguments.other, arguments.megabytes, arguments.logs)
