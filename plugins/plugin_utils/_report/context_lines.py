# SPDX-License-Identifier: GPL-3.0-or-later
"""Keeps only the context that bears on a quoted line. What is not shown cannot leak."""

from __future__ import annotations

import re
from typing import Any

from .._model.signatures import Signature
from .._readers.text.stamps import is_prompt, journal_origin, starts_record

_TROUBLE = re.compile(
    r"(?i:(?<![\w-])(?:error|fatal|fail(?:ed|ure|s)?|panic|warn(?:ing)?|unreachable|denied|refused|timed out|unable to"
    r"|cannot)(?![\w=-]))|\b[EFW]\d{4} \d\d:"
)
_HEADING = re.compile(r"(?:TASK|RUNNING HANDLER) \[|[A-Z][A-Z-]+ {2,}[A-Z]|Filesystem  ")
_SETTING = re.compile(r"""[\s#+~-]*(?:export )?["']?[\w.-]{1,200}["']? *(?:=|:(?!\S))""")
_PART_OF_AN_ANSWER = re.compile(r"""\s|[│}]|[A-Z][\w ]{1,30}:(?:  |$)""")
_MESSAGE = re.compile(r"""\s*"?(?:msg|message|reason|stderr|assertion|evaluated_to)"?:""")


def with_needed_context(quotes: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """A line that is dropped between two that stay becomes empty, so that line numbers can still be counted."""
    quoted = {quote["text"] for quote in quotes}
    trimmed = []
    for quote in quotes:
        before = _needed(quote.get("before", [])[::-1], quote["text"], quoted)[::-1]
        after = _needed(quote.get("after", []), quote["text"], quoted)
        kept = quote | {"before": before, "after": after}
        trimmed.append({key: value for key, value in kept.items() if value != []})
    return trimmed


def _needed(outward: list[str], text: str, quoted: set[str]) -> list[str]:
    is_asked_for = len(outward) > Signature.after  # a rule that reads a whole answer or description
    lines = [line if line in quoted or _bears_on(text, line, is_asked_for) else "" for line in outward]
    while lines and not lines[-1]:
        lines.pop()
    return lines


def _bears_on(text: str, line: str, is_asked_for: bool) -> bool:
    if _HEADING.match(line) or _MESSAGE.match(line) or (is_asked_for and _PART_OF_AN_ANSWER.match(line)):
        return True
    origin = journal_origin(line)
    if origin[0]:
        return origin == journal_origin(text) or bool(_TROUBLE.search(line))
    if starts_record(line) and not is_prompt(line):
        return bool(_TROUBLE.search(line)) or (starts_record(text) and not journal_origin(text)[0])
    if _SETTING.match(line):
        return bool(_TROUBLE.match(line.lstrip()))
    return bool(_TROUBLE.search(line)) or (line.startswith("│") and text.startswith("│"))
