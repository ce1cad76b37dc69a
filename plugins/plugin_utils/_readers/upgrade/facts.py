# SPDX-License-Identifier: GPL-3.0-or-later
"""The version that the user means to upgrade to, and what is read only for that check."""

from __future__ import annotations

from collections.abc import Mapping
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


@dataclass(frozen=True)
class ServerVersion:
    source: str
    text: str  # as /version gives it


@dataclass(frozen=True)
class ManifestsRead:
    """A file of definitions was searched for removed APIs, whether or not it has any."""

    source: str


@dataclass(frozen=True)
class Definition:
    """An object of a file, in an API version that some release removes."""

    source: str
    line: int
    api_version: str
    kind: str
    name: str
    is_served: bool  # it is from a dump, where the client chose the version


@dataclass(frozen=True)
class HelmRelease:
    """The revision that the release's next upgrade starts from."""

    source: str
    line: int | None
    namespace: str
    name: str
    revision: int
    stored_in: str
    kinds: tuple[tuple[str, str], ...]  # the API version and the kind, of its alpha and beta objects


@dataclass(frozen=True)
class ApiRequests:
    """Since the server started, by its metrics; or in 24 hours, by an APIRequestCount, which alone has `clients`."""

    source: str
    line: int | None
    api_version: str
    resource: str
    removed_in: str  # by the server's word; it may be empty
    count: int
    writes: int | None = None
    stored: int = 0
    clients: tuple[tuple[str, str, int], ...] | None = None  # the user, the program, and their count


@dataclass(frozen=True)
class AdminMap:
    """OpenShift's ConfigMap admin-gates or admin-acks."""

    source: str
    line: int | None
    name: str
    data: Mapping[str, str]

    @property
    def is_live(self) -> bool:
        return self.line is None
