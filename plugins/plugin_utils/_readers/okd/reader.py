# SPDX-License-Identifier: GPL-3.0-or-later
"""An OKD install folder, and the installer's files."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

from ..contract import FileReader, FolderReader, Reading, Source
from .file_names import INSTALL_FILES

_CONFIG = re.compile(r"^(?:baseDomain:|kind: *[\"']?AgentConfig\b)", re.MULTILINE)
_VERSION = re.compile("^apiVersion:", re.MULTILINE)
_NO_YAML = re.compile(r"^(?![\s#]|- |---|\.\.\.|\w+:(?:\s|$)|\w*\Z)", re.MULTILINE)
_PLACEHOLDER = re.compile(r"\{\{|\{%|\$\{|: [\"']?\$[A-Z(]")
_TEMPLATES = (".j2", ".tftpl")


def _is_install_file(source: Source) -> bool:
    """Not in archives: a bundle's copies have their secrets blanked, and their age says nothing."""
    if not (path := source.path or source.pasted_in):
        return False
    if source.path and (path.name in INSTALL_FILES or path.suffix == ".ign"):
        return True
    head = source.head
    if not ("baseDomain:" in head or "AgentConfig" in head):
        return False
    if "apiVersion:" not in head or path.suffix in _TEMPLATES or not (_CONFIG.search(head) and _VERSION.search(head)):
        return False
    is_named_as_yaml = source.path and not {".yaml", ".yml"}.isdisjoint(path.suffixes)
    # Under another name it must be nothing else: a page or a script that quotes one is not one.
    return bool(is_named_as_yaml or not (_NO_YAML.search(head) or _PLACEHOLDER.search(head)))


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


READERS = [FileReader("install file", _is_install_file, _read_install_file), FolderReader(_read_folder, INSTALL_FILES)]
