# SPDX-License-Identifier: GPL-3.0-or-later
"""What a check says about a node group, and how that becomes one finding."""

from __future__ import annotations

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

from ...._model.cause import Cause
from ...._model.evidence import Evidence, Note, Skipped
from ...._model.findings import CONFIDENCES, Confidence, Finding, Quote
from ...._readers.terraform.facts import Resource, Stack
from ...._readers.terraform.values import text
from .group import Group, all_groups


@dataclass(frozen=True)
class Fault:
    """`possible` is for a requirement that is documented, but that working clusters are known to do without."""

    confidence: Confidence
    problem: str  # a clause, in lower case
    quotes: tuple[Quote, ...]
    advice: str  # ends where the HCL begins
    hcl: str
    is_shared: bool = False  # it lies in the cluster, or in something else that several groups can use


@dataclass(frozen=True)
class Gap:
    missing: str  # what is not known


Verdict = Fault | Gap | Note
NO_CLUSTER = Gap("the cluster is not in this input")


def conclusions(
    cause: Cause, check: Callable[[Group], Iterable[Verdict]], evidence: Evidence
) -> Iterator[Finding | Skipped | Note]:
    clusters: dict[tuple[str, str], list[tuple[str, Fault]]] = defaultdict(list)
    for group in all_groups(evidence):
        if group.stack.is_working:
            continue
        address = group.resource.address
        verdicts = list(check(group)) if group.resource.is_certain else [Gap("its `count` or `for_each` is unknown")]
        owner = group.cluster.address if group.cluster else group.stack.source
        clusters[group.stack.source, owner] += [(address, fault) for fault in verdicts if isinstance(fault, Fault)]
        if gaps := dict.fromkeys(verdict.missing for verdict in verdicts if isinstance(verdict, Gap)):
            yield Skipped(f"{group.stack.source}: {address}", f"Not checked in full for {cause.id}: {'; '.join(gaps)}.")
        yield from (verdict for verdict in verdicts if isinstance(verdict, Note))
    for (_, owner), faults in clusters.items():
        yield from (_finding(cause, subject, its) for subject, its in _by_subject(owner, faults).items())


def _by_subject(cluster: str, faults: list[tuple[str, Fault]]) -> dict[str, list[tuple[str, Fault]]]:
    """A fault that one change mends for several groups is the cluster's, and is reported once."""
    affected: dict[tuple[str, str], set[str]] = defaultdict(set)
    for group, fault in faults:
        affected[fault.problem, fault.advice].add(group)
    subjects = defaultdict(list)
    for group, fault in faults:
        is_common = fault.is_shared and len(affected[fault.problem, fault.advice]) > 1
        subjects[cluster if is_common else group].append((group, fault))
    return subjects


def reference(resource: Resource, attribute: str = "id") -> str:
    """As it is written inside the resource's own module."""
    return re.sub(r'^(?:module\.[\w-]+(?:\[(?:\d+|"[^"]*")\])?\.)+', "", resource.address) + f".{attribute}"


def expression_for(stack: Stack, id_: object, otherwise: str) -> str:
    """A reference to the resource with that id, or else the id itself, if it is known."""
    owner = next((resource for resource in stack.resources if isinstance(id_, str) and resource.get("id") == id_), None)
    return reference(owner) if owner else literal(id_) if text(id_) else otherwise


def block(head: str, *lines: str, **attributes: object) -> str:
    """HCL, aligned as `terraform fmt` would. A value is an expression; `literal` makes one."""
    width = max(map(len, attributes), default=0)
    body = [f"{name:{width}} = {value}" for name, value in attributes.items()]
    body += [line for nested in lines for line in nested.splitlines()]
    return "\n".join((f"{head} {{", *(f"  {line}" for line in body), "}"))


def label(words: str) -> str:
    return re.sub(r"\W+", "_", words).lower()


def literal(value: object) -> str:
    return json.dumps(value, default=str)


def _finding(cause: Cause, subject: str, of_groups: list[tuple[str, Fault]]) -> Finding:
    faults = sorted((fault for _, fault in of_groups), key=lambda fault: CONFIDENCES.index(fault.confidence))
    problems = "; ".join(dict.fromkeys(fault.problem for fault in faults))
    snippets: dict[str, dict[str, None]] = {}
    for fault in faults:
        snippets.setdefault(fault.advice, {})[fault.hcl] = None
    advice = "\n".join(f"{words}\n```hcl\n" + "\n\n".join(hcl) + "\n```" for words, hcl in snippets.items())
    return cause.finding(
        subject,
        faults[0].confidence,
        f"{problems[0].upper()}{problems[1:]}.",
        dict.fromkeys(quote for fault in faults for quote in fault.quotes),
        advice=advice,
        severity="warning" if faults[0].confidence == "possible" else None,
        about=tuple(dict.fromkeys(group for group, _ in of_groups)),
    )
