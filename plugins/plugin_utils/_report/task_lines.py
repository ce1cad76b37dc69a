# SPDX-License-Identifier: GPL-3.0-or-later
"""What the callback `brief` says about Ansible's tasks."""

from __future__ import annotations

import json
from collections.abc import Mapping
from pathlib import Path
from textwrap import indent
from typing import Any

from .printable import printable

MAX_OUTPUT_LINES = 20
MAX_HOSTS = 6

_PLAYBOOKS = Path(__file__).resolve().parents[3] / "playbooks"
_MESSAGES = ("msg", "reason", "censored")
_OUTPUTS = ("stdout", "stderr", "module_stdout", "module_stderr")


def is_own_file(place: str) -> bool:
    """`place` is `FILE:LINE`."""
    return Path(place.rpartition(":")[0]).resolve().parent == _PLAYBOOKS


def failure(heading: str, answer: Mapping[str, Any]) -> str:
    message = next((answer[key] for key in _MESSAGES if answer.get(key)), None)
    outputs = [f"{key}: {_tail(str(answer[key]))}" for key in _OUTPUTS if str(answer.get(key) or "").strip()]
    status = f" (exit status {answer['rc']})" if answer.get("rc") else ""
    first = _text(message or ("It printed this" if outputs else answer)) + status
    lines = printable("\n".join([f"{heading}: {first}", *outputs])).split("\n")
    return "\n   ".join(lines)


def debugged(place: str, answer: Mapping[str, Any]) -> str:
    text = printable(_text(answer.get("msg", answer)))
    return f"{place}:\n{indent(text, '   ')}" if "\n" in text else f"{place}: {text}"


def totals(counts_by_host: Mapping[str, Mapping[str, int]]) -> str:
    parts = []
    for key, words in (("changed", "Changed"), ("failures", "Failed"), ("unreachable", "Unreachable")):
        hosts = sorted(host for host, counts in counts_by_host.items() if counts[key])
        more = f" and {len(hosts) - MAX_HOSTS} more" if len(hosts) > MAX_HOSTS else ""
        parts.append(f"{words}: {', '.join(hosts[:MAX_HOSTS]) or 'none'}{more}.")
    return " ".join([f"Hosts: {len(counts_by_host)}.", *parts])


def _text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list) and value and all(isinstance(line, str) for line in value):
        return "\n".join(value)
    return json.dumps(value, indent=2, ensure_ascii=False, default=str)


def _tail(output: str) -> str:
    lines = printable(output).strip().split("\n")  # before the cut, which could take a key's first line
    cut = len(lines) - MAX_OUTPUT_LINES
    return "\n".join([f"[{cut} earlier lines; -v shows them]", *lines[cut:]] if cut > 0 else lines)
