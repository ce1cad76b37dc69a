# SPDX-License-Identifier: GPL-3.0-or-later
"""Collects the failed results of Ansible's output as it streams by, and tells that output from what surrounds it."""

from __future__ import annotations

import re
from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from ..playbook import Result
from ..stamps import is_prompt, journal_origin, time_of
from ..unwrap import JOINED
from .ansible_result import Told, fields_of, only_passes_on, told
from .records import Line
from .stop import Stop
from .words import shows_trouble

MAX_RESULTS = 500
MAX_BYTES = 8 << 20
RESULT_LINES = 3000
ITEMS_OF_A_LOOP = 5
TASKS_IN_A_RESCUE = 8

_HEADER = re.compile(
    r"(?:fatal|failed|ok|changed|skipping): \[|(?<!\S)[\w.:-]+ \| (?:UNREACHABLE|FAILED|SUCCESS|CHANGED)"
)
_MARK = re.compile(
    r"\b(?:fatal|failed|ok|changed|skipping): \[[^\]]+\](?::? \(item|: [FU]| =>|\s*$)|\b(?:TASK|PLAY"
    r"|RUNNING HANDLER) \["
    r"|PLAY RECAP|NO MORE HOSTS LEFT|FAILED - RETRYING|\.\.\.ignoring| : ok=\d+ |included: /"
    r"| \| (?:UNREACHABLE!|FAILED!?|SUCCESS|CHANGED) "
)
_BETWEEN = re.compile(
    r"\S+ \d\d \S+ \d{4} +\d\d:\d\d:\d\d [+-]\d{4} \(|\[(?:ERROR|WARNING|DEPRECATION WARNING)\]: |<\S+> "
)
_ARROW = re.compile(r"(?:!|\)|\]) =>(?: |$)|\| rc=(?P<rc>-?\d+) >>|UNREACHABLE!: ")
_RETRY = re.compile(
    r"FAILED - RETRYING: (?:\[(?P<host>[^\]\s]{1,253})(?: [^\]]{0,300})?\]: )?(?P<task>.{0,1000}) \(\d+ retries left"
)
_HEADLESS = re.compile(r'"(?:std(?:err|out)(?:_lines)?|module_std\w+|assertion)": ["\[]|"msg": "|[^\\]\\n\S.*\\n')
_PASSED = re.compile(r'"(?:rc": 0|failed": false)|"(?:level|log|MESSAGE|kind)":|level=\w+ msg=|^\S* ?[IWEF]\d{4} ')
_LOOP_SUMMARY = re.compile(r"One or more items failed|All items completed")
_ERROR = re.compile(r"(?:ERROR!|\[ERROR\]:) (?P<message>.*)")


@dataclass
class _Printed:
    result: Result
    number: int
    lines: list[str] = field(default_factory=list)
    size: int = 0


class FailedResults:
    def __init__(self) -> None:
        self._printed: deque[_Printed] = deque()
        self._open: _Printed | None = None
        self._size = 0

    def read(self, lines: list[bytes], first_number: int, failed: Sequence[tuple[int, Result]]) -> None:
        if self._open:
            self._take(self._open, lines, 0)
        for index, result in failed[-4 * MAX_RESULTS :]:
            result.printed += 1
            if result.printed <= ITEMS_OF_A_LOOP:
                self._printed.append(_Printed(result, first_number + index))
                self._take(self._printed[-1], lines, index)
        if len(self._printed) > MAX_RESULTS or self._size > MAX_BYTES:
            self._printed = deque(one for one in self._printed if not one.result.ignored)
            self._size = sum(one.size for one in self._printed)
            while len(self._printed) > MAX_RESULTS or (self._size > MAX_BYTES and len(self._printed) > 1):
                self._size -= self._printed.popleft().size

    def stops(self) -> list[Stop]:
        """This also marks as ignored each failure that a rescue section dealt with."""
        read = cache(_read)  # many hosts say the same
        stops: list[Stop] = []
        passing_on: dict[str | None, Result] = {}
        for printed in reversed(self._printed):
            result, later = printed.result, passing_on.get(printed.result.host)
            is_passed_on = later is not None and later.place - result.place <= TASKS_IN_A_RESCUE
            if result.is_outlived and not is_passed_on:
                result.ignored |= result.is_rescued
            elif not result.ignored:
                what, length, is_bare = read(_body(printed.lines))
                if is_bare and not result.is_outlived:
                    passing_on[result.host] = result
                if not (result.printed > 1 and _LOOP_SUMMARY.search(what.text)):
                    stops.append(_stop(printed, what, length))
        return stops[::-1]

    def _take(self, printed: _Printed, lines: list[bytes], start: int) -> None:
        self._open = None
        for index in range(start, len(lines)):
            text = "\0" if lines[index] == JOINED else lines[index].decode("utf-8", "replace")
            if printed.lines and (_ends_result(text) or len(printed.lines) >= RESULT_LINES or printed.size > MAX_BYTES):
                return
            printed.lines.append(text)
            printed.size += len(text)
            self._size += len(text)
        self._open = printed


