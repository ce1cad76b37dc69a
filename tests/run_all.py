# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs every suite that this machine can run, a few at a time, and says what it left out and why.

With CI=true, leaving anything out fails. JOBS fixes how many suites run at once.
"""

import argparse
import os
import sys
import time

import psutil

from lab.machine import lacks
from runner import results, suites
from runner.running import run_job
from runner.schedule import Room, run_jobs


def room() -> Room:
    def busy() -> float:
        return psutil.cpu_percent() / 100

    if fixed := int(os.environ.get("JOBS") or 0):
        return Room(fixed, fixed, busy)
    cores = len(psutil.Process().cpu_affinity())
    return Room(cores + 1, cores + 3, busy)


def show_plan(wanted: list[suites.Suite]) -> None:
    missing = [results.left_out(suite.name, reasons) for suite in wanted if (reasons := lacks(suite.needs))]
    print("Can run now:", ", ".join(suite.name for suite in wanted if not lacks(suite.needs)))
    print(*results.omissions(missing), "`make test` first installs what it can, and may then run more.", sep="\n")


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--plan", action="store_true", help="say what can run now, and run nothing")
    parser.add_argument("words", nargs="*", help="run only the suites whose names hold one of these")
    arguments = parser.parse_args()
    strict, everything = results.is_strict(os.environ), suites.every_suite()
    try:
        wanted = suites.chosen(everything, arguments.words) if arguments.words else everything
    except LookupError as error:
        parser.error(str(error))
    if arguments.plan:
        show_plan(wanted)
        return True
    if strict and arguments.words:
        parser.error("CI is set, so every suite must run. Unset CI to choose some.")
    ended, started, before = [], time.monotonic(), psutil.cpu_times()
    for result in run_jobs(suites.jobs(wanted), run_job, lacks, room()):
        print(result.line, flush=True)
        ended.append(result)
    seconds = time.monotonic() - started
    idle = (psutil.cpu_times().idle - before.idle) / (seconds * psutil.cpu_count())
    print(f"\nThe run took {seconds:.0f} s, in which the cores were idle for {idle:.0%}.")
    print(results.summary(ended, strict))
    return results.has_passed(ended, strict)


sys.exit(0 if main() else 1)
