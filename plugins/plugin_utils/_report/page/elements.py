# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds the page as a tree, so that a string can only ever be text."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TypeAlias
from xml.etree.ElementTree import Element

from ..prose import pieces

OPEN_ITEMS = 12
OPEN_NAMES = 12

Content: TypeAlias = "Element | str | Iterable[Content] | None"


def tag(name: str, *children: Content, **attributes: object) -> Element:
    """`name` may carry classes, as in "p.hint". Underscores in attribute names become hyphens."""
    name, *classes = name.split(".")
    element = Element(name, {key.replace("_", "-"): str(value) for key, value in attributes.items()})
    if classes:
        element.set("class", " ".join(classes))
    _append(element, children)
    return element


def _append(parent: Element, content: Content) -> None:
    if isinstance(content, Element):
        parent.append(content)
    elif isinstance(content, str):
        if len(parent):
            parent[-1].tail = (parent[-1].tail or "") + content
        else:
            parent.text = (parent.text or "") + content
    else:
        for child in content or ():
            _append(parent, child)


def command(text: str) -> Element:
    return tag("div.command", tag("pre", text), tag("button", "Copy", type="button"))


def prose(text: str) -> list[Content]:
    def span(code: str) -> Element:
        return tag("code.copy", code, tabindex=0, role="button", title="Click to copy")

    return [piece if kind == "text" else (span if kind == "span" else command)(piece) for kind, piece in pieces(text)]


def section(title: str, *body: Content) -> Element | None:
    """None when there is nothing to put under the title."""
    element = tag("section", tag("h2", title), body, id=title.lower().replace(" ", "-"))
    return element if len(element) > 1 else None


def bullets(items: Iterable[Content]) -> Element | None:
    rows = [tag("li", item) for item in items]
    return tag("div", tag("ul", rows[:OPEN_ITEMS]), _rest(rows[OPEN_ITEMS:], "ul")) if rows else None


def folded(items: Iterable[Content], most: int) -> list[Content]:
    """The first ones, and the others behind a click."""
    every = list(items)
    return [*every[:most], _rest(every[most:], "div")]


def names(every: Sequence[str]) -> list[Content]:
    """It may end in a block, so it goes last in its line."""
    rest = every[OPEN_NAMES:]
    more = tag("details.more", tag("summary", f"{len(rest)} more"), ", ".join(rest)) if rest else None
    return [", ".join(every[:OPEN_NAMES]), more]


def _rest(items: Sequence[Content], holder: str) -> Element | None:
    return tag("details.more", tag("summary", f"{len(items)} more"), tag(holder, items)) if items else None
