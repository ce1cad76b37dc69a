# SPDX-License-Identifier: GPL-3.0-or-later
"""What only a preflight does on a host, after the ordinary reading: it writes a scratch file and opens connections."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from dataclasses import dataclass

from ...module_utils._errors import UnstuckError
from .._model.evidence import Evidence, Examined
from .._readers.contract import Reading
from .._readers.disk.latency import ETCD_FOLDER, measure_disk
from .._readers.machine.facts import Machine
from .._readers.machine.parse import read_clock
from .._readers.network.probes import cluster_names, look_up, probe_balancer
from .._readers.okd.facts import AgentConfig, InstallConfig, PreflightNode
from .._readers.okd.nodes import Node, okd_nodes, role_in
from .._runtime.context import TaskContext
from .._runtime.shell import Unreachable


@dataclass(frozen=True)
class OkdOptions:
    domain: str | None
    balancer: str  # "auto", "none" or an address
    disk_test: bool
    disk_folder: str | None


def run_checks(task: TaskContext, reading: Reading, key: str, checks: Callable[[Reading], None]) -> None:
    """What was read before a connection drops is kept."""
    try:
        checks(reading)
    except Unreachable as error:
        reading.evidence.miss(task.host, f"The host's checks did not finish: {' '.join(str(error).split())}")
    task.spool.put_evidence(f"{key} {task.host}", reading.evidence)


def check_okd_host(task: TaskContext, reading: Reading, known: Evidence, options: OkdOptions) -> None:
    """`known` is all that the run has read so far."""
    machine = next((machine for machine in known.of(Machine) if machine.host == task.host), None)
    if not machine:
        return  # it could not be reached, and the report says so
    node = _as_node(task, reading, known, machine)
    _read_clock(task, reading)
    check_okd_network(task, reading, known, options, node)
    if node and node.role != "worker" and options.disk_test:
        folder = options.disk_folder or ETCD_FOLDER
        measure_disk(task, reading, folder, must_exist=bool(options.disk_folder), is_okd=True)


def check_okd_network(
    task: TaskContext, reading: Reading, known: Evidence, options: OkdOptions, node: Node | None = None
) -> None:
    configs = known.of(InstallConfig)
    if not re.fullmatch(r"[\w.:-]+", options.balancer):
        raise UnstuckError(f"okd_preflight_balancer must be auto, none or an address, not {options.balancer!r}.")
    lookups = {}
    if options.domain:
        own = node.machine.addresses if node and isinstance(node.machine, Machine) else ()
        lookups = look_up(task, reading, cluster_names(options.domain), "".join(own[:1]), is_node=bool(node))
        reading.evidence.add(Examined(options.domain, "cluster domain"))
    elif node or configs:
        # A name that was only found in a file is never contacted.
        named = (f"{c.name.text}.{c.base_domain.text}" for c in configs if c.name and c.base_domain)
        flag = f"-e okd_preflight_domain={next(named, 'CLUSTER.BASE_DOMAIN')}"
        reading.evidence.skip("DNS and the balancer", f"They are checked only when the domain is given: add {flag}.")
    needs_none = any(config.has_own_balancer or sum(config.replicas.values()) == 1 for config in configs)
    if options.balancer != "none" and not (options.balancer == "auto" and needs_none):
        address = None if options.balancer == "auto" else options.balancer
        probe_balancer(task, reading, lookups, address, _node_addresses(known), is_node=bool(node))
        if address:
            reading.evidence.add(Examined(address, "balancer"))


def check_kubespray_host(task: TaskContext, reading: Reading, *, disk_test: bool) -> None:
    known = task.spool.get("evidence", f"host {task.host}")
    if known and known.of(Machine):
        _read_clock(task, reading)
        if disk_test and "etcd" in task.settings.names("group_names"):
            folder = task.settings.text("etcd_data_dir", ETCD_FOLDER)
            measure_disk(task, reading, folder, must_exist=False, is_okd=False)


def _as_node(task: TaskContext, reading: Reading, known: Evidence, machine: Machine) -> Node | None:
    """Here a host's groups and its OS count too. A balancer or a bastion in the same inventory is no node."""
    role = role_in(task.settings.names("group_names"))
    if role or machine.is_coreos:
        for evidence in (known, reading.evidence):
            evidence.add(PreflightNode(task.host, role))
    node = next((node for node in okd_nodes(known) if node.subject == task.host), None)
    if not node and machine.declared_role != "none":
        reason = "It is not known to be an OKD node, so its CPU, size and disk were not checked."
        reading.evidence.skip(task.host, f"{reason} Set unstuck_okd_role to its role, or to none.")
    return node


def _node_addresses(known: Evidence) -> set[str]:
    machines = [node.machine for node in okd_nodes(known)]
    listed = (address.text for config in known.of(AgentConfig) for host in config.hosts for address in host.addresses)
    return {
        *listed,
        *(address for machine in machines if isinstance(machine, Machine) for address in machine.addresses),
    }


def _read_clock(task: TaskContext, reading: Reading) -> None:
    """A round trip of its own, on the open connection, pins the clock down more closely than the first reading."""
    sent = time.time()
    read_clock(task.host, f"{sent} {task.shell.sections('section clock; date +%s.%N')['clock']}", reading)
