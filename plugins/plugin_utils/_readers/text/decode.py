# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns bytes in any usual encoding into UTF-8, in blocks of whole lines."""

from __future__ import annotations

import codecs
from collections.abc import Callable, Iterable, Iterator

from ....module_utils._errors import UnstuckError
from .. import limits

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_CONTROLS = bytes([*range(1, 7), *range(14, 27), *range(28, 32)])


def encoding_of(head: bytes) -> str:
    for mark, encoding in _MARKS:
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero in every other byte.
    sample = head[:4096]
    if b"\0" not in sample:
        return "utf-8-sig"
    even, odd, half = sample[::2].count(0), sample[1::2].count(0), len(sample) // 2
    if max(even, odd) > half * 0.6 and min(even, odd) < half * 0.05:
        return "utf-16-le" if odd > even else "utf-16-be"
    return "utf-8-sig"


def decode(content: bytes) -> str:
    """With LF line ends. Broken bytes become U+FFFD."""
    text = content.decode(encoding_of(content), "replace")
    return text.replace("\r\n", "\n") if "\n" in text else text.replace("\r", "\n")


def is_binary(head: bytes) -> bool:
    """Runs of zeros do not count: a crash or a log rotation leaves them in text files."""
    if encoding_of(head) != "utf-8-sig":
        return False
    content = head.replace(b"\0", b"")
    controls = len(content) - len(content.translate(None, _CONTROLS))
    return controls > 8 and controls > len(content) * 0.02


def as_utf8(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The first chunk decides the encoding."""
    chunks = iter(chunks)
    first = next(chunks, b"")
    encoding = encoding_of(first)
    if encoding == "utf-8-sig":
        yield first.removeprefix(codecs.BOM_UTF8)
        yield from chunks
        return
    decoder = codecs.getincrementaldecoder(encoding)("replace")
    yield decoder.decode(first).encode()
    for chunk in chunks:
        yield decoder.decode(chunk).encode()
    yield decoder.decode(b"", final=True).encode()


def with_line_feeds(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """Until a line feed has come, a CR ends a line."""
    has_line_feeds = False
    for chunk in chunks:
        has_line_feeds = has_line_feeds or b"\n" in chunk
        yield chunk if has_line_feeds else chunk.replace(b"\r", b"\n")


def blocks(chunks: Iterable[bytes], on_long_line: Callable[[int], None], longest: int = 0) -> Iterator[bytes]:
    """Whole lines, with no line end after the last. Of a line past `longest` or the limit, only the start is kept.

    `on_long_line` is told how many lines lie between those handed out and such a line.
    If `chunks` breaks off, all that came before is still handed out.
    """
    rest = line_end = b""
    held: list[bytes] = []  # the latest block, so that a last line without an end can stay with it
    damage: list[UnstuckError] = []
    for chunk in _until_damage(chunks, damage):
        line_end = line_end or (b"\n" if b"\n" in chunk else b"\r" if chunk.count(b"\r") > 2 else b"")
        text = chunk.replace(b"\r", b"\n") if line_end == b"\r" else chunk
        first_end = text.find(b"\n")
        tail_length = len(text) if first_end < 0 else first_end
        room = (longest or limits.LINE_BYTES) - len(rest)
        if tail_length > room:
            on_long_line(sum(block.count(b"\n") + 1 for block in held))
            text = text[:room] + text[tail_length:]
        if (end := text.rfind(b"\n")) >= 0:
            yield from held
            held, rest = [b"".join((rest, memoryview(text)[:end]))], text[end + 1 :]
        else:
            rest += text
    if last := [*held, rest] if rest else held:
        yield b"\n".join(last)
    if damage:
        raise damage[0]


def _until_damage(chunks: Iterable[bytes], damage: list[UnstuckError]) -> Iterator[bytes]:
    try:
        yield from chunks
    except UnstuckError as error:
        damage.append(error)
