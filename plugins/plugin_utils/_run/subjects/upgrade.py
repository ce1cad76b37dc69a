# SPDX-License-Identifier: GPL-3.0-or-later
"""What only the check before an upgrade reads. It comes after the files, the hosts and the cluster."""

from __future__ import annotations

from typing import Any

from ..._causes.before_upgrade._running import running
from ..._model.evidence import Evidence
from ..._readers.cluster.facts import Cluster
from ..._readers.upgrade.facts import ApiRequests, Definition, HelmRelease, ManifestsRead
from ..._readers.upgrade.files import read_files
from ..._readers.upgrade.live import read_readiness
from ..._runtime.context import TaskContext
from ..._runtime.kube_connection import connection_options
from ..readings import reading_for

OPTIONS: dict[str, Any] = {"kubeconfig": {"type": "raw"}, "context": {"type": "str"}}

_HOW = "Add the cluster with -e unstuck_kubeconfig=PATH, a dump of its nodes, or its hosts with -e unstuck_hosts=all."


def examine(options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
    reading, known = reading_for(task), task.spool.evidence()
    evidence = reading.evidence
    read_files(task.settings.paths("unstuck_paths"), reading)
    with task.spool.reading("upgrade", "the cluster", evidence, is_needed=False):
        if cluster := next((cluster for cluster in known.of(Cluster) if cluster.live), None):
            read_readiness(connection_options(options, task), task, cluster, evidence)
        if not running(Evidence.merged([known, evidence])):
            _note_the_gap(evidence)
    return {}


def _note_the_gap(evidence: Evidence) -> None:
    if any(evidence.of(kind) for kind in (ManifestsRead, Definition, HelmRelease, ApiRequests)):
        evidence.skip("the running version", f"It is not known, so the step to the target was not checked. {_HOW}")
    else:
        evidence.miss("the running version", f"It is not known, so there is nothing to compare the target with. {_HOW}")
