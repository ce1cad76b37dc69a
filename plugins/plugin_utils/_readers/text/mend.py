# SPDX-License-Identifier: GPL-3.0-or-later
"""Undoes, for a whole block, what would hide a message from the search. The number of lines never changes."""

from __future__ import annotations

import json
import re
from itertools import pairwise

from .prefixes import SAMPLE_BYTES, without_prefixes
from .signs import Sign

# The escape character as it is, and as JSON, `cat -v`, syslog and web pages show it.
_SPELLED_COLOUR = re.compile(
    rb"(?:\\{1,4}(?:u001[bB]|x1[bB]|033|e)|\^\[|#033|\xe2\x90\x9b|\xef\xbf\xbd)?\[[0-9;]{1,20}m"
)
_COLOUR = re.compile(rb"\x1b(?:\[[0-9;:?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,200}(?:\x07|\x1b\\)|[()][0-9A-Z]|[=>78MDc])?")
_BYTE_ARRAY = re.compile(rb'"MESSAGE" ?: ?\[([0-9, ]+)\]')
_SPELLED_RESET = Sign(b"[0m")
_NARROWEST_TERMINAL = 60

PLAIN = {
    **dict.fromkeys("\u2018\u2019\u201a\u201b\u2032", "'"),
    **dict.fromkeys("\u201c\u201d\u201e\u201f\u2033\u00ab\u00bb", '"'),
    **dict.fromkeys("\u00a0\u202f\u2009", " "),
    **dict.fromkeys("‐‑–−", "-"),
    **dict.fromkeys("\u200b\ufeff", ""),
    "—": "--",
    "…": "...",
}
_PLAIN_BYTES = [(fancy.encode(), plain.encode()) for fancy, plain in PLAIN.items()]
# One byte of each, which is found many times as fast as two. The first of two bytes is also that of µ, in Go's times.
_TELLING_BYTES = {fancy[0] if len(fancy) > 2 else fancy[1] for fancy, _ in _PLAIN_BYTES}


def mend(block: bytes) -> bytes:
    if b"\0" in block:
        block = block.replace(b"\0", b"")
    if b"MESSAGE" in block[:4096]:
        block = _BYTE_ARRAY.sub(_as_string, block)
    if b"\x1b" not in block and _SPELLED_RESET.is_in(block):
        block = _SPELLED_COLOUR.sub(b"", block)
    block = as_printed(block)
    return block if block.isascii() else _plain_punctuation(block)


def as_printed(block: bytes) -> bytes:
    """Without what a terminal or a CI server added. No character of the text itself is changed."""
    if b"\r" in block:
        # A terminal adds a second CR to a line that had one.
        block = block.replace(b"\r\n", b"\n").replace(b"\r\n", b"\n").removesuffix(b"\r")
    block = without_colours(block)
    if _is_padded(block[: 4 * SAMPLE_BYTES]):
        block = b"\n".join(line.rstrip(b" ") for line in block.split(b"\n"))
    return without_prefixes(block)


def without_colours(text: bytes) -> bytes:
    return _COLOUR.sub(b"", text) if b"\x1b" in text else text


def _is_padded(sample: bytes) -> bool:
    """Lines that spaces fill to the terminal's edge would be taken for the pieces of one wrapped line."""
    if b"  \n" not in sample:
        return False
    lines = sample.decode("utf-8", "replace").strip("\n").split("\n")
    pairs = [(above, below) for above, below in pairwise(lines) if len(above) == len(below) >= _NARROWEST_TERMINAL]
    is_of_one_width = 0 < len(pairs) == len(lines) - 1
    return is_of_one_width or any(above.endswith("  ") and below.endswith("  ") for above, below in pairs)


def _plain_punctuation(block: bytes) -> bytes:
    if not any(byte in block for byte in _TELLING_BYTES):
        return block
    beyond_ascii = block.translate(None, bytes(range(128)))
    for fancy, plain in _PLAIN_BYTES:
        if fancy in beyond_ascii:
            block = block.replace(fancy, plain)
    return block


def _as_string(match: re.Match[bytes]) -> bytes:
    """`journalctl -o json` writes a message that has colour codes as an array of bytes."""
    message = bytes(int(number[:3]) % 256 for number in match[1].replace(b",", b" ").split())
    return b'"MESSAGE":' + json.dumps(_COLOUR.sub(b"", message).decode("utf-8", "replace")).encode()
