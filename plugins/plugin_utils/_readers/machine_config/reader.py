# SPDX-License-Identifier: GPL-3.0-or-later
"""Compares a live OKD node's files with its current MachineConfig."""

from __future__ import annotations

from ....module_utils._errors import Refused
from ..._runtime.shell import script_beside
from ..contract import NodeProbe, Reading
from .packed import PACK


def script() -> str:
    return PACK + script_beside(__file__, "probe.sh")


def _read(host: str, sections: dict[str, str], reading: Reading) -> None:
    if "managed.user" not in sections:
        return
    from .compare import compared

    try:
        files = compared(host, sections).files
    except Refused as error:
        reading.evidence.skip(host, f"Its files were not compared with its MachineConfig. {error}")
        return
    reading.evidence.add(files)
    for path, why in files.unchecked:
        reading.evidence.skip(f"{host}:{path}", f"It was not compared with {files.config}: {why}.")


READERS = [NodeProbe(script, _read)]
