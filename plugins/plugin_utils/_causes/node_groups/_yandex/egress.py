# SPDX-License-Identifier: GPL-3.0-or-later
"""Nodes need a public address or a default route."""

from __future__ import annotations

from collections.abc import Iterator

from ...._readers.terraform.facts import Resource
from ...._readers.terraform.values import UNKNOWN, at, members
from .group import INTERFACE, Group, any_of
from .verdicts import Fault, Gap, Verdict, block, expression_for, literal


def check(group: Group) -> Iterator[Verdict]:
    for subnet in [] if group.has_nat else group.subnets:
        routed = has_default_route(group, subnet)
        if subnet and routed is False and group.has_nat is False:
            # The vendor's module works with neither, so this is the last thing to suspect.
            yield Fault(
                "possible",
                f"the nodes have no public address, and {subnet.address} has no route to 0.0.0.0/0",
                (group.resource.quote(*INTERFACE, "nat"), subnet.quote("route_table_id")),
                "Add a NAT gateway, and set `route_table_id = yandex_vpc_route_table.egress.id` in the subnet "
                "(or add this route to the table that it has):",
                _gateway(expression_for(group.stack, subnet.get("network_id"), "var.network_id")),
                is_shared=True,
            )
        elif not routed:
            yield Gap("`nat`, a subnet or its route table is unknown or not in this input")


def has_default_route(group: Group, subnet: Resource | None) -> bool | None:
    if not subnet:
        return None
    if not subnet.get("route_table_id"):
        return False
    if not (table := group.stack.find("yandex_vpc_route_table", subnet.get("route_table_id"))):
        return None
    prefixes = [at(route, "destination_prefix") for route in members(table.get("static_route"))]
    return any_of(None if prefix is UNKNOWN else prefix in ("0.0.0.0/0", "0.0.0.0/1") for prefix in prefixes)


def _gateway(network: str) -> str:
    route = block("static_route", destination_prefix=literal("0.0.0.0/0"), gateway_id="yandex_vpc_gateway.egress.id")
    gateway = block('resource "yandex_vpc_gateway" "egress"', "shared_egress_gateway {}", name=literal("egress"))
    table = block('resource "yandex_vpc_route_table" "egress"', route, network_id=network)
    return f"{gateway}\n\n{table}"
