# SPDX-License-Identifier: GPL-3.0-or-later
"""The errors of a short text, in which a message often has no level. Prose and source code hold none."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import dropwhile

from . import conditions, journal
from .records import Line, Record
from .stop import Stop, stop_of
from .tracebacks import without_go_stack
from .words import shows_success, shows_trouble

_CODE = re.compile(
    r"\s*(?:#!|//|/\*|(?:def|class|func|elif|except|if|for|while) .*[:{]$|(?:import|package) [\w.(\"]+$"
    r"|from \S+ import "
    r"|(?:return|raise|throw|echo|printf|local|export|const|var|let) |(?:fi|done|esac|else|then|try:|else:)$"
    r"|[\w.\[\], ]{1,60} (?::=|=|\+=) \S|- (?:name|hosts): |(?:resource|variable|module) \".*\{$"
    r"|</?(?!unknown>)\w+[ >])"  # kubectl prints <unknown> for an event's age
)
_LICENCE = re.compile(
    r"Copyright (?:\([cC]\)|©|\d{4})|SPDX-License|WITHOUT (?:ANY )?WARRANT|Licensed under|[Pp]ermission is hereby"
)
_MARKDOWN = re.compile(r"#{2,4} \w|.*\]\((?:http|\w+\.md)")
_PERSONAL = re.compile(r"(?:^|(?<= ))(?:I|I'm|I've|[Mm]y|[Ww]e|[Oo]ur|[Tt]hanks|[Hh]ello|Hi)[ ,]")
_MACHINE_MARK = re.compile(r"\w: \S|[/=_\[\"(]|\w\.\w|\d|(?<!\w)'")
_SETTING = re.compile(r"(?:- )?\"?[\w./-]+\"?[:=] ?(?:\S*|\"[^\" ]*\",?)$")
_ROW = re.compile(r"\S+(?: {2,}\S+(?: \S+)?){3,}$")


def is_document(lines: Sequence[Line]) -> bool:
    texts = [text for _, text in lines if text.strip()]
    marked = sum(bool(_CODE.match(text[:300]) or _MARKDOWN.match(text[:300])) for text in texts)
    return marked >= max(1, len(texts) / 4) or any(_LICENCE.search(text) for text in texts[:20])


def stops(records: Sequence[Record]) -> Iterator[Stop]:
    """The latest first. An error is over where its program later reports a success."""
    recovered: set[tuple[str | None, str | None]] = set()
    for record in reversed(records):
        origin = (record.host, record.program)
        if record.level == "prompt":
            recovered.clear()
        elif not record.is_error:
            if shows_success(record.text) and record.program != "systemd":
                recovered.add(origin)
        elif origin not in recovered and not conditions.is_condition(record) and (message := _message(record)):
            is_final = record.level == "fatal" and not journal.is_afterword(record)
            yield stop_of([record], without_go_stack(message), is_final=is_final)


def _message(record: Record) -> str:
    if record.level or record.is_logged:
        return record.text
    telling = [part for part in record.parts if shows_trouble(part) and not _is_other_text(part, record)]
    return " ".join(dropwhile(lambda part: part != telling[0], record.parts)) if telling else ""


def _is_other_text(line: str, record: Record) -> bool:
    """A person's words, a setting, or a row of a table."""
    if _SETTING.match(line) or _ROW.match(line[:500]):
        return True
    if _PERSONAL.search(line):
        return ": " not in line
    is_sentence = line[0].isupper() and line.endswith((".", "?"))
    return not _MACHINE_MARK.search(line) and ((is_sentence and len(line) > 100) or len(record.parts) > 3)
