# SPDX-License-Identifier: GPL-3.0-or-later
"""What a playbook will examine."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ...module_utils._errors import UnstuckError
from .._model.settings import Settings, local_path, shown
from .._readers.naming import is_glob
from .._readers.pipes import is_pipe

MAX_NAMES = 8

_NOTHING = """Examining nothing. Name what to examine:
  files:   -e unstuck_paths=PATH
  hosts:   -i INVENTORY
  cluster: -e unstuck_kubeconfig=PATH"""


@dataclass(frozen=True)
class Scope:
    paths: list[str]
    hosts: list[str]
    inventory: bool
    kubeconfig: str
    context: str

    @classmethod
    def of(cls, settings: Settings, matching_hosts: list[str]) -> Scope:
        paths, kubeconfig = settings.paths("unstuck_paths"), settings.text("unstuck_kubeconfig")
        for path in paths:
            if not (local_path(path).exists() or is_glob(path) or is_pipe(local_path(path))):
                raise UnstuckError(f"unstuck_paths names {path}, which does not exist (looked for {local_path(path)}).")
        inventory = bool(settings.value("unstuck_hosts")) or not (paths or kubeconfig)
        return cls(
            paths=paths,
            hosts=matching_hosts if inventory else [],
            inventory=inventory,
            kubeconfig=str(local_path(kubeconfig)) if kubeconfig else "",
            context=settings.text("unstuck_context"),
        )

    def announcement(self, *, cluster_only: bool, has_inventory: bool, other_files: Sequence[str] = ()) -> str:
        """One line, so that the answer comes soon."""
        files = [*self.paths, *other_files]
        parts = {"files": _listed(files), "hosts": _listed(self.hosts), "cluster": self._server()}
        if cluster_only:
            return f"Examining cluster: {parts['cluster']}"
        if not any(parts.values()):
            return _NOTHING
        if has_inventory and not self.inventory:
            parts["hosts"] = "none (to examine them too, add -e unstuck_hosts=all)"
        return "Examining " + "; ".join(f"{kind}: {names}" for kind, names in parts.items() if names)

    def as_result(self) -> dict[str, Any]:
        return {"paths": self.paths, "hosts": self.hosts, "inventory": self.inventory, "kubeconfig": self.kubeconfig}

    def _server(self) -> str:
        if not self.kubeconfig:
            return ""
        from ...module_utils._kube.kubeconfig import server_url

        return f"{server_url(self.kubeconfig, self.context)} (from {shown(local_path(self.kubeconfig))})"


def _listed(names: list[str]) -> str:
    more = f" and {len(names) - MAX_NAMES} more" if len(names) > MAX_NAMES else ""
    return ", ".join(names[:MAX_NAMES]) + more
