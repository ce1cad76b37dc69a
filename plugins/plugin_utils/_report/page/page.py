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
from .cards import cards
from .elements import OPEN_ITEMS, Content, bullets, command, folded, names, prose, section, tag
from .passages import passages
from .timeline import timeline

OPEN_CHAINS = 3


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
    sections = [element for element in _sections(content) if element is not None]
    links = (tag("a", element[0].text, href=f"#{element.get('id')}") for element in sections)
    headline = tag("h1", outline.headline(content))
    return [tag("header", tag("p.hint", "unstuck.k8s report"), headline, tag("nav", links)), sections]


def _sections(content: Entry) -> list[Element | None]:
    anchored: set[str] = set()
    examined, skipped = outline.examined_by_kind(content).items(), outline.skipped_by_reason(content).items()
    resolved = outline.groups(content["resolved"])
    leading, following = outline.leading_failures(content), outline.brief_failures(content)
    stopped = section(outline.STOPPED, folded(map(_failure, content.get("failures", ())), len(leading or following)))
    return [
        stopped if leading else None,
        section("Chain of causes", folded(_chains(content), OPEN_CHAINS)),
        section(outline.outcomes_title(content), bullets(map(_repair, outline.repairs(content, OPEN_ITEMS)))),
        section("Findings", cards(outline.standing(content), anchored)),
        None if leading else stopped,
        section("Unverified", bullets(_set_aside(*entry) for entry in outline.unverified(content))),
        section("Resolved", bullets([f"{group.title}, on ", names(group.distinct("subject"))] for group in resolved)),
        section("Ignored", bullets(_set_aside(*entry) for entry in outline.ignored(content))),
        timeline(content),
        section("For information", cards(outline.informative(content), anchored)),
        section("Notes", bullets(map(prose, content["notes"]))),
        section("Last errors", passages(outline.last_errors(content))),
        section("Collect next", bullets(map(prose, content["collect_next"]))),
        section("Read", bullets([[tag("b", kind), ": ", names(sources)] for kind, sources in examined] or ["Nothing"])),
        section("Skipped", bullets([prose(why), tag("div.hint", names(sources))] for why, sources in skipped)),
        section(outline.PASSED_OVER, bullets([what, listed(some)] for what, some in outline.passed_over(content))),
    ]


def _chains(content: Entry) -> list[Element]:
    groups = {group.id: group for group in reversed(outline.standing(content))}

    def step(group: Group) -> Element:
        return tag(f"li.{group.severity}", tag("a", tag("b", group.title), tag("code", group.id), href=f"#{group.id}"))

    return [tag("ol.chain", (step(groups[id_]) for id_ in chain)) for chain in chains(content)]


def _failure(failure: Entry) -> Element:
    step = tag("b", failure["step"]) if failure["step"] else None
    hosts: Content = [" on " if failure["step"] else "On ", names(failure["hosts"])] if failure["hosts"] else None
    reason = tag("div.quote", tag("p.place", outline.place(failure)), tag("pre", tag("mark", failure["reason"])))
    return tag("article.stop", step, hosts, reason)


def _set_aside(group: Group, subjects: list[str], why: str) -> list[Content]:
    on = tag("div.hint", "On ", names(subjects))
    return [tag("b", group.title), " (", tag("code", group.id), "): ", prose(why), on]


def _repair(repair: Entry) -> list[Content]:
    due = command(repair["command"]) if repair["command"] else None
    outcome = tag(f"span.badge.{repair['outcome']}", outline.verdict(repair))
    return [outcome, " ", tag("b", repair["subject"]), ": ", prose(repair["message"]), due]
