# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.cause import by_subject, quotes
from ..._model.evidence import Evidence
from ..._model.findings import Finding, Quote, Target
from ..._readers.etcd.facts import NEARLY_FULL, ClusterView
from ..._readers.upgrade.facts import UpgradeTarget

CAUSE = declared("etcd-no-space")

EXCEEDED = CAUSE.signatures["exceeded"]
DISARMED = CAUSE.signatures["disarmed"]


@CAUSE.rule
def logged(evidence: Evidence) -> Iterator[Finding]:
    """A node's logs keep the message after the cure, so etcd's own word counts before them."""
    views = evidence.of(ClusterView)
    cures = evidence.hits(DISARMED)
    # The line of the cure names the alarm too.
    said = [hit for hit in evidence.hits(EXCEEDED) if "alarm disarmed" not in hit.line]
    hits = [hit for hit in said if not (views and hit.target)]
    standing = [hit for hit in hits if not any(hit.precedes(cure) for cure in cures)]
    ends_with_the_cure = bool(cures) and not any(cure.precedes(hit) for cure in cures for hit in standing)
    for subject, found in by_subject(hits).items():
        summary = f"etcd refuses writes, because its database is full: {found[-1].values['said']}."
        left = [hit for hit in found if hit in standing]
        if not left:
            cure = next(cure for cure in cures if found[-1].precedes(cure))
            yield CAUSE.overcome(found[-1], cure, "confirmed", summary)
        elif ends_with_the_cure:
            summary += " This may be old, because etcd's own log ends with the alarm disarmed."
            yield CAUSE.finding(subject, "possible", summary, [*quotes(left), cures[-1].quote], severity="warning")
        else:
            yield CAUSE.finding(subject, "confirmed", summary, quotes(left))


@CAUSE.rule
def on_a_node(evidence: Evidence) -> Iterator[Finding]:
    is_before_upgrade = bool(evidence.of(UpgradeTarget))
    for view in evidence.of(ClusterView):
        own, alarms = view.own, view.alarms("NOSPACE")
        if not own or not (alarms or own.share >= NEARLY_FULL):
            continue
        lines = [f"memberID:{alarm.member} alarm:NOSPACE" for alarm in alarms] + [f"{own.label}: {own.usage}"]
        if alarms:
            summary = f"etcd has the alarm NOSPACE and refuses writes. This member holds {own.usage}."
        else:
            summary = f"etcd is {own.share:.0%} full, and refuses writes at 100%. This member holds {own.usage}."
            summary += " An upgrade writes much, so make room first." * is_before_upgrade
        yield CAUSE.finding(
            view.host,
            "confirmed",
            summary,
            [Quote(view.host, None, line) for line in lines],
            severity="blocker" if alarms or is_before_upgrade else "warning",
            target=Target(host=view.host),
        )
