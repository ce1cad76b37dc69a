# SPDX-License-Identifier: GPL-3.0-or-later
"""Undoes, for a whole block, what would hide a message from the search. The number of lines never changes."""

from __future__ import annotations

import json
import re

from .signs import Sign

# The escape character as it is, and as JSON, `cat -v`, syslog and web pages show it.
_SPELLED_COLOUR = re.compile(
    rb"(?:\\{1,4}(?:u001[bB]|x1[bB]|033|e)|\^\[|#033|\xe2\x90\x9b|\xef\xbf\xbd)?\[[0-9;]{1,20}m"
)
_COLOUR = re.compile(rb"\x1b(?:\[[0-9;:?]*[ -/]*[@-~]|\][^\x07\x1b\n]{0,200}(?:\x07|\x1b\\)|[()][0-9A-Z]|[=>78MDc])?")
_BYTE_ARRAY = re.compile(rb'"MESSAGE" ?: ?\[([0-9, ]+)\]')
# What Terraform's provisioners, CI servers and mail put before every line. It would hide the layout of tables and YAML.
_PROVISIONER = re.compile(rb"^[^ \n]{1,300} \((?:local|remote)-exec\): ?", re.MULTILINE)
_CI_OR_MAIL = re.compile(rb"^(?:\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{7}Z|>)(?: |$)", re.MULTILINE)
_SPELLED_RESET, _PROVISIONED = Sign(b"[0m"), Sign(b"-exec):")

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


def mend(block: bytes) -> bytes:
    if b"\0" in block:
        block = block.replace(b"\0", b"")
    if b"\r" in block:
        block = block.replace(b"\r\n", b"\n").removesuffix(b"\r")
    if b"MESSAGE" in block[:4096]:
        block = _BYTE_ARRAY.sub(_as_string, block)
    if b"\x1b" in block:
        block = _COLOUR.sub(b"", block)
    elif _SPELLED_RESET.is_in(block):
        block = _SPELLED_COLOUR.sub(b"", block)
    if _PROVISIONED.is_in(block):
        block = _PROVISIONER.sub(b"", block)
    if _CI_OR_MAIL.search(block, 0, 4096):
        block = _CI_OR_MAIL.sub(b"", block)
    return block if block.isascii() else _plain_punctuation(block)


def _plain_punctuation(block: bytes) -> bytes:
    beyond_ascii = block.translate(None, bytes(range(128)))
    for fancy, plain in _PLAIN_BYTES:
        if fancy in beyond_ascii:
            block = block.replace(fancy, plain)
    return block


def _as_string(match: re.Match[bytes]) -> bytes:
    """`journalctl -o json` writes a message that has colour codes as an array of bytes."""
    message = bytes(int(number[:3]) % 256 for number in match[1].replace(b",", b" ").split())
    return b'"MESSAGE":' + json.dumps(_COLOUR.sub(b"", message).decode("utf-8", "replace")).encode()
