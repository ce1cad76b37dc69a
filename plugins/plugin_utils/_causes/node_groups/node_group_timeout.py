# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.cause import quotes
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Confidence, Finding
from ..._model.signatures import Hit
from ..._readers.terraform.facts import Stack
from ._rules import subject_of, whole_error

CAUSE = declared("node-group-timeout")

WAITING = CAUSE.signatures["waiting"]
CREATED = CAUSE.signatures["created"]
FAILED = CAUSE.signatures["failed"]

_ADVICE = {
    "yandex": "Run `yc managed-kubernetes node-group list-nodes NAME`, which shows an exhausted quota. Then add the "
    "Terraform folder to `unstuck_paths`: its egress, security groups, roles and ranges are checked offline.",
    "eks": "Run `aws eks describe-nodegroup --cluster-name CLUSTER --nodegroup-name NAME --query nodegroup.health`. "
    "Check that the nodes' subnets have a NAT gateway or public addresses, that the VPC has DNS host names, and that "
    "the node role has the worker, CNI and registry policies.",
    "gke": "Run `gcloud container node-pools describe NAME --cluster CLUSTER`, and read a node's serial console. "
    "Check the route and firewall rules to the control plane, the nodes' service account and the quota.",
    "aks": "Read the exit status of the `vmssCSE` extension in the scale set's instance view: 50 is no way out, "
    "51 no way to the API server, and 52 no DNS.",
    "oke": "Read the node pool's work request log, and run the Node Doctor script on a node. "
    "Check the security rules between the nodes and the API endpoint, and the routes to the service and NAT gateways.",
}
_CLOUDS = {"yandex_": "yandex", "aws_": "eks", "google_": "gke", "azurerm_": "aks", "oci_": "oke"}
# Azure's message goes on for several lines, and also begins that way for a request that is refused at once.
_REFUSED_AT_ONCE = re.compile(r"unexpected status 4\d\d|StatusCode=4\d\d")


@CAUSE.rule
def never_finished(evidence: Evidence) -> Iterator[Finding]:
    waits, stories = evidence.hits(WAITING), dict[str, list[Hit]]()
    for hit in waits:
        stories.setdefault(hit.values["address"], []).append(hit)
    for hit in evidence.hits(FAILED):
        if not _REFUSED_AT_ONCE.search(whole_error(hit)):
            earlier = [wait.values["address"] for wait in waits if wait.precedes(hit)]
            subject = subject_of(hit)
            stories.setdefault(earlier[-1] if earlier and subject == hit.subject else subject, []).append(hit)
    for subject, hits in stories.items():
        yield _finding(subject, hits, evidence.hits(CREATED))


@CAUSE.rule
def compared(evidence: Evidence) -> Iterator[Note | Skipped]:
    if evidence.of(Stack):
        from ._yandex.comparison import notes

        yield from notes(evidence)


def _finding(subject: str, hits: list[Hit], created: list[Hit]) -> Finding:
    errors = [hit for hit in hits if hit.key == FAILED.key]
    times = [time for hit in hits for time in re.findall(r"(?<![0-9hms])([0-9hms]+) elapsed", hit.line)]
    after = f" after {times[-1]}" if times else ""
    summary = (
        f"The node group failed{after}, before its nodes were ready."
        if errors
        else f"The node group was still being created{after}."
    )
    last = max(hits, key=lambda hit: hit.order)
    for success in created:
        if last.precedes(success) and subject in (success.values["address"], last.subject):
            evidence = (last.quote, success.quote)
            advice = "Nothing to do: it was created in the end."
            return CAUSE.finding(
                subject, "possible", f"{summary[:-1]}; success followed.", evidence, advice=advice, severity="info"
            )
    named = (name for hit in errors for name in _ADVICE if hit.values.get(name))
    cloud = next(named, None) or next(
        name for prefix, name in _CLOUDS.items() if re.search(rf"(^|\.){prefix}", subject)
    )
    # The other clouds end a wait with the same words whatever went wrong, and their configuration is not checked.
    confidence: Confidence = "confirmed" if errors and cloud == "yandex" else "possible"
    return CAUSE.finding(subject, confidence, summary, quotes(hits), advice=_ADVICE[cloud])
