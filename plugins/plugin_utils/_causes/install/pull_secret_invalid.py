# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.okd.facts import InstallConfig, PullSecret
from ..._readers.okd.nodes import release

_FORM = (
    "`pullSecret` is JSON on one line, in single quotes. OKD's own images need no credentials, so a placeholder with "
    "one made-up registry, whose `auth` is `ID:PASSWORD` in base64, will do."
)

CAUSE = declared("pull-secret-invalid")

RED_HAT = CAUSE.signatures["red-hat"]


@CAUSE.rule
def red_hat_registry(evidence: Evidence) -> Iterator[Finding]:
    for hit in {hit.subject: hit for hit in evidence.hits(RED_HAT)}.values():
        yield CAUSE.finding(
            hit.subject,
            "possible",
            "registry.redhat.io refused the pull secret.",
            [hit.quote],
            advice="On OKD this affects only Red Hat's catalogues and samples. On OpenShift, renew the pull secret.",
            severity="warning",
        )


@CAUSE.rule
def in_the_config(evidence: Evidence) -> Iterator[Finding]:
    chosen = release(evidence)
    for config in evidence.of(InstallConfig):
        if not (secret := config.pull_secret):
            continue
        if fault := _fault(secret):
            yield CAUSE.finding(config.source, "confirmed", f"The pull secret {fault}.", [secret.quote], advice=_FORM)
        elif chosen and not chosen.is_okd and not any("." in name or ":" in name for name in secret.registries):
            summary = "The pull secret is a placeholder, but the release is OpenShift, not OKD."
            yield CAUSE.finding(config.source, "likely", summary, [secret.quote, chosen.quote])


def _fault(secret: PullSecret) -> str | None:
    if secret.syntax_error:
        return secret.syntax_error
    if not secret.registries:
        return "lists no registry under `auths`"
    for registry, state in secret.registries.items():
        if state != "usable":
            return f"has {'no `auth`' if state == 'absent' else 'an `auth` that is not base64'} for {registry}"
    return None
