# SPDX-License-Identifier: GPL-3.0-or-later
"""The container runtime of a live node, and what its kubelet expects of it."""

from __future__ import annotations

import re

from ..._runtime.shell import script_beside
from ..contract import NodeProbe, Reading


def on_a_node(*scripts: str) -> str:
    """The scripts run only on a node of kubeadm or Kubespray."""
    return "\n".join([script_beside(__file__, "node.sh"), *scripts])


def containerd_script() -> str:
    return script_beside(__file__, "containerd.sh")


def script() -> str:
    return on_a_node(containerd_script(), script_beside(__file__, "probe.sh"))


def is_a_node(sections: dict[str, str]) -> bool:
    """The kubelet's files come from the node's own probe."""
    return "runtime.not-root" in sections or ("runtime.kubelet" in sections and "kubelet.unit" in sections)


def _read(host: str, sections: dict[str, str], reading: Reading) -> None:
    if not is_a_node(sections):
        return
    from ....module_utils._errors import UnstuckError
    from .facts import KubeletVersion
    from .parse import runtime_of

    if version := re.search(r"(?m)^Kubernetes (v\S+)", sections.get("runtime.kubelet", "")):
        reading.evidence.add(KubeletVersion(host, version[1]))
    try:
        reading.evidence.add(runtime_of(host, sections))
    except UnstuckError as error:
        reading.evidence.skip(host, f"The container runtime was not examined: {error}")


READERS = [NodeProbe(script, _read)]
