# SPDX-License-Identifier: GPL-3.0-or-later
"""Diagnoses awkward inputs at one size and at ten times that size. Linear growth gives a ratio of 10 or less."""

from __future__ import annotations

import argparse
import json
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.paths import read_paths
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.document import document
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.markdown import markdown
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.report import Report
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.terminal import summary
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading

WORST_RATIO = 20  # quadratic time gives 100
UNMEASURABLE_SECONDS = 0.05

FAULT = "write /var/lib/containers/storage: no space left on device"
JOURNAL = f"Apr 02 08:00:01 cp-a kubelet[7]: {FAULT}"
ROUTINE = "ok: [node1] => (item=all is well)\n"
TASK = f'TASK [Install] ****\nfatal: [node1]: FAILED! => {{"msg": "{FAULT} §"}}\n'
INVENTORY = "[all]\ncp-a ansible_host=203.0.113.20 ip=10.0.0.1 access_ip=203.0.113.20 note=§\n[etcd]\ncp-a\n"
EXPORTED = "__CURSOR=s=1\n__REALTIME_TIMESTAMP=1741082400000000\n_HOSTNAME=cp-a\nMESSAGE=all is well\n\n"


def filled(text: str, unit: str) -> Callable[[int], str]:
    """`unit` is repeated in place of the § in `text`."""
    return lambda size: text.replace("§", unit * (size // len(unit)))


def in_awx(size: int) -> str:
    return json.dumps({"range": {"start": 0, "end": 1}, "content": filled("§", ROUTINE)(size) + TASK})


CASES = {
    "One token and nothing else": filled("§", "a"),
    "A token in a line with a fault": filled(f"{JOURNAL} §\n", "aB3/"),
    "A token that is a secret": filled(f"{JOURNAL} token=§\n", "a1-"),
    "A token that is like many addresses": filled(f"{JOURNAL} §\n", "a://b:c@"),
    "Many secrets in one line": filled(f"{JOURNAL} §\n", "password='a "),
    "A token in a failed task": filled(TASK, "a."),
    "A token in a retried task": filled("FAILED - RETRYING: §\n", "["),
    "A token in an inventory": filled(INVENTORY, "a"),
    "Empty lines in an inventory": filled("[all]\n§cp-a ansible_host=203.0.113.20\n", "\n"),
    "A token in haproxy.cfg": filled("listen api\n  bind *:6443\n  server a 192.0.2.1:6443 §\n", "a"),
    "A token in an install-config": filled("apiVersion: v1\nbaseDomain: lab.test\npullSecret: §\n", "a"),
    "A token in Terraform": filled('resource "proxmox_vm_qemu" "a" {\n  name = "§"\n}\n', "a"),
    "A log from `gh run view`": filled("§", f"deploy\tRun\t2025-03-04T10:00:01.1234567Z {ROUTINE}"),
    "A line that GitLab wrote in pieces": filled("§", "2025-03-04T10:00:01.123456Z 01O+a piece of one line\n"),
    "A terminal with many commands": filled("§", f"$ cat file\n{ROUTINE * 9}"),
    "`journalctl -o export`": filled("§", EXPORTED),
    "A job's output from AWX": in_awx,
}


def report_on(path: Path) -> None:
    reading = new_reading()
    read_paths([str(path)], reading)
    content = document(Report(diagnose(reading.evidence)))
    markdown(content)
    summary(content)


def cost(title: str, size: int) -> tuple[float, float]:
    """CPU seconds and peak megabytes. A small run goes first, so that loading the code is not counted."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "saved.txt")
        path.write_text(CASES[title](1000))
        report_on(path)
        path.write_text(CASES[title](size))
        start = time.process_time()
        report_on(path)
        return time.process_time() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main(kilobytes: int, word: str) -> int:
    print(f"| Input | CPU time, {kilobytes:,} kB / {10 * kilobytes:,} kB | Ratio | Peak memory |\n|---|---|---|---|")
    too_fast = 0
    with multiprocessing.get_context("fork").Pool(1, maxtasksperchild=1) as pool:
        for title in (title for title in CASES if word in title):
            (short, low), (long, high) = (pool.apply(cost, (title, kilobytes * size)) for size in (1000, 10_000))
            too_fast += long > WORST_RATIO * max(short, UNMEASURABLE_SECONDS)
            times, peaks = f"{short:.2f} s / {long:.2f} s", f"{low:.0f} MB / {high:.0f} MB"
            print(f"| {title} | {times} | {long / short:.1f} | {peaks} |", flush=True)
    return 1 if too_fast else 0


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kilobytes", type=int, nargs="?", default=320, help="the smaller of the two sizes")
    parser.add_argument("--only", default="", metavar="WORD", help="only the inputs with this word in their title")
    arguments = parser.parse_args()
    sys.exit(main(arguments.kilobytes, arguments.only))
