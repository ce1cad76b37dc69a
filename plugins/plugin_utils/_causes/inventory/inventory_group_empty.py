# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import difflib
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Skipped
from ..._model.findings import Finding, Quote
from ..._readers.inventory.facts import KUBESPRAY_GROUPS, Inventory
from ..._readers.kubespray.facts import old_play_for
from ._assertions import reports_assertion
from ._templates import checks_templates

CAUSE = declared("inventory-group-empty")
checks_templates(CAUSE)
_BEFORE_2_16 = {"kube_control_plane": "kube-master", "kube_node": "kube-node", "k8s_cluster": "k8s-cluster"}

reports_assertion(CAUSE, summary="A group that Kubespray needs has no hosts.")


@CAUSE.rule
def in_inventory(evidence: Evidence) -> Iterator[Finding | Skipped]:
    for inventory in (inventory for inventory in evidence.of(Inventory) if inventory.is_kubespray):
        old_play = old_play_for(next(iter(inventory.sources), None), evidence)
        if old_play and (too_new := _unknown_to_old_releases(inventory)):
            yield _too_new(inventory, too_new, old_play)
            continue
        needed = ["kube_control_plane", *(["etcd"] if "etcd" in inventory.groups else []), "kube_node"]
        empty = [group for group in needed if not inventory.members(group)]
        without_etcd = list(_without_etcd_group(inventory)) if "etcd" not in inventory.groups else []
        yield from without_etcd
        # One finding for an inventory, and the blocker comes first.
        if empty and not any(isinstance(verdict, Finding) for verdict in without_etcd):
            yield _empty(inventory, empty)


def _unknown_to_old_releases(inventory: Inventory) -> list[str]:
    return [new for new, old in _BEFORE_2_16.items() if inventory.groups.get(new) and not inventory.groups.get(old)]


def _too_new(inventory: Inventory, groups: list[str], old_play: Quote) -> Finding:
    empty = " or ".join(_BEFORE_2_16[group] for group in groups)
    renames = ", ".join(f"`{group}` to `{_BEFORE_2_16[group]}`" for group in groups)
    return CAUSE.finding(
        inventory.name,
        "likely",
        f"No host is in {empty}: this Kubespray is older than 2.16, and does not know the names with underscores.",
        [old_play, *map(inventory.group_quote, groups)],
        advice=f"Use a newer Kubespray, or rename {renames}, also in `group_vars`.",
    )


def _empty(inventory: Inventory, groups: list[str]) -> Finding:
    others = [name for name, hosts in inventory.groups.items() if hosts and name not in KUBESPRAY_GROUPS]
    misspelt = {group: near for group in groups for near in difflib.get_close_matches(group, others, 1, 0.85)}
    hints = "".join(f"; {near} looks like a misspelling of {group}" for group, near in misspelt.items())
    renames = " ".join(f"Rename the group `{near}` to `{group}`." for group, near in misspelt.items())
    written = [name for group in groups if (name := misspelt.get(group, group)) in inventory.group_lines]
    return CAUSE.finding(
        inventory.name,
        "confirmed",
        f"No host is in {' or '.join(groups)}{hints}.",
        map(inventory.group_quote, written or groups),
        advice=renames if len(misspelt) == len(groups) else f"{renames} {CAUSE.fix}".strip(),
        severity="warning" if groups == ["kube_node"] else None,
    )


def _without_etcd_group(inventory: Inventory) -> Iterator[Finding | Skipped]:
    """Kubespray's own check lets this pass, but its role `etcd` then stops at `groups['etcd']`."""
    by_kubeadm = {inventory.hosts[name].kubeadm_runs_etcd for name in inventory.members("kube_control_plane")}
    if False in by_kubeadm:
        yield CAUSE.finding(
            inventory.name,
            "likely",
            "There is no group etcd, which Kubespray needs unless etcd_deployment_type is kubeadm.",
            [inventory.group_quote("kube_control_plane")],
            advice="Add the group `etcd` with an odd number of hosts, such as those of the control plane.",
        )
    elif None in by_kubeadm:
        yield Skipped(inventory.name, "It has no group etcd, and the value of etcd_deployment_type is not known here.")
