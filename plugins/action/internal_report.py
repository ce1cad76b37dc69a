# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from typing import Any

from ansible import context

from ..module_utils._errors import UnstuckError
from ..plugin_utils._actions.action import Action
from ..plugin_utils._report.publish import publish
from ..plugin_utils._run.commands import same_scope
from ..plugin_utils._run.conclusion import as_preflight, conclude, failure
from ..plugin_utils._run.fresh_start import start_afresh
from ..plugin_utils._run.statistics import as_stats, outcome_of, summary_of
from ..plugin_utils._runtime.context import TaskContext


class ActionModule(Action):
    def act(self, options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
        if options["stop_with"]:
            raise UnstuckError(options["stop_with"])
        inventories = [str(source) for source in self.task_vars.get("ansible_inventory_sources", ())]
        report = conclude(task.spool, task.settings, same_scope(task.settings, inventories, context.CLIARGS))
        if options["preflight"]:
            report = as_preflight(report, options["fail_on"])
        if options["last"]:
            start_afresh(task.spool)
        content = publish(report, task.settings, task.say)
        message = failure(report, options["fail_on"])
        outcome = outcome_of(report, has_failed=bool(message))
        result = {"outcome": outcome, "msg": message or summary_of(report)}
        if options["stats"]:
            return result | as_stats(report, outcome)
        if message:
            # Ansible prints all of a failed result, and the findings would bury the summary.
            return result | {"failed": True}
        return result | {"findings": content["findings"], "skipped_sources": content["skipped"]}

    def failure(self, error: UnstuckError) -> dict[str, Any]:
        return super().failure(error) | {"outcome": "failed"}
