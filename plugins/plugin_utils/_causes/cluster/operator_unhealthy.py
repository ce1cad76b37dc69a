# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from dataclasses import replace

from ....module_utils._kube.conditions import condition, holds
from ..._catalogue.built_in import declared
from ..._model.cause import quotes
from ..._model.evidence import Evidence
from ..._model.findings import Confidence, Finding, Severity
from ..._model.signatures import Hit
from ..._readers.cluster.facts import Cluster, Json
from ..bootstrap import bootstrap_timeout
from . import _objects as objects
from ._clock import spoken
from ._operators import YOUNG, Fault, faults
from ._progress import awaited
from ._release import cluster_version
from ._words import gist

CAUSE = declared("operator-unhealthy")

# What others depend on comes first.
_ORDER = (
    *("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler", "network", "dns", "machine-config"),
    *("machine-api", "service-ca", "openshift-apiserver", "ingress", "authentication"),
)
_NEEDS = {"console": ("ingress", "authentication"), "authentication": ("ingress",)}
_NAMES = r"[a-z][a-z0-9-]*(?:, [a-z][a-z0-9-]*)*"
_FAULTS = "not available|degraded|reporting a failure|not yet reported success|not yet successfully rolled out"
_VERDICT = re.compile(rf"[Cc]luster operators? (?P<names>{_NAMES}) (?:is|are|has) (?P<fault>{_FAULTS}|still updating)")
_AWAITED = re.compile(rf"(?:waiting (?:up to \d+ minutes )?on|these operators:|still updating:) (?P<names>{_NAMES})")

Verdict = tuple[str, Json, Severity]  # what is wrong, and the condition that says so

CONDITION = CAUSE.signatures["condition"]
VERDICT = CAUSE.signatures["verdict"]
ROW = CAUSE.signatures["row"]
DONE = CAUSE.signatures["done"]


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        version = cluster_version(cluster)
        waiting = awaited(version) if version else {}
        unwell = {objects.name(fault.operator): fault for fault in faults(cluster)}
        operators = {objects.name(operator): operator for operator in cluster.objects.get("ClusterOperator", ())}
        for name in sorted(operators, key=lambda name: (name not in waiting, _rank(name))):
            if verdict := _verdict(operators[name], unwell.get(name), waiting.get(name), version):
                yield _finding(operators[name], verdict, waiting.get(name), cluster, unwell.keys())


def _verdict(operator: Json, fault: Fault | None, waiting: str | None, version: Json | None) -> Verdict | None:
    is_late = bool(re.search(r"longer than expected|has exceeded", waiting or ""))
    if fault and fault.is_young and not is_late:
        return f"{fault.what} for less than {spoken(YOUNG)}, which is common in an upgrade", fault.state, "info"
    if fault:
        # The version operator gives a degraded operator 40 minutes.
        is_in_time = fault.age is not None and "waiting up to" in (waiting or "") and not fault.is_overdue
        is_mild = fault.what == "degraded" and (not waiting or is_in_time)
        since = f" for {spoken(fault.age)}" if fault.age and fault.age >= YOUNG else ""
        return fault.what + since, fault.state, "warning" if is_mild else "blocker"
    if waiting:
        state = condition(operator, "Progressing") if holds(operator, "Progressing") else {}
        return "still updating", state, "blocker" if is_late else "info"
    state = condition(operator, "Upgradeable")
    # Where the ClusterVersion repeats it, `upgrade-blocked` reports it.
    is_repeated = version and condition(version, "Upgradeable").get("status") == "False"
    if state.get("status") == "False" and state.get("reason") != "PoolUpdating" and not is_repeated:
        return "working, but forbids an upgrade to the next minor version", state, "info"
    return None


def _finding(
    operator: Json, verdict: Verdict, waiting: str | None, cluster: Cluster, unwell: Collection[str]
) -> Finding:
    name, (fault, state, severity) = objects.name(operator), verdict
    why, holding = ": ".join(filter(None, (state.get("reason"), gist(state.get("message", ""))))), ""
    evidence = [cluster.quote(operator, f"ClusterOperator {name} is {fault}{f': {why}' if why else ''}")]
    if waiting and (version := cluster_version(cluster)):
        is_upgrade = len(version["status"].get("history", ())) > 1
        target = version["status"].get("desired", {}).get("version", "the desired version")
        verb = "has its turn in" if severity == "info" else "holds up"
        holding = f"{verb} the {'upgrade to' if is_upgrade else 'rollout of'} {target} and "
        evidence.append(cluster.quote(version, f"ClusterVersion: {gist(waiting)}"))
    summary = f"The operator {name} {holding}is {fault}{f': {why}' if why else ''}."
    message, nodes = state.get("message", ""), set(map(objects.name, cluster.objects.get("Node", ())))
    about = [*_namespaces(name), *(word for word in re.findall(r"\w(?:[\w.-]*\w)?", message) if word in nodes)]
    about += re.findall(r'node "([\w.-]+)" not ready', message)
    sound = set(map(objects.name, cluster.objects["ClusterOperator"])) - set(unwell)
    advice = _advice(name, is_first_link=name in _NEEDS and sound.issuperset(_NEEDS[name]))
    return CAUSE.finding(name, "confirmed", summary, evidence, advice=advice, severity=severity, about=about)


