# SPDX-License-Identifier: GPL-3.0-or-later
"""What a real run leaves behind. It is evidence even among documentation and samples, where people also put it."""

from __future__ import annotations

import os
import re
from pathlib import Path

from . import files, folders

_OF_A_RUN = re.compile(r".*\.tfstate|\.terraform|\.openshift_install.*")
_PACKED_BUNDLE = re.compile(r".*(?:log-bundle|gather|sosreport).*\.(?:tar(?:\.\w+)?|tgz|zip)")
_SHOWN_AS_AN_EXAMPLE = re.compile(r"(?i)example|sample|expected")


def is_in_use(folder: Path) -> bool:
    """A tool made this folder or ran in it, so all of it counts."""
    return folders.is_bundle(folder) or any(map(_OF_A_RUN.fullmatch, folders.names_in(folder)))


def is_record(file: Path) -> bool:
    if _PACKED_BUNDLE.fullmatch(file.name):
        return True
    if _SHOWN_AS_AN_EXAMPLE.search(file.name):
        return False
    return files.has_a_logs_name(file.name) or (file.suffix in ("", ".txt") and files.is_log(files.head_of(file)))


def lie_below(folder: Path) -> bool:
    for parent, children, names in os.walk(folder):
        children[:] = [child for child in children if not folders.kind_by_name(child)]
        if is_in_use(Path(parent)) or any(is_record(Path(parent, name)) for name in names):
            return True
    return False
