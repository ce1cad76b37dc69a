# SPDX-License-Identifier: GPL-3.0-or-later
"""Byte streams that can be looked into, and the `Source` that readers get."""

from __future__ import annotations

import io
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, BinaryIO

from ...module_utils._errors import UnstuckError
from . import limits
from .text.decode import decode

HEAD_BYTES = 1 << 16
Read = Callable[[int], bytes]


class Damaged(UnstuckError):
    """A stream broke off. `name` is the file or member whose bytes are at fault."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(reason)
        self.name = name


class Input:
    """A file or an archive member, read once from start to end. It fulfils `Source`."""

    def __init__(self, name: str, read: Read, path: Path | None = None) -> None:
        self.name, self.path = name, path
        self.pasted_in: Path | None = None
        self.is_untouched = False
        self.line_numbers: Sequence[int] = ()  # in the user's file, where they are not this text's own
        self._read = read
        self._unread = b""
        self._damage: Damaged | None = None
        self._has_ended = False  # asking again would allocate a whole chunk for nothing
        self._whole: bytes | None = None
        self.position = 0  # how many bytes have been taken from `read`
        self.raw_head = self._unread = self.read(HEAD_BYTES)

    @cached_property
    def head(self) -> str:
        return decode(self.raw_head)

    def read(self, count: int) -> bytes:
        """Fewer bytes only at the end. Damage is raised once everything before it has been handed out."""
        parts, self._unread = [self._unread[:count]], self._unread[count:]
        missing = count - len(parts[0])
        try:
            while missing and not (self._damage or self._has_ended):
                part = self._read(missing)
                self._has_ended = not part
                parts.append(part)
                missing -= len(part)
                self.position += len(part)
        except Damaged as damage:
            self._damage = damage
        if self._damage and missing == count:
            raise self._damage
        return b"".join(filter(None, parts))  # a single part is not copied

    def chunks(self) -> Iterator[bytes]:
        while chunk := self.read(limits.MIB):
            yield chunk

    def rewritten(self, chunks: Iterator[bytes], name: str | None = None) -> Input:
        """The same evidence in other bytes. It has no `path`, so no repair takes the file for a clean one."""
        current = io.BytesIO()

        def read(count: int) -> bytes:
            nonlocal current
            while not (part := current.read(count)) and (chunk := next(chunks, None)) is not None:
                current = io.BytesIO(chunk)
            return part

        other = Input(name or self.name, read)
        other.pasted_in = self.path or self.pasted_in
        return other

    def text(self) -> str:
        if self._whole is None:
            content = bytearray()
            while part := self.read(limits.MIB):
                content += part
                if len(content) > limits.DOCUMENT_BYTES:
                    limit = limits.size(limits.DOCUMENT_BYTES)
                    raise UnstuckError(f"It is past the limit of {limit} for a file that is parsed whole.")
            self._whole = bytes(content)
        return decode(self._whole)

    def stream(self) -> BinaryIO:
        if self.path:
            return self.path.open("rb")
        return io.BytesIO(self._whole) if self._whole is not None else io.BufferedReader(RawStream(self.read))


class RawStream(io.RawIOBase):
    def __init__(self, read: Read) -> None:
        self._read = read

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        part = self._read(len(buffer))
        buffer[: len(part)] = part
        return len(part)
