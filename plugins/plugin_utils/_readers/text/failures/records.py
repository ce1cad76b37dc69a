# SPDX-License-Identifier: GPL-3.0-or-later
"""Parts lines into records: a level, a program and a message, in klog, logfmt, JSON, the journal's form or none."""

from __future__ import annotations

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ...._model.log_time import seconds_from
from ..clean import clean
from ..stamps import is_prompt, journal_origin, time_of
from ..unwrap import JOINED
from .words import shows_trouble

Line = tuple[int, str]  # its number, and its text with JSON's escapes still in it

LINE_BYTES = 64_000

_LEVELS = {
    **dict.fromkeys(("f", "c", "fata", "fatal", "pani", "panic", "dpanic", "crit", "critical", "emerg"), "fatal"),
    **dict.fromkeys(("e", "err", "erro", "error", "alert"), "error"),
    **dict.fromkeys(("w", "warn", "warning", "deprecation warning"), "warning"),
}
_TIME = r"(?:\d{4}[-/]\d\d[-/]\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?(?:Z| ?[+-]\d\d:?\d\d| UTC)?"
_STAMP = re.compile(rf"\s*(?:(?:\[{_TIME}\]|{_TIME}|\[ *\d+\. ?\d+\]):?(?: std(?:out|err) [FP])?(?:\s+|$))+")
_PROGRAM = re.compile(
    r"(?:^|\s)(?P<program>[\w.@/()-]{1,80}) ?\[\d+\] ?:(?: |$)|\d \S+ (?P<bare>kernel|systemd|kubelet): "
)
_KLOG = re.compile(r"(?P<level>[IWEF])\d{4} \d\d:\d\d:\d\d\.\d+ +\d+ [\w.-]+:\d+\] ?")
_LOGFMT = re.compile(r'(?:time="?[^"=]{8,45}"? |ts=\S+ (?:caller=\S+ )?)?level=(?P<level>\w+)(?: (?:msg=)?|$)')
_LEVEL = re.compile(
    r"(?P<level>DEBUG?|INFO|NOTICE|WARN(?:ING)?|ERROR?|FATAL?|PANI|CRITICAL)(?:\[[^\]]{1,40}\] *|[:!]? +|:?$|\t)"
    r"|(?:\[[\w/-]+\] |plugin/\w+: )?(?P<phase>WARNING|FATAL|Warning): "
    r"|[\[<](?P<bracket>(?i:debug|info|notice|warn|warning|error|fatal|crit|emerg|alert)|DEPRECATION WARNING)[\]>]:? *"
    r"|(?P<letter>[DINWEC]) \| |(?P<apt>[WN]): |(?P<ssh>debug)\d: "
)
_KEPT_LEVEL = re.compile(
    r"(?P<level>(?i:error|fatal|panic|warning)|E)(?::| from server| execution| when)|\[(?P<check>ERROR|WARNING) "
)
_STARTS = re.compile(
    r"\[[a-z][\w/-]+\] |(?:Hit|Get|Ign|Err):\d|(?:Normal|Warning) +[A-Z]\w+ |ssh: |Filesystem +Size|NAME +[A-Z]"
    r"|Traceback \(most|Unable to connect to|The connection to|curl: \(\d+\) "
    r"|(?:\d\w{1,8}|<unknown>)(?: \(x\d+ over \w+\))? +(?:Normal|Warning) +[A-Z]"
)
_NOISE = re.compile(
    r"No resources found|Planning failed\. |\+{1,9} |░░|-- (?:Logs|Journal|Boot|Reboot|No entries|Subject"
    r"|Defined-By|Support|The |Unit |A st|An Exec|$)|```"
    r"|.{0,300} -{3,} \d+\.\d\ds$|\S+ \d\d \S+ \d{4} +\d\d:\d\d:\d\d [+-]\d{4} \(|\[[ *]{6}\] |\[  OK  \]|[=*-]{5,}$"
)
_JSON_MESSAGE = ("msg", "message", "error", "err", "reason")
_VAGRANT = re.compile(r"(?: {4}|==> )[\w.-]{1,60}:(?: |$)")


@dataclass
class Record:
    line: int
    last_line: int
    level: str | None  # fatal, error, warning, info or prompt; None where the line does not say
    parts: list[str] = field(default_factory=list)  # the message, line by line
    head: str = ""  # the whole first line
    host: str | None = None
    program: str | None = None
    is_logged: bool = False  # it carries a time or a logger's level, so it is no bare message
    is_from_a_logger: bool = False  # klog, logfmt or JSON, which keep a message on one line

    @property
    def text(self) -> str:
        return " ".join(self.parts)

    @property
    def time(self) -> str | None:
        return time_of(self.head)

    @property
    def is_error(self) -> bool:
        return self.level in ("fatal", "error") or (self.level is None and shows_trouble(self.text))


