# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding, Quote, Severity
from ..._readers.certificates.facts import NodeCertificates
from ..._readers.certificates.layout import KUBELET_CONF, WORK
from ._certificates import confidence, ending, quote, target, trust_files_over_messages
from ._upgrade import upgrade_of

CAUSE = declared("kubelet-cert-expired")

trust_files_over_messages(CAUSE, lambda node, host: node.host == host and node.kubelet is not None)


@CAUSE.rule
def by_date(evidence: Evidence) -> Iterator[Finding]:
    for node in evidence.of(NodeCertificates):
        if not (node.kubelet and node.is_kubelet_ending()):
            continue
        severity: Severity = "blocker" if node.has_expired(node.kubelet) else "warning"
        summary = f"The kubelet's client certificate {ending(node, node.kubelet)}."
        if node.kubelet.path == KUBELET_CONF:
            summary += " It is held in kubelet.conf, where the kubelet does not renew it."
        elif severity == "warning":
            summary += " The kubelet should have renewed it by now." if node.kubelet_rotates else " Rotation is off."
        if upgrade_of(evidence):
            severity, summary = "blocker", f"{summary} The upgrade does not renew it."
        quotes = [quote(node, node.kubelet)]
        yield CAUSE.finding(node.host, confidence(node), summary, quotes, severity=severity, target=target(node))


@CAUSE.rule
def unfinished(evidence: Evidence) -> Iterator[Finding]:
    for node in evidence.of(NodeCertificates):
        if "kubelet" in node.unfinished:
            severity: Severity = "warning" if node.kubelet else "blocker"
            summary = "The replacement of the kubelet's client certificate was begun, and not finished."
            quotes = [Quote(node.host, None, f"{WORK}/kubelet")]
            yield CAUSE.finding(node.host, confidence(node), summary, quotes, severity=severity, target=target(node))
