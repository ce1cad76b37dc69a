# SPDX-License-Identifier: GPL-3.0-or-later
"""What is known of an OKD install's configuration and nodes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from ..._model.findings import Quote
from ..._model.value import Value


@dataclass(frozen=True)
class PullSecret:
    """Its shape only: no credential is kept."""

    quote: Quote
    syntax_error: str | None
    registries: Mapping[str, Literal["usable", "absent", "undecodable"]]  # the state of each one's `auth`


@dataclass(frozen=True)
class InstallConfig:
    folder: str
    source: str
    name: Value | None
    base_domain: Value | None
    platform: Value | None
    network_type: Value | None
    replicas: Mapping[str, int]  # by role, with the installer's defaults
    replica_quotes: Mapping[str, Quote]
    networks: Mapping[str, tuple[Value, ...]]  # machineNetwork, clusterNetwork, serviceNetwork
    vips: Mapping[str, tuple[Value, ...]]  # apiVIPs, ingressVIPs
    pull_secret: PullSecret | None  # None where a paste hides it

    @property
    def has_own_balancer(self) -> bool:
        """With virtual addresses, the cluster serves api-int and balances by itself."""
        return any(self.vips.values())


@dataclass(frozen=True)
class AgentHost:
    name: str | None
    role: str | None
    macs: tuple[Value, ...]  # lower case
    addresses: tuple[Value, ...]  # the static ones
    uses_dhcp: bool
    quote: Quote


@dataclass(frozen=True)
class AgentConfig:
    folder: str
    source: str
    name: Value | None
    rendezvous_ip: Value | None
    hosts: tuple[AgentHost, ...]


@dataclass(frozen=True)
class UnparsedConfig:
    quote: Quote
    problem: str


@dataclass(frozen=True)
class InstallKeys:
    """SHA-256 fingerprints of the keys in `sshKey`, and of the private keys that the user holds."""

    quote: Quote
    wanted: tuple[str, ...]
    held: tuple[str, ...]


@dataclass(frozen=True)
class InstallerState:
    """What the installer left in its folder."""

    folder: str
    source: str  # the hidden state file
    has_generated: bool  # it holds keys or certificates
    has_new_config: bool  # install-config.yaml lies there again, and no output made from it does
    is_past_bootstrap: bool  # says the installer's log


@dataclass(frozen=True)
class PreflightNode:
    """`okd_preflight` took this host for a node."""

    host: str
    role: str | None
