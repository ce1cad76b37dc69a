# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes one line into the text that signatures see, and cuts long ones for quoting."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from datetime import datetime, timezone
from functools import lru_cache
from typing import Any

from ....module_utils._secrets import redact
from .mend import PLAIN

# Several backslashes, since JSON is often logged inside JSON.
_ESCAPE = re.compile(r"""\\{1,8}(?:u([0-9a-fA-F]{4})|(["'/])|r\\{1,8}n|[nrt])""")
_WINDOWS_PATH = re.compile(r"\b[A-Z]:\\[A-Za-z]")
_DOUBLED_QUOTE = re.compile(r"(?<=\w)''|''(?=\w)")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]")
_JSON_STARTS = ("{", "\x1e{", "data: {")  # journalctl's json, json-seq and json-sse
_LONGEST_WORD = 130
_redacted = lru_cache(1)(redact)  # one line is often quoted for several signatures


def clean(raw: bytes) -> str:
    line = raw.decode("utf-8", "replace")
    if line.startswith(_JSON_STARTS) and '"MESSAGE"' in line:
        line = _journal_entry(line[line.index("{") :]) or line
    if "\\" in line and ('"' in line or not _WINDOWS_PATH.search(line)):
        line = _ESCAPE.sub(_unescaped, line)
    if "''" in line:
        line = _DOUBLED_QUOTE.sub("'", line)
    return (line if line.isprintable() else _CONTROL.sub(" ", line)).rstrip()


def excerpt(line: str, length: int, around: str = "") -> str:
    """Secrets go first: a cut could part one from the name that gives it away.

    No word is cut, since half of a value that proves to be secret elsewhere would not be recognised.
    """
    if len(line) <= length:
        return line
    line = _redacted(line)
    position = max(line.find(around[:60]), 0)
    start = max(0, min(position - length // 4, len(line) - length))
    end = _word_start(line, start + length)
    if start <= length // 6:
        return line[:end] + (" …" if end < len(line) else "")
    lead = line[: _word_start(line, length // 6)]  # the time, the host, the program
    start = max(_word_start(line, start), len(lead))
    return lead + (" … " if start > len(lead) else "") + line[start:end] + (" …" if end < len(line) else "")


def _word_start(line: str, position: int) -> int:
    """`position`, or the space or quote shortly before it."""
    if position >= len(line):
        return len(line)
    found = max(line.rfind(mark, max(0, position - _LONGEST_WORD), position + 1) for mark in ' "')
    return found if found >= 0 else position


def _unescaped(match: re.Match[str]) -> str:
    if match[1]:
        character = chr(int(match[1], 16))
        return PLAIN.get(character, character)
    return match[2] or " "


def _journal_entry(line: str) -> str | None:
    try:
        return journal_line(json.loads(line))
    except (ValueError, RecursionError):
        return None


def journal_line(entry: Mapping[str, Any]) -> str | None:
    """An entry's fields, as `journalctl -o short-iso` shows them."""
    try:
        time = datetime.fromtimestamp(int(entry["__REALTIME_TIMESTAMP"]) // 10**6, timezone.utc)
        program = entry.get("SYSLOG_IDENTIFIER") or entry.get("_COMM") or "unknown"
        process = f"[{entry['_PID']}]" if "_PID" in entry else ""
        return f"{time:%Y-%m-%dT%H:%M:%SZ} {entry.get('_HOSTNAME', 'localhost')} {program}{process}: {entry['MESSAGE']}"
    except (ValueError, KeyError, TypeError, OverflowError, OSError):
        return None
