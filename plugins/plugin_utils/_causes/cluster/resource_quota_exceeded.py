# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from . import _objects as objects
from ._pods import Pods
from ._refusals import KINDS, Refusal, refusals
from ._troubles import WAIT, defer_to_objects

CAUSE = declared("resource-quota-exceeded")
defer_to_objects(CAUSE, *KINDS)

_REFUSED = re.compile(r"(?:exceeded|failed) quota: (?P<quota>[\w.-]+)[,:] (?P<why>(?:requested:|must specify) .*)")
_LIMIT = re.compile(r"(?<![\w./-])([\w./-]+)=([\w.]+)")


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        by_quota: dict[tuple[str, str], list[tuple[Refusal, str]]] = {}
        for refusal in refusals(Pods(cluster)):
            if told := _REFUSED.search(refusal.message):
                why = objects.explained({"message": told["why"]})
                by_quota.setdefault((refusal.namespace, told["quota"]), []).append((refusal, why))
        for (scope, quota), refused in by_quota.items():
            yield _finding(scope, quota, sorted(refused, key=lambda entry: entry[0].is_young), cluster)


def _finding(scope: str, quota: str, refused: list[tuple[Refusal, str]], cluster: Cluster) -> Finding:
    (first, why), workloads = refused[0], [refusal.workload for refusal, _ in refused]
    edit = objects.kubectl(scope, "edit", "resourcequota", quota)
    advice = f"Raise the limit with {edit}, or lower what the namespace's pods request."
    if why.startswith("must specify"):
        advice = "Give every container those requests and limits, or add a LimitRange with defaults to the namespace."
    is_lifted = all(_is_lifted(f"{scope}/{quota}", why, cluster) for _, why in refused)
    if is_lifted:
        advice = "The quota has changed since then. The controller tries again within 17 minutes: diagnose again then."
    return CAUSE.finding(
        f"{scope}/{quota}",
        "confirmed",
        f"The quota {quota} refuses the pods of {objects.listed(workloads)}: {why}.",
        [
            cluster.quote(one.item, f"{one.workload}: {objects.explained({'message': one.message})}")
            for one, _ in refused
        ],
        advice=WAIT if first.is_young and not is_lifted else advice,
        severity="info" if first.is_young or is_lifted else None,
        rank=objects.rank(scope),
        objects=workloads,
    )


def _is_lifted(subject: str, why: str, cluster: Cluster) -> bool:
    """The refusal stays in the workload's status until its controller tries again."""
    quota = next((item for item in cluster.objects.get("ResourceQuota", ()) if objects.subject(item) == subject), None)
    if not quota:
        return cluster.has_all("ResourceQuota")
    hard = quota["spec"].get("hard", {})
    limits = _LIMIT.findall(why.partition("limited: ")[2])
    return bool(limits) and all(_amount(hard.get(resource)) > _amount(limit) for resource, limit in limits)


def _amount(quantity: str | None) -> float:
    """A limit that is gone is endless."""
    if not (found := re.fullmatch(r"(\d+(?:\.\d+)?)(?:(m)|([kKMGTPE])(i?))?", quantity or "")):
        return float("inf") if quantity is None else float("nan")
    power = "KMGTPE".index(found[3].upper()) + 1 if found[3] else -1 if found[2] else 0
    return float(found[1]) * float(1024 if found[4] else 1000) ** power