@CAUSE.rule
def in_text(evidence: Evidence) -> Iterator[Finding]:
    read, endings = objects.known(evidence, "ClusterOperator"), evidence.hits(DONE)
    by_name: dict[str, list[tuple[Hit, str]]] = {}
    recoveries: dict[str, list[Hit]] = {}
    for hit in evidence.hits(VERDICT, ROW, CONDITION):
        for name, fault in _told(hit):
            if fault:
                by_name.setdefault(name, []).append((hit, fault))
            else:
                recoveries.setdefault(name, []).append(hit)
    # While it waits, the installer names every operator that has not finished starting. Only its last word counts.
    last_words = {hit.quote.source: hit for hit in evidence.hits(VERDICT)}
    # When bootstrap fails, the installer lists the operators too, most of which cannot work yet.
    too_early = {hit.quote.source for hit in evidence.hits(bootstrap_timeout.API, bootstrap_timeout.BOOTSTRAP)}
    for name in sorted(by_name.keys() - read, key=lambda name: (_rank(name), name)):
        successes = [*endings, *recoveries.get(name, ())]
        standing = [(hit, fault) for hit, fault in by_name[name] if not any(map(hit.precedes, successes))]
        final = [(hit, fault) for hit, fault in standing if "Still waiting for" not in hit.line]
        if final or any(hit is last_words.get(hit.quote.source) for hit, _ in standing):
            is_telling = any(hit.quote.source not in too_early for hit, _ in final)
            yield _from_text(name, final or standing, "likely" if is_telling else "possible")
        elif not standing and not all("Still waiting for" in hit.line for hit, _ in by_name[name]):
            hit, fault = by_name[name][-1]
            cure = next(filter(hit.precedes, successes))
            yield CAUSE.overcome(replace(hit, subject=name), cure, "likely", f"The operator {name} was {fault}")


def _told(hit: Hit) -> Iterator[tuple[str, str | None]]:
    """Each operator that a line speaks of, with its fault."""
    values = hit.values
    if hit.key == CONDITION.key:
        yield values["name"], "degraded" if values["type"] == "Degraded" else "not available"
    elif hit.key == ROW.key:
        is_degraded = values["degraded"] == "True"
        yield values["name"], "not available" if values["available"] != "True" else "degraded" if is_degraded else None
    else:
        for match in (*_VERDICT.finditer(hit.line), *_AWAITED.finditer(hit.line)):
            fault = match.groupdict().get("fault", "")
            fault = {"reporting a failure": "degraded"}.get(fault, fault)
            for name in match["names"].split(", "):
                yield name, fault if fault in ("not available", "degraded") else "still updating"


def _from_text(name: str, told: list[tuple[Hit, str]], confidence: Confidence) -> Finding:
    hit, fault = max(reversed(told), key=lambda entry: bool(entry[0].values.get("why")))
    why = objects.explained({"message": hit.values.get("why", "").strip('"')})
    is_only_degraded = all(fault == "degraded" for _, fault in told)
    return CAUSE.finding(
        name,
        confidence,
        f"The operator {name} is {fault}{f': {why}' if why else ''}.",
        quotes([hit for hit, _ in told]),
        advice=_advice(name),
        severity="warning" if is_only_degraded or confidence == "possible" else None,
        about=_namespaces(name),
    )


def _namespaces(name: str) -> list[str]:
    """Where an operator and its pods run, by OpenShift's naming."""
    stem = f"openshift-{name.removeprefix('openshift-')}"
    return [f"{stem}/", f"{stem}-operator/"]


def _rank(name: str) -> int:
    return _ORDER.index(name) if name in _ORDER else len(_ORDER)


def _advice(name: str, *, is_first_link: bool = False) -> str:
    first = ""
    if is_first_link:
        first = f"What it depends on is sound ({' and '.join(_NEEDS[name])}). "
    elif name in _NEEDS or name == "ingress":
        first = f"It depends on {' and '.join(_NEEDS.get(name, ('the workers', '*.apps DNS')))}: check there first. "
    return first + (CAUSE.fix.replace("NAME", name) if re.fullmatch(r"[\w.-]+", name) else CAUSE.fix)
