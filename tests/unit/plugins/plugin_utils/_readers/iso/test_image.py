import hashlib

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.iso.facts import BootTrial
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from support.diagnosing import diagnose_paths, ids
from support.install_files import iso_tables

GOOD = iso_tables()
SUM = hashlib.sha256(GOOD).hexdigest()


@pytest.mark.parametrize(
    ("name", "content", "severity", "words"),
    [
        ("a.iso", GOOD[:60_000], "blocker", "60,000 of its 81,920 bytes"),
        ("no-suffix", GOOD[:36_000], "blocker", "cut short"),
        ("a.iso", b"<html>404</html>", "blocker", "not an ISO"),
        ("a.iso", iso_tables(()), "blocker", "no usable boot entry"),
        ("a.iso", GOOD[:41_000] + bytes(len(GOOD) - 41_000), "blocker", "no usable boot entry"),
        ("a.iso", iso_tables(["bios"]), "warning", "only with BIOS"),
        ("a.iso", iso_tables(["uefi"]), "warning", "only with UEFI"),
    ],
    ids=["cut", "cut-by-content", "html", "data", "zeroed", "bios", "uefi"],
)
def test_a_faulty_image(tmp_path, name, content, severity, words):
    (tmp_path / name).write_bytes(content)
    (finding,) = diagnose_paths(tmp_path / name).findings
    assert (finding.id, finding.severity) == ("iso-unbootable", severity)
    assert words in finding.summary


def test_images_that_are_as_they_should_be(tmp_path):
    (tmp_path / "agent.x86_64.iso").write_bytes(GOOD)
    (tmp_path / "agent.aarch64.iso").write_bytes(iso_tables(["uefi"]))
    (tmp_path / "seed.iso").write_bytes(iso_tables((), label="cidata"))
    diagnosis = diagnose_paths(tmp_path)
    assert not diagnosis.findings
    assert [item.kind for item in diagnosis.examined].count("ISO image") == 3


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("a.iso.sha256", "{}\n"),
        ("sha256sum.txt", f"{'0' * 64}  b-a.iso\r\n{{}} *a.iso\r\n"),
        ("a-CHECKSUM", "SHA256 (a.iso) = {}"),
    ],
)
def test_a_checksum_beside_the_image(tmp_path, name, form):
    (tmp_path / "a.iso").write_bytes(GOOD)
    for checksum, found in ((SUM.upper(), set()), ("1" * 64, {"iso-unbootable"})):
        (tmp_path / name).write_text(form.format(checksum))
        assert ids(diagnose_paths(tmp_path / "a.iso")) == found


def test_a_checksum_in_a_variable(tmp_path):
    (image := tmp_path / "a.iso").write_bytes(GOOD)
    assert not ids(diagnose_paths(image, unstuck_iso_sha256=f"sha256:{SUM}"))
    assert ids(diagnose_paths(image, unstuck_iso_sha256="a" * 64)) == {"iso-unbootable"}
    assert "64 hexadecimal digits" in diagnose_paths(image, unstuck_iso_sha256="abc").skipped[0].reason


@pytest.mark.parametrize(
    ("trials", "expected", "is_inconclusive"),
    [
        ("bios/host/booted", None, False),
        ("bios/host/silent", None, True),
        ("bios/host/failed", "iso-unbootable blocker likely", False),
        ("bios/host/failed !bios/host/booted", "iso-unbootable blocker confirmed", False),
        ("bios/host/failed !bios/host/failed", None, True),
        ("bios/host/failed uefi/host/booted", "iso-unbootable warning confirmed", False),
        ("bios/host/failed uefi/host/silent", "iso-unbootable warning confirmed", True),
        ("bios/kvm64/cpu", "cpu-level-too-low blocker confirmed", False),
        ("bios/kvm64/cpu bios/host/booted", "cpu-level-too-low warning confirmed", False),
    ],
)
def test_the_verdict_of_the_boot_test(trials, expected, is_inconclusive):
    facts = (BootTrial("a.iso", t.startswith("!"), *t.lstrip("!").split("/"), "line") for t in trials.split())
    diagnosis = diagnose(Evidence(*facts))
    assert [f"{f.id} {f.severity} {f.confidence}" for f in diagnosis.findings] == ([expected] if expected else [])
    assert any("inconclusive" in skipped.reason for skipped in diagnosis.skipped) == is_inconclusive


@pytest.mark.parametrize(("cpu", "ending"), [("host", "type `host`."), ("Nehalem", "type `Nehalem`, or `host`.")])
def test_the_advice_names_each_cpu_type_once(cpu, ending):
    trials = (BootTrial("a.iso", False, kind, cpu, end, "") for kind, end in (("bios", "failed"), ("uefi", "booted")))
    (finding,) = diagnose(Evidence(*trials)).findings
    assert finding.advice.endswith(ending)
