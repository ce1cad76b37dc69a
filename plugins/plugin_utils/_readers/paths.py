# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads files, folders and archives, handing each file to the reader that claims it."""

from __future__ import annotations

import os
import re
import stat
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ...module_utils._errors import UnstuckError
from .._model.evidence import Evidence, Examined, Note, Skipped, Unread
from .._model.private import Private
from .._model.settings import local_path, shown
from . import limits
from .bundles import Tree
from .contract import FileReader, FolderReader, Reading, Source
from .limits import PastLimit
from .registry import readers
from .streams import Damaged, Input
from .text.decode import is_binary
from .text.failures.log import PASTE_LINES, PASTE_LINES_IN_A_FOLDER
from .text.scan import CHUNK_BYTES, Scanner

if TYPE_CHECKING:
    from .archives import Allowance

PROGRESS_SECONDS = 5.0
PASTES_IN_A_FOLDER = 50
_NO_CONTENT = (Examined, Note, Private, Skipped, Unread)
_NOT_EVIDENCE = {".git", ".terraform", "__MACOSX"}
_REPORT_FILES = ("report.json", "report.html", "report.md", "junit.xml")
_PACKINGS = (
    ("gzip", 0, b"\x1f\x8b\x08"),
    ("xz", 0, b"\xfd7zXZ\0"),
    ("bzip2", 4, b"1AY&SY"),
    ("zip", 0, b"PK\x03\x04"),
    ("tar", 257, b"ustar\0"),
    ("tar", 257, b"ustar  \0"),
)
_UNSUPPORTED = {b"\x28\xb5\x2f\xfd": "zstd", b"7z\xbc\xaf": "7-Zip", b"Rar!": "RAR", b"\x04\x22\x4d\x18": "LZ4"}
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def read_paths(paths: Iterable[str], reading: Reading) -> None:
    """A named path that cannot be opened is an error. Whatever fails inside it is `skipped`."""
    scanner = Scanner(reading.evidence, reading.signatures)
    named = {local_path(given): given for given in paths}
    reading.named += named
    for path, given in named.items():
        _check(given, path)
        _Walk(path, reading, scanner).run()


def revisit_paths(paths: Iterable[str], reading: Reading, read: Callable[[Source], None]) -> None:
    """Hands every file to `read` alone, after `read_paths`, which has said what cannot be opened."""
    unheard = replace(reading, evidence=Evidence())
    for path in dict.fromkeys(map(local_path, paths)):
        _Revisit(path, unheard, read).run()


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


