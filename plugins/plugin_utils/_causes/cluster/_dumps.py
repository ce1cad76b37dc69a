# SPDX-License-Identifier: GPL-3.0-or-later
"""A dump is read twice, as objects and as text. The objects say more, so the same words in the text are left out."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from ..._catalogue.message import Message
from ..._model.cause import Cause
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ._objects import clusters

Judge = Callable[[Cluster], Iterator[Finding]]


def on_objects(cause: Cause, *, sole_judge_of: str = "", sparing: Collection[str] = ()) -> Callable[[Judge], Judge]:
    """Registers a rule for each cluster, which speaks before the cause's signatures."""

    def register(judge: Judge) -> Judge:
        objects_first(cause, lambda cluster: any(judge(cluster)), sole_judge_of=sole_judge_of, sparing=sparing)
        cause.rule(lambda evidence: (finding for cluster in clusters(evidence) for finding in judge(cluster)))
        return judge

    return register


def objects_first(
    cause: Cause, shows_fault: Callable[[Cluster], bool], *, sole_judge_of: str = "", sparing: Collection[str] = ()
) -> None:
    """Makes the cause's signatures pass over a dump whose objects show the fault.

    They always pass over a file with the kind `sole_judge_of`, whose old entries would be taken for present faults.
    The signatures named in `sparing` match what no object holds.
    """

    class BesidesDumps(Message):
        def __call__(self, evidence: Evidence) -> Iterator[Finding]:
            found, judged = list(super().__call__(evidence)), set()
            for cluster in clusters(evidence) if found else ():
                judged |= files(cluster, *(cluster.objects if shows_fault(cluster) else [sole_judge_of]))
            return (one for one in found if any(quote.source not in judged for quote in one.evidence))

    spared = [cause.signatures[name] for name in sparing]
    cause.rules[:] = [
        BesidesDumps(**vars(rule)) if isinstance(rule, Message) and rule.signature not in spared else rule
        for rule in cause.rules
    ]


def files(cluster: Cluster, *kinds: str) -> set[str]:
    items = (item for kind in kinds for item in cluster.objects.get(kind, ()))
    return {item["origin"][0] for item in items if "origin" in item}
