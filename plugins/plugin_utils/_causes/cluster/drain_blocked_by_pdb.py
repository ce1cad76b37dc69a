# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import json
from collections.abc import Iterator
from dataclasses import replace

from ..._catalogue.built_in import declared
from ..._model.cause import quotes
from ..._model.evidence import Evidence
from ..._model.findings import FOREMOST, PLATFORM, Confidence, Finding
from ..._model.signatures import Hit
from ..._readers.cluster.facts import Cluster, Json
from . import _objects as objects
from ._budgets import budgets_over, held_pods, wants_all
from ._nodes import updates
from ._objects import kubectl, name, namespace, subject

CAUSE = declared("drain-blocked-by-pdb")

REFUSED = CAUSE.signatures["refused"]
EVICTED = CAUSE.signatures["evicted"]


@CAUSE.rule
def in_text(evidence: Evidence) -> Iterator[Finding]:
    evictions = evidence.hits(EVICTED)
    by_pod: dict[str, list[Hit]] = {}
    for hit in evidence.hits(REFUSED):
        key = "/".join(filter(None, (hit.values.get("namespace"), hit.values.get("pod"))))
        by_pod.setdefault(key or hit.subject, []).append(hit)
    for key, hits in by_pod.items():
        last, pod = hits[-1], hits[-1].values.get("pod")
        summary = f"{f'The pod {key}' if pod else 'A pod'} cannot be evicted because of its disruption budget."
        own = (hit for hit in evictions if not hit.values or pod in hit.values.values())
        if success := next(filter(last.precedes, own), None):
            yield CAUSE.overcome(replace(last, subject=key), success, "confirmed", summary)
        else:
            yield CAUSE.finding(key, "confirmed", summary, quotes(hits))


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        blocking = held_pods(cluster)
        for budget in cluster.objects.get("PodDisruptionBudget", ()):
            if subject(budget) in blocking or wants_all(budget):
                yield _finding(budget, blocking.get(subject(budget), []), cluster)


def _finding(budget: Json, held: list[Json], cluster: Cluster) -> Finding:
    status, scope = budget["status"], namespace(budget)
    why = (
        f"it wants {status.get('desiredHealthy', 0)} of {status.get('expectedPods', 0)} pods healthy, "
        f"and has {status.get('currentHealthy', 0)}"
    )
    advice = f"Get its other pods Ready, and the drain goes on by itself: {kubectl(scope, 'get', 'pods')}."
    if others := [name(other) for pod in held[:1] for other in budgets_over(pod, cluster) if other is not budget]:
        why = f"the budget {objects.listed(others)} selects the same pod, and a pod with two budgets is never evicted"
        advice = f"Narrow one selector, or delete one of the budgets: {kubectl(scope, 'get', 'pdb', '-o', 'wide')}."
    elif wants_all(budget):
        advice = _relaxing(budget)
    allowed = status.get("disruptionsAllowed", 0)
    evidence = [cluster.quote(budget, f"PodDisruptionBudget {subject(budget)} allows {allowed} disruptions: {why}")]
    evidence += [cluster.quote(pod, f"Pod {subject(pod)} runs on {pod['spec']['nodeName']}") for pod in held[:3]]
    if not held:
        summary = f"The budget will block the next drain: {why}."
        return CAUSE.finding(subject(budget), "confirmed", summary, evidence, advice=advice, severity="info")
    nodes = sorted({pod["spec"]["nodeName"] for pod in held})
    pods = objects.listed([name(pod) for pod in held])
    summary = f"The budget keeps {pods} on the cordoned node {objects.listed(nodes)}: {why}."
    # A node can be cordoned with no drain under way.
    is_draining = any(node.name in nodes and (node.is_draining or node.has_failed_drain) for node in updates(cluster))
    confidence: Confidence = "confirmed" if is_draining else "likely"
    rank = FOREMOST if is_draining else PLATFORM
    return CAUSE.finding(subject(budget), confidence, summary, evidence, advice=advice, about=nodes, rank=rank)


def _relaxing(budget: Json) -> str:
    def patch(spec: Json) -> str:
        text = json.dumps({"spec": spec}, separators=(",", ":"))
        return kubectl(namespace(budget), "patch", "pdb", name(budget), "--type=merge", "-p", text)

    relaxed = {"minAvailable": None, "maxUnavailable": 1}
    own = {key: budget["spec"].get(key) for key in relaxed}
    return (
        f"Add a replica that can run on another node, or let one pod go with {patch(relaxed)}. That pod then stops, "
        f"and what it serves is down until it runs elsewhere. After the drain, put the budget back with {patch(own)}."
    )
