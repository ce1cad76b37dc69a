# SPDX-License-Identifier: GPL-3.0-or-later
"""Journals, services, filesystems, the kubelet and the static pods of a node."""

from __future__ import annotations

import os
from collections.abc import Collection
from pathlib import Path

from ..._runtime.shell import script_beside
from ..contract import FolderReader, NodeProbe, Reading
from .layout import ENTRIES_OF_A_COPY

# On OKD, operators own the kubelet's files and the static pods.
_HAS_OWN_KUBELET = """
[ -d /run/systemd/system ] && [ ! -e /etc/machine-config-daemon ] && [ ! -e /etc/kubernetes/static-pod-resources ] &&
  [ ! -e /etc/kubernetes/kubelet-ca.crt ] && [ ! -e /opt/openshift ] && [ ! -e /etc/assisted ] &&
  timeout 20 systemctl show -p LoadState kubelet.service | grep -q =loaded || exit 0
"""
_ASK_THE_API = """
kubeconfig=/etc/kubernetes/kubelet.conf
[ -r "$kubeconfig" ] || exit 0
section api.server; field server
section api.node; api "/api/v1/nodes/$(node_name)" 2>&1 || echo "exit $?"
"""


def kubelet_script() -> str:
    return script_beside(__file__, "kubelet.sh")


def api_script() -> str:
    """Put it before a script that calls `api PATH` or `node_name`, and give the variable `kubeconfig`."""
    return script_beside(__file__, "api.sh")


def run_script(then: str = "look; report_run") -> str:
    return script_beside(__file__, "kubelet_run.sh") + then


def kubelet_probe(*more: str) -> str:
    """It prints nothing unless the host is a node of kubeadm or Kubespray."""
    parts = (kubelet_script(), script_beside(__file__, "kubelet_journal.sh"), *more)
    return _HAS_OWN_KUBELET + run_script("".join(f"(\n{part}\n)\n" for part in parts))


def _probe() -> str:
    own = kubelet_probe(api_script() + _ASK_THE_API, script_beside(__file__, "static_pods.sh"))
    return f"(\n{own}\n)\n{script_beside(__file__, 'probe.sh')}"


def _read(host: str, sections: dict[str, str], reading: Reading) -> None:
    from . import filesystems, systemd

    filesystems.read(host, sections, reading)
    if "kubelet.state" in sections or "kubelet.closed" in sections:
        from . import api, kubelet_state, static_pods

        kubelet_state.read(host, sections, reading)
        api.read(host, sections, reading)
        static_pods.read(host, sections, reading)
    systemd.read(host, sections, reading)  # last: the others show which of its errors are over


def _read_swap_stance(host: str, sections: dict[str, str], reading: Reading) -> None:
    if "kubelet.swap" in sections:
        from .kubelet import kubelet_swap

        reading.evidence.add(kubelet_swap(host, sections))


def _read_copy(folder: Path, reading: Reading) -> Collection[Path]:
    if not any(os.path.lexists(folder / name) for name in ("manifests", "kubelet-config.yaml", "kubelet.conf")):
        return ()
    from . import copied

    if not (copy := copied.copy_at(folder, reading.named)):
        return ()
    from . import kubelet_state, static_pods

    kubelet_state.read_copy(copy, reading)
    static_pods.read_copy(copy, reading)
    return [folder / "manifests"]  # they are not for `kubectl apply`, and must not be compared with a cluster


READERS = [
    NodeProbe(_probe, _read),
    NodeProbe(
        lambda: f"grep -qs '^/' /proc/swaps || exit 0\nsection kubelet.swap\n{kubelet_script()}", _read_swap_stance
    ),
    FolderReader(_read_copy, ENTRIES_OF_A_COPY),
]
