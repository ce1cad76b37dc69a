# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Confidence, Finding, Quote
from ..._readers.iso.facts import BootTrial, IsoImage
from ._trials import by_image, ended, quoted, settings

_AGAIN = "Download or build the image again, and compare `sha256sum` after each copy, the hypervisor's included."
_PREVIOUS = "If a fresh image fails in the same way, build it with the installer of the previous stable release."
_DATA_LABELS = ("cidata", "config-2", "agent_configimage", "oemdrv")
_WITHOUT_BIOS = re.compile(r"aarch64|arm64|ppc64|s390x")

CAUSE = declared("iso-unbootable")


@CAUSE.rule
def inspected(evidence: Evidence) -> Iterator[Finding]:
    for image in evidence.of(IsoImage):
        entries = ", ".join(f"{name.upper()}{'' if ok else ' (damaged)'}" for name, ok in image.boot_entries.items())
        quotes = [Quote(image.source, None, f"{image.size:,} bytes; boot entries: {entries or 'none'}")]
        if image.sha256:
            quotes.append(Quote(image.source, None, f"sha256 {image.sha256}"))
            quotes.append(Quote(image.expected_by, None, f"sha256 {' or '.join(image.expected_sha256)}"))
        usable = [name for name, ok in image.boot_entries.items() if ok]
        if damage := _damage(image):
            yield CAUSE.finding(image.source, "confirmed", damage, quotes, advice=f"{_AGAIN} {_PREVIOUS}")
        elif usable == ["bios"] or (usable == ["uefi"] and not _WITHOUT_BIOS.search(image.source + image.label)):
            works, fails = ("BIOS", "UEFI") if usable == ["bios"] else ("UEFI", "BIOS")
            summary = f"The image boots only with {works}: it has no usable {fails} entry."
            yield CAUSE.finding(image.source, "confirmed", summary, quotes, advice=_use(usable[0]), severity="warning")


def _damage(image: IsoImage) -> str | None:
    if image.needed_size is None:
        return f"The file of {image.size:,} bytes is not an ISO image."
    if image.size < image.needed_size:
        return f"The image is cut short: it has {image.size:,} of its {image.needed_size:,} bytes."
    if image.sha256 and image.sha256 not in image.expected_sha256:
        return f"The image's checksum is not the one that {image.expected_by} gives."
    if not any(image.boot_entries.values()) and image.label.lower() not in _DATA_LABELS:
        return "The image has no usable boot entry, for BIOS or for UEFI."
    return None


@CAUSE.rule
def booted_in_qemu(evidence: Evidence) -> Iterator[Finding | Skipped | Note]:
    for source, trials in by_image(evidence).items():
        booted, failed, silent = (ended(trials, result) for result in ("booted", "failed", "silent"))
        if booted:
            yield Note(f"{source} boots in QEMU with {'; '.join(map(settings, booted))}.")
        if silent:
            yield Skipped(
                source,
                f"The boot test was inconclusive with {'; '.join(map(settings, silent))}: the serial console showed "
                f"neither a login prompt nor an error in time (last: {silent[-1].line}). "
                "A CoreOS image writes there only after "
                "`coreos-installer iso kargs modify --append console=ttyS0 -o COPY.iso IMAGE.iso`.",
            )
        if failed and booted:
            summary = f"The VM's settings are at fault: the image boots with {settings(booted[0])}, "
            summary += f"but not with {settings(failed[0])}."
            types = "`host`" if booted[0].cpu == "host" else f"`{booted[0].cpu}`, or `host`"
            advice = f"{_use(booted[0].firmware)} Give it the CPU type {types}."
            quotes = quoted([*failed, booted[0]])
            yield CAUSE.finding(source, "confirmed", summary, quotes, advice=advice, severity="warning")
        elif failed:
            yield _never_booted(source, trials, failed)


def _never_booted(source: str, trials: list[BootTrial], failed: list[BootTrial]) -> Finding | Skipped:
    cells = {settings(trial) for trial in failed}
    controls = [trial for trial in ended(trials, "booted", control=True) if settings(trial) in cells]
    if not controls and any(trial.is_control for trial in trials):
        return Skipped(source, "The boot test was inconclusive: the control image did not boot with these settings.")
    if ended(trials, "silent") or {t.firmware for t in ended(trials, "cpu")} - {t.firmware for t in failed}:
        summary = f"The image does not boot with {settings(failed[0])}; other settings may work."
        return CAUSE.finding(source, "confirmed", summary, quoted(failed), severity="warning")
    confidence: Confidence = "confirmed" if controls else "likely"
    beside = f", while the control image boots with {settings(controls[0])}" if controls else ""
    summary = f"The image is at fault: it boots with none of the settings tried{beside}."
    return CAUSE.finding(source, confidence, summary, quoted([*failed, *controls]), advice=f"{_AGAIN} {_PREVIOUS}")


def _use(firmware: str) -> str:
    proxmox = "ovmf" if firmware == "uefi" else "seabios"
    return f"Start the VM with {firmware.upper()}; in Proxmox, `qm set VMID --bios {proxmox}`."
