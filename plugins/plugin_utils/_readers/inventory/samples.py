# SPDX-License-Identifier: GPL-3.0-or-later
"""Kubespray's guide has people copy its sample inventory, which then stays in the folder without a host."""

from __future__ import annotations

import re
from pathlib import Path

from ..text.decode import decode
from .recognise import syntax_of

_COMMENT_IN_A_GROUP = re.compile(r"^\[[\w-]+\]\s*\n[#;]", re.MULTILINE)


def unused_samples(inventories: list[list[str]], *, is_named: bool) -> list[list[str]]:
    """Among those of one folder. One that a template wrote without hosts has no comments in their place."""
    texts = ["\n".join(decode(Path(source).read_bytes()) for source in sources) for sources in inventories]
    blank = [(sources, text) for sources, text in zip(inventories, texts, strict=True) if _is_blank(text)]
    has_another = len(blank) < len(inventories)
    return [sources for sources, text in blank if has_another or (not is_named and is_untouched_sample(text))]


def is_untouched_sample(text: str) -> bool:
    return bool(_COMMENT_IN_A_GROUP.search(text)) and _is_blank(text)


def _is_blank(text: str) -> bool:
    if syntax_of(text) != "ini":
        return False
    lists_hosts = True
    for line in map(str.strip, text.splitlines()):
        if line.startswith("["):
            lists_hosts = ":" not in line
        elif lists_hosts and line and not line.startswith(("#", ";")):
            return False
    return True
