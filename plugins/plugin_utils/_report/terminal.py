# SPDX-License-Identifier: GPL-3.0-or-later
"""The summary for a terminal. Lines are left for the terminal to wrap, so that commands can be copied."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from . import outline
from .document import Entry
from .outline import MAX_FINDINGS, Group, listed, place
from .printable import clipped

MAX_VARIANTS = 3  # of one folded finding: summaries, quotes and pieces of advice
MAX_ITEMS = 12
MAX_QUOTE_LENGTH = 600

_CLEARED = "; success followed."  # as `Cause.overcome` ends a summary


def summary(content: Entry) -> str:
    says_what_was_read = content["collect_next"] or (content.get("success") and not outline.standing(content))
    examined = [f"{kind}: {listed(sources)}" for kind, sources in outline.examined_by_kind(content).items()]
    skipped = [f"{listed(sources)}: {reason}" for reason, sources in outline.skipped_by_reason(content).items()]
    resolved = [f"{group.id} on {listed(group.distinct('subject'))}" for group in outline.groups(content["resolved"])]
    unverified = [f"{group.id} on {listed(names)}: {why}" for group, names, why in outline.unverified(content)]
    blocks = [
        "\n".join(filter(None, [outline.headline(content), _next_command(content)])),
        *answer(content),
        _section(outline.outcomes_title(content), list(_repairs(outline.repairs(content, MAX_ITEMS)))),
        _section("Unverified", unverified),
        _section("Resolved", resolved),
        ignored(content),
        _section("For information", _information(outline.informative(content))),
        notes(content),
        _section("Read", (examined or ["nothing"]) if says_what_was_read else []),
        _section("Skipped", skipped),
        _section(outline.PASSED_OVER, [what + listed(names) for what, names in outline.passed_over(content)]),
        _section("Last errors", [_quoted(error) for error in outline.last_errors(content)[-MAX_ITEMS:]]),
        _section("Collect next", content["collect_next"]),
    ]
    return "\n\n".join(filter(None, blocks))


def answer(content: Entry) -> list[str]:
    """The findings, and where the run stopped: that comes first when no cause is named."""
    leading = [line for failure in outline.leading_failures(content) for line in ("", *_failure(failure))]
    brief = [_brief_failure(failure) for failure in outline.brief_failures(content)]
    first = "\n".join([outline.STOPPED, *leading[1:]]) if leading else ""
    return list(filter(None, [first, *findings(content), _section(outline.STOPPED, brief)]))


def findings(content: Entry) -> list[str]:
    """One block for each of the first findings above `info`, and one for the rest."""
    numbered = list(enumerate(outline.standing(content), 1))
    blocks = ["\n".join(_finding(number, group)) for number, group in numbered[:MAX_FINDINGS]]
    rest = [f"{n}. {g.id} ({g.severity}) on {listed(g.distinct('subject'), 3)}" for n, g in numbered[MAX_FINDINGS:]]
    return [*blocks, _section(outline.MORE_FINDINGS, rest)] if rest else blocks


def ignored(content: Entry) -> str:
    return _section("Ignored", [f"{group.id} on {listed(on)}: {why}" for group, on, why in outline.ignored(content)])


def notes(content: Entry) -> str:
    return _section("Notes", content["notes"])


def _next_command(content: Entry) -> str:
    """For the first finding. Once its repair has run or been previewed, the repair's outcome says what is due."""
    first = next(iter(outline.standing(content)), None)
    if not first or {repair["remedy"] for repair in content["repairs"]} & set(first.distinct("remedy")):
        return ""
    if commands := first.distinct("command"):
        return f"Preview the repair: {commands[0]} --check --diff"
    check = first.findings[0].get("check")
    return f"Check it: {check.strip()}" if check else ""


def _finding(number: int, group: Group) -> Iterator[str]:
    yield f"{number}. {group.title}"
    yield f"   {group.id} ({group.severity}, {group.confidence}) on {listed(group.distinct('subject'))}"
    yield from _field("Symptom" if group.caused_by or group.is_symptom else "Cause", _variants(group, "summary"))
    yield from _field("Caused by", [", ".join(group.caused_by)] if group.caused_by else [])
    yield from _field("Evidence", [_quoted(quote) for quote in group.telling_quotes(MAX_VARIANTS)])
    yield from _field("Next step", [_without_fences(advice) for advice in _variants(group, "advice")])
    if commands := group.distinct("command"):
        yield from _field("Repair", _folded(commands, MAX_VARIANTS))
        yield from _field("", ["(add --check --diff to see the change first)"])


def _failure(failure: Entry) -> Iterator[str]:
    yield from _field("Step", [failure["step"]] if failure["step"] else [])
    yield from _field("Host", [listed(failure["hosts"])] if failure["hosts"] else [])
    yield from _field("Reason", [failure["reason"]])
    yield from _field("Source", [place(failure)] if failure["line"] else [])


def _brief_failure(failure: Entry) -> str:
    hosts = f"[{listed(failure['hosts'], 3)}] " if failure["hosts"] else ""
    return f"{hosts}{failure['step'] or place(failure)}: {failure['reason']}"


def _variants(group: Group, key: str) -> list[str]:
    variants = group.subjects_by(key)
    if len(variants) == 1:
        return list(variants)
    return _folded([f"[{listed(subjects, 3)}] {text}" for text, subjects in variants.items()], MAX_VARIANTS)


def _information(groups: Sequence[Group]) -> list[str]:
    """Every normal start leaves many errors that cleared, so they share one line."""
    entries = [(group.id, text, on) for group in groups for text, on in group.subjects_by("summary").items()]
    cleared = list(dict.fromkeys(id_ for id_, text, _ in entries if text.endswith(_CLEARED)))
    others = [f"{id_} on {listed(on)}: {text}" for id_, text, on in entries if not text.endswith(_CLEARED)]
    return [*others, f"Errors that success followed: {listed(cleared)}."] if cleared else others


def _repairs(repairs: Sequence[Entry]) -> Iterator[str]:
    subjects: dict[tuple[str, str, str | None], list[str]] = {}
    for repair in repairs:
        key = (outline.verdict(repair), repair["message"], repair["command"])
        subjects.setdefault(key, []).append(repair["subject"])
    for (outcome, message, command), names in subjects.items():
        yield f"{outcome}: [{listed(names)}] {message}" + (f"\nNext: {command}" if command else "")


def _quoted(quote: Entry) -> str:
    return f"{place(quote)}: {clipped(quote['text'].strip(), MAX_QUOTE_LENGTH)}"


def _without_fences(advice: str) -> str:
    return "\n".join(line for line in advice.split("\n") if not line.startswith("```"))


def _field(label: str, texts: Sequence[str]) -> Iterator[str]:
    for index, line in enumerate(line for text in texts for line in text.split("\n")):
        yield f"   {f'{label}:' if label and not index else '':<11}{line}".rstrip()


def _section(title: str, items: Sequence[str]) -> str:
    shown = _folded(items, MAX_ITEMS)
    return "\n".join([title, *("   " + item.replace("\n", "\n      ") for item in shown)]) if items else ""


def _folded(items: Sequence[str], most: int) -> list[str]:
    return [*items[:most], f"... and {len(items) - most} more"] if len(items) > most else list(items)
