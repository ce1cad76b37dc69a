# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the hosts in a template of a YAML or INI inventory."""

from __future__ import annotations

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from ..._model.findings import Quote
from .facts import Loop, Span, TemplateHost, TemplateVariable
from .hcl.evaluate import Scope
from .hcl.parse import walk
from .hcl.syntax import Document, Node
from .hcl.types import Invalid
from .template_lines import HOLE, Line, lines_of, text_of
from .values import text

_YAML = re.compile(
    r"""(?P<indent> *)["']?(?P<key>[^\s#"':-][^\s"':]*)["']?:(?:\s+["']?(?P<value>[^#"']*?)["']?)?\s*(?:#.*)?"""
)
_SECTION = re.compile(r"\s*\[([^\]:]+)(:\w+)?\]")
_INI_HOST = re.compile(r"\s*(?P<key>[^\s#;=]+)(?=\s|$)")
_INI_VARIABLE = re.compile(r"""(?<!\s)\s+(?P<key>\w+)=["']?(?P<value>[^\s"']*)["']?""")
_OF_A_GROUP = ("hosts", "children", "vars")
_ADDRESSES = ("ansible_host", "ansible_ssh_host", "ip", "access_ip")


@dataclass
class _Entry:
    line: Line
    found: re.Match[str]
    parent: _Entry | None = None
    children: list[_Entry] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.found["key"]

    @property
    def indent(self) -> int:
        return self.found.end("indent")

    def cells(self, part: str) -> Line:
        return self.line[slice(*self.found.span(part))]

    def family(self) -> Iterator[_Entry]:
        yield self
        for child in self.children:
            yield from child.family()