def _read(body: str) -> tuple[Told, int, bool]:
    fields, length = fields_of(body)
    return told(fields), length, only_passes_on(fields)


def _stop(printed: _Printed, what: Told, length: int) -> Stop:
    result, time = printed.result, time_of(printed.lines[0].partition("=>")[0])
    last, step = printed.number + length - 1, result.task or what.step
    return Stop(printed.number, last, what.message, what.text, step, result.host, time, subject=result.host)


def outside(lines: Sequence[Line], *, is_whole: bool) -> tuple[list[Line], list[Stop]]:
    """The lines around Ansible's output, and the errors of Ansible itself that are no task's result."""
    marks = [index for index, (_, text) in enumerate(lines) if _MARK.search(text, 0, 400)]
    end = marks[-1] + 1 if marks else 0
    stops = list(_retried(lines[marks[-1]])) if marks else []
    if marks and (_ARROW.search(lines[marks[-1]][1]) or stops):
        below = next((i for i in range(end, len(lines)) if _ends_result(lines[i][1])), len(lines))
        end += fields_of(_body([text for _, text in lines[end - 1 : below]]))[1] - 1
    before = list(lines[: marks[0]]) if marks and is_whole else []
    if any(_HEADLESS.search(text) or _ERROR.match(text) or "exception occurred" in text for _, text in before):
        before = []  # it belongs to a result
    after = list(lines[end:])
    if errors := [index for index, (_, text) in enumerate(after) if _ERROR.search(text, 0, 200)]:
        return before + after[: errors[0]], [_own_error(after[errors[0] :])]
    if not marks and is_whole and (headless := _headless(after)):
        return [], [headless]
    return before + after, stops


def _ends_result(text: str) -> bool:
    if text[:1] in ' \t"' and not text.lstrip().startswith(
        ("fatal: [", "failed: [", "ok: [", "TASK [", "...ign", "PLAY ")
    ):
        return bool(_MARK.search(text, 0, 80)) and '"' not in text[:80].partition(": [")[0]
    return bool(_MARK.search(text, 0, 400) or _BETWEEN.match(text) or is_prompt(text) or journal_origin(text)[0])


def _body(lines: list[str]) -> str:
    """The result alone, without what a CI server put before each line."""
    header = _HEADER.search(lines[0])
    prefix = lines[0][: header.start()] if header else ""
    shape = re.compile(
        re.sub(r"\d", r"\\d", re.escape(prefix.rstrip())) + f" {{0,{len(prefix) - len(prefix.rstrip())}}}"
    )
    rest = [line[found.end() :] if (found := shape.match(line)) else line for line in lines[1:] if line != "\0"]
    arrow = _ARROW.search(lines[0])
    if arrow and arrow["rc"]:
        return "\n".join([f'{{"rc": {arrow["rc"]}}}', "STDERR:", *rest])
    first = lines[0][arrow.end() :].strip() if arrow else ""
    if re.fullmatch(r"changed=\w+", first):  # the yaml callback of community.general
        first = ""
    return "\n".join([first, *rest])


def _retried(line: Line) -> Iterator[Stop]:
    if found := _RETRY.search(line[1]):
        message = "The task was still being retried where the output ends."
        yield Stop(line[0], line[0], message, found[0], found["task"], found["host"], None, False, found["host"])


def _own_error(lines: Sequence[Line]) -> Stop:
    texts: list[str] = []
    for _, text in lines[:40]:
        if texts and is_prompt(text):
            break
        texts.append(text.strip())
    whole = " ".join(texts)
    start = _ERROR.search(whole)
    message = re.split(r" The offending line| Origin: ", start["message"] if start else whole)[0]
    return Stop(lines[0][0], lines[len(texts) - 1][0], message, whole)


def _headless(lines: Sequence[Line]) -> Stop | None:
    """A paste that starts in the middle of a result."""
    body = "\n".join(text for _, text in lines)
    if not _HEADLESS.search(body) or (_PASSED.search(body) and '"stderr' not in body) or '"rc": 0' in body:
        return None
    if journal_origin(body)[0]:
        return None
    what = told(fields_of(body.strip())[0])
    return (
        Stop(lines[0][0], lines[-1][0], what.message, what.text, what.step, is_final=False)
        if shows_trouble(what.text) or '"assertion"' in body
        else None
    )
