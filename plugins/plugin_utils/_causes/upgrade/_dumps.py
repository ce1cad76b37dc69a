# SPDX-License-Identifier: GPL-3.0-or-later
"""A dump is read twice, as objects and as text. The objects say more, so the same words in the text are left out."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from ..._catalogue.message import Message
from ..._model.cause import Cause
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster
from ..cluster._objects import clusters

Judge = Callable[[Cluster], Iterator[Finding]]


def on_objects(cause: Cause, *, sole_judge_of: str = "", sparing: Collection[str] = ()) -> Callable[[Judge], Judge]:
    """Registers a rule for each cluster. Where it finds the fault, the cause's signatures pass over that dump.

    They always pass over a file with the kind `sole_judge_of`, whose old entries would be taken for present faults.
    The signatures named in `sparing` match what no object holds.
    """
    spared = [cause.signatures[name] for name in sparing]

    def register(judge: Judge) -> Judge:
        class BesidesDumps(Message):
            def __call__(self, evidence: Evidence) -> Iterator[Finding]:
                found, judged = list(super().__call__(evidence)), set()
                for cluster in clusters(evidence) if found else ():
                    judged |= files(cluster, *(cluster.objects if any(judge(cluster)) else [sole_judge_of]))
                return (one for one in found if any(quote.source not in judged for quote in one.evidence))

        cause.rules[:] = [
            BesidesDumps(**vars(rule)) if isinstance(rule, Message) and rule.signature not in spared else rule
            for rule in cause.rules
        ]
        cause.rule(lambda evidence: (finding for cluster in clusters(evidence) for finding in judge(cluster)))
        return judge

    return register


def files(cluster: Cluster, *kinds: str) -> set[str]:
    items = (item for kind in kinds for item in cluster.objects.get(kind, ()))
    return {item["origin"][0] for item in items if "origin" in item}
