# SPDX-License-Identifier: GPL-3.0-or-later
"""A journal gives the same answer as text, as JSON and below a prompt, and with the newest line first."""

import gzip
import json

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers import limits
from support.diagnosing import diagnose_paths
from support.saved_forms import exported, journal_fields

NO_KMSG = (
    'E0304 10:00:00.000001 9 run.go:72] "command failed" '
    'err="failed to run Kubelet: failed to create kubelet: open /dev/kmsg: no such file or directory"'
)
CHATTER = [("crio", "level=info msg=Checking")] * 500
LOOP = [
    entry
    for count in range(1, 8)
    for entry in (
        ("systemd", f"kubelet.service: Scheduled restart job, restart counter is at {count}."),
        ("kubelet", NO_KMSG),
        ("systemd", "kubelet.service: Failed with result 'exit-code'."),
    )
]
CURE = [
    ("kubelet", 'I0304 10:00:00.000001 9 server.go:1] "Started kubelet"'),
    ("kubelet", 'I0304 10:00:00.000001 9 a.go:1] "Successfully registered node"'),
]


def fields(entries):
    return [
        journal_fields(message, second, program) | {"_PID": "1" if program == "systemd" else "9"}
        for second, (program, message) in enumerate(entries)
    ]


def as_text(entries):
    def line(entry):
        minute, second = divmod(int(entry["__REALTIME_TIMESTAMP"]) // 10**6 % 3600, 60)
        origin = f"{entry['_HOSTNAME']} {entry['SYSLOG_IDENTIFIER']}[{entry['_PID']}]"
        return f"Mar 04 10:{minute:02}:{second:02} {origin}: {entry['MESSAGE']}\n"

    return "".join(map(line, entries)).encode()


FORMS = {
    "text": as_text,
    "below a prompt": lambda entries: b"$ journalctl\n" + as_text(entries),
    "below root's prompt": lambda entries: b"# journalctl\n" + as_text(entries),
    "from PowerShell": lambda entries: as_text(entries).decode().replace("\n", "\r\n").encode("utf-16"),
    "json": lambda entries: "".join(f"{json.dumps(entry)}\n" for entry in entries).encode(),
    "export": lambda entries: exported(*entries),
}
EVERY_WAY = pytest.mark.parametrize(("form", "step"), [(form, step) for form in FORMS for step in (1, -1)])


def diagnosed(folder, content):
    (folder / "saved").write_bytes(content)
    return diagnose_paths(folder / "saved")


def verdicts(diagnosis):
    return {finding.id: finding.severity for finding in diagnosis.findings}


@EVERY_WAY
def test_a_fault_that_was_cured_is_no_alarm(tmp_path, form, step):
    diagnosis = diagnosed(tmp_path, FORMS[form](fields([*CHATTER, *LOOP, *CURE, *CHATTER])[::step]))
    assert verdicts(diagnosis) == {"node-file-missing": "info", "unit-failing": "info"}
    assert (diagnosis.failures, diagnosis.skipped) == ((), ())


@EVERY_WAY
def test_a_fault_after_a_good_start_stands_and_is_cited_at_its_line(tmp_path, form, step):
    content = FORMS[form](fields([*CHATTER, *CURE, *LOOP, *CHATTER])[::step])
    diagnosis = diagnosed(tmp_path, content)
    assert verdicts(diagnosis) == {"node-file-missing": "blocker", "unit-failing": "warning"}
    (failure,) = diagnosis.failures
    lines = content.decode("utf-16" if "PowerShell" in form else "utf-8").split("\n")
    cited = [failure.line, *(quote.line for quote in diagnosis.findings[0].evidence)]
    assert failure.step == "kubelet.service"
    assert all("/dev/kmsg" in lines[number - 1] for number in cited)


@pytest.mark.parametrize("beside", ["$ df -h\nFilesystem  Size  Used\n", "NAME   STATUS\nn1     Ready\n"])
def test_a_journal_keeps_its_times_above_other_output(tmp_path, beside):
    diagnosis = diagnosed(tmp_path, b"$ journalctl\n" + as_text(fields(LOOP)) + beside.encode())
    quote = diagnosis.findings[0].evidence[0]
    assert (quote.time, quote.host) == ("--03-04T10:00:01", "bootstrap")


def test_an_older_excerpt_below_a_newer_one_is_not_turned_round(tmp_path):
    entries = fields([*CHATTER[:3], *LOOP, *CURE])
    diagnosis = diagnosed(tmp_path, as_text([*entries[3:], *entries[:3]]))
    assert set(verdicts(diagnosis).values()) == {"info"}


def test_past_the_limit_the_newest_lines_are_read(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "REVERSED_BYTES", 20_000)
    diagnosis = diagnosed(tmp_path, as_text(fields([*CHATTER, *LOOP])[::-1]))
    assert verdicts(diagnosis)["node-file-missing"] == "blocker"
    assert "Save it without `-r`" in diagnosis.skipped[0].reason


def test_what_comes_before_damage_is_read(tmp_path):
    packed = gzip.compress(as_text(fields([*CHATTER * 6, *LOOP])[::-1]))
    diagnosis = diagnosed(tmp_path, packed[:-500])
    assert verdicts(diagnosis)["node-file-missing"] == "blocker"
    assert diagnosis.skipped
