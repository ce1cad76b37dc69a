# SPDX-License-Identifier: GPL-3.0-or-later
"""Which pods a drain must evict, and which disruption budgets refuse that."""

from __future__ import annotations

from datetime import timedelta

from ....module_utils._kube.conditions import condition
from ....module_utils._kube.selectors import selects
from ..._readers.cluster.facts import Cluster, Json
from . import _clock, _nodes
from ._objects import is_finished, is_ready, labels, name, namespace, subject

STARTING = timedelta(minutes=10)


def held_pods(cluster: Cluster) -> dict[str, list[Json]]:
    """By budget, the pods that it keeps on a cordoned node, where waiting does not help."""
    cordoned = {name(node) for node in cluster.objects.get("Node", ()) if node["spec"].get("unschedulable")}
    held: dict[str, list[Json]] = {}
    for pod in cluster.objects.get("Pod", ()):
        if pod["spec"].get("nodeName") in cordoned and is_drained(pod):
            for budget in budgets_holding(pod, cluster):
                held.setdefault(subject(budget), []).append(pod)
    budgets = (budget for budget in cluster.objects.get("PodDisruptionBudget", ()) if subject(budget) in held)
    passing = {subject(budget) for budget in budgets if _is_catching_up(budget, held[subject(budget)], cluster)}
    return {budget: pods for budget, pods in held.items() if budget not in passing}


def is_drained(pod: Json) -> bool:
    """A drain leaves static pods and those of DaemonSets."""
    return not {owner.get("kind") for owner in pod["metadata"].get("ownerReferences", ())} & {"DaemonSet", "Node"}


def budgets_over(pod: Json, cluster: Cluster) -> list[Json]:
    """No budget covers a pod that does not run."""
    if pod["status"].get("phase") != "Running" or "deletionTimestamp" in pod["metadata"]:
        return []
    near = (one for one in cluster.objects.get("PodDisruptionBudget", ()) if namespace(one) == namespace(pod))
    return [budget for budget in near if selects(budget["spec"].get("selector"), labels(pod))]


def budgets_holding(pod: Json, cluster: Cluster) -> list[Json]:
    """The API server evicts no pod that has two budgets, whatever they allow."""
    budgets = budgets_over(pod, cluster)
    return budgets if len(budgets) > 1 else [budget for budget in budgets if _refuses(budget, pod)]


def is_spent(budget: Json) -> bool:
    return bool(budget["status"].get("disruptionsAllowed") == 0 and budget["status"].get("expectedPods"))


def wants_all(budget: Json) -> bool:
    return is_spent(budget) and budget["status"].get("desiredHealthy", 0) >= budget["status"]["expectedPods"]


def _refuses(budget: Json, pod: Json) -> bool:
    status = budget["status"]
    is_short = status.get("currentHealthy", 0) < status.get("desiredHealthy", 0)
    keeps_unready = is_short and budget["spec"].get("unhealthyPodEvictionPolicy") != "AlwaysAllow"
    return is_spent(budget) and (is_ready(pod) or keeps_unready)


def _is_catching_up(budget: Json, held: list[Json], cluster: Cluster) -> bool:
    """In every sound drain, a budget keeps the second pod until the first one's replacement is Ready."""
    nodes = {pod["spec"]["nodeName"] for pod in held}
    has_failed = any(node.name in nodes and node.has_failed_drain for node in _nodes.updates(cluster))
    if has_failed or wants_all(budget) or len(budgets_over(held[0], cluster)) > 1:
        return False
    near = (pod for pod in cluster.objects["Pod"] if namespace(pod) == namespace(budget))
    own = (pod for pod in near if selects(budget["spec"].get("selector"), labels(pod)))
    now = _clock.now(cluster)
    ages = [_clock.between(_unready_since(pod), now) for pod in own if not (is_ready(pod) or is_finished(pod))]
    return bool(ages) and all(age is not None and age < STARTING for age in ages)


def _unready_since(pod: Json) -> str | None:
    """A pod that crashes is Ready again and again, so its condition is always young."""
    has_restarted = any(status.get("restartCount") for status in pod["status"].get("containerStatuses", ()))
    changed = None if has_restarted else condition(pod, "Ready").get("lastTransitionTime")
    return _clock.newest([pod["metadata"].get("deletionTimestamp"), changed, pod["metadata"].get("creationTimestamp")])
