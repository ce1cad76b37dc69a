# SPDX-License-Identifier: GPL-3.0-or-later
"""What the formats for people have in common: folded findings, the headline and short lists."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .._model.outcome import STATUSES
from .document import UPGRADE, Entry

NO_MATCH = "No known cause matches what was read. That does not rule out a fault."
STOPPED = "Where it stopped"
MORE_FINDINGS = "More findings"
PASSED_OVER = "Passed over"
MAX_FINDINGS = 10  # in full, on a terminal and in Markdown; each of the others gets a line
MAX_LEADING_FAILURES = 10
MAX_BRIEF_FAILURES = 3
_NONE_FOUND = "No known fault was found in what was read."
_VERIFICATION = "unstuck.k8s.cluster_verify"


@dataclass(frozen=True)
class Group:
    """The findings of one id, severity and confidence, on however many subjects."""

    id: str
    severity: str
    confidence: str
    findings: list[Entry]

    @property
    def title(self) -> str:
        return str(self.findings[0]["title"])

    @property
    def caused_by(self) -> list[str]:
        return list(dict.fromkeys(id_ for finding in self.findings for id_ in finding["caused_by"]))

    @property
    def is_symptom(self) -> bool:
        return all(finding.get("is_symptom") for finding in self.findings)

    def distinct(self, key: str) -> list[str]:
        return list(dict.fromkeys(finding[key] for finding in self.findings if finding[key]))

    def subjects_by(self, key: str) -> dict[str, list[str]]:
        subjects: dict[str, list[str]] = {}
        for finding in self.findings:
            subjects.setdefault(finding[key], []).append(finding["subject"])
        return subjects

    def telling_quotes(self, most: int) -> list[Entry]:
        """The first quote of each subject, before the second of any."""
        ranked = [(rank, quote) for finding in self.findings for rank, quote in enumerate(finding["evidence"])]
        unique = {(place(quote), quote["text"]): quote for _, quote in sorted(ranked, key=lambda pair: pair[0])}
        return list(unique.values())[:most]


def groups(findings: Iterable[Entry]) -> list[Group]:
    folded: dict[tuple[str, str, str], list[Entry]] = {}
    for finding in findings:
        folded.setdefault((finding["id"], finding["severity"], finding["confidence"]), []).append(finding)
    return [Group(*key, members) for key, members in folded.items()]


def standing(content: Entry) -> list[Group]:
    return [group for group in groups(content["findings"]) if group.severity != "info"]


def leading_failures(content: Entry) -> list[Entry]:
    """They are the answer when no cause is named: nothing matches, or only a symptom or a guess does."""
    named = (group for group in standing(content) if not group.is_symptom and group.confidence != "possible")
    is_answered = any(named) or any(content.get(key) for key in ("resolved", "unverified", "ignored", "repairs"))
    return [] if is_answered else content.get("failures", [])[:MAX_LEADING_FAILURES]


def brief_failures(content: Entry) -> list[Entry]:
    return [] if leading_failures(content) else content.get("failures", [])[:MAX_BRIEF_FAILURES]


def last_errors(content: Entry) -> list[Entry]:
    """The failures say the same better."""
    return [] if content.get("failures") else content["last_errors"]


def informative(content: Entry) -> list[Group]:
    return [group for group in groups(content["findings"]) if group.severity == "info"]


def unverified(content: Entry) -> list[tuple[Group, list[str], str]]:
    """Each cause that is not known to be gone, with its subjects and the reason."""
    folded = groups(content.get("unverified", ()))
    return [(group, subjects, why) for group in folded for why, subjects in group.subjects_by("reason").items()]


def ignored(content: Entry) -> list[tuple[Group, list[str], str]]:
    """Each cause that the user chose to ignore, with its subjects and the reason."""
    folded = groups(finding | {"reason": why_ignored(finding)} for finding in content.get("ignored", ()))
    return [(group, subjects, why) for group in folded for why, subjects in group.subjects_by("reason").items()]


def why_ignored(finding: Entry) -> str:
    return f"{finding['reason']} (until {finding['until']})" if finding["until"] else str(finding["reason"])


def headline(content: Entry) -> str:
    doubts = []
    if outcomes_title(content) == "Repairs" and any(repair["outcome"] == "failed" for repair in content["repairs"]):
        doubts.append("A repair failed.")
    if count := len(content.get("unverified", ())):
        doubts.append(f"{plural(count, 'finding')} could not be verified as gone.")
    if unread := content.get("unread"):
        doubts.append(f"Could not be read: {listed(unread)}.")
    if doubts and not standing(content):
        return " ".join(filter(None, [content.get("success"), *doubts]))
    return " ".join(filter(None, [content.get("success"), _about_findings(content), *doubts]))


def _about_findings(content: Entry) -> str:
    found = standing(content)
    if content["repairs"] and not (found or content["examined"]):
        return "This run examined nothing."
    has_failed = any(repair["outcome"] == "failed" for repair in content["repairs"])
    if not found and (count := len(content.get("ignored", ()))):
        start = "The verification failed. " if has_failed else ""
        return f"{start}No known fault stands in what was read, apart from {plural(count, 'ignored finding')}."
    if not found and has_failed:
        return "The verification failed, and no known cause matches what was read."
    if not found:
        return _about_no_findings(content)
    counts = Counter(group.severity for group in found)
    counted = " and ".join(plural(counts[name], name) for name in ("blocker", "warning") if counts[name])
    start = f" Start with {found[0].id}: causes come before their symptoms." if len(found) > 1 else ""
    if all(group.is_symptom for group in found):
        start = f" {'It is a symptom' if len(found) == 1 else 'They are symptoms'}, and no known cause matches."
    return f"{'Still found' if content['resolved'] else 'Found'}: {counted}.{start}"


def _about_no_findings(content: Entry) -> str:
    if content["repairs"] and outcomes_title(content) == "Verification":
        has_passed = all(verdict(check) == "passed" for check in content["repairs"])
        return f"The verification passed. {_NONE_FOUND}" if has_passed else _NONE_FOUND
    if content["resolved"] or content["repairs"]:
        return "No known fault remains in what was read."
    if content.get("success"):
        return _NONE_FOUND + (" Nothing is known about what was skipped." if content["skipped"] else "")
    if not content.get("failures") and any(group.id == UPGRADE for group in informative(content)):
        return f"The upgrade is advancing: wait. {_NONE_FOUND}"
    return NO_MATCH if content["examined"] or content.get("failures") else "This run examined nothing."


def repairs(content: Entry, most: int) -> list[Entry]:
    """In the order in which they ran. Where only `most` will show, those that need the user go first."""
    ran: list[Entry] = content["repairs"]
    return sorted(ran, key=lambda repair: STATUSES.index(repair["outcome"])) if len(ran) > most else ran


def outcomes_title(content: Entry) -> str:
    return "Verification" if all(repair["remedy"] == _VERIFICATION for repair in content["repairs"]) else "Repairs"


def verdict(repair: Entry) -> str:
    """A verification reports as a remedy that had nothing to do."""
    return "passed" if (repair["remedy"], repair["outcome"]) == (_VERIFICATION, "unneeded") else str(repair["outcome"])


def examined_by_kind(content: Entry) -> dict[str, list[str]]:
    sources: dict[str, list[str]] = {}
    for item in content["examined"]:
        sources.setdefault(item["kind"], []).append(item["source"])
    return sources


def skipped_by_reason(content: Entry) -> dict[str, list[str]]:
    sources: dict[str, list[str]] = {}
    for item in content["skipped"]:
        sources.setdefault(item["reason"], []).append(item["source"])
    return sources


def passed_over(content: Entry) -> list[tuple[str, list[str]]]:
    """What is no evidence: the start of a line, and the names that end it."""
    entries = []
    for item in content.get("passed_over", ()):
        count = f"{item['count']:,}, such as " if item["count"] > len(item["examples"]) else ""
        entries.append((f"{item['reason']}: {count}", item["examples"]))
    return entries


def place(quote: Entry) -> str:
    return str(quote["source"]) if quote["line"] is None else f"{quote['source']}:{quote['line']}"


def listed(names: Sequence[str], most: int = 6) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"
