# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import os
from typing import Any

from ..module_utils._errors import UnstuckError
from ..plugin_utils._actions.action import Action
from ..plugin_utils._actions.preload import preload
from ..plugin_utils._catalogue.index import index_of
from ..plugin_utils._catalogue.user_rules import causes_with
from ..plugin_utils._readers.cluster.facts import Manifest
from ..plugin_utils._readers.cluster.live import read_cluster
from ..plugin_utils._readers.contract import Reading
from ..plugin_utils._readers.paths import read_paths
from ..plugin_utils._report.document import document
from ..plugin_utils._report.report import Report
from ..plugin_utils._run.diagnosis import diagnose
from ..plugin_utils._run.ignoring import ignores
from ..plugin_utils._runtime.context import TaskContext
from ..plugin_utils._runtime.kube_connection import connection_options
from ..plugin_utils._runtime.skipped_key import as_skipped

preload()

_NAME_A_CLUSTER = {"kubeconfig", "kubeconfig_content", "context", "host"}


class ActionModule(Action):
    def act(self, options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
        causes = causes_with(task.settings.paths("unstuck_rules") if options["rules"] is None else options["rules"])
        if options["ignore"] is None:
            entries = ignores(task.settings.value("unstuck_ignore"), causes)
        else:
            entries = ignores(options["ignore"], causes, "ignore")
        reading = Reading(index_of(causes), settings=task.settings, loader=task.loader, progress=task.say)
        reading.excluded_globs = options["exclude"]
        connection = connection_options(options, task)
        read_paths(options["paths"] or (), reading)
        if _NAME_A_CLUSTER & connection.keys() or (not options["paths"] and self._environment_names_a_cluster()):
            read_cluster(connection, task, reading, reading.evidence.of(Manifest))
        elif not options["paths"]:
            raise UnstuckError("Give paths, kubeconfig or both.")
        content = document(Report(diagnose(reading.evidence, causes=causes, ignores=entries)))
        result = {key: content[key] for key in ("findings", "failures", "ignored", "notes", "passed_over")}
        return result | {"skipped_sources": content["skipped"]} | as_skipped(content["skipped"])

    def _environment_names_a_cluster(self) -> bool:
        """`~/.kube/config` alone does not: it may be any cluster."""
        given = self.task_environment()
        return any((os.environ | given).get(name) for name in ("K8S_AUTH_KUBECONFIG", "K8S_AUTH_HOST"))
