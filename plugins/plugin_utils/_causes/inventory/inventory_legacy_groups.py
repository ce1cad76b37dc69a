# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Callable, Collection, Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding, Quote
from ..._readers.inventory.facts import LEGACY_GROUPS, Inventory
from ..._readers.kubespray.facts import old_play_for
from ..._readers.terraform.facts import InventoryTemplate

CAUSE = declared("inventory-legacy-groups")


@CAUSE.rule
def in_inventory(evidence: Evidence) -> Iterator[Finding]:
    for inventory in evidence.of(Inventory):
        if not old_play_for(next(iter(inventory.sources), None), evidence):
            yield from _old_names(inventory.name, inventory.groups, inventory.group_quote)


@CAUSE.rule
def in_template(evidence: Evidence) -> Iterator[Finding]:
    for template in evidence.of(InventoryTemplate):
        if not old_play_for(template.path, evidence):
            yield from _old_names(template.subject, template.groups, template.groups.__getitem__)


def _old_names(subject: str, groups: Collection[str], quote: Callable[[str], Quote]) -> Iterator[Finding]:
    if old := [group for group in LEGACY_GROUPS if group in groups]:
        renames = ", ".join(f"{group} is now {LEGACY_GROUPS[group]}" for group in old)
        yield CAUSE.finding(subject, "confirmed", f"Groups have old names: {renames}.", map(quote, old))
