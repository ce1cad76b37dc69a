# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes a file out of its compressions and archives, however they are nested, and hands on what is inside."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from ...module_utils._errors import UnstuckError
from .._model.evidence import Evidence
from . import limits
from .bundles import Tree
from .labels import label
from .limits import PastLimit
from .sorting.sieve import Sieve
from .streams import Damaged, Input

if TYPE_CHECKING:
    from .archives import Allowance

_PACKINGS = (
    ("gzip", 0, b"\x1f\x8b\x08"),
    ("xz", 0, b"\xfd7zXZ\0"),
    ("bzip2", 4, b"1AY&SY"),
    ("zip", 0, b"PK\x03\x04"),
    ("tar", 257, b"ustar\0"),
    ("tar", 257, b"ustar  \0"),
)


class Unpacking:
    def __init__(self, tree: Tree, sieve: Sieve, evidence: Evidence, take: Callable[[Input], None]) -> None:
        self._tree, self._sieve, self._skip, self._take = tree, sieve, evidence.skip, take

    def read(self, source: Input, stored_bytes: int, allowance: Allowance | None = None, depth: int = 0) -> None:
        head = source.raw_head
        packing = next((kind for kind, offset, magic in _PACKINGS if head.startswith(magic, offset)), None)
        if not packing:
            self._take(source)
            return
        if depth == limits.NESTING:
            raise UnstuckError(f"It is past the nesting limit of {limits.NESTING} archives and compressions.")
        from . import archives

        # A zip is not read from start to end, but its index gives the sizes beforehand.
        allowance = allowance or archives.Allowance(lambda: stored_bytes if packing == "zip" else source.position)
        if packing not in ("tar", "zip"):
            content = Input(source.name, archives.decompressed(source, packing, allowance))
            self.read(content, stored_bytes, allowance, depth + 1)
            return
        self._tree.container = self._tree.container or "archive"
        for member, read in (archives.tar_members if packing == "tar" else archives.zip_members)(source, allowance):
            name = label(f"{source.name}!{member.removeprefix('./').rstrip('/')}")
            self._tree.saw(name, is_file=read is not None)
            if isinstance(read, str):
                self._skip(name, read)
            elif read:
                try:
                    if self._sieve.lets_member_through(content := Input(name, read), member):
                        self.read(content, stored_bytes, allowance, depth + 1)
                except UnstuckError as error:
                    if isinstance(error, PastLimit) or (isinstance(error, Damaged) and error.name != name):
                        raise
                    self._skip(name, str(error))
