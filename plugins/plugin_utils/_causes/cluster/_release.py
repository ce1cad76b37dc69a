# SPDX-License-Identifier: GPL-3.0-or-later
"""What the ClusterVersion says of a release that it has not accepted."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import Literal

from ....module_utils._kube.conditions import condition
from ..._model.cause import Cause
from ..._model.findings import FOREMOST, Finding
from ..._readers.cluster.facts import Cluster, Json
from ._words import gist

Step = Literal["signature", "download", "precondition"]

CANCEL = "`oc adm upgrade --clear` cancels the request, and the cluster stays on its present version."

_BY_REASON: dict[str, Step] = {"PreconditionChecks": "precondition"}
# Before 4.11, the condition `Failing` told of these.
_BY_OLD_REASON: dict[str, Step] = {
    "ImageVerificationFailed": "signature",
    "UpdatePayloadRetrievalFailed": "download",
    "UpgradePreconditionCheckFailed": "precondition",
}


@dataclass(frozen=True)
class Refusal:
    cluster: Cluster
    version: Json
    message: str

    @property
    def wanted(self) -> str:
        return self._told("version") or self.image or "the new release"

    @property
    def image(self) -> str:
        return self._told("image")

    @property
    def why(self) -> str:
        return gist(re.split(r'\bimage="[^"]*"(?: failure=|: )', self.message)[-1])

    def finding(self, cause: Cause, fault: str, advice: str) -> Finding:
        quote = self.cluster.quote(self.version, f"ClusterVersion: {gist(self.message, 600)}")
        summary = f"The update to {self.wanted} has not begun, because {fault}: {self.why}."
        return cause.finding("version", "confirmed", summary, [quote], advice=advice, rank=FOREMOST)

    def _told(self, key: str) -> str:
        found = re.search(rf'\b{key}="([^"]+)"', self.message)
        return found[1] if found else str(self.version["spec"].get("desiredUpdate", {}).get(key, ""))


def cluster_version(cluster: Cluster) -> Json | None:
    return next(iter(cluster.objects.get("ClusterVersion", ())), None)


def refusal(cluster: Cluster, step: Step) -> Refusal | None:
    if not (version := cluster_version(cluster)):
        return None
    accepted, failing = condition(version, "ReleaseAccepted"), condition(version, "Failing")
    if accepted.get("status") == "False":
        message = accepted.get("message", "")
        failed = _BY_REASON.get(accepted.get("reason", ""), "signature" if "be verified" in message else "download")
        return Refusal(cluster, version, message) if failed == step else None
    if failing.get("status") == "True" and _BY_OLD_REASON.get(failing.get("reason", "")) == step:
        return Refusal(cluster, version, failing.get("message", ""))
    return None
