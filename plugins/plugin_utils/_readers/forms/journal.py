# SPDX-License-Identifier: GPL-3.0-or-later
"""The forms of `journalctl -o` that give each field a line: export, verbose and json-pretty."""

from __future__ import annotations

import io
import json
import re
from array import array
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any, BinaryIO

from .. import limits
from ..streams import Damaged, Input, RawStream
from ..text.clean import journal_line
from ..text.decode import as_utf8, with_line_feeds
from ..text.mend import without_colours

Entries = Iterator[tuple[int, str | None]]  # the number of the line that holds the message, and the short form

_FIELDS = {b"MESSAGE", b"__REALTIME_TIMESTAMP", b"_HOSTNAME", b"SYSLOG_IDENTIFIER", b"_COMM", b"_PID"}
_FIELD_NAME = re.compile(rb"[A-Z_][A-Z0-9_]{0,63}\n")
_HEADING = re.compile(rb"\S+ (\d{4}-\d\d-\d\d \d\d:\d\d:\d\d)\.\d{6} (\S+) \[s=")
_VERBOSE_FIELD = re.compile(rb" {4}([A-Z0-9_]{1,64})=")
_PRETTY_FIELD = re.compile(rb'\s{1,16}"(\w{1,64})" ?: ')


def in_short_form(source: Input, entries: Callable[[BinaryIO, str], Entries]) -> Input:
    numbers = array("Q")
    chunks = with_line_feeds(as_utf8(source.chunks()))
    stream = io.BufferedReader(RawStream(source.rewritten(chunks).read))

    def lines() -> Iterator[bytes]:
        for number, line in entries(stream, source.name):
            if line:
                numbers.append(number)
                yield line.replace("\r", " ").replace("\n", " ").encode("utf-8", "replace") + b"\n"

    short = source.rewritten(lines())
    short.line_numbers = numbers
    return short


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line past the limit, only the start. On a terminal, journalctl colours the fields of a message."""
    for line in iter(partial(stream.readline, limits.LINE_BYTES), b""):
        rest = line
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(limits.LINE_BYTES)
        yield without_colours(line)


def exported(stream: BinaryIO, name: str) -> Entries:
    """A value that is not plain text follows its name's line: its length in 64 bits, its bytes, and a line end."""
    entry: dict[str, str] = {}
    number = at = 0
    for line in _lines(stream):
        number += 1
        key, is_text, value = line.rstrip().partition(b"=")
        at = number if key == b"MESSAGE" else at
        if not is_text and _FIELD_NAME.fullmatch(line):
            field = _binary_field(stream)
            if field is None:
                raise Damaged(name, f"The binary field at line {number} is cut short, so the rest was not read.")
            value, number = field[0], number + field[1]
        if key in _FIELDS:
            entry[key.decode()] = value.decode("utf-8", "replace")
        elif not key:
            yield at, journal_line(entry)
            entry = {}
    yield at, journal_line(entry)


def _binary_field(stream: BinaryIO) -> tuple[bytes, int] | None:
    """The start of its value, and how many line ends it holds. A core dump can be such a field."""
    length = stream.read(8)
    missing, line_ends, start = int.from_bytes(length, "little"), length.count(b"\n") + 1, b""
    while missing and (part := stream.read(min(missing, limits.LINE_BYTES))):
        missing, line_ends, start = missing - len(part), line_ends + part.count(b"\n"), start or part
    return (start, line_ends) if stream.read(1) == b"\n" else None


def verbose(stream: BinaryIO, _name: str) -> Entries:
    """Its times are local, under a zone's name that cannot be looked up, so only UTC is kept as a zone."""
    entry: dict[str, str] = {}
    message: list[bytes] = []
    at, key, zone = 0, b"", ""

    def short() -> str | None:
        text = b" ".join(message).decode("utf-8", "replace")
        line = journal_line(entry | {"MESSAGE": text}) if message else None
        return line and line.replace("Z", zone, 1)

    for number, line in enumerate(_lines(stream), 1):
        if heading := _HEADING.match(line):
            yield at, short()
            entry, message, key, zone = {}, [], b"", "Z" if heading[2] == b"UTC" else ""
            with suppress(ValueError):
                seconds = datetime.fromisoformat(f"{heading[1].decode()}+00:00").timestamp()
                entry["__REALTIME_TIMESTAMP"] = f"{int(seconds)}000000"
        elif field := _VERBOSE_FIELD.match(line):
            key, value = field[1], line[field.end() :].rstrip()
            if key == b"MESSAGE":
                at, message = number, [value]
            elif key in _FIELDS:
                entry[key.decode()] = value.decode("utf-8", "replace")
        elif key == b"MESSAGE" and line.startswith(b" "):
            message.append(line.strip())
    yield at, short()


def pretty(stream: BinaryIO, _name: str) -> Entries:
    """Also what `jq` makes of `-o json`. A message that is not plain text is an array of bytes, one to a line."""
    entry: dict[str, Any] = {}
    value: list[bytes] = []
    at, key = 0, b""
    for number, line in enumerate(_lines(stream), 1):
        field, ends_entry = _PRETTY_FIELD.match(line), line.strip() in (b"}", b"},")
        if (field or ends_entry) and key in _FIELDS:
            entry[key.decode()] = _json_value(b"".join(value))
        if field:
            key, value = field[1], [line[field.end() :]]
            at = number if key == b"MESSAGE" else at
        elif ends_entry:
            yield at, journal_line(entry)
            entry, key = {}, b""
        elif key == b"MESSAGE":
            value.append(line.strip())


def _json_value(raw: bytes) -> Any:
    text = raw.decode("utf-8", "replace").rstrip().removesuffix(",")
    try:
        value = json.loads(text)
        return bytes(value).decode("utf-8", "replace") if isinstance(value, list) else value
    except (ValueError, TypeError, RecursionError):
        return text
