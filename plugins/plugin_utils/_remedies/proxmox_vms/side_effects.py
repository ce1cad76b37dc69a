# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds what else in a configuration takes its value from a literal that is about to change."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from ..._readers.terraform.hcl.syntax import Attribute, Document
from ..._readers.terraform.hcl.types import is_known, plain
from ..._readers.terraform.instances import Body
from ..._readers.terraform.modules import Module
from ..._readers.terraform.wanted import PROXMOX_VMS

# The settings that the repair is about, in both providers, and the balloon's size, which follows the memory.
_EXPECTED = {"cpu", "cpu_type", "cpu.type", "memory", "memory.dedicated", "memory.floating", "balloon"}


def side_effect(before: Module, after: Module, document: Document, offset: int) -> str | None:
    """The place of an attribute that changes too, or that refers to the literal's name and cannot be worked out."""
    old, new = dict(_settings(before)), dict(_settings(after))
    names = re.findall(r'(?<![\w-])([\w-]+)"?\s*[=:](?!=)|variable\s+"([\w-]+)"', document.text[:offset])
    name = next((key or label for key, label in reversed(names) if key not in ("default", "type", "description")), "")
    reference = re.compile(rf'[."]{re.escape(name)}\b')
    for address, (attribute, value) in (old | new).items():
        source = attribute.document.text[attribute.value.start : attribute.value.end]
        differs = address not in old or address not in new or old[address][1] != value
        if differs or (name and not is_known(value) and reference.search(source)):
            quote = attribute.document.quote(attribute.start, attribute.value.end)
            return f"{address} ({quote.source}, line {quote.line})"
    return None


def _settings(root: Module) -> Iterator[tuple[str, tuple[Attribute, Any]]]:
    for module, _ in root.tree():
        for body, _is_certain in module.resources(bool):
            for path, attribute, value in _attributes(body, ""):
                if not (body.block.labels[0] in PROXMOX_VMS and path in _EXPECTED):
                    yield f"{body.address}.{path}", (attribute, value)


def _attributes(body: Body, prefix: str) -> Iterator[tuple[str, Attribute, Any]]:
    for name in body:
        if name in body.block.attributes:
            yield prefix + name, body.block.attributes[name], plain(body[name])
        elif isinstance(body[name], list):
            for index, nested in enumerate(body[name]):
                yield from _attributes(nested, f"{prefix}{name}{f'[{index}]' if index else ''}.")
