# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from typing import Any

from ..module_utils._errors import UnstuckError
from ..plugin_utils._actions.action import Action
from ..plugin_utils._actions.preload import preload
from ..plugin_utils._run import needed_hosts
from ..plugin_utils._run.examining import examine
from ..plugin_utils._run.fresh_start import start_afresh, start_role
from ..plugin_utils._run.scope import Scope
from ..plugin_utils._run.selection import Selection
from ..plugin_utils._runtime.context import TaskContext

preload()


class ActionModule(Action):
    def act(self, options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
        if options["start_only"]:
            run = [task.settings.names(name) for name in ("ansible_role_name", "ansible_play_hosts_all")]
            start_role(task.spool, run, task.settings.names("ansible_play_batch"))
            return {}
        start_afresh(task.spool)
        Selection.of(task.settings)  # a mistyped id should stop the run before it takes any time
        in_play = set(self.task_vars["ansible_play_hosts_all"])
        scope = Scope.of(task.settings, [host for host in options["matching_hosts"] or () if host in in_play])
        busy = in_play if scope.hosts and options["keeps_peers"] else scope.hosts
        needed_hosts.choose(task.spool, self.task_vars["ansible_play_hosts"], task.host, busy)
        pattern = task.settings.value("unstuck_hosts")
        has_inventory = bool(self.task_vars["groups"]["all"])
        if pattern and has_inventory and not scope.hosts:
            raise UnstuckError(f"unstuck_hosts is {pattern}, which matches no host of the inventory in this run.")
        if options["needs_cluster"] and not scope.kubeconfig:
            raise UnstuckError("Name the cluster to examine with -e unstuck_kubeconfig=PATH.")
        is_upgrade = options["takes_target"] and task.settings.value("unstuck_target_version") is not None
        target = f"; target: {examine('upgrade_target', {}, task)['label']}" if is_upgrade else ""
        others = [path for name in options["file_variables"] or () for path in task.settings.paths(name)]
        said = scope.announcement(
            cluster_only=options["needs_cluster"], has_inventory=has_inventory, other_files=others
        )
        task.say(said + target)
        if scope.paths and not options["needs_cluster"]:
            examine("paths", {"paths": scope.paths}, task)
        return scope.as_result() | {"is_upgrade": is_upgrade}
