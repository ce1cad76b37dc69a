# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds objects in `-o yaml` and `-o json` output, also between the prompts of a pasted terminal."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from ....module_utils._kube.trim import SHAPES, is_wanted, trimmed
from ..._model.evidence import Evidence
from ..text.mend import mend
from .facts import Cluster, Json
from .kube_yaml import Loader

# Each file of a bundle holds one kind, and the rules need them together.
_BUNDLE = re.compile(r"(.*?)(?:^|[/!])(?:namespaces/[^/]+/|cluster-scoped-resources/|resources/[^/]+\.json$)")
_JSON_START = re.compile(r'^\{\s*"(?:apiVersion|kind|items|metadata|spec|status)"', re.MULTILINE)
_YAML_START = re.compile(r"^( {0,4})(?:apiVersion|kind): ", re.MULTILINE)
_TOP_KEY = re.compile(r"([a-z][A-Za-z]*):(?: |$)")
_MANAGED_FIELDS = re.compile(r"^( +)managedFields:\n(?:\1[- ] .*\n)+", re.MULTILINE)

Found = Iterator[tuple[int, Any]]  # a line, and the object there or None for one that cannot be parsed


def read_dump(source: str, text: str, evidence: Evidence) -> None:
    text = mend(text.encode("utf-8", "replace")).decode("utf-8", "replace")
    objects: dict[str, list[Json]] = {}
    broken = []
    for line, item in (*_in_json(text), *_in_yaml(text)):
        if item is None:
            broken.append(line)
        else:
            objects.setdefault(item.pop("kind"), []).append(item | {"origin": (source, line)})
    if broken:
        more = f", as are {len(broken) - 1} more" if len(broken) > 1 else ""
        evidence.skip(source, f"The object at line {broken[0]} is cut short or damaged{more}; it was read as text.")
    if objects:
        _add(bundle[1] or "." if (bundle := _BUNDLE.match(source)) else source, objects, evidence)


def _add(name: str, objects: dict[str, list[Json]], evidence: Evidence) -> None:
    for cluster in evidence.of(Cluster):
        if cluster.source == name and isinstance(cluster.objects, dict):
            for kind, items in objects.items():
                cluster.objects.setdefault(kind, []).extend(items)
            return
    evidence.add(Cluster(name, False, objects))


def _kept(line: int, item: Any, list_kind: Any = None) -> Found:
    """The items of the API's own lists, as in `kubectl cluster-info dump`, do not name their kind."""
    if not isinstance(item, dict):
        return
    kind = str(item.get("kind") or str(list_kind).removesuffix("List"))
    if kind not in SHAPES or not is_wanted(kind, item):
        return
    if kind in ("Service", "Event") and item.get("apiVersion", "v1") != "v1":
        return
    kept = trimmed(kind, item)
    # Without any mark of a server, it is a manifest pasted beside the dump.
    is_served = kept["status"] or {"uid", "creationTimestamp"} & kept["metadata"].keys()
    if kept["metadata"]["name"] and is_served and (kind != "ConfigMap" or kept["metadata"]["name"] == "bootstrap"):
        yield line, kept | {"kind": kind}


def _in_json(text: str) -> Found:
    position, counted, line = 0, 0, 1
    while start := _JSON_START.search(text, position):
        line, counted = line + text.count("\n", counted, start.start()), start.start()
        try:
            document, position = json.JSONDecoder().raw_decode(text, start.start())
        except (ValueError, RecursionError):
            position = start.end()
            yield line, None
            continue
        yield from _kept(line, document)
        for item in document["items"] if isinstance(document.get("items"), list) else ():
            for _line, kept in _kept(line, item, document.get("kind")):
                # The decoder keeps no positions. A UID comes back in other objects only as an owner's.
                at = text.find(f'"{kept["metadata"]["uid"]}"', counted, position) if "uid" in kept["metadata"] else -1
                if at >= 0:
                    line, counted = line + text.count("\n", counted, at), at
                yield line, kept


def _in_yaml(text: str) -> Found:
    lines, index = text.split("\n"), 0
    while index < len(lines):
        if start := _YAML_START.match(lines[index]):
            block = _block(lines, index, start[1])
            yield from _in_block(block, index + 1)
            index += len(block)
        else:
            index += 1


def _block(lines: list[str], start: int, margin: str) -> list[str]:
    """One document, without its margin. It ends at a line that is no YAML, or where a key comes a second time."""
    block, keys = [], set()
    for index in range(start, len(lines)):
        line = lines[index].removeprefix(margin)
        if key := _TOP_KEY.match(line):
            if key[1] in keys or (key[1] == "apiVersion" and "metadata" in keys):
                break
            keys.add(key[1])
        elif line.strip() and not line.startswith((" ", "- ")):
            break
        block.append(line)
    return block


def _in_block(block: list[str], first_line: int) -> Found:
    """A list is parsed item by item: that bounds the memory, and damage costs only one object."""
    if "items:" not in block:
        yield from _parsed(block, first_line)
        return
    kind = next((line.removeprefix("kind:").strip() for line in block if line.startswith("kind:")), None)
    first = block.index("items:") + 1
    end = next((index for index in range(first, len(block)) if _TOP_KEY.match(block[index])), len(block))
    dash = block[first].partition("- ")[0] + "- " if first < end else ""
    starts = [index for index in range(first, end) if block[index].startswith(dash)]
    for start, stop in zip(starts, [*starts[1:], end], strict=False):
        yield from _parsed([line[len(dash) :] for line in block[start:stop]], first_line + start, kind)


def _parsed(lines: list[str], line: int, list_kind: str | None = None) -> Found:
    kind = next((text.removeprefix("kind:").strip(" \"'") for text in lines if text.startswith("kind:")), None)
    if kind and kind not in SHAPES:
        return
    # Events are the longest lists of a must-gather, and few of them are warnings.
    if "Event" in (kind, list_kind and list_kind.removesuffix("List")) and not any("Warning" in text for text in lines):
        return
    try:
        item = yaml.load(_MANAGED_FIELDS.sub("", "\n".join(lines) + "\n"), Loader)
    except (yaml.YAMLError, ValueError, TypeError, RecursionError):
        yield line, None
    else:
        yield from _kept(line, item, list_kind)
