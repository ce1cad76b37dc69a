# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads files, folders and archives, handing each file to the reader that claims it."""

from __future__ import annotations

import os
import stat
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...module_utils._errors import UnstuckError
from .._model.evidence import Evidence, Examined, Note, PassedOver, Skipped, Unread
from .._model.private import Private
from .._model.settings import local_path, shown
from .bundles import Tree
from .contract import FolderReader, Reading, Source
from .labels import label
from .offering import Offering
from .registry import readers
from .text.scan import Scanner
from .walk import Walk

_NO_CONTENT = (Examined, Note, PassedOver, Private, Skipped, Unread)


def read_paths(paths: Iterable[str], reading: Reading) -> None:
    """A named path that cannot be opened is an error. Whatever fails inside it is `skipped`."""
    scanner = Scanner(reading.evidence, reading.signatures)
    named = {local_path(given): given for given in paths}
    reading.named += named
    for path, given in named.items():
        _check(given, path)
        _read(path, reading, scanner)


def revisit_paths(paths: Iterable[str], reading: Reading, read: Callable[[Source], None]) -> None:
    """Hands every file to `read` alone, after `read_paths`, which has said what cannot be opened."""
    unheard = replace(reading, evidence=Evidence())
    for path in dict.fromkeys(map(local_path, paths)):
        Walk(path, Tree(label(shown(path))), unheard, read).run()


def _check(given: str, path: Path) -> None:
    try:
        mode = path.stat().st_mode
        if not stat.S_ISDIR(mode) and not stat.S_ISREG(mode):
            raise UnstuckError(f"{given} is a pipe, a socket or a device. Save its content to a file, and name that.")
        os.close(os.open(path, os.O_RDONLY))
    except FileNotFoundError:
        raise UnstuckError(f"{given} does not exist (looked for {path}).") from None
    except OSError as error:
        raise UnstuckError(f"{given} cannot be read: {error.strerror}.") from None


def _read(path: Path, reading: Reading, scanner: Scanner) -> None:
    evidence, tree = reading.evidence, Tree(label(shown(path)))
    facts, gaps = evidence.count_besides(*_NO_CONTENT), len(evidence.of(Skipped))
    offering = Offering(tree, reading, scanner)
    Walk(path, tree, reading, offering.offer, partial(_offer_folder, reading, scanner)).run()
    tree.summarize(evidence)
    has_content = offering.scanned or evidence.count_besides(*_NO_CONTENT) > facts
    if not has_content and len(evidence.of(Skipped)) > gaps:
        evidence.add(Unread(tree.name))


def _offer_folder(reading: Reading, scanner: Scanner, folder: Path) -> set[Path]:
    taken: set[Path] = set()
    for reader in readers(FolderReader):
        try:
            consumed = reader.read(folder, reading)
            taken.update(consumed)
            scanner.secrets.note_files(consumed)
        except UnstuckError as error:
            reading.evidence.skip(label(shown(folder)), str(error))
    return taken