def numbered(raw: Sequence[bytes], first_number: int) -> list[Line]:
    """Of a very long line, the two ends are kept."""
    half = LINE_BYTES // 2
    kept = (line if len(line) <= LINE_BYTES else _whole_words(line[:half], line[-half:]) for line in raw)
    return [
        (number, line.decode("utf-8", "replace")) for number, line in enumerate(kept, first_number) if line != JOINED
    ]


def _whole_words(start: bytes, end: bytes) -> bytes:
    return start.rpartition(b" ")[0] + b" ... " + end.partition(b" ")[2]


def seconds_between(earlier: Record, later: Record) -> float | None:
    """In either order: pasted excerpts may come in any."""
    seconds = seconds_from(earlier.time, later.time)
    return None if seconds is None else abs(seconds)


def records_of(lines: Iterable[Line]) -> list[Record]:
    """A line that starts no record belongs to the one above it, unless an empty line parts them."""
    records: list[Record] = []
    is_open = False
    for number, raw in lines:
        record = record_of(number, raw)
        if not record.text or _NOISE.match(record.text):
            is_open = is_open and not record.text and records[-1].text.endswith(":")
        elif is_open and _continues(records[-1], record, raw):
            records[-1].parts += record.parts
            records[-1].last_line = number
        else:
            records.append(record)
            is_open = record.level != "prompt"
    return records


def record_of(number: int, raw: str) -> Record:
    head = clean(raw.encode("utf-8", "replace"))
    record = Record(number, number, None, head=head)
    if is_prompt(head.lstrip()):
        record.level, record.parts = "prompt", [head]
        return record
    body = head
    if program := _PROGRAM.search(head, 0, 200):
        record.host, record.program = journal_origin(head)[0], program["program"] or program["bare"]
        body, record.is_logged = head[program.end() :], True
    if stamp := _STAMP.match(body):
        body, record.is_logged = body[stamp.end() :], record.is_logged or len(stamp[0].strip()) > 10
    body = body.strip()
    if body.startswith('{"') and (entry := _json_entry(raw)):
        record.level, body = entry
        record.is_logged = record.is_from_a_logger = True
    elif found := _KLOG.match(body) or _LOGFMT.match(body) or _LEVEL.match(body):
        record.level = _level(found)
        record.is_from_a_logger = found.re is not _LEVEL
        record.is_logged |= record.is_from_a_logger
        body = body if found.lastgroup == "phase" else _unquoted(body[found.end() :])
    elif found := _KEPT_LEVEL.match(body):
        record.level = _level(found)
    record.parts = [body]
    return record


def without_machine_prefix(lines: Sequence[Line]) -> Sequence[Line]:
    """Vagrant and Packer put the machine's name before every line."""
    names = Counter(found[0].strip("=> ") for _, text in lines if (found := _VAGRANT.match(text)))
    if not names or names.most_common(1)[0][1] < max(2, len(lines) * 0.6):
        return lines
    return [(number, text[found.end() :] if (found := _VAGRANT.match(text)) else text) for number, text in lines]


def _level(found: re.Match[str]) -> str:
    return _LEVELS.get(found[found.lastgroup or 0].lower(), "info")


def _unquoted(message: str) -> str:
    return message[1:-1] if message[:1] == message[-1:] == '"' and '="' not in message else message


def _continues(above: Record, record: Record, raw: str) -> bool:
    if record.level or record.is_logged or _STARTS.match(record.text):
        return False
    if above.level in ("warning", "info") or (above.level is None and _STARTS.match(above.text) and not above.is_error):
        # An error with no level of its own often follows a warning or a line of progress.
        return raw[:1].isspace() and not shows_trouble(record.text)
    return True


def _json_entry(raw: str) -> tuple[str, str] | None:
    try:
        entry, _ = json.JSONDecoder().raw_decode(raw[raw.index('{"') :])
    except (ValueError, RecursionError):
        level = re.search(r'"(?:level|severity)": ?"(\w+)"', raw)
        return (_LEVELS.get(level[1].lower(), "info"), clean(raw[level.end() + 1 :].encode())) if level else None
    if isinstance(entry.get("log"), str):  # Docker's json-file driver
        inner = record_of(0, entry["log"].replace('{"log"', ""))
        return inner.level or ("error" if inner.is_error else "info"), inner.text
    name = entry.get("level") or entry.get("severity") or ("error" if "err" in entry and "ts" in entry else None)
    if not isinstance(name, str):
        return None
    message = ": ".join(str(entry[key]) for key in _JSON_MESSAGE if entry.get(key))
    return _LEVELS.get(name.lower(), "info"), clean(message.encode("utf-8", "replace"))
