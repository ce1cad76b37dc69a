# SPDX-License-Identifier: GPL-3.0-or-later
"""The errors near the end of a log, for a report in which no rule matched."""

from __future__ import annotations

import re

from ..._model.evidence import LastError
from .clean import clean, excerpt
from .playbook import Playbook

LINES_SEARCHED = 300
PER_SOURCE = 3
LENGTH = 400

_WORDS = rb"error|fatal|failed|failure|panic|unreachable|denied|refused|timed out|unable to|cannot"
_ERROR = re.compile(rb"(?i:\b(?:" + _WORDS + rb")\b(?![=:] ?(?:0|false)))|\b[EF]\d{4} \d\d:")
# For lower case. Together they take far less time, since each starts with fixed bytes.
_HINTS = [re.compile(hint) for hint in (*(word + rb"\b" for word in _WORDS.split(b"|")), rb":(?<=[ef]\d{4} \d\d:)")]
_MILD = re.compile(rb'\blevel"?[=:]"?(?:debug|info|warn)|\b[IW]\d{4} \d\d:')


def last_errors(source: str, lines: list[bytes], first_number: int, playbook: Playbook) -> list[LastError]:
    """`lines` is the block that `playbook` followed last."""
    end = b"\n".join(line[:2000] for line in lines[-LINES_SEARCHED:]).lower()
    if not any(hint.search(end) for hint in _HINTS):
        return []
    found: dict[bytes, LastError] = {}
    for index in reversed(range(max(0, len(lines) - LINES_SEARCHED), len(lines))):
        error = _ERROR.search(lines[index], 0, 2000)
        if error and not _MILD.search(lines[index], 0, 300) and not playbook.result_at(index).ignored:
            text = excerpt(clean(lines[index]), LENGTH, error[0].decode())
            found.setdefault(lines[index].translate(None, b"0123456789"), LastError(source, first_number + index, text))
            if len(found) == PER_SOURCE:
                break
    return list(reversed(found.values()))
