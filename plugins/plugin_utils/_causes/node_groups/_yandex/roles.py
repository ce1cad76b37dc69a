# SPDX-License-Identifier: GPL-3.0-or-later
"""The roles of the cluster's and the nodes' service accounts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ...._model.findings import Confidence
from ...._readers.terraform.facts import Resource, Stack
from ...._readers.terraform.values import UNKNOWN, flag, members
from .group import Group, all_of, any_of, differ
from .verdicts import NO_CLUSTER, Fault, Gap, Verdict, block, expression_for, label, literal, reference

_PULLER = "container-registry.images.puller"
# Besides the primitive roles, which include them all.
_INCLUDED_IN = {
    "k8s.clusters.agent": ("k8s.tunnelClusters.agent",),
    "vpc.publicAdmin": ("vpc.admin",),
    "vpc.privateAdmin": ("vpc.admin",),
    "vpc.bridgeAdmin": ("vpc.admin",),
    "vpc.user": ("vpc.admin",),
    _PULLER: ("viewer", "container-registry.images.pusher", "container-registry.editor", "container-registry.admin"),
}
# Documented needs that do not concern the creation of a node.
_FOR_MASTER, _FOR_REGISTRY = "for the master's public address", "to pull from the registry"
_PRIMITIVE = ("editor", "admin", "resource-manager.clouds.owner")


def check(group: Group) -> Iterator[Verdict]:
    if not (cluster := group.cluster):
        yield NO_CLUSTER
        return
    if group.uses_cilium is None:
        yield Gap("the network implementation is unknown")
    for attribute, role, purpose, folder_id in _needs(group, cluster):
        account = group.stack.find("yandex_iam_service_account", cluster.get(attribute))
        if not account or not account.is_managed:
            yield Gap("a service account is not managed here, so its roles may be granted elsewhere")
        elif (granted := has_role(group.stack, account, role, folder_id)) is None:
            yield Gap("a role binding is unknown or not in this input")
        elif not granted:
            confidence: Confidence = "possible" if purpose in (_FOR_MASTER, _FOR_REGISTRY) else "likely"
            binding = block(
                f'resource "yandex_resourcemanager_folder_iam_member" "{label(role)}"',
                folder_id=expression_for(group.stack, folder_id, reference(account, "folder_id")),
                role=literal(role),
                member=f'"serviceAccount:${{{reference(account)}}}"',
            )
            advice = "Unless it was granted outside Terraform, add this, and name it in the cluster's `depends_on`:"
            problem = f"the account {account.address} lacks {role}, which it needs {purpose}"
            quotes = (cluster.quote(attribute), account.quote())
            yield Fault(confidence, problem, quotes, advice, binding, is_shared=True)


def has_role(stack: Stack, account: Resource, role: str, folder_id: Any) -> bool | None:
    granted = any_of(_grants(binding, account, role, folder_id) for binding in stack.resources)
    return granted or (None if stack.is_partial or account.get("id") in stack.handed_on else granted)


def roles_of(stack: Stack, account_id: Any) -> set[str]:
    bindings = [item for item in stack.resources if f"serviceAccount:{account_id}" in _holders(item)]
    return {role for binding in bindings if isinstance(role := binding.get("role"), str)}


def _needs(group: Group, cluster: Resource) -> Iterator[tuple[str, str, str, Any]]:
    """The cluster's attribute that names the account, the role, what it is for, and the folder that it is needed in."""
    folder_id = cluster.get("folder_id")
    network = group.stack.find("yandex_vpc_network", cluster.get("network_id"))
    agent = "k8s.tunnelClusters.agent" if group.uses_cilium else "k8s.clusters.agent"
    yield "service_account_id", agent, "to create nodes", folder_id
    if group.has_nat or flag(cluster.get("master", "public_ip")):
        yield "service_account_id", "vpc.publicAdmin", "for public addresses" if group.has_nat else _FOR_MASTER, None
    if network and differ(network.get("folder_id"), folder_id):
        for role in ("vpc.privateAdmin", "vpc.user", "vpc.bridgeAdmin"):
            yield "service_account_id", role, "for a network in another folder", None
    if group.stack.of("yandex_container_registry"):
        yield "node_service_account_id", _PULLER, _FOR_REGISTRY, None


def _holders(binding: Resource) -> list[Any]:
    return [*members(binding.get("member")), *members(binding.get("members"))]


def _grants(binding: Resource, account: Resource, role: str, folder_id: Any) -> bool | None:
    if binding.type.endswith("_iam_policy"):
        return None
    holders = _holders(binding)
    wanted = (f"serviceAccount:{account.get('id')}", account.get("id"))
    is_holder = any_of(None if holder is UNKNOWN else holder in wanted for holder in holders)
    if binding.type.endswith("_membership"):
        return None if is_holder is not False else False  # the group's roles are the organization's business
    given = binding.get("role")
    is_enough = None if given is UNKNOWN else given in (role, *_INCLUDED_IN.get(role, ()), *_PRIMITIVE)
    return all_of((is_holder, is_enough, not differ(binding.get("folder_id"), folder_id), binding.is_certain or None))
