# SPDX-License-Identifier: GPL-3.0-or-later
"""Real components in private namespaces. Each `lab/<component>.py` has `up(folder, **options)`, which returns facts."""

import os
import shutil
import time
from pathlib import Path

_SYSTEMS = Path("/var/cache/unstuck-lab")
# Any user can run what root has installed.
_DEFAULT = _SYSTEMS if os.geteuid() == 0 or _SYSTEMS.exists() else Path.home() / ".cache/unstuck-lab"
CACHE = Path(os.environ.get("UNSTUCK_LAB_CACHE", _DEFAULT))
TOOLS = CACHE / "tools/bin"  # etcd, etcdctl, tofu
TOFU = Path(shutil.which(TOOLS / "tofu") or shutil.which("tofu") or TOOLS / "tofu")
SHARED = "UNSTUCK_SHARED_LAB"  # this variable names the folder of a lab that tests/run_all.py keeps for several suites
CONTROLLERS = ("cpu", "cpuacct", "cpuset", "memory", "devices", "freezer", "blkio", "pids", "systemd")  # of cgroup v1


def wait_for(what, condition, seconds=120, pause=0.2):
    """Return the first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(pause)
    return value
