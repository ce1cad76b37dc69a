# SPDX-License-Identifier: GPL-3.0-or-later
"""Each format that is read, in each form in which people save it, gives the result of the clean file."""

import json
import textwrap
from functools import cache
from pathlib import Path

import pytest
import yaml

from support import saved_forms, terraform, yandex
from support.diagnosing import diagnose_paths
from support.install_files import agent_config, install_config
from support.kube import pod, service

CHECKOUT = Path(__file__).parents[6]
FIXTURES = Path(__file__).parents[2] / "_causes/fixtures"
DUMP = {"apiVersion": "v1", "items": [pod("web-1", {"app": "web"}), service({"app": "wbe"})], "kind": "List"}
SKEWED = yandex.changed((yandex.GROUP, "version", "1.31"))

# The usual name of each format, and a text with a fault.
DOCUMENTS = {
    "hosts.ini": saved_forms.INVENTORY,
    "hosts.yml": (CHECKOUT / "examples/demo/hosts.yml").read_text(),
    "haproxy.cfg": (FIXTURES / "lb-health-check-missing/match-tcp-only.cfg").read_text(),
    "install-config.yaml": install_config().replace("172.30.0.0", "10.128.0.0"),
    "agent-config.yaml": agent_config().replace("ip: 10.0.7.11", "ip: 10.0.7.12"),
    "dump.yaml": yaml.safe_dump(DUMP),
    "dump.json": json.dumps(DUMP, indent=4) + "\n",
    "main.tf": terraform.hcl(SKEWED),
    "plan.json": json.dumps(terraform.plan(SKEWED)) + "\n",
    "terraform.tfstate": json.dumps(terraform.state(SKEWED), indent=2) + "\n",
    "hosts.tftpl": (CHECKOUT / "tests/support/hosts.tftpl").read_text(),
}
OUTPUTS = {"kubespray.log": (CHECKOUT / "examples/demo/kubespray.log").read_text(), "csr.txt": saved_forms.TABLE}
FORMATS = DOCUMENTS | OUTPUTS
LOGS = sorted(FIXTURES.glob("*/*.log"))


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def result(name, content, lines_above=0):
    """What must not depend on the form: the findings, the failures, and the lines that they cite."""
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    diagnosis = diagnose_paths(name)
    Path(name).unlink()
    findings = [
        (one.id, one.severity, one.confidence, [quote.line and quote.line - lines_above for quote in one.evidence])
        for one in diagnosis.findings
    ]
    return findings, [(one.line - lines_above, one.step, one.reason) for one in diagnosis.failures]


@cache
def clean_result(name):
    findings, failures = result(name, FORMATS[name])
    assert findings
    return findings, failures


@pytest.mark.parametrize("name", FORMATS)
def test_under_another_name(name):
    assert result("saved.txt", FORMATS[name]) == clean_result(name)


@pytest.mark.parametrize("form", [*saved_forms.PREFIXED, *saved_forms.TIMED])
@pytest.mark.parametrize("name", FORMATS)
def test_with_something_added_to_each_line(name, form):
    saved = (saved_forms.PREFIXED | saved_forms.TIMED)[form](FORMATS[name])
    assert result("saved.txt", saved) == result(name, saved) == clean_result(name)


@pytest.mark.parametrize("session", saved_forms.SESSIONS)
@pytest.mark.parametrize("name", FORMATS)
def test_among_other_commands(name, session):
    above, below = saved_forms.SESSIONS[session]
    saved, lines = above + FORMATS[name] + below, above.count("\n")
    assert result("saved.txt", saved, lines) == clean_result(name)
    if session != "fence":  # in a real file, that is a fault
        assert result(name, saved, lines) == clean_result(name)


@pytest.mark.parametrize("name", FORMATS)
def test_indented_as_in_a_forum(name):
    assert result("saved.txt", textwrap.indent(FORMATS[name], "    ")) == clean_result(name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", FORMATS)
def test_a_whole_job_saved_on_windows(name, encoding):
    above, below = saved_forms.SESSIONS["actions"]
    job = saved_forms.PREFIXED["gh"](above + FORMATS[name] + below)
    assert result("job.txt", job.replace("\n", "\r\n").encode(encoding), above.count("\n")) == clean_result(name)


@pytest.mark.parametrize("name", FORMATS)
def test_inside_the_json_of_awx(name):
    assert result("job.json", saved_forms.in_awx(FORMATS[name])) == clean_result(name)


@pytest.mark.parametrize("log", LOGS, ids=lambda log: f"{log.parent.name}/{log.name}")
def test_every_sample_log(log):
    text = log.read_text()
    clean = result("saved.log", text)
    for form in ("gh", "gitlab", "padded"):
        assert result("saved.log", saved_forms.PREFIXED[form](text)) == clean, form
