# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..plugin_utils._actions.remedy_action import RemedyAction
from ..plugin_utils._model.outcome import Outcome
from ..plugin_utils._remedies.api_service.remove import remove_dead_apis
from ..plugin_utils._runtime.context import TaskContext
from ..plugin_utils._runtime.kube_connection import connection_options


class ActionModule(RemedyAction):
    ROLE = "unstuck.k8s.api_service"

    def repair(self, options: dict[str, Any], task: TaskContext) -> Iterator[Outcome]:
        names = [name.strip() for name in options["names"]]
        return remove_dead_apis(task, connection_options(options, task), names, options["timeout"], self.mandate(task))
