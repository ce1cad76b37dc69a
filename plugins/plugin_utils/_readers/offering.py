# SPDX-License-Identifier: GPL-3.0-or-later
"""Offers one unpacked file to the readers. What none of them claims is scanned as a log."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

from ...module_utils._errors import UnstuckError
from .._model.evidence import Note
from . import limits
from .bundles import Tree
from .contract import FileReader, Reading
from .forms.envelopes import opened
from .forms.newest_first import in_order_of_time
from .forms.pasted import as_clean_text, is_pasted
from .forms.session import Session
from .registry import readers
from .streams import Input
from .text.decode import is_binary
from .text.failures.log import PASTE_LINES, PASTE_LINES_IN_A_FOLDER
from .text.scan import CHUNK_BYTES, Scanner

PROGRESS_SECONDS = 5.0
PASTES_IN_A_FOLDER = 50
_UNSUPPORTED = {b"\x28\xb5\x2f\xfd": "zstd", b"7z\xbc\xaf": "7-Zip", b"Rar!": "RAR", b"\x04\x22\x4d\x18": "LZ4"}
_DUMP = "cluster dump"  # its reader finds the objects between the prompts by itself
_PASTED = (
    "{name} was read as a paste ({kind}), without its prompts, prefixes and colours. "
    "No repair edits it: for that, name the real file. If this is the real file, take those out of it."
)


class Offering:
    """Takes the files of one path that the user named."""

    def __init__(self, tree: Tree, reading: Reading, scanner: Scanner, passes_over: Callable[[Input], bool]) -> None:
        """`passes_over` may keep a text that no reader claims from being scanned."""
        self._passes_over = passes_over
        self._tree, self._reading, self._scanner = tree, reading, scanner
        self._logs = 0
        self._next_progress = time.monotonic() + PROGRESS_SECONDS
        self.scanned = 0  # bytes of logs

    def offer(self, source: Input) -> None:
        self._show_progress(source.name)
        if not source.raw_head:
            if not self._tree.container:
                raise UnstuckError("It is empty.")
            return
        if source.name in self._reading.copies:
            self._tree.read(source.name, _DUMP)
            return
        source.is_untouched = self._tree.is_from_the_api(source.name)
        source = source if source.is_untouched else opened(source, self._reading.evidence)
        reader = _claimant(source)
        if not self._tree.is_bundle and is_pasted(source, is_claimed=bool(reader)):
            source = opened(as_clean_text(source), self._reading.evidence)
            source = source if source.line_numbers else self._without_documents(source)
            reader = _claimant(source, by_name=False)
        if reader:
            self._hand_over(source, reader)
        elif program := _UNSUPPORTED.get(source.raw_head[:4]):
            raise UnstuckError(f"It is packed with {program}, which cannot be read. Unpack it first.")
        elif is_binary(source.raw_head):
            self._tree.passed_over_binary(source.name)
        elif source.raw_head and not self._passes_over(source):
            self._tree.read(source.name, "log")
            self._logs += 1
            paste_lines = self._paste_lines()
            source = source if source.is_untouched else in_order_of_time(source, self._reading.evidence)
            self._scanner.scan(
                source.name,
                self._chunks(source),
                paste_lines=paste_lines,
                numbers=source.line_numbers,
                is_untouched=source.is_untouched,
            )

    def _hand_over(self, source: Input, reader: FileReader) -> None:
        self._tree.read(source.name, reader.kind)
        self._scanner.secrets.note_head(source.raw_head)
        reader.read(source, self._reading)

    def _without_documents(self, source: Input) -> Input:
        """Read each file that a terminal or a CI job shows, and return the rest."""
        session = Session(source)
        if self._tree.container and session.is_a_page:  # what somebody's notes quote is no evidence
            return session.rest()
        if session.is_past_limits:
            searched = f"its first {limits.size(limits.PASTE_BYTES)} and {limits.OUTPUTS_IN_A_PASTE:,} commands"
            reason = f"All of it was read as a log, but files that it shows were looked for only in {searched}."
            self._reading.evidence.skip(source.name, reason)
        of_the_whole = _claimant(source, by_name=False)
        for output in session.outputs:
            reader = _claimant(output.alone(), by_name=len(session.outputs) == 1)
            if not reader or (reader is of_the_whole and reader.kind == _DUMP):
                continue
            if session.files_taken == limits.FILES_IN_A_PASTE:
                reason = f"It shows more than {limits.FILES_IN_A_PASTE} files; the others were read only as a log."
                self._reading.evidence.skip(source.name, reason)
                break
            if reader.kind != _DUMP:
                self._reading.evidence.add(Note(_PASTED.format(name=source.name, kind=reader.kind)))
            try:
                self._hand_over(session.take(output), reader)
            except UnstuckError as error:
                self._reading.evidence.skip(source.name, str(error))
        return session.rest()

    def _paste_lines(self) -> int:
        """Up to how many lines a file here is something that a person picked out."""
        if self._tree.is_bundle or self._logs > PASTES_IN_A_FOLDER:
            return 0
        return PASTE_LINES_IN_A_FOLDER if self._tree.container else PASTE_LINES

    def _chunks(self, source: Input) -> Iterator[bytes]:
        while chunk := source.read(CHUNK_BYTES):
            yield chunk
            self.scanned += len(chunk)
            self._show_progress(source.name)

    def _show_progress(self, name: str) -> None:
        if time.monotonic() >= self._next_progress:
            self._reading.progress(f"Read {limits.size(self.scanned)} of logs so far; now in {name}")
            self._next_progress = time.monotonic() + PROGRESS_SECONDS


def _claimant(source: Input, *, by_name: bool = True) -> FileReader | None:
    """A name such as haproxy.cfg says nothing about the other commands in a terminal."""
    offered = source if by_name else source.rewritten(iter([source.raw_head]), "paste")
    possible = (reader for reader in readers(FileReader) if reader.kind == _DUMP or not source.is_untouched)
    return next((reader for reader in possible if reader.claims(offered)), None)
