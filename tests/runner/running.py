# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the suites of one job."""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from lab import SHARED, machine
from lab.sandbox import scratch

from .results import Result, judged
from .suites import CHECKOUT, MAIN, NEWEST_PYTHON, Job, Suite

TIME_LIMIT = 2400


def run_job(job: Job) -> Iterator[Result]:
    if not job.lab:
        yield from (run_suite(suite, {}) for suite in job.suites)
        return
    component, *options = job.lab.split()
    with scratch() as folder:
        command = (sys.executable, "-m", "lab", "up", component, str(folder), *options)
        started = run_suite(Suite(f"lab/{job.lab}", command), {})
        yield replace(started, passed=0)
        is_sound = not started.failed
        for suite in job.suites:
            # After a failure nobody knows the lab's state, so the rest start their own.
            result = run_suite(suite, {SHARED: str(folder)} if is_sound else {})
            is_sound = is_sound and not result.failed
            yield result


def run_suite(suite: Suite, variables: Mapping[str, str]) -> Result:
    # Molecule is installed once; the ansible-playbook that it starts is the first on PATH.
    folders = [CHECKOUT / suite.environment / "bin", CHECKOUT / MAIN / "bin", os.environ["PATH"]]
    own = {
        "PATH": os.pathsep.join(map(str, folders)),
        "NO_COLOR": "1",
        "PYTHONDONTWRITEBYTECODE": "",  # or each of many short processes compiles the tests and the lab anew
        "MOLECULE_EPHEMERAL_DIRECTORY": str(CHECKOUT / ".ansible" / re.sub(r"\W+", "-", suite.name)),
    }
    command = [str(machine.newest_python()) if word == NEWEST_PYTHON else word for word in suite.command]
    started = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        junit = Path(folder, "junit.xml") if command[0] == "pytest" else None
        done = subprocess.run(
            ["timeout", "--kill-after=30", str(TIME_LIMIT), *command, *([f"--junitxml={junit}"] if junit else [])],
            cwd=CHECKOUT,
            env={**os.environ, **own, **variables},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            check=False,
        )
        result = judged(suite.name, done.returncode, done.stdout, time.monotonic() - started, junit)
    return replace(result, passed=0) if suite.is_installation else result
