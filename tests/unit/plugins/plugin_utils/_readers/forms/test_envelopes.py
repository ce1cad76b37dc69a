# SPDX-License-Identifier: GPL-3.0-or-later
"""Logs that are stored inside fields: the journal's long forms, and the JSON of AWX."""

import base64
import json

import pytest

from support import saved_forms
from support.diagnosing import diagnose_paths, ids
from support.saved_forms import exported, in_awx, journal_fields

EXPIRED = (
    'Get "https://localhost:6443/api": x509: certificate has expired or is not yet valid: '
    "current time 2025-03-04T10:00:02Z is after 2025-03-02T08:00:00Z"
)
ENTRIES = [journal_fields("Starting with {", 0), journal_fields("Waiting", 1), journal_fields(EXPIRED, 2)]
SHORT = "".join(
    f"2025-03-04T10:00:0{second}Z bootstrap bootkube.sh[2201]: {entry['MESSAGE']}\n"
    for second, entry in enumerate(ENTRIES)
)


def verbose(entries):
    return "".join(
        f"Tue 2025-03-04 10:00:0{second}.000000 UTC [{entry['__CURSOR']}]\n"
        + "".join(f"    {name}={value}\n" for name, value in entry.items() if not name.startswith("__"))
        for second, entry in enumerate(entries)
    )


JOURNALS = {
    "short": SHORT.encode(),
    "export": exported(*ENTRIES),
    "export below a prompt": b"$ journalctl -o export\n" + exported(*ENTRIES),
    "export from PowerShell": exported(*ENTRIES).decode().replace("\n", "\r\n").encode("utf-16"),
    "export with binary fields": exported(
        ENTRIES[0] | {"MESSAGE": b"\x1b[1mtwo\nlines\x1b[0m"},
        ENTRIES[1] | {"COREDUMP": b"\n\nMESSAGE=\x01\x02" * 10},
        ENTRIES[2],
    ),
    "verbose": verbose(ENTRIES).encode(),
    "json": "".join(f"{json.dumps(entry)}\n" for entry in ENTRIES).encode(),
    "json-pretty": "".join(
        json.dumps(entry, indent="\t", separators=(",", " : ")) + "\n" for entry in ENTRIES
    ).encode(),
    "json-seq": "".join(f"\x1e{json.dumps(entry)}\n" for entry in ENTRIES).encode(),
    "json-sse": "".join(f"data: {json.dumps(entry)}\n\n" for entry in ENTRIES).encode(),
    "jq": json.dumps(ENTRIES, indent=2).encode(),
}


def diagnosed(folder, content):
    (folder / "saved").write_bytes(content if isinstance(content, bytes) else content.encode())
    return diagnose_paths(folder / "saved")


@pytest.mark.parametrize("form", JOURNALS)
def test_a_journal_is_cited_at_the_line_of_its_message(tmp_path, form):
    diagnosis = diagnosed(tmp_path, JOURNALS[form])
    (finding,) = diagnosis.findings
    (quote,) = finding.evidence
    assert (finding.id, quote.time, quote.host) == ("ignition-cert-expired", "2025-03-04T10:00:02Z", "bootstrap")
    lines = JOURNALS[form].decode("utf-16" if "PowerShell" in form else "utf-8").split("\n")
    assert "x509" in lines[quote.line - 1]
    assert [failure.line for failure in diagnosis.failures] == [quote.line]
    assert not diagnosis.skipped


SAVED = {
    "padded": lambda lines: "".join(f"{line:<200}\n" for line in lines),
    "with CR alone": lambda lines: "".join(f"{line}\r" for line in lines),
    "in colour": lambda lines: "".join(f"\x1b[0;32m{line}\x1b[0m\n" for line in lines),
    "with its errors in colour": lambda lines: "".join(
        f"\x1b[0;1;31m{line}\x1b[0m\n" if "x509" in line else f"{line}\n" for line in lines
    ),
    "from GitHub Actions": lambda lines: "".join(f"2025-03-05T09:00:00.1234567Z {line}\n" for line in lines),
}


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("form", ["export", "verbose", "json", "json-pretty"])
def test_a_journal_that_came_through_a_terminal_or_a_ci_job(tmp_path, form, saved):
    lines = JOURNALS[form].decode().splitlines()
    (finding,) = diagnosed(tmp_path, SAVED[saved](lines)).findings
    (quote,) = finding.evidence
    assert (finding.id, quote.time, quote.host) == ("ignition-cert-expired", "2025-03-04T10:00:02Z", "bootstrap")
    assert "x509" in lines[quote.line - 1]


def test_an_export_that_is_cut_inside_a_binary_field(tmp_path):
    diagnosis = diagnosed(tmp_path, exported(*ENTRIES, journal_fields(b"\x01" * 99, 3))[:-80])
    assert ids(diagnosis) == {"ignition-cert-expired"}
    assert "The binary field at line 25 is cut short" in diagnosis.skipped[0].reason


def events(lines, count=None):
    results = [{"id": at, "type": "job_event", "counter": at, "stdout": line} for at, line in enumerate(lines)]
    return json.dumps({"count": count or len(lines), "next": None, "previous": None, "results": results[::-1]})


ROWS = saved_forms.TABLE.splitlines()


@pytest.mark.parametrize(
    "answer",
    [
        in_awx(saved_forms.TABLE),
        "$ curl $AWX/api/v2/jobs/7/stdout/?format=json\n" + json.dumps(json.loads(in_awx(saved_forms.TABLE)), indent=2),
        in_awx(base64.b64encode(saved_forms.TABLE.encode()).decode()),
        json.dumps(json.loads(in_awx(saved_forms.TABLE)), indent=2, sort_keys=True),
        events(ROWS),
        json.dumps(json.loads(events(ROWS)), indent=2, sort_keys=True),
    ],
)
def test_the_output_of_a_job_in_awx(tmp_path, answer):
    diagnosis = diagnosed(tmp_path, answer)
    (finding,) = diagnosis.findings
    assert (finding.id, finding.evidence[0].line, diagnosis.skipped) == ("csr-pending", 3, ())
    assert finding.evidence[0].source.endswith(("saved!content", "saved!stdout"))


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (events(ROWS, count=40), "only a part"),
        (in_awx(saved_forms.TABLE).replace('"absolute_end": 3', '"absolute_end": 90'), "only a part"),
        (in_awx(saved_forms.TABLE)[:-9], "cut short or damaged"),
        (in_awx(""), "holds no output"),
        (in_awx("Standard Output too large to display (2097152 bytes), only download supported"), "holds no output"),
    ],
)
def test_an_answer_of_awx_that_is_not_whole_says_how_to_get_all(tmp_path, answer, reason):
    (skipped,) = diagnosed(tmp_path, answer).skipped
    assert reason in skipped.reason
    assert "txt_download" in skipped.reason
