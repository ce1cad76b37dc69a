# SPDX-License-Identifier: GPL-3.0-or-later
"""What the kubelet says of a manifest that is sound YAML and no valid Pod, and which line it means."""

from __future__ import annotations

import re
from datetime import datetime, timezone

from ..inventory.yaml_tree import Node

_PARSING = r"""(?P<path>/[^\s"]{1,500}): couldn't parse as pod\((?P<said>.*)\), please check"""
_VALIDATION = r'(?:config file \\"(?P<path>/[^\s"]+)\\": |manifest file" err=")invalid pod: \[?(?P<said>.*)'
_PATH = re.compile(r' path="(/[^"]+)"')
_FIELD = re.compile(r"\b(?:spec|metadata)(?:\.\w+|\[\d+\])+")
_LENGTH = 200
_CAUGHT_EMPTY = "is missing in 'null'"  # the kubelet read the file while it was being written


def refusals_since(changed: int, journal: str) -> dict[str, str]:
    """By path. The journal's times are in UTC. The kubelet repeats a refusal every 20 seconds."""
    since = f"{datetime.fromtimestamp(changed, timezone.utc):%Y-%m-%dT%H:%M:%S}"
    refusals = {}
    for line in journal.split("\n"):
        if " file.go:" in line and line[:19] >= since and _CAUGHT_EMPTY not in line:
            found, named = re.search(_PARSING, line) or re.search(_VALIDATION, line), _PATH.search(line)
            if found and (path := found["path"] or (named and named[1])):
                said = _PATH.sub("", found["said"]).replace('\\"', '"').removesuffix('"').removesuffix("]")
                refusals[path] = said[:_LENGTH]
    return refusals


def line_named(refusal: str, root: Node) -> int | None:
    """A message on a wrong type leaves out the places in lists, and then may fit several lines."""
    field = _FIELD.search(refusal)
    nodes = [root] if field else []
    for step in re.findall(r"\w+", field[0] if field else ""):
        if step.isdigit():
            nodes = [item for node in nodes for item in (node.items or [])[int(step) : int(step) + 1]]
        else:
            holders = [item for node in nodes for item in node.items or [node]]
            nodes = [pair.value for holder in holders for pair in holder.entries() if pair.key.text == step]
    return nodes[0].line if len(nodes) == 1 else None
