# SPDX-License-Identifier: GPL-3.0-or-later
"""The certificates and kubeconfigs of a kubeadm or Kubespray node, live or copied."""

from __future__ import annotations

import time
from collections.abc import Collection
from pathlib import Path

from ..._runtime.shell import script_beside
from ..contract import FolderReader, NodeProbe, Reading
from ..node.layout import ENTRIES_OF_A_COPY
from .layout import FILES, KUBECONFIGS, WORK


def script() -> str:
    given = f"sent={time.time()} files='{' '.join(FILES)}' kubeconfigs='{' '.join(KUBECONFIGS)}' work={WORK}"
    return f"{given}\n{script_beside(__file__, 'node.sh')}"


def _read_host(host: str, sections: dict[str, str], reading: Reading) -> None:
    if "pki" in sections:
        from .node import add, from_sections

        add(from_sections(host, sections), reading)


def _read_copy(folder: Path, reading: Reading) -> Collection[Path]:
    from .copy import read_copy

    return read_copy(folder, reading)


READERS = [NodeProbe(script, _read_host), FolderReader(_read_copy, ENTRIES_OF_A_COPY)]
