# SPDX-License-Identifier: GPL-3.0-or-later
"""A card for each cause, with its subjects, their evidence, and what to do."""

from __future__ import annotations

from collections.abc import Sequence
from xml.etree.ElementTree import Element

from ..document import Entry
from ..outline import Group, listed
from .elements import Content, command, folded, prose, tag
from .passages import passages
from .plot import plot

OPEN_CARDS = 5  # the others show their heading, and so make an index
OPEN_VARIANTS = 3  # of one cause: subjects with their evidence, pieces of advice and commands
LISTED_SUBJECTS = 8


def cards(groups: Sequence[Group], anchored: set[str]) -> list[Element]:
    """The first card of each id is the target of links. `anchored` has the ids that have one."""
    articles = [_card(group, index < OPEN_CARDS) for index, group in enumerate(groups)]
    for group, article in zip(groups, articles, strict=True):
        if group.id not in anchored:
            article.set("id", group.id)
            anchored.add(group.id)
    return articles


def _card(group: Group, is_open: bool) -> Element:
    causes: list[Content] = [[" ", tag("a", id_, href=f"#{id_}")] for id_ in group.caused_by]
    labels = tag(
        "span.labels",
        tag("span.badge", group.severity),
        tag("span", group.confidence),
        tag("span", "a symptom") if group.is_symptom else None,
        tag("code", group.id),
        tag("span", f"on {listed(group.distinct('subject'), 2)}"),
    )
    subjects = (_subject(finding, index < OPEN_VARIANTS) for index, finding in enumerate(group.findings))
    card = tag(
        "details.card",
        tag("summary", tag("h3", group.title), labels),
        tag("p.labels", "caused by", causes) if causes else None,
        folded(subjects, LISTED_SUBJECTS),
        _what_to_do(group),
    )
    if is_open:
        card.set("open", "")
    return tag(f"article.{group.severity}", card)


def _subject(finding: Entry, is_open: bool) -> Element:
    summary = tag("summary", tag("b", finding["subject"]), ": ", finding["summary"])
    details = tag("details", summary, plot(finding), passages(finding["evidence"]))
    if is_open and finding["severity"] != "info":
        details.set("open", "")
    return details


def _what_to_do(group: Group) -> list[Content]:
    check, advice, commands = group.findings[0].get("check"), group.subjects_by("advice"), group.distinct("command")
    steps: list[Content] = [
        [tag("h4", "Next step" + (f" for {listed(on)}" if len(advice) > 1 else "")), tag("div.advice", prose(text))]
        for text, on in advice.items()
    ]
    hint = tag("p.hint", "Add --check --diff to see the change first.")
    return [
        [tag("h4", "Check it"), tag("div.advice", prose(check))] if check else None,
        folded(steps, OPEN_VARIANTS),
        [tag("h4", "Repair"), folded(map(command, commands), OPEN_VARIANTS), hint] if commands else None,
    ]
