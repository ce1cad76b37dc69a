# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace

from ....module_utils._kube.aggregation import group_version, protection
from ....module_utils._kube.backends import Backend
from ....module_utils._kube.conditions import condition
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding, Target
from ..._model.signatures import Hit
from ..._readers.cluster.facts import Cluster, Json
from . import _objects as objects
from ._api_services import unavailable_apis
from ._extensions import objects_speak_first
from ._objects import explained, kubectl, name, subject
from ._troubles import WAIT

CAUSE = declared("apiservice-unavailable")


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        for item, backend, is_young in unavailable_apis(cluster):
            finding = _dead(item, backend, cluster)
            yield replace(finding, severity="info", advice=WAIT, remedy=None) if is_young else finding


def _dead(item: Json, backend: Backend, cluster: Cluster) -> Finding:
    available, service = condition(item, "Available"), item["spec"]["service"]
    scope = service.get("namespace", "")
    is_removable = backend.state == "gone" and not protection(item)
    if is_removable:
        advice = (
            "Install its product again. If that was removed for good, the repair saves and removes this APIService. "
            "Namespaces that wait for it then finish, and undo cannot bring those back."
        )
    elif backend.state == "serving":
        advice = "Its pods are Ready, so read their logs, and check that the control plane can reach their port."
    else:
        advice = f"Get its server running: start with {kubectl(scope, 'get', 'services,deployments,pods')}."
    why = backend.why if backend.is_absent else explained(available) or "no reason given"
    since = f" since {available['lastTransitionTime']}" if "lastTransitionTime" in available else ""
    return CAUSE.finding(
        name(item),
        "confirmed",
        f"The API {group_version(name(item))} has not been available{since}: {why}.",
        [cluster.quote(item, f"APIService {name(item)}: Available=False, {explained(available)}")],
        advice=advice,
        target=Target() if cluster.live else None,
        repairable=is_removable,
        about=[f"{scope}/{service.get('name')}", *map(subject, backend.pods)],
    )


def _settled(evidence: Evidence) -> Callable[[Hit], bool]:
    """A line names the APIService, its group and version, or only its group."""
    names = {name(item) for cluster in objects.clusters(evidence) for item, *_ in unavailable_apis(cluster)}
    spellings = {text for one in names for text in (one, group_version(one), one.partition(".")[2])}
    return lambda hit: hit.values.get("api") in spellings


objects_speak_first(CAUSE, _settled)
