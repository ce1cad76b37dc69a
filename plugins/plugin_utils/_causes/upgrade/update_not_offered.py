# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ....module_utils._kube.conditions import condition
from ..._catalogue.built_in import declared
from ..._model.findings import Finding, Severity
from ..._readers.cluster.facts import Cluster, Json
from ..cluster._dumps import on_objects
from ..cluster._objects import explained
from ..cluster._progress import progress
from ..cluster._release import cluster_version
from ..cluster._words import gist, oc

CAUSE = declared("update-not-offered")

_NEWEST = (
    "Nothing is wrong if this is the newest release of its channel. For the next minor version, choose its channel "
    "with `oc adm upgrade channel NAME`. That changes only which updates are listed, and starts none."
)


@on_objects(CAUSE, sole_judge_of="ClusterVersion", sparing=["refused"])
def on_the_version(cluster: Cluster) -> Iterator[Finding]:
    version = cluster_version(cluster)
    if not version or version["status"].get("availableUpdates") or progress(cluster).state == "under way":
        return
    state, channel = condition(version, "RetrievedUpdates"), version["spec"].get("channel", "")
    severity: Severity = "info"
    if state.get("status") == "False":
        summary, advice = f"The cluster gets no list of updates: {gist(explained(state))}.", CAUSE.fix
        # A cluster without a way to the internet has no channel on purpose.
        severity = "info" if state.get("reason") == "NoChannel" else "warning"
    elif state.get("status") != "True":
        return
    elif risky := version["status"].get("conditionalUpdates"):
        summary, advice = _not_recommended(risky[0], channel)
    else:
        summary, advice = f"No updates are available in the channel {channel}.", _NEWEST
    quote = cluster.quote(version, f"ClusterVersion has no available updates; RetrievedUpdates is {state['status']}")
    yield CAUSE.finding("version", "confirmed", summary, [quote], advice=advice, severity=severity)


def _not_recommended(update: Json, channel: str) -> tuple[str, str]:
    release = update.get("release", {}).get("version", "VERSION")
    risk = explained(condition({"status": update}, "Recommended"))
    return (
        f"The channel {channel} has only updates that are not recommended for this cluster, such as {release}: {risk}.",
        "Read the risks in `oc adm upgrade --include-not-recommended`, and wait for a release that mends them. "
        f"{oc('adm', 'upgrade', '--allow-not-recommended', '--to', release)} accepts them and starts the update, which "
        "cannot be undone.",
    )
