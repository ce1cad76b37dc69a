# SPDX-License-Identifier: GPL-3.0-or-later
"""Each zone of a group needs a subnet in that zone and in the cluster's network."""

from __future__ import annotations

from collections.abc import Iterator

from ...._readers.terraform.values import at, text
from .group import INTERFACE, Group, differ
from .verdicts import Fault, Gap, Verdict, block, expression_for, label, literal


def check(group: Group) -> Iterator[Verdict]:
    zones = [text(at(place, "zone")) for place in group.locations]
    served = [text(subnet.get("zone")) if subnet else None for subnet in group.subnets]
    written = group.resource.quote("allocation_policy", "location", "zone")
    subnets = list(filter(None, group.subnets))
    network_id = group.cluster.get("network_id") if group.cluster else None
    network = expression_for(group.stack, network_id, "var.network_id")
    if None in served or None in zones:
        yield Gap("a zone or a subnet is unknown or not in this input")
    for zone in zones if None not in served else ():
        if zone and zone not in served:
            subnet = block(
                f'resource "yandex_vpc_subnet" "{label(zone)}"',
                network_id=network,
                zone=literal(zone),
                v4_cidr_blocks='["10.250.0.0/24"] # any free range',
            )
            yield Fault(
                "likely",
                f"nodes go to {zone}, but their subnets are in {', '.join(sorted(set(map(str, served))))}",
                (written, *(each.quote("zone") for each in subnets)),
                "Change the zone, or add a subnet there and name it in `subnet_ids`:",
                subnet,
            )
    for each in subnets:
        if differ(each.get("network_id"), network_id):
            quotes = (group.resource.quote(*INTERFACE, "subnet_ids"), each.quote("network_id"))
            problem = f"the subnet {each.address} is not in the cluster's network"
            advice = f"Set in `{each.address}`:"
            yield Fault("likely", problem, quotes, advice, f"network_id = {network}", is_shared=True)
    if group.resource.get("scale_policy", "auto_scale", "max") and len(zones) > 1:
        policy = block("allocation_policy", block("location", zone=literal(zones[0]) if zones[0] else "var.zone"))
        problem = f"a group that scales itself can have one zone, not {len(zones)}"
        yield Fault("likely", problem, (written,), "Make one group for each zone, with:", policy)
