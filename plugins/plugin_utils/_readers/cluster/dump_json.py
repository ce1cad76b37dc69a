# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads one JSON document of a dump. A list is parsed item by item, which bounds the memory."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from .dump_items import DAMAGED, FIRST_KEYS, Item
from .facts import Json
from .window import Window

START = rf'(?:\[\s{{0,40}})?\{{\s{{0,40}}"(?:{FIRST_KEYS}|items|spec|status)"'

_OPENS_ARRAY, _CLOSES_ARRAY = re.compile(r"\[\s*"), re.compile(r"\s*\]")
_KEY = re.compile(r'[\s,]*"([^"\n]*)"\s*:\s*')
_CLOSES_OBJECT, _COMMA = re.compile(r"\s*\}"), re.compile(r"\s*,\s*")
_LONGEST_TOKEN = 40  # but for strings
_decode = json.JSONDecoder().raw_decode


class _BrokenOff(Exception):
    """The rest of the document cannot be read."""

    def __init__(self, line: int) -> None:
        self.line = line


def read_json(window: Window) -> Iterator[Item]:
    try:
        if window.skip(_OPENS_ARRAY):
            yield from (_item(line, text, value, None) for line, text, value in _elements(window))
        else:
            yield from _object(window)
    except _BrokenOff as damage:
        yield Item(damage.line, DAMAGED)


def _object(window: Window) -> Iterator[Item]:
    first_line, is_list = window.line, False
    document: Json = {}
    unnamed: list[tuple[int, str]] = []  # they wait for the list's kind, as text, which is smaller
    window.take(window.at + 1)
    try:
        while key := window.skip(_KEY):
            if key[1] != "items" or not window.skip(_OPENS_ARRAY):
                document[key[1]] = _value(window)[1]
                continue
            is_list = True
            for line, text, value in _elements(window):
                if isinstance(value, dict) and "kind" not in value and "kind" not in document:
                    unnamed.append((line, text))
                else:
                    yield _item(line, text, value, document.get("kind"))
        if not window.skip(_CLOSES_OBJECT):
            raise _BrokenOff(window.line)
    except _BrokenOff as damage:
        yield Item(damage.line if is_list else first_line, DAMAGED)
    else:
        yield Item(first_line, None if is_list else document)
    yield from (_item(line, text, json.loads(text), document.get("kind")) for line, text in unnamed)


def _elements(window: Window) -> Iterator[tuple[int, str, Any]]:
    """The line, text and value of each. Where each starts a line, damage costs only one."""
    while not window.skip(_CLOSES_ARRAY):
        line = window.line
        try:
            yield line, *_value(window)
        except _BrokenOff:
            if not _skip_element(window):
                raise
            yield line, "", DAMAGED
        if not window.skip(_COMMA) and not window.match(_CLOSES_ARRAY):
            raise _BrokenOff(window.line)


def _skip_element(window: Window) -> bool:
    """To its closing brace, or else to the next line that is not indented."""
    if not window.text.startswith("{\n", window.at):
        return False
    inside = window.match(re.compile(r"\{\n([ \t]*)"))
    depth = max(len(inside[1]) - 1, 0) if inside else 0
    window.take_through(re.compile(rf"\n(?=[ \t]{{0,{depth}}}\}}|\S)"))
    return bool(window.skip(_CLOSES_OBJECT))


def _value(window: Window) -> tuple[str, Any]:
    while True:
        try:
            value, end = _decode(window.text, window.at)
        except json.JSONDecodeError as error:
            is_cut = error.msg.startswith("Unterminated") or error.pos + _LONGEST_TOKEN > len(window.text)
            if not is_cut or not window.more():
                raise _BrokenOff(window.line) from None
        except (ValueError, RecursionError):
            raise _BrokenOff(window.line) from None
        else:
            return window.take(end), value


def _item(line: int, text: str, value: Any, list_kind: Any) -> Item:
    """Its line is that of its UID, which stands close to its name."""
    metadata = value.get("metadata") if isinstance(value, dict) else None
    if isinstance(metadata, dict) and "uid" in metadata:
        line += text.count("\n", 0, max(text.find(f'"{metadata["uid"]}"'), 0))
    return Item(line, value, list_kind)
