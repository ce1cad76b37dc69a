# SPDX-License-Identifier: GPL-3.0-or-later
"""An error that a program keeps repeating up to the end of its log. One that only its start brought has stopped."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from .records import Record, record_of, seconds_between
from .stop import Stop, stop_of

TIMES = 5
SECONDS = 60
TIMES_IN_A_FLOOD = 100  # so many fill the kept lines in less than a minute
MAX_KINDS = 5

_VARYING = b"0123456789abcdef "
_KLOG_ERROR = re.compile(rb"E(?<!\wE)\d{4} ")
_IGNORED = re.compile(r"[,.;] [Ii]gnoring\b(?! \w)")  # as the kubelet says on any worker, of its folder of manifests
_ERROR_WORDS = (b"error", b"fail", b"refused", b"denied", b"unable")


def stops(tail: list[bytes], first_number: int) -> Iterator[Stop]:
    text = b"\n".join(tail)
    if not _has_error(text):
        return
    shapes = text.translate(None, _VARYING).split(b"\n")
    last_of = dict(zip(shapes, range(len(shapes)), strict=True))
    if len(last_of) > len(shapes) - TIMES + 1:
        return  # no shape comes often enough
    often = (shape for shape, times in Counter(shapes).most_common(8 * MAX_KINDS) if times >= TIMES)
    for shape in [shape for shape in often if _has_error(tail[last_of[shape]][:1000])][:MAX_KINDS]:
        places = [index for index, one in enumerate(shapes) if one == shape]
        if len(tail) - places[-1] > 2 * max(b - a for a, b in pairwise(places)) + 2:
            continue
        first, last = (_record(tail, index, first_number) for index in (places[0], places[-1]))
        if _IGNORED.search(last.text):
            continue
        if last.is_error and last.is_logged and _goes_on(first, last, _end(tail, last), len(places)):
            yield stop_of([last], is_final=False)


def _has_error(text: bytes) -> bool:
    lowered = text.lower()
    return any(lowered.find(word) >= 0 for word in _ERROR_WORDS) or bool(_KLOG_ERROR.search(text))


def _record(tail: list[bytes], index: int, first_number: int = 0) -> Record:
    return record_of(first_number + index, tail[index][:16_000].decode("utf-8", "replace"))


def _end(tail: list[bytes], last: Record) -> Record:
    records = (_record(tail, index) for index in reversed(range(max(0, len(tail) - 5), len(tail))))
    return next((record for record in records if record.time), last)


def _goes_on(first: Record, last: Record, end: Record, times: int) -> bool:
    lasted, since = seconds_between(first, last), seconds_between(last, end)
    if lasted is None or since is None:
        return times >= 2 * TIMES
    return (lasted >= SECONDS or times >= TIMES_IN_A_FLOOD) and since <= 3 * lasted / (times - 1) + 1
