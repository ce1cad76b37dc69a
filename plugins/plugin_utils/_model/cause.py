# SPDX-License-Identifier: GPL-3.0-or-later
"""One entry of the catalogue: its explanation, its signatures and its rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from .evidence import Evidence, Note, Skipped
from .failures import Recovery
from .findings import PLATFORM, Confidence, Finding, Latency, Quote, Severity, Target
from .signatures import Hit, Signature

Result = Finding | Skipped | Note
Rule = Callable[[Evidence], Iterable[Result]]


@dataclass(eq=False)
class Cause:
    """`_catalogue/rule.schema.json` describes the fields."""

    id: str
    title: str
    severity: Severity
    explanation: str
    fix: str
    path: Path
    symptom: str = ""
    check: str = ""
    sources: tuple[str, ...] = ()
    explains: tuple[str, ...] = ()
    is_symptom: bool = False
    whole_cluster: bool = False
    remedy: str | None = None
    repaired_by_default: bool = False
    signatures: dict[str, Signature] = field(default_factory=dict, init=False)  # clues too, by name
    rules: list[Rule] = field(default_factory=list, init=False, repr=False)
    # Of one rule's results, those that stand. Logic sets it where it knows better than the signatures.
    sieve: Callable[[list[Result], Evidence], list[Result]] | None = field(default=None, init=False, repr=False)

    def rule(self, function: Rule) -> Rule:
        """Register a pure function from evidence to findings."""
        self.rules.append(function)
        return function

    def finding(
        self,
        subject: str,
        confidence: Confidence,
        summary: str,
        evidence: Iterable[Quote],
        *,
        advice: str | None = None,
        severity: Severity | None = None,
        target: Target | None = None,
        repairable: bool = True,
        remedy: str | None = None,
        latencies: Iterable[Latency] = (),
        about: Iterable[str] = (),
        rank: int = PLATFORM,
        objects: Iterable[str] = (),
    ) -> Finding:
        severity = severity or self.severity
        remedy = (remedy or self.remedy) if repairable and severity != "info" else None
        return Finding(
            self.id,
            subject,
            severity,
            confidence,
            summary,
            tuple(evidence),
            advice or self.fix,
            remedy,
            target=target,
            latencies=tuple(latencies),
            title=self.title,
            check=self.check,
            about=tuple(about),
            is_symptom=self.is_symptom,
            rank=rank,
            objects=frozenset(objects),
        )

    def overcome(self, fault: Hit, success: Hit | Recovery, confidence: Confidence, summary: str) -> Finding:
        return self.finding(
            fault.subject,
            confidence,
            f"{summary.rstrip('.')}; success followed.",
            (fault.quote, success.quote),
            advice="Nothing to do: this is not what holds things up now.",
            severity="info",
        )


def by_subject(hits: Iterable[Hit]) -> dict[str, list[Hit]]:
    grouped: dict[str, list[Hit]] = {}
    for hit in hits:
        grouped.setdefault(hit.subject, []).append(hit)
    return grouped


def quotes(hits: Sequence[Hit]) -> list[Quote]:
    """The first and the last two lines: when it began, and how it stands."""
    return list(dict.fromkeys(hit.quote for hit in (*hits[:1], *hits[-2:])))
