# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads files, folders and archives, handing each file to the reader that claims it."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from ...module_utils._errors import UnstuckError
from .._model.evidence import Evidence, Examined, Note, PassedOver, Skipped, Unread
from .._model.private import Private
from .._model.settings import shown
from .bundles import Tree
from .contract import FolderReader, Reading
from .labels import label
from .naming import Naming, expanded
from .offering import Offering
from .registry import readers
from .sorting import kinds
from .sorting.sieve import Sieve
from .streams import Input
from .text.scan import Scanner
from .walk import Walk

_NO_CONTENT = (Examined, Note, PassedOver, Private, Skipped, Unread)


def read_paths(paths: Iterable[str], reading: Reading) -> None:
    """A named path that cannot be opened is an error. Whatever fails inside it is `skipped`."""
    scanner = reading.scanner = Scanner(reading.evidence, reading.signatures)
    found = expanded(paths)
    reading.named += found
    for path, naming in found.items():
        _read(path, naming, reading, scanner)


def revisit_paths(paths: Iterable[str], reading: Reading, read: Callable[[Input], None]) -> None:
    """Hands every file to `read` alone, after `read_paths`, which has said what cannot be opened."""
    unheard = replace(reading, evidence=Evidence())
    for path, naming in expanded(paths).items():
        tree = Tree(label(shown(path)))
        Walk(path, tree, Sieve(tree, unheard, wanted=[kinds.TEMPLATES]), unheard, read).run(naming)


def _read(path: Path, naming: Naming, reading: Reading, scanner: Scanner) -> None:
    evidence, tree = reading.evidence, Tree(label(shown(path)))
    facts, gaps = evidence.count_besides(*_NO_CONTENT), len(evidence.of(Skipped))
    sieve = Sieve(tree, reading)
    offering = Offering(tree, reading, scanner, sieve.takes_unclaimed)
    Walk(path, tree, sieve, reading, offering.offer, partial(_offer_folder, reading, scanner)).run(naming)
    tree.summarize(evidence)
    has_content = offering.scanned or evidence.count_besides(*_NO_CONTENT) > facts
    if not has_content and len(evidence.of(Skipped)) > gaps:
        evidence.add(Unread(tree.name))


def _offer_folder(reading: Reading, scanner: Scanner, folder: Path) -> set[Path]:
    taken: set[Path] = set()
    names = "/".join((*os.listdir(folder), ""))
    for reader in readers(FolderReader):
        if not any(f"{ending}/" in names for ending in reader.endings) and folder not in reading.named:
            continue
        try:
            consumed = reader.read(folder, reading)
            taken.update(consumed)
            scanner.secrets.note_files(consumed)
        except UnstuckError as error:
            reading.evidence.skip(label(shown(folder)), str(error))
    return taken
