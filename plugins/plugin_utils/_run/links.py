# SPDX-License-Identifier: GPL-3.0-or-later
"""Fills in `caused_by`. A false link is worse than none, since it moves the real fault down the page.

The catalogue must say that one cause explains the other, the two findings must be about the same host, object or
address, and the cause must not have begun after the symptom ended.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from .._model.cause import Cause
from .._model.findings import Finding, Quote

CLOCK_DIFFERENCE = timedelta(minutes=5)
ZONE_DIFFERENCE = timedelta(hours=14)

_WORD = re.compile(r"\w[\w.:/-]*")
_NAME_LIKE = re.compile(r"[\d./-]")  # a host may be called "node", but that word in a sentence does not name it
_ADDRESS = re.compile(r"(?!127\.|0\.0\.0\.0)\d+\.\d+\.\d+\.\d+|(?:[0-9a-f]{0,4}:){3,7}[0-9a-f]{1,4}")
_FULL_HOST_NAME = re.compile(r"([a-z][\w-]*)(?:\.[\w-]+)+")
_MACHINE_IN_BUNDLE = re.compile(r".*?[/!](?:control-plane/(?P<address>[^/]+)|bootstrap)(?=/)")


@dataclass(frozen=True)
class _Concern:
    finding: Finding
    things: frozenset[str]  # what it is about
    mentions: frozenset[str]  # what it names besides

    def overlaps(self, other: _Concern) -> bool:
        if self.finding.objects and other.finding.objects:
            return not self.finding.objects.isdisjoint(other.finding.objects)
        return bool(self.things & (other.things | other.mentions) or self.mentions & other.things)


def linked(findings: list[Finding], causes: Mapping[str, Cause]) -> list[Finding]:
    standing = [finding for finding in findings if finding.severity != "info"]
    hosts, standing_ids = _hosts_by_source(standing), {finding.id for finding in standing}
    concerns = {(finding.id, finding.subject): _concern(finding, hosts) for finding in standing}
    candidates: dict[str, list[_Concern]] = {}
    for concern in concerns.values():
        for id_ in causes[concern.finding.id].explains:
            candidates.setdefault(id_, []).append(concern)

    def link(finding: Finding) -> Finding:
        symptom = concerns.get((finding.id, finding.subject))
        if not symptom:
            return finding
        is_everywhere = causes[finding.id].whole_cluster
        near = (cause.finding for cause in candidates.get(finding.id, ()) if is_everywhere or cause.overlaps(symptom))
        ids = (cause.id for cause in near if not _began_after(cause, finding))
        told = (id_ for id_ in finding.caused_by if id_ in standing_ids)  # by the rule itself
        return replace(finding, caused_by=tuple(dict.fromkeys((*told, *ids))))

    return [link(finding) for finding in findings]


def _hosts_by_source(findings: Iterable[Finding]) -> dict[str, set[str]]:
    hosts: dict[str, set[str]] = {}
    for quote in (quote for finding in findings for quote in finding.evidence if quote.host):
        hosts.setdefault(quote.source, set()).add(quote.host or "")
    return hosts


def _concern(finding: Finding, hosts: Mapping[str, set[str]]) -> _Concern:
    things = {*finding.about, *(machine for quote in finding.evidence for machine in _machines(quote, hosts))}
    # A file stands for a machine only while no line in it names one.
    if finding.target or finding.subject not in hosts:
        things.add(finding.subject)
    # One that lists its objects has said what it is about. An image's name in its summary could pass for an operator's.
    summary = "" if finding.objects else finding.summary
    words = {part for word in _WORD.findall(summary) for part in _parts(word.rstrip(".:"))}
    sources = {quote.source for quote in finding.evidence}
    mentions = {word for word in words if _NAME_LIKE.search(word)}
    mentions.update(part for thing in things - sources for part in _parts(thing))
    return _Concern(finding, frozenset({*things, *filter(_ADDRESS.fullmatch, words)}), frozenset(mentions))


def _machines(quote: Quote, hosts: Mapping[str, set[str]]) -> Iterator[str]:
    named = hosts.get(quote.source, set())
    if quote.host:
        # Every node is "localhost" until it has a name, so that tells nothing across files.
        yield quote.source if quote.host.partition(".")[0] == "localhost" else quote.host
    elif len(named) == 1:
        yield from _machines(replace(quote, host=next(iter(named))), hosts)
    if machine := _MACHINE_IN_BUNDLE.match(quote.source):
        yield machine["address"] or machine[0]


def _parts(name: str) -> Iterator[str]:
    """The name; and an endpoint's host, a host's short name, or an object's namespace."""
    yield name
    host, _, port = name.rpartition(":")
    if port.isdigit() and host and ":" not in host:
        yield from _parts(host)
    elif full := _FULL_HOST_NAME.fullmatch(name):
        yield full[1]
    elif name.count("/") == 1:
        yield f"{name.partition('/')[0]}/"


def _began_after(cause: Finding, symptom: Finding) -> bool:
    """Only when every quoted time says so. A live reading shows a state, which may be of any age."""
    if cause.target or symptom.target:
        return False
    pairs = [(one, other) for one in cause.evidence for other in symptom.evidence if other.time]
    return bool(pairs) and all(_is_later(one, other) for one, other in pairs)


def _is_later(one: Quote, other: Quote) -> bool:
    if not (one.time and other.time):
        return False
    first, second = _moment(one.time, other.time), _moment(other.time, one.time)
    if not (first and second):
        return False
    if first.tzinfo and second.tzinfo:
        return first - second > CLOCK_DIFFERENCE
    gap = first.replace(tzinfo=None) - second.replace(tzinfo=None)
    if "--" in (one.time[:2], other.time[:2]) and gap > timedelta(days=183):
        return False  # December, before January
    is_one_clock = one.source == other.source and not (first.tzinfo or second.tzinfo)
    return gap > (CLOCK_DIFFERENCE if is_one_clock else ZONE_DIFFERENCE)


def _moment(time: str, other: str) -> datetime | None:
    year = "2000" if other.startswith("--") else other[:4]
    try:
        return datetime.fromisoformat(time.replace("--", f"{year}-").replace("Z", "+00:00"))
    except ValueError:
        return None
