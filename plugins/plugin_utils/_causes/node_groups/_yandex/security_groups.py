# SPDX-License-Identifier: GPL-3.0-or-later
"""The rules that Yandex documents for the master's and the nodes' security groups."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ...._model.evidence import Note
from ...._model.findings import Confidence
from ...._readers.terraform.facts import Resource
from ...._readers.terraform.values import members
from .group import INTERFACE, PRIVATE, Group, Network, all_of, networks_of
from .traffic import ALL_PORTS, Peer, Side, addresses, health_checkers, members_of, outsiders
from .verdicts import NO_CLUSTER, Fault, Gap, Verdict, block, label, literal, reference

_ANYWHERE = {"v4_cidr_blocks": literal(["0.0.0.0/0"])}
_PRIVATE = {"v4_cidr_blocks": literal(PRIVATE)}
_METADATA = Network("169.254.169.254/32")
_DEFAULT_GROUP = "the network's default group"


@dataclass(frozen=True)
class Need:
    side: Side
    direction: str
    name: str
    confidence: Confidence
    peers: list[Peer]  # all of them
    written: dict[str, str]  # the peer, in HCL
    protocol: str = "ANY"
    ports: tuple[int, int] | None = ALL_PORTS

    @property
    def is_met(self) -> bool | None:
        protocols = ("TCP", "UDP") if self.protocol == "ANY" else (self.protocol,)
        return all_of(
            self.side.allows(self.direction, one, self.ports, peer) for one in protocols for peer in self.peers
        )

    def __str__(self) -> str:
        return f"{self.direction} of the {self.side.name} for {self.name}"


def check(group: Group) -> Iterator[Verdict]:
    if not (cluster := group.cluster):
        yield NO_CLUSTER
        return
    for need in needs(group, cluster):
        if (is_met := need.is_met) is None:
            yield Gap("an attached group, a rule or a range is unknown or not in this input")
        elif not is_met:
            yield _fault(need, group, cluster)
    nodes = _sides(group, cluster)[1]
    if nodes.groups and nodes.allows("egress", "TCP", (80, 80), addresses(_METADATA)) is False:
        yield Note(
            f"The egress of {group.resource.address} is restricted. Its nodes also need the metadata service "
            "(169.254.169.254, TCP 80) and their subnet's DNS server (its second address, UDP 53)."
        )


def needs(group: Group, cluster: Resource) -> list[Need]:
    """A side with no group has the network's default one, which can be judged only if Terraform manages it."""
    master, nodes = _sides(group, cluster)
    every = [*_shared(group, master, nodes), *_shared(group, nodes, master), *_particular(group, master, nodes)]
    return [need for need in every if need.side.groups]


def _sides(group: Group, cluster: Resource) -> tuple[Side, Side]:
    stack = group.stack
    defaults = [
        r for r in stack.of("yandex_vpc_default_security_group") if r.get("network_id") == cluster.get("network_id")
    ]

    def side(name: str, attached: Any, subnets: list[Resource | None]) -> Side:
        ids = members(attached) or [default.get("id") for default in defaults]
        groups = [
            stack.find("yandex_vpc_security_group", i) or stack.find("yandex_vpc_default_security_group", i)
            for i in ids
        ]
        return Side(name, ids or [_DEFAULT_GROUP], groups, networks_of(subnets), stack)

    return (
        side("master", cluster.get("master", "security_group_ids"), group.master_subnets),
        side("nodes", group.resource.get(*INTERFACE, "security_group_ids"), group.subnets),
    )


def _shared(group: Group, side: Side, other: Side) -> Iterator[Need]:
    pods = group.range("cluster_ipv4_range")
    balancer = {"predefined_target": literal("loadbalancer_healthchecks")}
    # The master itself stands behind a balancer; the nodes do only for a service.
    weight: Confidence = "likely" if side.name == "master" else "possible"
    yield Need(side, "ingress", "the balancer's health checks", weight, [health_checkers], balancer, "TCP")
    for direction in ("ingress", "egress"):
        for peer in (other, side) if side.name == "nodes" else (other,):
            peers = [members_of(peer, subnet) for subnet in peer.networks]
            name = "traffic among themselves" if peer is side else f"traffic with the {peer.name}"
            yield Need(side, direction, name, "likely", peers, _naming(side, peer))
    own = outsiders(pods, group.range("service_ipv4_range"))
    yield Need(side, "ingress", "ICMP from private ranges", "possible", [own], _PRIVATE, "ICMP", None)
    if group.uses_cilium is False:
        yield Need(side, "egress", "the pod range", "possible", [addresses(pods)], _ranges(group, "cluster_ipv4_range"))


def _particular(group: Group, master: Side, nodes: Side) -> Iterator[Need]:
    pods, services = group.range("cluster_ipv4_range"), group.range("service_ipv4_range")
    both = _ranges(group, "cluster_ipv4_range", "service_ipv4_range")
    yield Need(nodes, "ingress", "the pod and service ranges", "likely", [addresses(pods), addresses(services)], both)
    to_master = [addresses(subnet) for subnet in master.networks]
    yield Need(nodes, "egress", "0.0.0.0/0 or the master's subnets", "likely", to_master, _ANYWHERE)
    others = [outsiders(pods, services)]
    for port in (443, 6443):
        yield Need(master, "ingress", f"the API on port {port}", "possible", others, _PRIVATE, "TCP", (port, port))
    metrics = _ranges(group, "cluster_ipv4_range")
    yield Need(master, "egress", "metrics on port 4443", "possible", [addresses(pods)], metrics, "TCP", (4443, 4443))
    yield Need(master, "egress", "NTP", "possible", others, _ANYWHERE, "UDP", (123, 123))


def _ranges(group: Group, *names: str) -> dict[str, str]:
    """Never a reference to the cluster, which depends on the group that would hold it."""
    ranges = [group.range(name) for name in names]
    return {"v4_cidr_blocks": literal(ranges)} if all(ranges) else _PRIVATE


def _naming(side: Side, peer: Side) -> dict[str, str]:
    if side.group_ids[0] in peer.group_ids:
        return {"predefined_target": literal("self_security_group")}
    return {"v4_cidr_blocks": literal(peer.networks)} if all(peer.networks) else _PRIVATE


def _fault(need: Need, group: Group, cluster: Resource) -> Fault:
    holder = next(filter(None, need.side.groups))
    first, last = need.ports or (0, 0)
    ports = {} if not need.ports else {"port": first} if first == last else {"from_port": 0, "to_port": last}
    rule = {"protocol": literal(need.protocol), **need.written, **ports}
    # The provider does not let one group have both inline and standalone rules.
    standalone = group.stack.of("yandex_vpc_security_group_rule")
    if any(other.get("security_group_binding") == holder.get("id") for other in standalone):
        head = f'resource "yandex_vpc_security_group_rule" "{label(str(need))}"'
        advice, hcl = (
            "Add:",
            block(head, security_group_binding=reference(holder), direction=literal(need.direction), **rule),
        )
    else:
        advice, hcl = f"Add to `{holder.address}`:", block(need.direction, **rule)
    is_master = need.side.name == "master"
    attached = (
        cluster.quote("master", "security_group_ids")
        if is_master
        else group.resource.quote(*INTERFACE, "security_group_ids")
    )
    return Fault(need.confidence, f"no rule allows {need}", (attached, holder.quote()), advice, hcl, is_shared=True)
