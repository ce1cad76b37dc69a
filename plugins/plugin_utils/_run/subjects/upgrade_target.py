# SPDX-License-Identifier: GPL-3.0-or-later
"""The version in `unstuck_target_version`. It comes first, so that a mistyped one costs no time."""

from __future__ import annotations

from typing import Any

from ..._model.evidence import Evidence
from ..._readers.upgrade.versions import target_of
from ..._runtime.context import TaskContext

OPTIONS: dict[str, Any] = {}


def examine(_options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
    target = target_of(task.settings.value("unstuck_target_version"))
    task.spool.put_evidence("upgrade target", Evidence(target))
    return {"label": target.label}
