# SPDX-License-Identifier: GPL-3.0-or-later
"""What the node groups take of each quota that the user supplied."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from ...._model.findings import Confidence
from ...._readers.terraform.facts import Quota
from ...._readers.terraform.values import at, number, text
from .group import Group, groups_in
from .verdicts import Fault, Gap, Verdict, block

_GIB = 2**30
_DISKS = {
    "network-hdd": "compute.hddDisks.size",
    "network-ssd": "compute.ssdDisks.size",
    "network-ssd-nonreplicated": "compute.ssdNonReplicatedDisks.size",
}


def check(group: Group) -> Iterator[Verdict]:
    if not group.quotas:
        yield Gap(
            "no quotas were given; add the output of `yc quota-manager quota-limit list --format json` to the paths"
        )
        return
    if group.first_size is None or not number(group.resource.get("instance_template", "resources", "cores")):
        yield Gap("the group's size or resources are unknown or left to the provider")
    groups = [other for other in groups_in(group.stack, group.quotas) if other.resource.is_certain]
    first = sum((_demand(other, other.first_size) for other in groups), Counter[str]())
    largest = sum((_demand(other, other.largest_size) for other in groups), Counter[str]())
    own = _demand(group, group.first_size)
    is_running = group.resource.get("status") == "running"
    for quota in group.quotas:
        if not _demand(group, group.largest_size)[quota.id]:
            continue
        need, limit, free = first[quota.id], quota.limit, max(quota.limit - quota.usage, 0)
        if need > limit:
            yield _fault(group, quota, "likely", f"the node groups need {_amount(quota, need)}", need + quota.usage)
        elif own[quota.id] > free and not is_running:
            # The usage includes those of the group's nodes that exist already, and how many do is not known.
            amounts = f"{_amount(quota, own[quota.id])} with {_amount(quota, free)} free"
            problem = f"unless its nodes exist already, the group needs {amounts}"
            yield _fault(group, quota, "possible", problem, need + quota.usage)
        elif largest[quota.id] > limit:
            problem = f"at their largest, the node groups need {_amount(quota, largest[quota.id])}"
            yield _fault(group, quota, "possible", problem, largest[quota.id] + quota.usage)


def _demand(group: Group, size: int | None) -> Counter[str]:
    template, nodes = group.resource.get("instance_template"), size or 0
    cores, memory = (number(at(template, "resources", name)) or 0 for name in ("cores", "memory"))
    disk = (number(at(template, "boot_disk", "size")) or 0) * _GIB
    each = {
        "compute.instances.count": 1,
        "compute.disks.count": 1,
        "compute.instanceCores.count": cores,
        "compute.instanceMemory.size": memory * _GIB,
        _DISKS.get(text(at(template, "boot_disk", "type")) or "", ""): disk,
        "managed-kubernetes.nodes.count": 1,
        "managed-kubernetes.cores.count": cores,
        "managed-kubernetes.memory.size": memory * _GIB,
        "managed-kubernetes.disk.size": disk,
        "vpc.externalAddresses.count": 1 if group.has_nat else 0,
    }
    demand = Counter({id_: int(amount * nodes) for id_, amount in each.items()})
    demand["managed-kubernetes.nodeGroups.count"] = 1
    # Compute's quotas may be given for each zone, and nodes are spread evenly.
    for zone in (text(at(place, "zone")) for place in group.locations):
        demand.update({f"{id_}.{zone}": int(amount * (nodes // len(group.locations))) for id_, amount in each.items()})
    return demand


def _amount(quota: Quota, amount: float) -> str:
    return f"{amount / _GIB:g} GB" if ".size" in quota.id else f"{amount:g}"


def _fault(group: Group, quota: Quota, confidence: Confidence, problem: str, wanted: float) -> Fault:
    one_node = _demand(group, max(len(group.locations), 1))[quota.id] or quota.limit or 1
    fitting = max(int((quota.limit - quota.usage) // one_node), 0) * (max(len(group.locations), 1))
    request = (
        "yc quota-manager quota-request create --resource-type resource-manager.cloud --resource-id CLOUD "
        f"--desired-limit quota-id={quota.id},value={math.ceil(wanted)}"
    )
    return Fault(
        confidence,
        f"the quota {quota.id} allows {_amount(quota, quota.limit)}, and {problem}",
        (quota.quote, group.resource.quote("scale_policy")),
        f"Raise it with `{request}`, or shrink the group to what fits:",
        block("scale_policy", block("fixed_scale", size=min(fitting, group.first_size or 0))),
        is_shared=True,
    )
