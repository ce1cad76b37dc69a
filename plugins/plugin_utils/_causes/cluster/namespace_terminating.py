# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime

from ....module_utils._kube.aggregation import DISCOVERY_FAILURE, awaited_apis, group_version, holders
from ....module_utils._kube.backends import is_recent
from ....module_utils._kube.conditions import holds
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._model.signatures import Hit
from ..._readers.cluster.facts import Cluster, Json
from . import _objects as objects
from ._api_services import unavailable_apis
from ._extensions import Backends, objects_speak_first
from ._objects import explained, kubectl, listed, name, namespace
from ._troubles import WAIT
from ._webhooks import dead_hooks

CAUSE = declared("namespace-terminating")

_FAILED_HOOK = re.compile(r'failed calling webhook "([^"]+)"')
_LAST_STEP = (
    "Remove a finalizer by hand only as a last step: the disks, load balancers or other things that it guards are "
    "then left behind, and this cannot be undone."
)


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        if not (leaving := _terminating(cluster)):
            continue
        now = Backends(cluster).now
        dead = {name(item) for item, _backend, is_young in unavailable_apis(cluster) if not is_young}
        dead |= {hook.name for hook, _backend in dead_hooks(cluster)}
        for item in leaving:
            # What is known to be dead will not let go, however young the deletion is.
            if dead & {*awaited_apis(item), *_failed_hooks(item)} or not _is_young(item, cluster, now):
                yield _held(item, cluster, is_timed=bool(now))
            elif holders(item):
                yield replace(_held(item, cluster, is_timed=True), severity="info", advice=WAIT)


def _terminating(cluster: Cluster) -> list[Json]:
    return [item for item in cluster.objects.get("Namespace", ()) if "deletionTimestamp" in item["metadata"]]


def _is_young(item: Json, cluster: Cluster, now: datetime | None) -> bool:
    """A pod's deletion time is the end of its grace period, which can be hours away."""
    if not now:
        return not holders(item)
    pods = (pod for pod in cluster.objects.get("Pod", ()) if namespace(pod) == name(item))
    return any(is_recent(one["metadata"].get("deletionTimestamp"), now) for one in (item, *pods))


def _failed_hooks(item: Json) -> list[str]:
    messages = " ".join(entry.get("message", "") for entry in holders(item))
    return list(dict.fromkeys(_FAILED_HOOK.findall(messages)))


def _held(item: Json, cluster: Cluster, is_timed: bool) -> Finding:
    apis, hooks, entries = awaited_apis(item), _failed_hooks(item), holders(item)
    reasons = [f"It waits for the APIService {listed(apis)}"] if apis else []
    reasons += [
        explained({"message": entry.get("message") or entry["type"]})
        for entry in entries
        if not (apis and entry["type"] == DISCOVERY_FAILURE)
    ]
    advice = []
    if apis:
        advice.append(f"Mend the APIService {listed(apis)}, or remove it if its product is gone.")
    if hooks:
        advice.append(f"Mend the webhook {listed(hooks)}, which stops the deletion of its content.")
    if holds(item, "NamespaceFinalizersRemaining"):
        advice.append(f"Start the controller that owns each finalizer. {_LAST_STEP}")
    if not advice:
        read = kubectl("", "get", "namespace", name(item), "-o", "yaml")
        advice.append(f"Read the finalizers and conditions in {read}, and check that kube-controller-manager runs.")
    since = item["metadata"]["deletionTimestamp"]
    quotes = [cluster.quote(item, f"Namespace {name(item)}: {one['type']}, {explained(one)}") for one in entries]
    return CAUSE.finding(
        name(item),
        "confirmed" if is_timed else "likely",
        f"The namespace {name(item)} has been Terminating since {since}. "
        f"{'. '.join(reasons) or 'No condition says what holds it'}.",
        quotes or [cluster.quote(item, f"Namespace {name(item)}: deletionTimestamp: {since}")],
        advice=" ".join(advice),
        about=[*apis, *map(group_version, apis), *hooks],
        rank=objects.rank(name(item)),
    )


def _settled(evidence: Evidence) -> Callable[[Hit], bool]:
    """A condition's line does not name its namespace, so it is known by the dump that it stands in."""
    read = [(cluster, item) for cluster in objects.clusters(evidence) for item in _terminating(cluster)]
    files = {cluster.quote(item, "").source for cluster, item in read}
    reported = {name(item) for _cluster, item in read if holders(item)}
    return lambda hit: hit.values["namespace"] in reported if "namespace" in hit.values else hit.quote.source in files


objects_speak_first(CAUSE, _settled)
