# SPDX-License-Identifier: GPL-3.0-or-later
"""`make demo` runs this script, which is the first thing that a new user sees."""

import subprocess
from pathlib import Path

from support.controller import CHECKOUT

DEMO = CHECKOUT / "examples/demo"
CAUSES = ("ostree-finalize-timeout", "anti-affinity-unschedulable", "access-ip-nat")


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_the_demo_names_three_causes_then_repairs_and_undoes_one(controller, tmp_path_factory):
    scratch, folder, before = tmp_path_factory.mktemp("scratch"), tmp_path_factory.mktemp("my work"), contents(DEMO)
    users_config = controller.write("users.cfg", "[defaults]\nverbosity = 1\n")
    environment = controller.environment | {"TMPDIR": str(scratch), "ANSIBLE_CONFIG": str(users_config)}
    done = subprocess.run([DEMO / "run"], cwd=folder, env=environment, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr

    _, *failures, repair, verify, undo = done.stdout.split("\n### ")
    reports = [Path(line.strip()) for line in undo.splitlines()[-3:]]
    for cause, output, report in zip(CAUSES, failures, reports, strict=True):
        assert f"{cause} (blocker" in "\n".join(output.splitlines()[:12])
        assert cause in report.read_text()
    assert "-      access_ip: 203.0.113.20" in repair
    assert "access-ip-nat" not in verify
    assert "Took back: Removed access_ip" in undo
    assert (folder / "unstuck-report/demo/repair/hosts.yml").read_bytes() == before["hosts.yml"]

    assert not [noise for noise in ("TASK [", "[WARNING]") if noise in done.stdout]
    assert (contents(DEMO), contents(scratch)) == (before, {})
