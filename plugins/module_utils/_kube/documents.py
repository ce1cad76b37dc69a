# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the objects in a stream of YAML or JSON, where one bad document must not hide the others."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from .._errors import require

_NULL = "tag:yaml.org,2002:null"
_SEPARATOR = re.compile(r"^---(?=\s|$)", re.MULTILINE)


def objects_in(text: str, wanted: re.Pattern[str]) -> Iterator[tuple[int, dict[str, Any] | None]]:
    """The line and content of each object, or None for a document that cannot be parsed.

    Only documents in which `wanted` is found are parsed. Every scalar of YAML but null comes as text.
    """
    line = 1
    for document in _SEPARATOR.split(text):
        if wanted.search(document):
            yield from _in_document(document, line)
        line += document.count("\n")


def _in_document(document: str, line: int) -> Iterator[tuple[int, dict[str, Any] | None]]:
    yaml = require("yaml", package="PyYAML", purpose="Reading Helm's release records")
    try:
        value, node = _parsed(document, yaml)
    except (yaml.YAMLError, RecursionError):
        yield line + document[: len(document) - len(document.lstrip())].count("\n"), None
        return
    inherited = {}
    if isinstance(value, dict):
        kind = str(value.get("kind"))
        key = "items" if kind.endswith("List") else "objects" if kind == "Template" else None
        if not isinstance(value.get(key), list):
            yield line + (node.start_mark.line if node else 0), value
            return
        inherited = {"apiVersion": value.get("apiVersion"), "kind": kind[: -len("List")]} if key == "items" else {}
        value, node = value[key], node and {name.value: inner for name, inner in node.value}[key]
    for index, item in enumerate(value if isinstance(value, list) else ()):
        if isinstance(item, dict):
            yield line + (node.value[index].start_mark.line if node else 0), {**inherited, **item}


def _parsed(document: str, yaml: Any) -> tuple[Any, Any]:
    """The value, and for YAML its node, which knows the lines."""
    with suppress(ValueError):
        return json.loads(document), None
    loader = _loader(yaml)(document)
    try:
        node = loader.get_single_node()
        return node and loader.construct_document(node), node
    finally:
        loader.dispose()


@cache
def _loader(yaml: Any) -> Any:
    """Unlike the safe loader, it fails on no tag and no odd date, which Kubernetes would accept."""
    loader: Any = type("Loader", (getattr(yaml, "CBaseLoader", yaml.BaseLoader),), {})
    loader.add_implicit_resolver(_NULL, re.compile("(?:~|null|)$"), ["~", "n", ""])
    loader.add_constructor(_NULL, lambda _loader, _node: None)
    return loader
