# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the scheduler's explanation of why a pod fits on no node."""

from __future__ import annotations

import re
from typing import Any, NamedTuple

from .names import PASSING_TAINTS

Json = dict[str, Any]

_MESSAGE = re.compile(r"0/(\d+) nodes are available: (.*?)(?:\.? preemption:|\.? no new claims|$)")
_ANTI_AFFINITY = re.compile(r"anti-affinity rules|pod affinity/anti-affinity")
_PASSING = "|".join(map(re.escape, PASSING_TAINTS))
_NOT_MEANT_FOR_IT = re.compile(rf"node affinity|node selector|taint \{{(?!{_PASSING})")
_AWAY = re.compile(
    r"were unschedulable|were not ready|node\.kubernetes\.io/(?:unreachable|not-ready|unschedulable|out-of-service)"
    r"|node\.cloudprovider\.kubernetes\.io/shutdown"
)
# The newest schedulers do not name the taint, and nor do old ones.
_TAINTED = re.compile(r"untolerated taint\(s\)|had taints that")


class Verdict(NamedTuple):
    nodes: int
    repelling: int  # nodes on which anti-affinity is what stands in the way
    away: list[str]  # reasons that mean a node is down or cordoned
    tainted: list[str]  # reasons that may mean so, or may mean a node that is kept for other pods
    other: list[str]  # reasons besides those, and besides a node that the pod is not meant for


def of_message(message: str) -> Verdict | None:
    # Up to 1.9 the scheduler gave the names of its predicates.
    message = re.sub(r"\w{0,12}AntiAffinityRulesNotMatch", "anti-affinity rules", message)
    if not (found := _MESSAGE.search(message.replace("MatchInterPodAffinity", "pod affinity/anti-affinity"))):
        return None
    reasons = [(int(n), text.strip(' ."')) for n, text in re.findall(r"\b(\d+) (.+?)(?=, \d+ |$)", found[2])]
    # Old schedulers count a node under a general reason, and again under a particular one.
    repelling = sum(count for count, text in reasons if "anti-affinity rules" in text)
    if not repelling and not any("pod affinity rules" in text for _, text in reasons):
        repelling = sum(count for count, text in reasons if _ANTI_AFFINITY.search(text))
    rest = [text for _, text in reasons if not (_ANTI_AFFINITY.search(text) or _NOT_MEANT_FOR_IT.search(text))]
    away = [text for text in rest if _AWAY.search(text)]
    tainted = [text for text in rest if _TAINTED.search(text)]
    return Verdict(int(found[1]), repelling, away, tainted, [text for text in rest if text not in away + tainted])


def refusal(pod: Json) -> str | None:
    """The scheduler's message, for a pod that it has tried and could not place."""
    if pod["spec"].get("nodeName") or pod["metadata"].get("deletionTimestamp"):
        return None
    for condition in pod.get("status", {}).get("conditions", ()):
        if condition.get("type") == "PodScheduled" and condition.get("status") == "False":
            return str(condition.get("message") or condition.get("reason") or "no reason given")
    return None
