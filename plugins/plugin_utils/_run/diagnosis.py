# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the rules, and puts their findings in order: one for each id and subject, causes first."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from .._catalogue import built_in
from .._model.cause import Cause
from .._model.diagnosis import Diagnosis, Ignored
from .._model.evidence import Evidence, Examined, LastError, Note, PassedOver, Skipped, Unread
from .._model.failures import Failure, Recovery
from .._model.findings import APPLICATION, CONFIDENCES, SEVERITIES, Finding
from .._model.private import Private
from .._model.signatures import Hit
from .failures import folded, stops_in
from .ignoring import Ignore
from .layers import Layers
from .links import linked

MAX_QUOTES = 8
_FROM_TEXT = (Hit, Failure, Recovery, LastError, Skipped, Unread, Examined, Note, PassedOver, Private)


def diagnose(
    evidence: Evidence,
    only: Collection[str] = (),
    skip: Collection[str] = (),
    *,
    causes: Mapping[str, Cause] | None = None,
    ignores: Sequence[Ignore] = (),
) -> Diagnosis:
    causes = causes or built_in.causes()
    conclusions = Evidence(*evidence.of(Skipped), *evidence.of(Note))
    for id_ in _concerned(evidence, causes):
        if (not only or id_ in only) and id_ not in skip:
            built_in.load_logic(id_)
            _apply(causes[id_], evidence, conclusions)
    findings = _merged(Layers(evidence.of(Failure)).without_outdone(conclusions.of(Finding), causes))
    stops = stops_in(evidence)
    layers = Layers(stops)
    findings, ignored = _without_ignored(findings, ignores, conclusions)
    return Diagnosis(
        findings=_causes_first(layers.with_symptoms_linked(linked(findings, causes)), layers),
        skipped=tuple(dict.fromkeys(conclusions.of(Skipped))),
        examined=tuple(dict.fromkeys(evidence.of(Examined))),
        notes=tuple(dict.fromkeys(conclusions.of(Note))),
        last_errors=tuple(evidence.of(LastError)),
        unread=tuple(dict.fromkeys(item.source for item in evidence.of(Unread))),
        failures=folded(stops),
        ignored=tuple(ignored),
        private=Private.of(evidence),
        passed_over=PassedOver.by_reason(evidence.of(PassedOver)),
    )


def _concerned(evidence: Evidence, ids: Iterable[str]) -> list[str]:
    """The causes that may have something to say. With logs alone, that takes a line that matched."""
    matched = {hit.key.partition("/")[0] for hit in evidence.of(Hit)}
    has_facts = evidence.count_besides(*_FROM_TEXT)
    logic = built_in.with_logic() if has_facts else built_in.borrowing_from(matched)
    return [id_ for id_ in ids if id_ in matched or id_ in logic]


def _apply(cause: Cause, evidence: Evidence, conclusions: Evidence) -> None:
    for rule in cause.rules:
        try:
            results = list(rule(evidence))
            conclusions.add(*(cause.sieve(results, evidence) if results and cause.sieve else results))
        except Exception as error:  # one broken rule must not cost the user the other answers
            reason = f"It raised {type(error).__name__} ({error}), so this cause may have been missed."
            conclusions.skip(f"rule {cause.id}", reason)


def _without_ignored(
    findings: list[Finding], ignores: Sequence[Ignore], conclusions: Evidence
) -> tuple[list[Finding], list[Ignored]]:
    kept, ignored = [], []
    for finding in findings:
        entries = [entry for entry in ignores if entry.names(finding.id, finding.subject)]
        if entry := next((entry for entry in entries if not entry.has_ended), None):
            ignored.append(Ignored(finding, entry.reason, entry.until.isoformat() if entry.until else None))
        else:
            kept.append(finding)
            for ended in entries:
                what = f"The entry for {ended.id} in unstuck_ignore"
                conclusions.add(Note(f"{what} ended on {ended.until}, so {finding.subject} is reported again."))
    return kept, ignored


def _strength(finding: Finding) -> tuple[int, int]:
    return SEVERITIES.index(finding.severity), CONFIDENCES.index(finding.confidence)


def _precedence(finding: Finding) -> tuple[bool, bool, tuple[int, int], bool]:
    return finding.target is None, finding.is_last_resort, _strength(finding), finding.is_general


def _merged(findings: Iterable[Finding]) -> list[Finding]:
    """A reading of the target speaks before a log, so that a log never raises a finding into a repair."""
    groups: dict[tuple[str, str], list[Finding]] = {}
    for finding in sorted(findings, key=_precedence):
        groups.setdefault((finding.id, finding.subject), []).append(finding)
    return [
        replace(
            group[0],
            evidence=tuple(dict.fromkeys(quote for finding in group for quote in finding.evidence))[:MAX_QUOTES],
            latencies=tuple(dict.fromkeys(point for finding in group for point in finding.latencies)),
        )
        for group in groups.values()
    ]


def _causes_first(findings: list[Finding], layers: Layers) -> tuple[Finding, ...]:
    """Strongest first, and first what stopped the run; but every cause of a finding is placed before it."""

    def rank(finding: Finding) -> tuple[int, ...]:
        severity, confidence = _strength(finding)
        is_aside = not layers.places(finding)
        is_guess = finding.confidence == "possible"
        return severity, is_guess, finding.rank, finding.is_symptom, is_aside, confidence, bool(finding.caused_by)

    # Findings of one id stay together, but an application's do not rise with those of the platform.
    groups: dict[tuple[str, bool], list[Finding]] = {}
    for finding in sorted(findings, key=rank):
        groups.setdefault((finding.id, finding.rank >= APPLICATION), []).append(finding)
    of_platform = {id_ for id_, is_application in groups if not is_application}
    ordered: list[Finding] = []

    def place(id_: str, is_application: bool) -> None:
        group = groups.pop((id_, is_application), [])
        for cause in (cause for finding in group for cause in finding.caused_by):
            place(cause, False)
            if is_application or cause not in of_platform:
                place(cause, True)
        ordered.extend(group)

    while groups:
        place(*next(iter(groups)))
    return tuple(sorted(ordered, key=lambda finding: finding.severity == "info"))
