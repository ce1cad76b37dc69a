# SPDX-License-Identifier: GPL-3.0-or-later
"""`report.md`, to paste into a bug report. Nothing from a log can become a link, an image, a tag or a mention."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from . import outline
from .chains import chains
from .document import Entry
from .outline import MAX_FINDINGS, Group, listed, place
from .printable import clipped
from .prose import pieces

# An issue on GitHub holds 65,536 characters.
MAX_VARIANTS = 5
MAX_QUOTES = 5
MAX_ITEMS = 20
MAX_QUOTE_LENGTH = 500

_MARKUP = re.compile(r"[\\`*\[\]<>|~$&]|(?<!\w)_|_(?!\w)|^[#+=-]")
_WOULD_LINK = re.compile(r"(\w{1,40}://[^\s`]*[\w/]|\bwww\.[^\s`]*\w|[\w.-]{0,100}@[\w./-]*\w|#\d+)")


def markdown(content: Entry) -> str:
    examined = (f"{kind}: {_names(sources)}" for kind, sources in outline.examined_by_kind(content).items())
    skipped = (f"{_names(sources)}: {_prose(why)}" for why, sources in outline.skipped_by_reason(content).items())
    information = (
        f"{_span(group.id)} on {_names(subjects)}: {_text(summary)}"
        for group in outline.informative(content)
        for summary, subjects in group.subjects_by("summary").items()
    )
    resolved = (f"{_span(g.id)} on {_names(g.distinct('subject'))}" for g in outline.groups(content["resolved"]))
    unverified = (f"{_span(g.id)} on {_names(names)}: {_prose(why)}" for g, names, why in outline.unverified(content))
    ignored = (f"{_span(g.id)} on {_names(names)}: {_prose(why)}" for g, names, why in outline.ignored(content))
    standing = outline.standing(content)
    others = (f"{_span(g.id)} ({g.severity}) on {_names(g.distinct('subject'))}" for g in standing[MAX_FINDINGS:])
    errors = _quotes(outline.last_errors(content))
    blocks = [
        "# unstuck.k8s report",
        _text(outline.headline(content)),
        _section(outline.STOPPED, map(_failure, outline.leading_failures(content))),
        _section("Chain of causes", (" → ".join(map(_span, chain)) for chain in chains(content))),
        *(block for number, group in enumerate(standing[:MAX_FINDINGS], 1) for block in _finding(number, group)),
        _section(outline.MORE_FINDINGS, others),
        _section(outline.STOPPED, map(_failure, outline.brief_failures(content))),
        _section(outline.outcomes_title(content), map(_repair, outline.repairs(content, MAX_ITEMS))),
        _section("Unverified", unverified),
        _section("Resolved", resolved),
        _section("Ignored", ignored),
        _section("For information", information),
        _section("Notes", map(_prose, content["notes"])),
        errors and f"## Last errors\n\n{errors}",
        _section("Collect next", map(_prose, content["collect_next"])),
        _section("Read", list(examined) or ["Nothing"]),
        _section("Skipped", skipped),
        _section(outline.PASSED_OVER, (_text(what) + _names(names) for what, names in outline.passed_over(content))),
    ]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _finding(number: int, group: Group) -> Iterator[str]:
    yield f"## {number}. {_text(group.title)}"
    causes = f", caused by {', '.join(map(_span, group.caused_by))}" if group.caused_by else ""
    yield f"{_span(group.id)}: {group.severity}, {group.confidence}{', a symptom' if group.is_symptom else ''}{causes}"
    summaries = group.subjects_by("summary").items()
    yield _items((f"{_names(subjects)}: {_text(summary)}" for summary, subjects in summaries), MAX_VARIANTS)
    yield _quotes(group.telling_quotes(MAX_QUOTES))
    yield from (f"**Next step:** {_prose(advice)}" for advice in group.distinct("advice")[:MAX_VARIANTS])
    yield from (f"**Repair:**\n\n{_block(command)}" for command in group.distinct("command")[:MAX_VARIANTS])


def _failure(failure: Entry) -> str:
    step = f"{_span(failure['step'])}, " if failure["step"] else ""
    hosts = f"on {_names(failure['hosts'])}, " if failure["hosts"] else ""
    return f"{step}{hosts}in {_span(place(failure))}:\n{_block(failure['reason'])}"


def _repair(repair: Entry) -> str:
    due = f" Next: {_span(repair['command'])}" if repair["command"] else ""
    return f"**{outline.verdict(repair)}**, {_span(repair['subject'])}: {_prose(repair['message'])}{due}"


def _quotes(quotes: list[Entry]) -> str:
    lines = (f"{place(quote)}: {clipped(quote['text'].strip(), MAX_QUOTE_LENGTH)}" for quote in quotes)
    return _block("\n".join(lines)) if quotes else ""


def _section(title: str, items: Iterable[str]) -> str:
    body = _items(items, MAX_ITEMS)
    return body and f"## {title}\n\n{body}"


def _items(items: Iterable[str], most: int) -> str:
    lines = ["- " + item.replace("\n", "\n  ") for item in items]
    return "\n".join(lines[:most] + ([f"- and {len(lines) - most} more"] if len(lines) > most else []))


def _names(names: list[str]) -> str:
    return listed([_span(name) for name in names])


def _prose(text: str) -> str:
    formats = {"text": _text, "span": _span, "block": lambda code: f"\n{_block(code)}\n"}
    return "".join(formats[kind](piece) for kind, piece in pieces(text))


def _text(text: str) -> str:
    parts = enumerate(_WOULD_LINK.split(text))
    return "".join(_span(part) if index % 2 else _MARKUP.sub(r"\\\g<0>", part) for index, part in parts)


def _span(code: str) -> str:
    ticks, pad = _ticks(code, 1), " " if "`" in code else ""
    return f"{ticks}{pad}{' '.join(code.splitlines())}{pad}{ticks}"


def _block(code: str) -> str:
    return f"{_ticks(code, 3)}\n{code}\n{_ticks(code, 3)}"


def _ticks(code: str, least: int) -> str:
    return "`" * max([least, *(len(run) + 1 for run in re.findall("`+", code))])
