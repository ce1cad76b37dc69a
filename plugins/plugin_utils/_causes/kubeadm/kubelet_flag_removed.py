# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note, Skipped
from ..._model.findings import Finding, Quote
from ..._readers.node.facts import Kubelet
from ..._readers.node.kubelet_state import rejected_option
from ._nodes import cited_setting, place, target_of
from ._readings import leading_rule
from ._removed_options import comes_back, objection
from ._upgrade_options import kubelet_options, limits_of_the_data

CAUSE = declared("kubelet-flag-removed")

_RESTART = "Then run `systemctl daemon-reload` and `systemctl restart kubelet`."


@leading_rule(CAUSE)
def in_its_files(evidence: Evidence) -> Iterator[Finding]:
    kubelets = evidence.of(Kubelet)
    for kubelet in kubelets:
        if kubelet.last_words:
            yield from _located(kubelet, kubelet.host, kubelet.last_words.said, kubelet.last_words.quote)
    copies = [kubelet for kubelet in kubelets if kubelet.state == "copied"]
    starts = evidence.hits(CAUSE.signatures["started"])
    for hit in reversed(evidence.hits(CAUSE.signatures["flag"])):
        own = [copy for copy in copies if copy.host == hit.host or (len(copies) == 1 and "/" in copy.host)]
        if own and not hit.target and not any(map(hit.precedes, starts)):
            yield from _located(own[0], hit.subject, hit.line, hit.quote)


@CAUSE.rule
def before_an_upgrade(evidence: Evidence) -> Iterator[Finding | Note | Skipped]:
    yield from kubelet_options(CAUSE, evidence)
    yield from limits_of_the_data(evidence)


def _located(kubelet: Kubelet, subject: str, said: str, quote: Quote) -> Iterator[Finding]:
    if not (option := rejected_option(said)) or not (places := kubelet.places(*option)):
        return
    setting, where = places[-1], " and in ".join(map(place, places))
    caution = objection(setting, kubelet)
    advice = [f"Remove {setting.label} from {where}.", _RESTART, comes_back(setting)]
    yield CAUSE.finding(
        subject,
        "confirmed",
        f"The kubelet refuses {setting.label}, which is set in {where}.",
        [*(cited_setting(kubelet, one) for one in places), quote],
        advice=" ".join(filter(None, [caution, *advice])),
        target=target_of(kubelet),
    )
