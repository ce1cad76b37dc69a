# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Skipped
from ..._model.findings import Finding, Quote, Target
from ..._readers.runtime.facts import Runtime
from ..._readers.runtime.outage import outage_of
from ._readings import before_join, leading_rule, overrule_journal
from ._upgrade_runtime import too_old

CAUSE = declared("cri-unavailable")


def _served(evidence: Evidence) -> set[str]:
    return {runtime.host for runtime in evidence.of(Runtime) if runtime.serves_kubelet}


overrule_journal(CAUSE, _served, "no-cri", "kubelet", "client")


@leading_rule(CAUSE)
def on_a_node(evidence: Evidence) -> Iterator[Finding | Skipped]:
    for runtime in evidence.of(Runtime):
        host, unit = runtime.host, runtime.unit
        if not (outage := outage_of(runtime)):
            if runtime.answer == "unasked":
                yield Skipped(host, f"{runtime.kubelet.socket} was not asked for CRI: that needs a curl with HTTP/2.")
            continue
        quotes = [*(runtime.containerd.disabling if runtime.containerd else ()), runtime.answer_quote]
        if unit:
            quotes.append(Quote(f"{host}: systemctl", None, f"{unit.name}: {unit.active_state} ({unit.sub_state})"))
        finding = CAUSE.finding(
            host,
            "possible" if runtime.answer == "slow" else "confirmed",
            outage.summary,
            quotes,
            advice=outage.steps,
            target=Target(host=host),
            repairable=outage.steps is None,
        )
        yield finding if runtime.kubelet.is_configured else before_join(finding)


@CAUSE.rule
def before_an_upgrade(evidence: Evidence) -> Iterator[Finding]:
    return too_old(CAUSE, evidence)
