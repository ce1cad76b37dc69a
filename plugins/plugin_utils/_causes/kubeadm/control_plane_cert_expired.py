# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator
from datetime import timedelta

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Finding, Quote, Severity
from ..._readers.certificates.facts import Component, Credential, NodeCertificates
from ..._readers.certificates.layout import WORK
from ..._readers.certificates.renewal import obstacle
from ._certificates import confidence, ending, quote, target, trust_files_over_messages
from ._upgrade import upgrade_of

CAUSE = declared("control-plane-cert-expired")

# kubeadm needs a working API until it has renewed them, and an upgrade of several nodes may rest overnight.
_TIME_TO_UPGRADE = timedelta(days=2)

trust_files_over_messages(CAUSE, lambda node, _host: node.is_control_plane and not node.unread)


@CAUSE.rule
def left_aside(evidence: Evidence) -> Iterator[Finding]:
    for node in evidence.of(NodeCertificates):
        if node.aside:
            summary = f"A renewal was stopped while {', '.join(node.aside)} was out of /etc/kubernetes/manifests."
            quotes = [Quote(node.host, None, f"{WORK}/{name}") for name in node.aside]
            advice = f"Run the repair again, or move the file from {WORK} back to /etc/kubernetes/manifests."
            yield CAUSE.finding(node.host, confidence(node), summary, quotes, advice=advice, target=target(node))


@CAUSE.rule
def by_date(evidence: Evidence) -> Iterator[Finding]:
    for node in evidence.of(NodeCertificates):
        if not (due := node.ending()):
            continue
        expired = list(filter(node.has_expired, due))
        worst = expired or due
        first = next((credential for credential in worst if credential.is_authority), worst[0])
        others = f"; {len(worst) - 1} more {'expired too' if expired else 'within 30 days'}" if worst[1:] else ""
        obstacles = [reason for credential in (first, *worst) if (reason := obstacle(node, credential))]
        stops, outlook = _for_an_upgrade(node, due) if upgrade_of(evidence) else (bool(expired), "")
        yield CAUSE.finding(
            node.host,
            confidence(node),
            f"{'The authority ' * first.is_authority}{first.path} {ending(node, first)}{others}.{outlook}",
            [quote(node, credential) for credential in due],
            advice=obstacles[0] if obstacles else None,
            severity="blocker" if stops else "warning",
            target=target(node),
            repairable=any(credential.item for credential in due),
        )


def _for_an_upgrade(node: NodeCertificates, due: list[Credential]) -> tuple[bool, str]:
    """Whether they must be seen to first, and why."""
    if node.has_expired(due[0]):
        return True, " An upgrade cannot renew what has expired, so renew first."
    if kept := next((credential for credential in due if obstacle(node, credential)), None):
        return True, f" The upgrade does not renew {kept.path}."
    if due[0].certificate.not_after < node.now + _TIME_TO_UPGRADE:
        return True, " That may be in the middle of the upgrade, so renew first."
    return False, " The upgrade renews such certificates; see that it did with `kubeadm certs check-expiration`."


@CAUSE.rule
def renewed_without_a_restart(evidence: Evidence) -> Iterator[Finding]:
    for node in evidence.of(NodeCertificates):
        if not (outdated := node.outdated()):
            continue
        names = " and ".join(component.name for component, _ in outdated)
        is_refused = any(component.is_refused for component, _ in outdated)
        effect = "which the API refuses" if is_refused else "which will expire"
        quotes = [Quote(node.host, None, _since(*pair)) for pair in outdated]
        summary = f"The certificates were renewed with no restart of {names}. The old ones are still in use, {effect}."
        severity: Severity = "blocker" if is_refused else "warning"
        yield CAUSE.finding(node.host, "confirmed", summary, quotes, severity=severity, target=target(node))


@CAUSE.rule
def unfinished(evidence: Evidence) -> Iterator[Finding]:
    for node in evidence.of(NodeCertificates):
        if marks := sorted(node.unfinished - {"kubelet"}):
            summary = "A renewal was begun, and the control plane was not yet seen to work after it."
            quotes = [Quote(node.host, None, f"{WORK}/{mark}") for mark in marks]
            yield CAUSE.finding(node.host, confidence(node), summary, quotes, severity="warning", target=target(node))


@CAUSE.rule
def beside_the_point(evidence: Evidence) -> Iterator[Note | Skipped]:
    for node in evidence.of(NodeCertificates):
        if node.has_wrong_clock and node.control_plane:
            reason = "Its clock and the controller's differ, so a certificate counts as expired only when both say so."
            yield Skipped(node.host, reason)
        for copy in filter(node.has_expired, node.copies):
            yield Note(f"The kubeconfig {copy.path} on {node.host} {ending(node, copy)}. No renewal reaches a copy.")


def _since(component: Component, credential: Credential) -> str:
    started, renewed = (f"{moment:%Y-%m-%d %H:%M:%S} UTC" for moment in (component.started, credential.written))
    refused = "; it logs Unauthorized" if component.is_refused else ""
    return f"{component.name} runs since {started}, and {credential.path} was renewed at {renewed}{refused}"
