# SPDX-License-Identifier: GPL-3.0-or-later
"""`report.html`: one file that loads nothing."""

from __future__ import annotations

import base64
import hashlib
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from .. import outline
from ..chains import chains
from ..document import Entry
from ..outline import Group, listed
from .elements import Content, bullets, command, prose, section, tag
from .passages import passages
from .plot import plot
from .timeline import timeline

OPEN_SUBJECTS = 3  # of one cause; the others are folded


def page(content: Entry) -> str:
    style, script = (Path(__file__).with_name(name).read_text(encoding="utf-8") for name in ("page.css", "copy.js"))
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=policy),
        Element("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("title", "unstuck.k8s report"),
        tag("style", style),
    )
    html = tag("html", head, tag("body", tag("main", _body(content)), tag("script", script)), lang="en")
    return f"<!DOCTYPE html>\n{tostring(html, encoding='unicode', method='html')}\n"


def _body(content: Entry) -> list[Content]:
    anchored: set[str] = set()
    examined, skipped = outline.examined_by_kind(content).items(), outline.skipped_by_reason(content).items()
    resolved = outline.groups(content["resolved"])
    unverified, ignored = outline.unverified(content), outline.ignored(content)
    return [
        tag("header", tag("p.hint", "unstuck.k8s report"), tag("h1", outline.headline(content))),
        section(outline.STOPPED, map(_failure, outline.leading_failures(content))),
        section("Chain of causes", _chains(content)),
        section(outline.outcomes_title(content), bullets(map(_repair, content["repairs"]))),
        section("Findings", [_group(group, anchored) for group in outline.standing(content)]),
        section(outline.STOPPED, map(_failure, outline.brief_failures(content))),
        section("Unverified", bullets([f"{g.title}, on {listed(on)}: ", prose(why)] for g, on, why in unverified)),
        section("Resolved", bullets(f"{g.title}, on {listed(g.distinct('subject'))}" for g in resolved)),
        section("Ignored", bullets(_ignored(*entry) for entry in ignored)),
        timeline(content),
        section("For information", [_group(group, anchored) for group in outline.informative(content)]),
        section("Notes", bullets(map(prose, content["notes"]))),
        section("Last errors", passages(outline.last_errors(content))),
        section("Collect next", bullets(map(prose, content["collect_next"]))),
        section(
            "Read", bullets([[tag("b", kind), ": ", listed(names, 50)] for kind, names in examined] or ["Nothing"])
        ),
        section("Skipped", bullets([tag("b", listed(names, 50)), ": ", prose(why)] for why, names in skipped)),
        section(outline.PASSED_OVER, bullets([what, listed(names)] for what, names in outline.passed_over(content))),
    ]


def _chains(content: Entry) -> list[Element]:
    groups = {group.id: group for group in reversed(outline.standing(content))}

    def step(group: Group) -> Element:
        return tag(f"li.{group.severity}", tag("a", tag("b", group.title), tag("code", group.id), href=f"#{group.id}"))

    return [tag("ol.chain", (step(groups[id_]) for id_ in chain)) for chain in chains(content)]


def _group(group: Group, anchored: set[str]) -> Element:
    causes: list[Content] = [[" ", tag("a", id_, href=f"#{id_}")] for id_ in group.caused_by]
    subjects = [_subject(finding, index < OPEN_SUBJECTS) for index, finding in enumerate(group.findings)]
    advice = group.subjects_by("advice")
    article = tag(
        f"article.{group.severity}",
        tag("h3", group.title),
        tag(
            "p.labels",
            tag("span.badge", group.severity),
            tag("span", group.confidence),
            tag("span", "a symptom") if group.is_symptom else None,
            tag("code", group.id),
            tag("span", "caused by", causes) if causes else None,
        ),
        subjects,
        (
            [
                tag("h4", "Next step" + (f" for {listed(names)}" if len(advice) > 1 else "")),
                tag("div.advice", prose(text)),
            ]
            for text, names in advice.items()
        ),
        (
            [tag("h4", "Repair"), command(text), tag("p.hint", "Add --check --diff to see the change first.")]
            for text in group.distinct("command")
        ),
    )
    if group.id not in anchored:
        article.set("id", group.id)
        anchored.add(group.id)
    return article


def _subject(finding: Entry, is_open: bool) -> Element:
    summary = tag("summary", tag("b", finding["subject"]), ": ", finding["summary"])
    details = tag("details", summary, plot(finding), passages(finding["evidence"]))
    if is_open and finding["severity"] != "info":
        details.set("open", "")
    return details


def _failure(failure: Entry) -> Element:
    step = tag("b", failure["step"]) if failure["step"] else None
    hosts = f"{' on' if failure['step'] else 'On'} {listed(failure['hosts'], 50)}" if failure["hosts"] else None
    reason = tag("div.quote", tag("p.place", outline.place(failure)), tag("pre", tag("mark", failure["reason"])))
    return tag("article.stop", step, hosts, reason)


def _ignored(group: Group, subjects: list[str], why: str) -> list[Content]:
    return [tag("b", group.title), " (", tag("code", group.id), f"), on {listed(subjects, 50)}: ", prose(why)]


def _repair(repair: Entry) -> list[Content]:
    due = command(repair["command"]) if repair["command"] else None
    outcome = tag(f"span.badge.{repair['outcome']}", outline.verdict(repair))
    return [outcome, " ", tag("b", repair["subject"]), ": ", prose(repair["message"]), due]
