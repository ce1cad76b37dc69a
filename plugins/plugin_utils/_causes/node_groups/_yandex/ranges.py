# SPDX-License-Identifier: GPL-3.0-or-later
"""The ranges of pods, services and subnets: private, apart, and large enough."""

from __future__ import annotations

import itertools
from collections.abc import Iterator

from ...._readers.terraform.facts import Resource
from ...._readers.terraform.values import number
from .group import PRIVATE, Group, Network, networks_of
from .verdicts import NO_CLUSTER, Fault, Gap, Verdict, literal

_RANGES = {"cluster_ipv4_range": "pod", "service_ipv4_range": "service"}
_RESERVED = 4  # in a subnet: its own address, the gateway, DNS and broadcast
_ADVICE = "Set in the cluster (which replaces it, if it exists), and in the security groups' rules:"


def check(group: Group) -> Iterator[Verdict]:
    yield from _subnet_capacity(group)
    if not (cluster := group.cluster):
        yield NO_CLUSTER
        return
    subnets = [s for s in group.stack.of("yandex_vpc_subnet") if _shares_network(s, cluster, group)]
    taken = [block for block in (*networks_of(subnets), *map(group.range, _RANGES)) if block]
    free = (block for block in PRIVATE[0].subnets(new_prefix=14) if not any(map(block.overlaps, taken)))
    spare = dict(zip(_RANGES, itertools.chain(itertools.islice(free, 24, None), PRIVATE[1:]), strict=False))
    for attribute, name in _RANGES.items():
        if not (own := group.range(attribute)):
            yield from [Gap(f"the {name} range is unknown")] if cluster.get(attribute) else ()
            continue
        for problem, others in _problems(group, attribute, own, subnets):
            quotes = (cluster.quote(attribute), *(other.quote("v4_cidr_blocks") for other in others))
            hcl = f"{attribute} = {literal(spare[attribute])}"
            yield Fault("likely", f"the {name} range {own} {problem}", quotes, _ADVICE, hcl, is_shared=True)


def _shares_network(subnet: Resource, cluster: Resource, group: Group) -> bool:
    is_used = any(subnet is used for used in (*group.subnets, *group.master_subnets))
    in_network = isinstance(cluster.get("network_id"), str) and subnet.get("network_id") == cluster.get("network_id")
    return subnet.is_certain and (is_used or in_network)


def _problems(
    group: Group, attribute: str, own: Network, subnets: list[Resource]
) -> Iterator[tuple[str, list[Resource]]]:
    if not any(map(own.subnet_of, PRIVATE)):
        yield "is not private", []
    for subnet in subnets if group.uses_cilium is False else ():
        for block in filter(None, networks_of([subnet])):
            if own.overlaps(block):
                yield f"overlaps {subnet.address} ({block})", [subnet]
    if attribute == "service_ipv4_range":
        if (pods := group.range("cluster_ipv4_range")) and own.overlaps(pods):
            yield f"overlaps the pod range {pods}", []
    elif group.cluster and (mask := number(group.cluster.get("node_ipv4_cidr_mask_size") or 24)) and mask <= 32:
        room = int(2 ** (mask - own.prefixlen) / (2 if group.uses_cilium is False else 1))
        wanted = sum(other.largest_size or 0 for other in group.neighbours if other.resource.is_certain)
        if wanted > room:
            yield f"has room for {room} nodes of /{mask:.0f}, but the cluster's groups reach {wanted}", []


def _subnet_capacity(group: Group) -> Iterator[Verdict]:
    blocks, size = networks_of(group.subnets), group.largest_size
    if size is None or not all(blocks):
        yield Gap("the group's size or a subnet is unknown or not in this input")
    elif size > (room := sum(block.num_addresses - _RESERVED for block in blocks if block)):
        subnet, first = next(filter(None, group.subnets)), next(filter(None, blocks))
        wider = first.supernet(new_prefix=min(max(32 - (size + _RESERVED).bit_length(), 8), first.prefixlen))
        yield Fault(
            "likely",
            f"the nodes' subnets have {room} addresses for {size} nodes",
            (subnet.quote("v4_cidr_blocks"), group.resource.quote("scale_policy")),
            f"Widen `{subnet.address}`, if these addresses are free:",
            f"v4_cidr_blocks = {literal([wider])}",
        )
