# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads one YAML document of a dump. A list is parsed item by item: that bounds the memory, and damage costs one."""

from __future__ import annotations

import re
from collections.abc import Iterator

import yaml

from ....module_utils._kube.trim import SHAPES, read_fields
from .dump_items import DAMAGED, FIRST_KEYS, Item
from .lean_yaml import load
from .window import Window

START = rf"(?P<margin> {{0,4}})(?:(?:apiVersion|kind): |- (?:{FIRST_KEYS}):\s)|(?:items|metadata):\n"

_DASH = re.compile(r"(?: *\n)*(?=( *)- )")
_MANAGED_FIELDS = re.compile(r"\n( +)managedFields:(?:\n\1[- ] .*)+(?=\n)")
# These make up most of a pod's spec. No rule reads them, and to cut them out is far quicker than to parse them.
UNREAD_IN_A_POD = ("env", "volumeMounts", "securityContext", "tolerations", "projected", "configMap", "secret")
_UNREAD = re.compile(rf"(\n( +)(- )?(?:{'|'.join(UNREAD_IN_A_POD)}):)(?:\n+\2(?(3)  )[- ] .*)+")
_SPEC = re.compile(r"\nspec:(?:\n+ .*)+")
_ANCHOR = re.compile(r"&(?<=[-:] &)\w")
_KIND = re.compile(r"\nkind:(.*)")


def read_yaml(window: Window, margin: str) -> Iterator[Item]:
    if window.match(_DASH):
        yield from (_parsed(line, text) for line, text in _elements(window))
    else:
        yield from _mapping(window, margin)


def _mapping(window: Window, margin: str) -> Iterator[Item]:
    """It ends at a line that is no YAML, or where a key comes a second time."""
    top_key = re.compile(rf"(?:{margin})?([a-z][A-Za-z]*):(?: *(\n)| |\Z)")
    entry_end = re.compile(rf"\n(?!{margin}(?: |- )|[ \t]*\n)")
    first_line, is_list = window.line, False
    entries: dict[str, str] = {}
    unnamed: list[tuple[int, str]] = []  # they wait for the list's kind
    while (key := window.match(top_key)) and key[1] not in entries:
        if key[1] == "apiVersion" and "metadata" in entries and "kind" in entries:
            break
        if key[1] != "items" or not key[2]:
            entries[key[1]] = window.take_through(entry_end).removeprefix(margin).replace(f"\n{margin}", "\n")
            continue
        window.take(key.end())
        entries["items"], is_list = "", True
        list_kind = _kind_in(entries.get("kind", ""))
        for line, text in _elements(window):
            if list_kind or _kind_in(text):
                yield _parsed(line, text, list_kind)
            else:
                unnamed.append((line, text))
    if is_list:
        yield from (_parsed(line, text, _kind_in(entries.get("kind", ""))) for line, text in unnamed)
    else:
        yield _parsed(first_line, "".join(entries.values()))


def _elements(window: Window) -> Iterator[tuple[int, str]]:
    """The line of each, and its text without the dash and the indentation."""
    if not (first := window.skip(_DASH)):
        return
    indent = f"\n{first[1]}  "
    dash, end = re.compile(f"{first[1]}- "), re.compile(rf"\n(?!{first[1]} |[ \t]*\n)")
    while window.skip(dash):
        yield window.line, window.take_through(end).replace(indent, "\n")


def _kind_in(text: str) -> str | None:
    found = _KIND.search(f"\n{text}")
    return found[1].strip(" \"'") if found else None


def _parsed(line: int, text: str, list_kind: str | None = None) -> Item:
    kind = _kind_in(text) or (list_kind or "").removesuffix("List")
    # Events are the longest lists of a must-gather, and few of them are warnings.
    if (kind and kind.removesuffix("List") not in ("", *SHAPES)) or (kind == "Event" and "Warning" not in text):
        return Item(line, None)
    text = text if text.endswith("\n") else f"{text}\n"
    text = _MANAGED_FIELDS.sub("", text) if "managedFields:" in text else text
    if kind == "Pod" and not _ANCHOR.search(text):  # an alias elsewhere may need what is cut
        text = _SPEC.sub(lambda spec: _UNREAD.sub(r"\1", spec[0]), text, 1)
    try:
        return Item(line, load(text, read_fields(kind) if kind in SHAPES else None), list_kind)
    except (yaml.YAMLError, ValueError, TypeError, RecursionError):
        return Item(line, DAMAGED)
