# SPDX-License-Identifier: GPL-3.0-or-later
"""Repairs an inventory on the controller: reads it afresh, edits it, and judges it again."""

from __future__ import annotations

import shlex
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

from ....module_utils._errors import Refused, UnstuckError
from ..._causes.inventory._access import AccessFault, holders_of_etcd_data, judge
from ..._causes.inventory.access_ip_nat import LEFTOVER_PEERS
from ..._causes.inventory.cert_san_missing import unnamed_addresses
from ..._model.evidence import Evidence
from ..._model.mandate import EVERYTHING, Mandate, ignored
from ..._model.outcome import Outcome, status_of
from ..._model.settings import shown
from ..._readers.inventory.describe import RunningInventory, describe
from ..._readers.inventory.facts import SANS, HostNetwork, Inventory
from ..._readers.inventory.parsing import Parsed, Unparseable
from ..._readers.sorting.exclusions import Exclusions
from ..._runtime.context import TaskContext
from .._files.files import ControllerFiles, change_file
from . import access_ip, certificate_names

_PERMIT = "To remove it all the same, add -e unstuck_only=access-ip-nat."


@dataclass(frozen=True)
class InventoryRepair:
    sources: tuple[str, ...]
    task: TaskContext
    running: RunningInventory | None = None
    mandate: Mandate = EVERYTHING
    is_examined: bool = True  # what the spool says of the hosts was read for this repair

    def run(self, ids: Collection[str]) -> Iterator[Outcome]:
        with ExitStack() as locks:
            for folder in sorted({str(Path(source).resolve().parent) for source in self.sources}):
                locks.enter_context(self.task.exclusive(f"the inventory in {folder}"))
            try:
                if "access-ip-nat" in ids:
                    yield self._remove_access_ip()
                if "cert-san-missing" in ids:
                    yield self._add_certificate_names()
            except Unparseable as error:
                yield Outcome("refused", error.quote.source, f"The inventory is invalid and stays untouched: {error}.")
            except UnstuckError as error:
                yield Outcome(status_of(error), shown(Path(self.sources[0])), str(error))

    def _read(self) -> tuple[Parsed, Inventory]:
        parsed = Parsed(self.sources, self.task.loader)
        return parsed, describe(parsed, self.running)

    def _remove_access_ip(self) -> Outcome:
        parsed, inventory = self._read()
        evidence = self.task.spool.evidence() if self.is_examined else Evidence()
        named = "access-ip-nat" in self.task.settings.names("unstuck_only")
        found = [verdict for verdict in judge(inventory, evidence) if isinstance(verdict, AccessFault)]
        faults = [fault for fault in found if self.mandate.allows("access-ip-nat", fault.host.name)]
        chosen = [fault for fault in faults if not fault.needed_by and (named or fault.confidence != "possible")]
        holders = holders_of_etcd_data(inventory, evidence)
        if not faults and any(self.mandate.is_ignored("access-ip-nat", fault.host.name) for fault in found):
            return ignored(inventory.name)
        if not faults:
            return Outcome("unneeded", inventory.name, "No host has an access_ip that is known to be wrong.")
        if not chosen or (holders and not named):
            raise Refused(_why_not(faults, holders))
        if self.is_examined and not named and (unread := self._unread_members(inventory, evidence)):
            raise Refused(
                f"It is not known whether etcd holds data on {', '.join(unread)}, which could not be read, so "
                f"access_ip stays. {_PERMIT}"
            )
        names = ", ".join(dict.fromkeys(fault.host.name for fault in chosen))
        edits = access_ip.removal(parsed, inventory, chosen, self.task.loader)
        notes = f"For kubectl from outside, put the control plane's public addresses in {SANS}."
        notes += f" {LEFTOVER_PEERS}" if holders else ""
        return self._apply(parsed, inventory, edits, f"access_ip of {names}", ("remove", "Removed"), notes)

    def _unread_members(self, inventory: Inventory, evidence: Evidence) -> list[str]:
        """Of etcd, in a run that was meant to contact them."""
        if not any(plan.inventory.sources == inventory.sources for plan in self.task.spool.all("peers")):
            return []
        read = {network.host for network in evidence.of(HostNetwork)}
        return [host for host in inventory.etcd_members if host in (inventory.in_play or ()) and host not in read]

    def _add_certificate_names(self) -> Outcome:
        parsed, inventory = self._read()
        unnamed = unnamed_addresses(inventory)
        addresses = [address for host, address in unnamed if self.mandate.allows("cert-san-missing", host.name)]
        if not addresses:
            return Outcome(
                "unneeded", inventory.name, "The certificate will name the control plane's public addresses."
            )
        edits = certificate_names.addition(parsed, inventory, addresses, self.task.loader)
        return self._apply(parsed, inventory, edits, f"{', '.join(addresses)} to {SANS}", ("add", "Added"), "")

    def _apply(
        self,
        parsed: Parsed,
        inventory: Inventory,
        edits: Mapping[str, bytes],
        what: str,
        verb: tuple[str, str],
        notes: str,
    ) -> Outcome:
        read, files = {file.path: file.content for file in parsed.files}, ControllerFiles()
        exclusions = Exclusions(self.task.settings.names("unstuck_exclude"))
        for path in edits:
            if exclusions.hide(Path(path), [Path(source) for source in inventory.sources]):
                raise Refused(f"The repair would change {shown(Path(path))}, which unstuck_exclude names.")
            files.check(path)  # before the first change, so that a refusal leaves no half repair
        diffs = tuple(
            change_file(self.task, files, path, read.get(path), content, f"{verb[1]} {what} in {shown(Path(path))}.")
            for path, content in edits.items()
        )
        if self.task.check_mode:
            return Outcome("pending", inventory.name, f"Would {verb[0]} {what}.", changed=True, diffs=diffs)
        if any(edits.get(file.path, file.content) != file.content for file in self._read()[0].files):
            raise UnstuckError(f"{inventory.name} was changed by something else just after the repair. Run again.")
        flags = [word for source in self.sources for word in ("-i", shown(Path(source)))]
        message = f"{verb[1]} {what}; Ansible's parser shows no other change. {notes}".strip()
        command = shlex.join(["ansible-playbook", *flags, "-b", "cluster.yml"])
        return Outcome("pending", inventory.name, message, changed=True, command=command, diffs=diffs)


def _why_not(faults: list[AccessFault], holders: list[str]) -> str:
    first = faults[0]
    if all(fault.needed_by for fault in faults):
        return f"{first.needed_by} reaches {first.host.name} only at {first.access}, so {first.key} stays."
    if holders:
        return f"etcd already holds data on {', '.join(holders)}, so access_ip stays. {LEFTOVER_PEERS} {_PERMIT}"
    return f"{first.host.name}'s {first.key} {first.access} is private, and may be a second network. {_PERMIT}"
