# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._kube.selectors import selects
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster, Json
from ..._readers.upgrade.facts import UpgradeTarget
from ..cluster._objects import clusters, is_finished, is_ready, kubectl, labels, listed, name, namespace, subject
from ._drains import is_drained, is_evicted
from ._target import predicts

CAUSE = declared("drain-blocked-by-pdb")


@predicts(CAUSE)
def before_an_upgrade(evidence: Evidence, _target: UpgradeTarget) -> Iterator[Finding]:
    for cluster in filter(is_drained, clusters(evidence)):
        pods: dict[str, list[Json]] = {}
        for pod in cluster.objects.get("Pod", ()):
            pods.setdefault(namespace(pod), []).append(pod)
        budgets_of: dict[str, list[Json]] = {}
        for budget in cluster.objects.get("PodDisruptionBudget", ()):
            selector = budget["spec"].get("selector")
            covered = [pod for pod in pods.get(namespace(budget), ()) if selects(selector, labels(pod))]
            evicted = [pod for pod in covered if is_evicted(pod) and not is_finished(pod)]
            if evicted or not covered:  # a dump may lack the pods
                yield from _without_spare(budget, evicted, cluster)
            for pod in evicted:
                if pod["status"].get("phase") == "Running":
                    budgets_of.setdefault(subject(pod), []).append(budget)
        for pod_name, budgets in budgets_of.items():
            if len(budgets) > 1:
                yield _overlap(pod_name, budgets, cluster)


def _without_spare(budget: Json, pods: list[Json], cluster: Cluster) -> Iterator[Finding]:
    status = budget["status"]
    wanted, healthy, expected = (status.get(key, 0) for key in ("desiredHealthy", "currentHealthy", "expectedPods"))
    if status.get("disruptionsAllowed") != 0 or not expected:
        return
    counts = f"it wants {wanted} of {expected} pods healthy, and has {healthy}"
    quotes = [cluster.quote(budget, f"PodDisruptionBudget {subject(budget)} allows 0 disruptions: {counts}")]
    if wanted >= expected:
        relax = '{"spec":{"minAvailable":null,"maxUnavailable":1}}'
        command = kubectl(namespace(budget), "patch", "pdb", name(budget), "--type=merge", "-p", relax)
        advice = (
            f"Add a replica that can run on another node. Or let one pod go with {command}: the application then "
            "lacks that pod during each drain. Set the budget back after the upgrade."
        )
        summary = f"The budget lets no pod go, so the upgrade's drain would never end: {counts}."
        yield CAUSE.finding(subject(budget), "confirmed", summary, quotes, advice=advice)
    elif not pods or any(_is_held(pod, budget, healthy < wanted) for pod in pods):
        advice = f"Get its other pods Ready before you upgrade: {kubectl(namespace(budget), 'get', 'pods')}."
        summary = f"The budget has no pod to spare, so the upgrade's drain would wait: {counts}."
        yield CAUSE.finding(subject(budget), "likely", summary, quotes, advice=advice)


def _is_held(pod: Json, budget: Json, is_short: bool) -> bool:
    holds_the_sick = is_short and budget["spec"].get("unhealthyPodEvictionPolicy") != "AlwaysAllow"
    return is_ready(pod) or (holds_the_sick and pod["status"].get("phase") == "Running")


def _overlap(pod: str, budgets: list[Json], cluster: Cluster) -> Finding:
    names = listed([name(budget) for budget in budgets])
    quotes = [cluster.quote(budget, f"PodDisruptionBudget {subject(budget)} selects {pod}") for budget in budgets]
    summary = f"The budgets {names} select the same pod, and the API server evicts no pod that has more than one."
    advice = "Delete one of these budgets, or change their selectors so that each pod has only one."
    return CAUSE.finding(subject(budgets[0]), "confirmed", summary, quotes, advice=advice)
