# SPDX-License-Identifier: GPL-3.0-or-later
"""Opens the forms in which a log is stored inside fields, and not line by line."""

from __future__ import annotations

import re

from ..._model.evidence import Evidence
from ..streams import Input

_START = 4096  # characters
_ABOVE = r"(?:[^\n{]{0,300}\n){0,3}?"  # a prompt, or journalctl's own heading
_AWX_OUTPUT = re.compile(_ABOVE + r'\{\s*"range": ?\{[^{}]*\},\s*"content": ?"')
_AWX_SORTED = re.compile(_ABOVE + r'\{\s*"content": ?"')  # as `jq --sort-keys` leaves it
_AWX_MARK = re.compile(r'",\s*"range": ?\{\s*"(?:absolute_end|end)"|PLAY \[')
_AWX_EVENTS = re.compile(_ABOVE + r'\{\s*"count": ?\d+,[^{]*"results": ?\[\s*\{[^{]*(?:_event"|"counter":)')
_EXPORT = re.compile(_ABOVE + r"__CURSOR=\S+ *\n__REALTIME_TIMESTAMP=\d")
_VERBOSE = re.compile(_ABOVE + r"\S{1,20} \d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d{6} \S+ \[s=[0-9a-f]{32};")
_PRETTY = re.compile(_ABOVE + r'(?:\[\s*)?\{ *\n(?:\s+"\w+" ?: .*\n)*?\s+"(?:__CURSOR|__REALTIME_TIMESTAMP)" ?: ')
_SIGNS = ('"content"', '"results"', "__CURSOR", "__REALTIME_TIMESTAMP", " [s=")


def opened(source: Input, evidence: Evidence) -> Input:
    start = source.head[:_START]
    may_open = any(line.startswith(("{", "[", "_")) or " [s=" in line for line in start.split("\n", 4)[:4])
    if not (may_open and any(sign in start for sign in _SIGNS)):
        return source
    from . import awx, journal

    is_sorted = _AWX_SORTED.match(start) and _AWX_MARK.search(source.head)
    if is_sorted or _AWX_OUTPUT.match(start) or _AWX_EVENTS.match(start):
        return awx.job_output(source, evidence)
    for form, entries in ((_EXPORT, journal.exported), (_VERBOSE, journal.verbose), (_PRETTY, journal.pretty)):
        if form.match(start):
            return journal.in_short_form(source, entries)
    return source
