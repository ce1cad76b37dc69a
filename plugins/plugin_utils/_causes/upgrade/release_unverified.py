# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._dumps import on_objects
from ..cluster._release import CANCEL, refusal
from ..cluster._words import oc

CAUSE = declared("release-unverified")


@on_objects(CAUSE, sole_judge_of="ClusterVersion")
def on_the_version(cluster: Cluster) -> Iterator[Finding]:
    if not (refused := refusal(cluster, "signature")):
        return
    if refused.image and "@" not in refused.image:
        advice = (
            f"A release that is named by a tag cannot be verified. {oc('adm', 'release', 'info', refused.image)} "
            "prints its digest. Then run `oc adm upgrade --allow-explicit-upgrade --to-image IMAGE@DIGEST`."
        )
    else:
        force = oc("adm", "upgrade", "--allow-explicit-upgrade", "--force", "--to-image", refused.image or "IMAGE")
        advice = (
            "Let the cluster reach the signature store; with a mirror, apply the signature ConfigMap that the "
            "mirroring made. If the release's notes say that its key changed, compare the digest with the published "
            f"one, and only then run {force}. That runs an unverified image with full rights on every node, skips "
            "every other check before the update, and cannot be undone."
        )
    yield refused.finding(CAUSE, "its signature is not accepted", f"{advice} {CANCEL}")
