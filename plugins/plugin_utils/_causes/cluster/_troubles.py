# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns the troubles of single pods into few findings: one for each owner, or for a reason that many owners share."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ..._model.cause import Cause, Result
from ..._model.evidence import Evidence
from ..._model.findings import Confidence, Finding, Quote, Severity
from ..._readers.cluster.facts import Cluster, Json
from . import _objects as objects
from ._pods import Pods

MANY_OWNERS = 3
WAIT = "Wait a few minutes, and then diagnose again."

_DESCRIBED = re.compile(r"\s*(?:Warning\s|Normal\s|Reason:|Exit Code:)|\S+(?:\s+\S+)?\s+\d+/\d+\s")
_NAME = re.compile(r"[a-z0-9][a-z0-9.-]*[a-z0-9]")


@dataclass(frozen=True)
class Trouble:
    pod: Json
    what: str  # follows "the pod": "cannot pull the image ..."
    advice: str
    shared: str = ""  # a node, registry or reason that can hold many owners' pods; then it is the finding's subject
    confidence: Confidence = "confirmed"
    severity: Severity | None = None  # "info" for what is young
    nodes: tuple[str, ...] = ()  # those whose own faults can explain it
    event: Json | None = None


def findings(cause: Cause, evidence: Evidence, judge: Callable[[Json, Pods], Trouble | None]) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        pods = Pods(cluster)
        troubles = [trouble for pod in pods.unready() if (trouble := judge(pod, pods))]
        owners: dict[str, set[str]] = {}
        for trouble in troubles:
            if trouble.shared and trouble.severity != "info":
                owners.setdefault(trouble.shared, set()).add(objects.owner(trouble.pod))
        groups: dict[str, list[Trouble]] = {}
        for trouble in troubles:
            is_shared = len(owners.get(trouble.shared, ())) >= MANY_OWNERS
            subject = trouble.shared if is_shared else objects.owner(trouble.pod).partition(" ")[2]
            groups.setdefault(subject, []).append(trouble)
        for subject, group in groups.items():
            yield _finding(cause, subject, [one for one in group if one.severity != "info"] or group, cluster)


def _finding(cause: Cause, subject: str, group: list[Trouble], cluster: Cluster) -> Finding:
    reasons = Counter(trouble.what for trouble in group)
    group = sorted(group, key=lambda one: (bool(one.severity), objects.rank(_scope(one)), -reasons[one.what]))
    first, owners = group[0], list(dict.fromkeys(objects.owner(trouble.pod) for trouble in group))
    summary = f"The pod {objects.subject(first.pod)} {first.what}."
    if len(owners) > 1:
        summary += f" In all, {len(group)} pods of {len(owners)} workloads are held up: {objects.listed(owners)}."
    elif len(group) > 1:
        summary += f" In all, {len(group)} pods of the {owners[0]} are held up."
    # One pod for each different reason, before a second pod for any.
    examples = {trouble.what: trouble for trouble in reversed(group)}
    shown = sorted(group, key=lambda trouble: examples[trouble.what] is not trouble)[:4]
    nodes = {node for trouble in group for node in trouble.nodes}
    return cause.finding(
        subject,
        first.confidence,
        summary,
        [_quote(trouble, cluster) for trouble in shown],
        advice=f"It began a short time ago, and may pass. {WAIT}" if first.severity == "info" else first.advice,
        severity=first.severity,
        about=[*(objects.subject(trouble.pod) for trouble in group), *sorted(nodes)],
        rank=min(objects.rank(_scope(trouble)) for trouble in group),
        objects=[*(objects.key("Pod", trouble.pod) for trouble in group), *(f"Node {node}" for node in nodes)],
    )


def _scope(trouble: Trouble) -> str:
    return objects.namespace(trouble.pod)


def _quote(trouble: Trouble, cluster: Cluster) -> Quote:
    place = f" on {node}" if (node := trouble.pod["spec"].get("nodeName")) else ""
    return cluster.quote(trouble.event or trouble.pod, f"Pod {objects.subject(trouble.pod)}{place} {trouble.what}")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def defer_to_objects(cause: Cause, *kinds: str) -> None:
    """Makes the cause's signatures keep quiet about what was read as objects of these kinds, which its logic judges."""

    def sieve(results: list[Result], evidence: Evidence) -> list[Result]:
        from_text = [one for one in results if isinstance(one, Finding) and not one.objects]
        read = _read(evidence, kinds) if from_text else []
        files = {item["origin"][0] for item in read if "origin" in item}
        pods = {objects.name(item) for item in read if "containers" in item["spec"]}
        judged = [one for one in from_text if all(_is_judged(quote, files, pods) for quote in one.evidence)]
        return [one for one in results if one not in judged]

    cause.sieve = sieve


def _read(evidence: Evidence, kinds: Iterable[str]) -> list[Json]:
    """Events count only beside the objects that they are about."""
    clusters = evidence.of(Cluster)
    items = [item for cluster in clusters for kind in kinds for item in cluster.objects.get(kind, ())]
    return items and [*items, *(event for cluster in clusters for event in cluster.objects.get("Event", ()))]


def _is_judged(quote: Quote, files: set[str], pods: set[str]) -> bool:
    # A pasted terminal can hold one pod as YAML, and another as `describe` or a table shows it.
    if quote.source in files and not _DESCRIBED.match(quote.text):
        return True
    # A name without a hyphen, such as "web", is a common word.
    return any("-" in word and word in pods for word in _NAME.findall(quote.text))
