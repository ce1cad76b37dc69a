# SPDX-License-Identifier: GPL-3.0-or-later
"""What a live node says of its filesystems, its services, its journal, its kubelet and its static pods."""

from __future__ import annotations

import re
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from ..._model.findings import Quote

# The services that hold the API's address, or lead from it to an API server.
API_ADDRESS_SERVICES = r"keepalived|haproxy|kube-vip"
INSTALL_SERVICES = (
    rf"{API_ADDRESS_SERVICES}|kubelet|crio|containerd|docker|cri-dockerd|etcd(?:-events)?|bootkube|release-image[\w-]*"
    r"|node-image-[\w-]+|machine-config-daemon-[\w-]+|nodeip-configuration|ovs-configuration|assisted-service[\w-]*"
    r"|agent(?:-register-[\w-]+)?|apply-host-config|start-cluster-installation|install-to-disk"
)
LOOP_RESTARTS = 3
SETTLED_SECONDS = 60


@dataclass(frozen=True)
class Filesystem:
    host: str
    mount: str
    kind: str  # as in /proc/mounts
    size_kib: int
    free_kib: int
    percent: int
    inode_percent: int
    on_live_iso: bool
    kib_per_second: float | None  # measured only on a live ISO
    quote: Quote


@dataclass(frozen=True)
class Service:
    host: str
    unit: str
    active_state: str
    sub_state: str
    result: str
    restarts: int
    started: datetime | None  # its main process, the last time
    seconds_running: float | None
    quotes: tuple[Quote, ...]  # its state, then its last complaint

    @property
    def name(self) -> str:
        return self.unit.removesuffix(".service")

    @property
    def is_of_the_install(self) -> bool:
        return bool(re.fullmatch(INSTALL_SERVICES, self.name))

    @property
    def has_failed(self) -> bool:
        return self.active_state == "failed"

    @property
    def is_between_tries(self) -> bool:
        return self.sub_state.startswith("auto-restart") and self.result != "success"

    @property
    def loops(self) -> bool:
        just_started = self.sub_state in ("running", "start") and (self.seconds_running or 0) < SETTLED_SECONDS
        return self.restarts >= LOOP_RESTARTS and (self.is_between_tries or just_started)


@dataclass(frozen=True)
class KubeletSwap:
    host: str
    stance: Literal["allows", "refuses", "unconfigured", "unknown"]
    source: str  # the flag or file that decides, or what could not be read


@dataclass(frozen=True)
class JournalRead:
    host: str
    time: datetime  # by the host's own clock


@dataclass(frozen=True)
class LastWords:
    """The error with which a program ended."""

    said: str  # without the prefixes of the log
    quote: Quote


@dataclass(frozen=True)
class Setting:
    """A flag, a feature gate or a field of the configuration, at the place that gives it to the kubelet."""

    kind: Literal["flag", "gate", "field"]
    name: str
    value: str
    path: str
    line: int

    @property
    def label(self) -> str:
        return {"flag": "--{}", "gate": "the feature gate {}", "field": "the field {}"}[self.kind].format(self.name)


@dataclass(frozen=True)
class Flaw:
    """Why a YAML file cannot be parsed."""

    path: str
    line: int | None
    problem: str


@dataclass(frozen=True)
class Kubelet:
    """Of a kubeadm or Kubespray node. `waiting` is the loop before its join; `stopped` means that nothing starts it."""

    host: str
    state: Literal["serving", "starting", "exited", "waiting", "stopped", "copied"]
    settings: tuple[Setting, ...]
    flaws: tuple[Flaw, ...] = ()
    last_words: LastWords | None = None
    unknown_fields: tuple[str, ...] = ()  # it only logs these
    has_joined: bool = True

    def places(self, kind: str, name: str) -> list[Setting]:
        return [setting for setting in self.settings if (setting.kind, setting.name) == (kind, name)]


@dataclass(frozen=True)
class ApiAnswer:
    """What came of asking for the node, on the node, as its kubelet would."""

    host: str
    server: str
    result: Literal["answers", "rejects", "silent"]
    said: str = ""
    ready_since: datetime | None = None


@dataclass(frozen=True)
class PodManifest:
    path: str
    pod: str = ""  # namespace/name; empty if it has a flaw
    flaw: Flaw | None = None
    arguments: tuple[tuple[int, str], ...] = ()  # the line and the text of each word of its commands
    image: str = ""  # of its first container

    @property
    def name(self) -> str:
        return self.pod.partition("/")[2]

    def gates(self) -> list[Setting]:
        """A gate may have the prefix `kube:`. With another prefix, it belongs to another component."""
        found = []
        for (_, before), (line, word) in zip([(0, ""), *self.arguments], self.arguments, strict=False):
            flag, _, value = (f"{before}={word}" if before == "--feature-gates" else word).partition("=")
            for entry in value.split(",") if flag == "--feature-gates" else ():
                name, _, state = (part.strip() for part in entry.partition("="))
                found += [Setting("gate", name.removeprefix("kube:"), state, self.path, line)] if name else []
        return found


@dataclass(frozen=True)
class StaticContainer:
    """The newest run of a static pod's container."""

    pod: str
    name: str
    log: str
    seconds_running: int | None  # None if it does not run, and in a copy
    last_words: LastWords | None  # of the run before, while a new one is young


@dataclass(frozen=True)
class StaticPods:
    host: str
    is_live: bool
    manifests: tuple[PodManifest, ...]  # in the order in which the kubelet reads them
    containers: tuple[StaticContainer, ...]
    seconds_unchanged: int | None = None  # since a manifest changed or a container started
