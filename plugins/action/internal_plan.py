# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from typing import Any

from ..plugin_utils._actions.action import Action
from ..plugin_utils._model.diagnosis import Diagnosis
from ..plugin_utils._model.evidence import Evidence
from ..plugin_utils._remedies._undo.undoing import undo_steps
from ..plugin_utils._report.intention import intention
from ..plugin_utils._report.report import Report
from ..plugin_utils._run import needed_hosts
from ..plugin_utils._run.resolution import Baseline
from ..plugin_utils._run.selection import Selection, repair_steps
from ..plugin_utils._run.statistics import as_stats
from ..plugin_utils._runtime.context import TaskContext


class ActionModule(Action):
    def act(self, options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
        if options["undo"]:
            steps = undo_steps(task, set(self.task_vars["ansible_play_hosts_all"]))
            changed = [step["host"] for step in steps if step["host"]]
            needed_hosts.choose(task.spool, self.task_vars["ansible_play_hosts"], task.host, changed)
            if steps:
                return {"steps": steps}
            # No report follows, so the counts are published here.
            return {"steps": []} | as_stats(Report(Diagnosis(findings=())), "unneeded")
        selection = Selection.of(task.settings)
        readings = task.spool.items("evidence")
        diagnosis = selection.diagnose(Evidence.merged(readings.values()))
        task.spool.put("plan", "baseline", Baseline.of(readings, diagnosis))
        chosen = [finding for finding in diagnosis.findings if selection.repairs(finding)]
        if chosen:
            task.say(intention(chosen, is_preview=task.check_mode))
        return {"steps": repair_steps(chosen, selection, self.task_vars["ansible_play_hosts"][0])}
