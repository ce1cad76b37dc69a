# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns what the user typed into paths that can be opened."""

from __future__ import annotations

import glob
import os
import stat
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from ...module_utils._errors import UnstuckError
from .._model.settings import local_path
from .pipes import is_pipe

# A glob's match can be excluded. One that ends in a bare `*` chooses nothing, so its matches are sorted as a folder's.
Naming = Literal["named", "matched", "listed"]


def expanded(paths: Iterable[str]) -> dict[Path, Naming]:
    found: dict[Path, Naming] = {}
    for given in paths:
        path = local_path(given)
        if not is_glob(given):
            _check(given, path)
            found[path] = "named"
            continue
        for match in _matches(given):
            found.setdefault(match, "matched" if path.name.strip("*") else "listed")
    return found


def is_glob(given: str) -> bool:
    """A file that has this very name comes first."""
    return any(sign in given for sign in "*?[") and not os.path.lexists(local_path(given))


def _matches(given: str) -> list[Path]:
    matches = {local_path(os.path.abspath(name)) for name in glob.glob(os.path.expanduser(given), recursive=True)}
    if not matches:
        raise UnstuckError(f"No file matches {given} (looked for {local_path(given)}).")
    return sorted(path for path in matches if matches.isdisjoint(path.parents))


def _check(given: str, path: Path) -> None:
    if is_pipe(path):
        return
    try:
        mode = path.stat().st_mode
        if not stat.S_ISDIR(mode) and not stat.S_ISREG(mode):
            raise UnstuckError(f"{given} is a socket or a device. Save its content to a file, and name that.")
        os.close(os.open(path, os.O_RDONLY))
    except FileNotFoundError:
        raise UnstuckError(f"{given} does not exist (looked for {path}).") from None
    except OSError as error:
        raise UnstuckError(f"{given} cannot be read: {error.strerror}.") from None