@dataclass(frozen=True)
class Outline:
    document: Document
    template: Node
    scope: Scope | None = None  # what the template is given, where that is known

    def hosts(self) -> list[TemplateHost]:
        lines = lines_of(self.template)
        return list(self._ini(lines) if any(_SECTION.match(text_of(line)) for line in lines) else self._yaml(lines))

    def groups(self) -> dict[str, Quote]:
        lines = lines_of(self.template)
        names = [line[slice(*found.span(1))] for line in lines if (found := _SECTION.match(text_of(line)))] or [
            entry.cells("key") for entry in _tree(lines) if any(child.name in _OF_A_GROUP for child in entry.children)
        ]
        return {text_of(name): self.document.quote(name[0].start, name[-1].end) for name in reversed(names)}

    def _ini(self, lines: list[Line]) -> Iterator[TemplateHost]:
        group: str | None = "all"
        header: Line = []
        for line in lines:
            written = text_of(line).partition(" #")[0]
            if section := _SECTION.match(written):
                group, header = None if section[2] else section[1], line[: section.end()]
            elif group and (found := _INI_HOST.match(written)):
                variables = [_Entry(line, item) for item in _INI_VARIABLE.finditer(written, found.end())]
                yield self._host(_Entry(line, found, children=variables), group, header)

    def _yaml(self, lines: list[Line]) -> Iterator[TemplateHost]:
        entries = _tree(lines)
        for index, holder in enumerate(entries):
            if holder.name != "hosts" or not holder.parent:
                continue
            for entry in holder.children:
                yield self._host(entry, holder.parent.name, holder.cells("key"))
            wanted = holder.children[0].indent if holder.children else holder.indent + 2
            for entry in _strays(holder, entries[index + len(list(holder.family())) :]):
                starts = tuple(member.line[member.indent].start for member in entry.family())
                host = self._host(entry, holder.parent.name, holder.cells("key"))
                yield replace(host, missing_indent=wanted - entry.indent, line_starts=starts)

    def _host(self, entry: _Entry, group: str, header: Line) -> TemplateHost:
        key = entry.cells("key")
        outer = {node.start for cell in header[-1:] for node in cell.within}
        around = [node for node in key[-1].within if node.start not in outer]
        loop = next((node for node in reversed(around) if node.kind == "for"), None)
        variables = {child.name: self._variable(child, loop) for child in entry.children if child.name in _ADDRESSES}
        return TemplateHost(
            group=group,
            key=self._written(key, loop),
            span=_span(key),
            quote=self.document.quote(key[0].start, key[-1].end),
            loop=Loop(loop.parts[0], loop.parts[1], self._source(loop.parts[2])) if loop else None,
            is_conditional=any(node.kind == "if" for node in around) or not _is_one_piece(key),
            variables=variables,
            names=self._names(key, loop),
        )

    def _variable(self, entry: _Entry, loop: Node | None) -> TemplateVariable:
        key, value = entry.cells("key"), entry.cells("value")
        whole = entry.line[entry.found.start("key") : entry.found.end()]
        while value and whole[-1] is not value[-1] and (whole[-1].character == " " or not _is_one_piece(whole)):
            whole.pop()  # what follows a directive is no longer the variable's own comment
        written = self._written(value, None) if value and _is_one_piece(whole) else None
        if loop and written == f"${{{loop.parts[1]}}}":
            written = f"${{{self._source(loop.parts[2])}[*]}}"
        quote = self.document.quote(key[0].start, (value or key)[-1].end)
        return TemplateVariable(written, quote, _span(whole))

    def _source(self, node: Node) -> str:
        return self.document.text[node.start : node.end]

    def _written(self, cells: Line, loop: Node | None) -> str:
        """With the loop's own names replaced, so that two loops over one collection can be compared."""
        marks = {loop.parts[0]: Loop.KEY, loop.parts[1]: Loop.VALUE} if loop else {}

        def expression(node: Node) -> str:
            written = self._source(node)
            for name in sorted(
                (n for n in walk(node) if n.kind == "variable" and n.parts[0] in marks), key=lambda n: -n.start
            ):
                written = written[: name.start - node.start] + marks[name.parts[0]] + written[name.end - node.start :]
            return written

        return "".join(f"${{{expression(cell.insert.parts[0])}}}" if cell.insert else cell.character for cell in cells)

    def _names(self, key: Line, loop: Node | None) -> tuple[str | None, ...] | None:
        if not (self.scope and loop):
            return None
        pieces = [cell.insert or Node("text", cell.start, cell.end, (cell.character,)) for cell in key]
        try:
            turns = list(self.scope.turns(loop.parts[0], loop.parts[1], self.scope.settled(loop.parts[2])))
        except Invalid:
            return None
        return tuple(text(scope.settled(Node("heredoc", 0, 0, (pieces,)))) for scope in turns)


def _tree(lines: list[Line]) -> list[_Entry]:
    entries: list[_Entry] = []
    for line in lines:
        if found := _YAML.fullmatch(text_of(line)):
            entry, parent = _Entry(line, found), entries[-1] if entries else None
            while parent and parent.indent >= entry.indent:
                parent = parent.parent
            entry.parent = parent
            if parent:
                parent.children.append(entry)
            entries.append(entry)
    return entries


def _strays(holder: _Entry, following: list[_Entry]) -> Iterator[_Entry]:
    """Hosts that follow `hosts:` without being indented under it."""
    for entry in following if not holder.found["value"] else ():
        if entry.indent > holder.indent or entry.name in _ADDRESSES:
            continue
        is_group = entry.name in _OF_A_GROUP or any(child.name in _OF_A_GROUP for child in entry.children)
        # Further left, a name without hosts may be a child group, unless the template fills it in.
        if (
            is_group
            or entry.found["value"]
            or (entry.indent < holder.indent and (HOLE not in entry.name or holder.children))
        ):
            return
        yield entry


def _span(cells: Line) -> Span:
    return cells[0].start, cells[-1].end


def _is_one_piece(cells: Line) -> bool:
    """Whether no directive cuts through them."""
    return all(one.end == other.start for one, other in itertools.pairwise(cells))
