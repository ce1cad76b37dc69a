# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from ansible import context

from ..module_utils._errors import UnstuckError
from ..module_utils._kube.options import connection_spec
from ..plugin_utils._actions.action import Action
from ..plugin_utils._model.outcome import Outcome
from ..plugin_utils._remedies.upgrade_watch.run import watch_upgrade
from ..plugin_utils._report.diffs import shown_diff
from ..plugin_utils._run.commands import same_scope
from ..plugin_utils._run.statistics import as_stats
from ..plugin_utils._runtime.context import TaskContext
from ..plugin_utils._runtime.options import documented_spec


class ActionModule(Action):
    def act(self, options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
        inventories = [str(source) for source in self.task_vars.get("ansible_inventory_sources", ())]
        scope = same_scope(task.settings, inventories, context.CLIARGS)
        result, report = watch_upgrade(options, task, partial(self._run_remedy, options), scope)
        if self.ansible_task.diff:
            secrets = report.diagnosis.private.secrets
            result["diff"] = [shown_diff(diff, secrets) for outcome in report.outcomes for diff in outcome.diffs]
        # Ansible drops the statistics of a task that fails, so the playbook fails in a later one.
        if self.variable("__unstuck_reports_outcomes"):
            return result | as_stats(report, result["outcome"])
        return result | {"failed": result["outcome"] == "failed"}

    def failure(self, error: UnstuckError) -> dict[str, Any]:
        return super().failure(error) | {"outcome": "failed"}

    def _run_remedy(self, own: dict[str, Any], role: str, findings: Sequence[Mapping[str, Any]]) -> list[Outcome]:
        """The remedy's module, with its role's variables and the watch's cluster. A task for each would add banners."""
        name, connection = role.rpartition(".")[2], connection_spec()
        options = {
            option: own[option] if option in connection else self.variable(f"{name}_{option}")
            for option in documented_spec(name)
        }
        action = self.other_action(role, options)
        action.chosen = findings
        action.run(task_vars=self.task_vars | {"__unstuck_reports_outcomes": True})
        outcomes = [outcome for outcomes in self.spool.all("outcomes") for outcome in outcomes]
        self.spool.clear("outcomes")
        return outcomes
