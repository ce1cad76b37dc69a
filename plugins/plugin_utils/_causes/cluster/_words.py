# SPDX-License-Identifier: GPL-3.0-or-later
"""Operators' messages and oc's commands, made fit for a finding."""

from __future__ import annotations

import re
import shlex


def gist(message: str, most: int = 300) -> str:
    """On one line. A long message loses its middle, because Go puts the innermost reason at the end."""
    text = re.sub(r"(sha256:[0-9a-f]{8})[0-9a-f]{56}", r"\1...", " ".join(message.split())).rstrip(".")
    if len(text) <= most:
        return text
    head, tail = text[: most * 2 // 5], text[-(most * 3 // 5) :]
    return f"{head.rpartition(' ')[0] or head} ... {tail.partition(' ')[2] or tail}"


def oc(*words: str) -> str:
    return f"`{shlex.join(['oc', *words])}`"
