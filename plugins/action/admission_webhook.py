# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..plugin_utils._actions.remedy_action import RemedyAction
from ..plugin_utils._model.outcome import Outcome
from ..plugin_utils._remedies.admission_webhook.turn_off import turn_off_dead_hooks
from ..plugin_utils._runtime.context import TaskContext
from ..plugin_utils._runtime.kube_connection import connection_options


class ActionModule(RemedyAction):
    ROLE = "unstuck.k8s.admission_webhook"

    def repair(self, options: dict[str, Any], task: TaskContext) -> Iterator[Outcome]:
        names = [name.strip() for name in options["names"]]
        return turn_off_dead_hooks(
            task, connection_options(options, task), names, options["timeout"], self.mandate(task)
        )
