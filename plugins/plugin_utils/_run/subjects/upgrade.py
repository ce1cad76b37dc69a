# SPDX-License-Identifier: GPL-3.0-or-later
"""What only the check before an upgrade reads. It comes after the files, the hosts and the cluster."""

from __future__ import annotations

from typing import Any

from ..._runtime.context import TaskContext

OPTIONS: dict[str, Any] = {"kubeconfig": {"type": "raw"}, "context": {"type": "str"}}


def examine(options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
    return {}
