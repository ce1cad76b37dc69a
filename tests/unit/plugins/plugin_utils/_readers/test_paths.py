# SPDX-License-Identifier: GPL-3.0-or-later
"""Files, folders and archives."""

import bz2
import gzip
import io
import lzma
import os
import tarfile
import tempfile
import zipfile
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers import limits, offering, paths
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from support.diagnosing import diagnose_paths, ids

LOG = b"starting\nssh: connect to host 198.51.100.7 port 22: Connection refused\n"
NOISE = Random(1).randbytes(60_000).hex("\n", 30).encode()


def tar(members):
    content = io.BytesIO()
    with tarfile.open(fileobj=content, mode="w") as archive:
        for name, data in members.items():
            entry = tarfile.TarInfo(name)
            entry.type, entry.size = (tarfile.DIRTYPE, 0) if data is None else (tarfile.REGTYPE, len(data))
            archive.addfile(entry, io.BytesIO(data or b""))
    return content.getvalue()


def zipped(members):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


COMPRESSIONS = {"gz": gzip.compress, "xz": lambda data: lzma.compress(data, preset=0), "bz2": bz2.compress}
ARCHIVES = {"tar": tar, "zip": zipped, "tgz": lambda members: gzip.compress(tar(members))}


def read(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "input")
        path.write_bytes(content)
        diagnosis = diagnose_paths(path)
        assert os.listdir(folder) == ["input"]
        return diagnosis


def reasons(diagnosis):
    return " ".join(item.reason for item in diagnosis.skipped)


@given(st.lists(st.sampled_from(["tar", "zip", *COMPRESSIONS]), max_size=limits.NESTING))
def test_evidence_names_the_member_and_line_through_any_nesting(layers):
    content, inside = LOG, ""
    for layer in layers:
        if layer in COMPRESSIONS:
            content = COMPRESSIONS[layer](content)
        else:
            content, inside = ARCHIVES[layer]({"other": b"quiet\n", f"in/{layer}": content}), f"!in/{layer}{inside}"
    diagnosis = read(content)
    (quote,) = diagnosis.findings[0].evidence
    assert (quote.source.partition("/input")[2], quote.line, diagnosis.skipped) == (inside, 2, ())


@settings(max_examples=25)
@given(st.sampled_from(sorted(ARCHIVES)), st.floats(0.05, 0.9))
def test_a_truncated_archive_yields_what_came_before_the_cut(kind, share):
    whole = ARCHIVES[kind]({"first.log": LOG, "second.log": NOISE})
    diagnosis = read(whole[: int(len(whole) * share)])
    assert ids(diagnosis) == {"ssh-refused"}
    assert "truncated" in reasons(diagnosis)


@given(st.sampled_from(sorted(ARCHIVES)), st.lists(st.tuples(st.floats(0, 0.999), st.integers(0, 255)), max_size=5))
def test_a_damaged_archive_never_ends_the_run(kind, damage):
    content = bytearray(ARCHIVES[kind]({"a.log": LOG, "b.gz": gzip.compress(LOG), "c.zip": zipped({"d": LOG})})[:3072])
    for share, byte in damage:
        content[int(len(content) * share)] = byte
    diagnosis = read(bytes(content))
    assert diagnosis.examined or diagnosis.skipped


@pytest.mark.parametrize(
    ("limit", "value", "content", "named"),
    [
        ("NESTING", 2, gzip.compress(gzip.compress(gzip.compress(LOG))), "nesting limit of 2"),
        ("MEMBERS", 3, tar({str(number): b"x" for number in range(9)}), "limit of 3 members"),
        ("UNPACKED_BYTES", 50_000, gzip.compress(NOISE), "unpacked size limit"),
        ("EXPANSION_GRACE_BYTES", 1000, bz2.compress(b"a\n" * 500_000), "500 times its own size"),
        ("INNER_ZIP_BYTES", 1000, tar({"in.zip": zipped({"a": NOISE})}), "a zip inside an archive"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_limit_is_named(monkeypatch, limit, value, content, named):
    monkeypatch.setattr(limits, limit, value)
    assert named in reasons(read(content))


def test_a_bomb_is_refused_at_its_start_whatever_follows_it(monkeypatch):
    monkeypatch.setattr(limits, "EXPANSION_GRACE_BYTES", 1000)
    bomb = gzip.compress(b"\n" * (8 << 20)) * 30
    diagnosis = read(bomb + gzip.compress(LOG + Random(1).randbytes(600_000)))
    assert "500 times its own size" in reasons(diagnosis)
    assert not diagnosis.findings


def test_a_member_name_is_only_a_label():
    assert read(tar({"../up\n.log": LOG})).findings[0].subject.endswith("input!../up\ufffd.log")


def test_a_gather_bundle_says_which_master_is_missing():
    members = {"bootstrap/journals/bootkube.log": LOG, "control-plane/10.0.0.5": None, "control-plane/10.0.0.6/a": b"a"}
    diagnosis = read(ARCHIVES["tgz"]({f"log-bundle-1/{name}": data for name, data in members.items()}))
    assert [item.kind for item in diagnosis.examined] == ["gather bundle of 2 files"]
    assert [item.source.rpartition("/")[2] for item in diagnosis.skipped] == ["10.0.0.5"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [(b"", "empty"), (b"\x28\xb5\x2f\xfd" + bytes(range(99)), "zstd"), (bytes(range(256)) * 9, "binary")],
    ids=["empty", "zstd", "binary"],
)
def test_what_cannot_be_read_is_skipped(content, reason):
    assert reason in reasons(read(content))


def test_a_folder_with_loops_pipes_and_an_earlier_report(tmp_path):
    (tmp_path / "мой лог.txt").write_bytes(LOG)
    (tmp_path / "loop").symlink_to(tmp_path)
    os.mkfifo(tmp_path / "pipe")
    (tmp_path / "old").mkdir()
    for name in ("report.json", "report.html", "report.md", "junit.xml"):
        (tmp_path / "old" / name).write_bytes(LOG)
    diagnosis = diagnose_paths(tmp_path)
    assert [Path(finding.subject).name for finding in diagnosis.findings] == ["мой лог.txt"]
    assert [Path(item.source).name for item in diagnosis.skipped] == ["pipe"]


def test_links_in_a_sosreport_do_not_lead_to_this_machine(tmp_path):
    (tmp_path / "outside.log").write_bytes(LOG)
    (tmp_path / "sos/sos_commands/logs").mkdir(parents=True)
    (tmp_path / "sos/etc").mkdir()
    (tmp_path / "sos/etc/link").symlink_to(tmp_path / "outside.log")
    assert not diagnose_paths(tmp_path / "sos").findings


def test_a_missing_path_is_one_sentence(tmp_path):
    with pytest.raises(UnstuckError, match=r"gone\.log does not exist"):
        diagnose_paths(tmp_path / "gone.log")


def test_a_long_scan_shows_progress(tmp_path, monkeypatch):
    monkeypatch.setattr(offering, "PROGRESS_SECONDS", 0)
    (tmp_path / "big.log").write_bytes(NOISE * 5)
    said = []
    paths.read_paths([str(tmp_path / "big.log")], new_reading(progress=said.append))
    assert said[-1].startswith("Read 0.582 MiB of logs so far; now in ")
