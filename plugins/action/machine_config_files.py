# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..plugin_utils._actions.remedy_action import RemedyAction
from ..plugin_utils._model.outcome import Outcome
from ..plugin_utils._remedies.machine_config_files.restore import restore_files
from ..plugin_utils._runtime.context import TaskContext


class ActionModule(RemedyAction):
    ROLE = "unstuck.k8s.machine_config_files"

    def repair(self, options: dict[str, Any], task: TaskContext) -> Iterator[Outcome]:
        return restore_files(task, options["paths"], self.mandate(task))
