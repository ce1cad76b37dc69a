# SPDX-License-Identifier: GPL-3.0-or-later
"""The version that the user means to upgrade to, and what is read only for that check."""

from __future__ import annotations

from dataclasses import dataclass

from ..._model.findings import Quote

Minor = tuple[int, int]  # such as (1, 34), or (4, 19) for OKD


@dataclass(frozen=True)
class UpgradeTarget:
    """It is in the evidence exactly when `preflight` has `unstuck_target_version`. `versions.target_of` makes one."""

    text: str  # as the user gave it
    kubernetes: Minor  # also for an OKD target; an estimate if that is newer than the data
    okd: Minor | None = None
    patch: int | None = None  # of the version as given, so of OKD for an OKD target

    @property
    def label(self) -> str:
        kubernetes = "Kubernetes {}.{}".format(*self.kubernetes)
        return f"OKD {self.text} ({kubernetes})" if self.okd else f"Kubernetes {self.text}"

    @property
    def quote(self) -> Quote:
        return Quote("unstuck_target_version", None, self.text)
