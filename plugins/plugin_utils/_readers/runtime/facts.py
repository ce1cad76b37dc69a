# SPDX-License-Identifier: GPL-3.0-or-later
"""A node's container runtime, as its kubelet meets it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from ..._model.findings import Quote

Version = tuple[int, ...]  # empty where it is not known
# "old" serves only v1alpha2, "no-cri" serves something else than CRI, and "unasked" lacks a curl with HTTP/2.
Answer = Literal["answers", "old", "no-cri", "dead", "slow", "unasked"]
CRI_PLUGINS = ("cri", "io.containerd.grpc.v1.cri", "io.containerd.cri.v1.runtime", "io.containerd.cri.v1.images")


@dataclass(frozen=True)
class KubeletVersion:
    """Of the program that the unit starts. It is known even where the runtime cannot be examined."""

    host: str
    text: str  # such as v1.33.4


@dataclass(frozen=True)
class KubeletNeeds:
    version: Version
    is_configured: bool  # false before `kubeadm init` or `join`
    socket: str
    driver: str
    driver_quote: Quote
    asks_for_driver: bool  # it takes the runtime's cgroup driver, if the runtime tells it
    refuses_cgroup_v1: bool


@dataclass(frozen=True)
class Unit:
    name: str
    load_state: str
    active_state: str
    sub_state: str
    file_state: str
    kill_mode: str
    run: str  # systemd's InvocationID
    dependants: tuple[str, ...]  # the units that restart with it

    @property
    def is_stopped(self) -> bool:
        return self.active_state in ("inactive", "failed") or self.sub_state.startswith("auto-restart")


@dataclass(frozen=True)
class Containerd:
    binary: str
    version: Version
    config: str
    socket: str | None  # None while it rejects its configuration
    state_folder: str
    rejection: str | None  # why it cannot load its configuration
    disabling: tuple[Quote, ...]  # the lines that switch CRI off
    handler: str  # the default runtime
    driver: str | None  # by its files; None for a handler that is not like runc
    driver_quotes: tuple[Quote, ...]
    has_cri_plugin: bool  # the running daemon has tried to load it
    plugin_error: str | None


@dataclass(frozen=True)
class Runtime:
    host: str
    kubelet: KubeletNeeds
    name: str  # of the one behind the kubelet's socket: containerd, CRI-O, cri-dockerd, or "the runtime"
    unit: Unit | None
    answer: Answer
    answer_quote: Quote
    others: tuple[str, ...]  # further sockets that answer on CRI
    tells_driver: bool
    driver: str | None  # of the running daemon, or else by its files
    containerd: Containerd | None  # only if that is the kubelet's runtime

    @property
    def serves_kubelet(self) -> bool:
        return self.answer == "answers" or (self.answer == "old" and self.kubelet.version < (1, 26))

    @property
    def drivers_differ(self) -> bool:
        if not self.kubelet.is_configured or (self.kubelet.asks_for_driver and self.tells_driver):
            return False
        return self.driver not in (None, self.kubelet.driver)
