# SPDX-License-Identifier: GPL-3.0-or-later
"""kubeadm: the phase that failed, and the list of preflight errors."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from .records import Record
from .stop import Stop, stop_of

_PHASE = re.compile(r"error execution phase (?P<phase>[\w/-]+): ?|\[(?P<old>[\w/-]+)\] FATAL: ")
_PREFLIGHT = re.compile(r"\[preflight\] Some fatal errors occurred:?|^\[ERROR [\w./:-]+\]")
_ADVICE = re.compile(
    r"\[preflight\] (?:If you know what you are doing|Some fatal errors occurred:?)(?:, you(?: can [^`]*`[^`]*`|.*))?"
    r"|preflight checks failed|^error: ?"
)
# The list of guesses that kubeadm prints whatever happened.
_GUESSES = re.compile(r"This error is likely caused by:.*|Additionally, a control plane component may have crashed.*")
_KUBELET = re.compile(
    r"\[(?:kubelet|api|control-plane)-check\] .*(?:failed|not healthy|isn't running)|Unfortunately, an"
)
_RESTARTS = re.compile(r"\[init\] Using Kubernetes version|\[preflight\] Running pre-flight checks")
_SUCCESS = re.compile(r"has initialized successfully|This node has joined the cluster|\[upgrade\S{0,40}\] SUCCESS")


def stops(records: Sequence[Record]) -> Iterator[Stop]:
    run: list[Record] = []
    found = []
    for record in records:
        if record.level == "prompt" or _RESTARTS.match(record.text):
            found += _stop(run)
            run = []
        elif record.level not in ("warning", "info"):
            run.append(record)
    yield from (*found, *_stop(run))


def since_success(records: Sequence[Record]) -> Sequence[Record]:
    passed = (index + 1 for index, record in enumerate(records) if _SUCCESS.search(record.text))
    return records[max(passed, default=0) :]


def _stop(run: list[Record]) -> list[Stop]:
    marks = [index for index, one in enumerate(run) if _PHASE.search(one.text) or _PREFLIGHT.search(one.text)]
    if not marks:
        return []
    end = marks[-1] + 1
    while end < len(run) and run[end].line <= run[end - 1].last_line + 1 and run[end].program == run[end - 1].program:
        end += 1
    checks = {record.text: record for record in run[: marks[0]] if _KUBELET.match(record.text)}
    own = [*sorted(checks.values(), key=lambda record: record.line), *run[marks[0] : end]]
    phase = next((found for record in own if (found := _PHASE.search(record.text))), None)
    texts = [_GUESSES.sub("", record.text).strip() for record in own]
    told = [_ADVICE.sub("", _PHASE.sub("", text)) for text in (*texts[len(checks) :], *texts[: len(checks)])]
    step = f"kubeadm phase {phase['phase'] or phase['old'] if phase else 'preflight'}"
    stop = stop_of(own, " ".join(dict.fromkeys(told)).strip(), step)
    return [replace(stop, text=" ".join(texts))]
