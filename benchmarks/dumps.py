# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs `diagnose` of this checkout beside that of another, on generated dumps. A ratio below 1 means this is faster."""

from __future__ import annotations

import argparse
import json
import statistics
import sys
import tarfile
import tempfile
from pathlib import Path

from dump_inputs import PLANTED, write_json, write_must_gather, write_yaml
from logs import CHECKOUT, PLAYBOOK, Cost, checkout, installed, run, without_hyperscan


class Bench:
    """Both checkouts run with this Python and this ansible-core, in the same folder."""

    def __init__(self, folder: Path, other: Path, pairs: int, *, has_hyperscan: bool) -> None:
        self._folder, self._pairs = folder, pairs
        ours = installed(folder / "ours", CHECKOUT)
        ours = ours if has_hyperscan else without_hyperscan(folder, ours)
        self._environments = [ours, installed(folder / "other", other)]

    def compare(self, title: str, path: Path, planted: set[str]) -> None:
        costs = []
        for number in range(self._pairs):
            order = -1 if number % 2 else 1  # each goes first in turn
            costs.append([self._diagnose(path, one, planted) for one in self._environments[::order]][::order])
        ratio = statistics.median(ours.seconds / other.seconds for ours, other in costs)
        cpu_ratio = statistics.median(ours.cpu_seconds / other.cpu_seconds for ours, other in costs)
        sides = list(zip(*costs, strict=True))
        seconds = " / ".join(f"{statistics.median(cost.seconds for cost in side):.1f} s" for side in sides)
        cpu = " / ".join(f"{statistics.median(cost.cpu_seconds for cost in side):.1f} s" for side in sides)
        peaks = " / ".join(f"{max(cost.peak_megabytes for cost in side):.0f} MB" for side in sides)
        print(f"| {title} | {ratio:.2f} | {cpu_ratio:.2f} | {seconds} | {cpu} | {peaks} |", flush=True)

    def _diagnose(self, path: Path, environment: dict[str, str], planted: set[str]) -> Cost:
        cost = run([PLAYBOOK, "unstuck.k8s.diagnose", "-e", f"unstuck_paths={path.name}"], self._folder, environment)
        report = json.loads((self._folder / "unstuck-report/report.json").read_text())
        missed = planted - {finding["id"] for finding in report["findings"]}
        # An older release parses the same objects, but may not know these causes.
        if missed and environment is self._environments[0]:
            sys.exit(f"This checkout did not name {', '.join(sorted(missed))} in {path.name}.")
        return cost


def main(other: Path, megabytes: float, files: int, pairs: int, *, has_hyperscan: bool) -> None:
    sides = "this / other"
    print(f"| Case | Ratio of time | Ratio of CPU time | Time, {sides} | CPU time, {sides} | Peak memory, {sides} |")
    print("|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        bench = Bench(Path(name), other, pairs, has_hyperscan=has_hyperscan)
        dump, gather, archive = Path(name, "pods.txt"), Path(name, "must-gather"), Path(name, "must-gather.tar.gz")
        for form, write, is_managed in (
            ("YAML", write_yaml, False),
            ("YAML with managedFields", write_yaml, True),
            ("JSON", write_json, False),
        ):
            if megabytes:
                count = write(dump, megabytes, is_managed=is_managed)
                bench.compare(f"{count:,} pods in {megabytes:.0f} MB of {form}", dump, PLANTED)
        if files:
            count, size = write_must_gather(gather, files)
            title, planted = f"A must-gather of {count:,} files and {size / 1e6:.0f} MB", {*PLANTED, "etcd-slow-disk"}
            bench.compare(f"{title}, as a folder", gather, planted)
            with tarfile.open(archive, "w:gz", compresslevel=6) as packed:
                packed.add(gather, gather.name)
            bench.compare(f"{title}, as .tar.gz", archive, planted)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=checkout, help="the folder of another checkout, such as the last release")
    parser.add_argument("megabytes", type=float, nargs="?", default=50, help="the size of each dump; 0 for none")
    parser.add_argument("files", type=int, nargs="?", default=20_000, help="the size of the must-gather; 0 for none")
    parser.add_argument("--pairs", type=int, default=1, help="how often each checkout runs on each input")
    parser.add_argument("--without-hyperscan", action="store_true")
    given = parser.parse_args()
    main(given.other, given.megabytes, given.files, given.pairs, has_hyperscan=not given.without_hyperscan)
