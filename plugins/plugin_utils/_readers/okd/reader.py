# SPDX-License-Identifier: GPL-3.0-or-later
"""An OKD install folder, and the installer's files."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

from ..contract import FileReader, FolderReader, Reading, Source
from .file_names import INSTALL_FILES

_CONFIG = re.compile(r"^(?:baseDomain:|kind: *[\"']?AgentConfig\b)", re.MULTILINE)


def _is_install_file(source: Source) -> bool:
    """Not in archives: a bundle's copies have their secrets blanked, and their age says nothing."""
    if source.path is None:
        return False
    if source.path.name in INSTALL_FILES or source.path.suffix == ".ign":
        return True
    is_yaml = not {".yaml", ".yml"}.isdisjoint(source.path.suffixes) and source.path.suffix not in (".j2", ".tftpl")
    return is_yaml and bool(_CONFIG.search(source.head)) and bool(re.search("^apiVersion:", source.head, re.MULTILINE))


def _read_install_file(source: Source, reading: Reading) -> None:
    from .install_folder import read_install_file

    read_install_file(source, reading)


def _read_folder(folder: Path, reading: Reading) -> Collection[Path]:
    from ..declared.variables import declare

    declare(reading)
    if any((folder / name).is_file() and folder / name not in reading.left_out for name in INSTALL_FILES):
        from .install_folder import read_install_folder

        return read_install_folder(folder, reading)
    return ()


READERS = [FileReader("install file", _is_install_file, _read_install_file), FolderReader(_read_folder)]
