# SPDX-License-Identifier: GPL-3.0-or-later
"""A Kubespray checkout."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

from ..contract import FolderReader, Reading
from .recognise import is_checkout


def _read_folder(folder: Path, reading: Reading) -> Collection[Path]:
    if is_checkout(folder):
        from .checkout import read_checkout

        read_checkout(folder, reading)
    return ()


READERS = [FolderReader(_read_folder, ("roles",))]
