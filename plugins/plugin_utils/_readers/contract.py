# SPDX-License-Identifier: GPL-3.0-or-later
"""What a reader is given and what it offers.

`_readers/<area>/reader.py` lists its readers in `READERS`. That file is imported on every run, and Ansible compiles
collection code anew each time, so it imports the heavy parts only once an input is claimed.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from .._model.evidence import Evidence
from .._model.settings import Settings
from .._model.signature_index import SignatureIndex

if TYPE_CHECKING:
    from typing import BinaryIO


@dataclass
class Reading:
    """One pass over some sources."""

    signatures: SignatureIndex  # what to look for in text
    evidence: Evidence = field(default_factory=Evidence)
    settings: Settings = field(default_factory=Settings)
    loader: Any = None  # Ansible's DataLoader, which holds the Vault secrets
    progress: Callable[[str], None] = lambda _message: None
    named: list[Path] = field(default_factory=list)  # the paths that the user gave
    excluded_globs: Sequence[str] | None = None  # in place of `unstuck_exclude`
    left_out: set[Path] = field(default_factory=set)  # the entries of folders that are no evidence
    pipe_copies: Path | None = None  # a folder that lasts as long as the run
    copies: set[str] = field(default_factory=set)  # the names of files that only repeat what has been read
    scanner: Any = None  # the Scanner that the files of this reading share


class Source(Protocol):
    """A file or an archive member."""

    name: str  # as evidence cites it
    path: Path | None  # None inside an archive
    pasted_in: Path | None  # in place of `path`, for what had to be freed from prompts or prefixes
    is_untouched: bool  # a tool saved it from the API server, so no terminal has wrapped its lines
    raw_head: bytes  # the first 64 KiB

    @property
    def head(self) -> str:
        """The same, decoded."""

    def read(self, count: int) -> bytes:
        """The next bytes, for a file that is too large to be held whole. It is used in place of `text`."""

    def text(self) -> str:
        """The whole content, decoded, with LF line ends. Raises UnstuckError past the size limit."""

    def stream(self) -> BinaryIO:
        """The bytes from the start. A member's stream can be read only once."""


@dataclass(frozen=True)
class FileReader:
    """Reads a kind of file, told from its content. What no reader claims is scanned as a log.

    An UnstuckError from `read` becomes a `skipped` entry, and the other files are still read.
    """

    kind: str
    claims: Callable[[Source], bool]
    read: Callable[[Source, Reading], None]


@dataclass(frozen=True)
class FolderReader:
    """Is offered each folder on disk before its files, and returns the files and subfolders that it consumed.

    It leaves alone what is in `Reading.left_out`.
    """

    read: Callable[[Path, Reading], Collection[Path]]
    # A folder that the user did not name is offered only if an entry's name ends in one of these.
    endings: tuple[str, ...] = ("",)


@dataclass(frozen=True)
class NodeProbe:
    """POSIX shell that only reads. All probes reach a live host together, in one round trip.

    The script prints `section NAME` before each part of its output; `read` gets the parts by name.
    """

    script: Callable[[], str]
    read: Callable[[str, dict[str, str], Reading], None]  # host, sections, reading
