# SPDX-License-Identifier: GPL-3.0-or-later
"""Tells an inventory from its content. A log into which somebody pasted one is still a log."""

from __future__ import annotations

import re
from typing import Literal

Syntax = Literal["yaml", "ini"]

_GROUPS = r"all|etcd|kube[_-](?:control[_-]plane|master|node)|k8s[_-]cluster"
_YAML_GROUP = re.compile(rf"""(?m)(?:^|[{{,]\s*)["']?(?:{_GROUPS})["']?\s*:(?:\s|$|\{{)""")
_YAML_MEMBERS = re.compile(r"""\b(?:hosts|children)["']?\s*:""")
_YAML_START = re.compile(r"""\{|["']?[\w.-]+["']?\s*:(?:\s|$)""")
_INI_GROUP = re.compile(rf"(?m)^[ \t]*\[(?:{_GROUPS})(?::\w+)?\]?[ \t]*(?:[#;].*)?$|\S\s+ansible_host=")
_INI_LINE = re.compile(r"\[[\w:. -]{1,200}\]?\s*(?:[#;].*)?$|[\w.:\[\]-]+(?:\s*$|\s+#|\s+\w+=|\s*=)")
_OTHER = re.compile(r'(?m)^(?:TASK \[|PLAY |fatal: |apiVersion:|kind:|plugin:|[ \t]*"(?:_meta|terraform_version)":)')
_TEMPLATE = re.compile(r"(?m)^[^#\n]*?(?:%\{|^[ \t]*\{%|(?:^[ \t]*|[:=]\s*[\"']?)\$\{\s*[a-z])")
# A variable's value of several lines, which Ansible itself renders.
_JINJA_VALUE = re.compile(r"(?m)^( *)\w+: *[|>][-+]?\n(?=\1 +\{[{%])(?:\1 .*\n)+")


def syntax_of(text: str) -> Syntax | None:
    """For a file that is known to be meant as an inventory. None is a script or a plugin's configuration."""
    if text.startswith("#!") or re.search(r"""(?m)^["']?plugin["']?\s*:""", text):
        return None
    lines = _significant(text)
    return "yaml" if lines and _YAML_START.match(lines[0]) else "ini"


def is_inventory(head: str) -> bool:
    if not any(word in head for word in ("hosts", "children", "[kube", "[etcd", "[all", "ansible_host=")):
        return False
    head = "\n".join(line[:2000] for line in head.splitlines()) if head.count("\n") > 1 else head
    lines = _significant(head)
    if not lines or _OTHER.search(head) or not (syntax := syntax_of(head)):
        return False
    if syntax == "yaml":
        looks_right = bool(_YAML_GROUP.search(head) and _YAML_MEMBERS.search(head))
    else:
        fitting = sum(bool(_INI_LINE.match(line)) for line in lines)
        looks_right = bool(_INI_LINE.match(lines[0]) and fitting * 5 >= len(lines) * 4 and _INI_GROUP.search(head))
    return looks_right and not _TEMPLATE.search(_JINJA_VALUE.sub("", head))


def _significant(text: str) -> list[str]:
    lines = (line.strip() for line in text.removeprefix("\ufeff").splitlines())
    return [line for line in lines if line and not line.startswith(("#", ";", "---", "%YAML", "```", "//"))]