def _label(name: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", name)


class _Walk:
    def __init__(self, root: Path, reading: Reading, scanner: Scanner) -> None:
        self._root, self._reading, self._scanner = root, reading, scanner
        self._skip = reading.evidence.skip
        self._tree = Tree(_label(shown(root)))
        self._visited: set[tuple[int, int]] = set()
        self._scanned = self._logs = 0
        self._next_progress = time.monotonic() + PROGRESS_SECONDS

    def run(self) -> None:
        evidence, pending = self._reading.evidence, [self._root]
        facts, gaps = evidence.count_besides(*_NO_CONTENT), len(evidence.of(Skipped))
        while pending:
            path = pending.pop()
            name = _label(shown(path))
            try:
                pending += sorted(self._visit(path, name), key=str, reverse=True)
            except OSError as error:
                self._skip(name, f"It cannot be read: {error.strerror or error}.")
            except UnstuckError as error:
                self._skip(error.name if isinstance(error, Damaged) else name, str(error))
        self._tree.summarize(evidence)
        has_content = self._scanned or evidence.count_besides(*_NO_CONTENT) > facts
        if not has_content and len(evidence.of(Skipped)) > gaps:
            evidence.add(Unread(self._tree.name))

    def _visit(self, path: Path, name: str) -> Iterable[Path]:
        """Read one entry, and return those below it."""
        # Links in an unpacked sosreport point at the reader's own /etc and /proc, which are not the evidence.
        if path != self._root and path.is_symlink() and not self._may_follow(path, name):
            return ()
        status = path.stat()
        if (status.st_dev, status.st_ino) in self._visited:
            return ()
        self._visited.add((status.st_dev, status.st_ino))
        self._tree.saw(name, is_file=not stat.S_ISDIR(status.st_mode))
        if stat.S_ISDIR(status.st_mode):
            self._tree.container = "folder"
            return self._children(path)
        if not stat.S_ISREG(status.st_mode):
            raise UnstuckError("It is a pipe, a socket or a device.")
        with path.open("rb", buffering=0) as file:
            self._read(Input(name, file.read, path), status.st_size)
        return ()

    def _may_follow(self, link: Path, name: str) -> bool:
        target = Path(os.path.realpath(link))
        if target.is_relative_to(os.path.realpath(self._root)):
            return target.exists()
        if target.is_file() and not self._tree.is_bundle and target.parts[1] not in ("proc", "sys", "dev"):
            return True
        if not self._tree.is_bundle:
            self._skip(name, "It is a link that leads out of the folder. Name its target to have that read.")
        return False

    def _children(self, folder: Path) -> set[Path]:
        children = {child for child in folder.iterdir() if child.name not in _NOT_EVIDENCE}
        for child in children:
            self._tree.glimpse(f"{child.name}/")
        if folder == self._reading.settings.report_dir or all(folder / name in children for name in _REPORT_FILES):
            children -= {folder / name for name in (*_REPORT_FILES, "private")}
        for reader in self._folder_readers():
            try:
                consumed = reader.read(folder, self._reading)
                children.difference_update(consumed)
                self._scanner.secrets.note_files(consumed)
            except UnstuckError as error:
                self._skip(_label(shown(folder)), str(error))
        return children

    def _folder_readers(self) -> list[FolderReader]:
        return readers(FolderReader)

    def _read(self, source: Input, stored_bytes: int, allowance: Allowance | None = None, depth: int = 0) -> None:
        head = source.raw_head
        packing = next((kind for kind, offset, magic in _PACKINGS if head.startswith(magic, offset)), None)
        if not packing:
            self._read_plain(source)
            return
        if depth == limits.NESTING:
            raise UnstuckError(f"It is past the nesting limit of {limits.NESTING} archives and compressions.")
        from . import archives

        # A zip is not read from start to end, but its index gives the sizes beforehand.
        allowance = allowance or archives.Allowance(lambda: stored_bytes if packing == "zip" else source.position)
        if packing not in ("tar", "zip"):
            content = Input(source.name, archives.decompressed(source, packing, allowance))
            self._read(content, stored_bytes, allowance, depth + 1)
            return
        self._tree.container = self._tree.container or "archive"
        for member, read in (archives.tar_members if packing == "tar" else archives.zip_members)(source, allowance):
            name = _label(f"{source.name}!{member.removeprefix('./').rstrip('/')}")
            self._tree.saw(name, is_file=read is not None)
            if isinstance(read, str):
                self._skip(name, read)
            elif read and not _is_left_out(member):
                try:
                    self._read(Input(name, read), stored_bytes, allowance, depth + 1)
                except UnstuckError as error:
                    if isinstance(error, PastLimit) or (isinstance(error, Damaged) and error.name != name):
                        raise
                    self._skip(name, str(error))

    def _read_plain(self, source: Input) -> None:
        self._show_progress(source.name)
        if not source.raw_head:
            if not self._tree.container:
                raise UnstuckError("It is empty.")
        elif reader := next((reader for reader in readers(FileReader) if reader.claims(source)), None):
            self._tree.read(source.name, reader.kind)
            self._scanner.secrets.note_head(source.raw_head)
            reader.read(source, self._reading)
        elif program := _UNSUPPORTED.get(source.raw_head[:4]):
            raise UnstuckError(f"It is packed with {program}, which cannot be read. Unpack it first.")
        elif is_binary(source.raw_head):
            self._tree.passed_over_binary(source.name)
        else:
            self._tree.read(source.name, "log")
            self._logs += 1
            self._scanner.scan(source.name, self._chunks(source), paste_lines=self._paste_lines())

    def _paste_lines(self) -> int:
        """Up to how many lines a file here is something that a person picked out."""
        if self._tree.is_bundle or self._logs > PASTES_IN_A_FOLDER:
            return 0
        return PASTE_LINES_IN_A_FOLDER if self._tree.container else PASTE_LINES

    def _chunks(self, source: Input) -> Iterator[bytes]:
        while chunk := source.read(CHUNK_BYTES):
            yield chunk
            self._scanned += len(chunk)
            self._show_progress(source.name)

    def _show_progress(self, name: str) -> None:
        if time.monotonic() >= self._next_progress:
            self._reading.progress(f"Read {limits.size(self._scanned)} of logs so far; now in {name}")
            self._next_progress = time.monotonic() + PROGRESS_SECONDS


class _Revisit(_Walk):
    def __init__(self, root: Path, reading: Reading, read: Callable[[Source], None]) -> None:
        super().__init__(root, reading, Scanner(reading.evidence, reading.signatures))
        self._read_file = read

    def _folder_readers(self) -> list[FolderReader]:
        return []

    def _read_plain(self, source: Input) -> None:
        self._read_file(source)


def _is_left_out(member: str) -> bool:
    return not {*_NOT_EVIDENCE, "unstuck-report"}.isdisjoint(member.split("/"))
