# SPDX-License-Identifier: GPL-3.0-or-later
"""Puts a watch together from a task's options, and turns its end into a report and a result."""

from __future__ import annotations

import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from ....module_utils._errors import UnstuckError
from ..._model.evidence import Evidence
from ..._model.outcome import Status
from ..._model.private import Private
from ..._readers.cluster.live import read_cluster
from ..._report.printable import one_line
from ..._report.publish import publish
from ..._report.report import Report
from ..._run.fresh_start import start_afresh
from ..._run.readings import reading_for
from ..._run.selection import Selection
from ..._runtime.api import call_api
from ..._runtime.context import TaskContext
from ..._runtime.kube_connection import connection_options
from .examiner import Examiner
from .position import Lookout
from .repairs import Repairs, RunRemedy
from .watch import Ending, Watch

_LEAST = {"interval": 1, "diagnose_interval": 1, "retry": 1, "limit": 1, "api_limit": 1, "stall": 0, "start_limit": 0}
_ON_HOSTS = "To look at the nodes too, run `ansible-playbook unstuck.k8s.diagnose -i INVENTORY -e unstuck_hosts=all`."


def watch_upgrade(
    options: Mapping[str, Any], task: TaskContext, run_remedy: RunRemedy, scope: Sequence[str]
) -> tuple[dict[str, Any], Report]:
    for name, least in _LEAST.items():
        if options[name] < least:
            raise UnstuckError(f"`upgrade_watch_{name}` must be at least {least}, not {options[name]}.")

    def say(line: str) -> None:
        task.say(f"{time.strftime('%H:%M:%S')} {one_line(line)}")

    connection, selection = connection_options(options, task), Selection.of(task.settings)
    lookout = Lookout(partial(call_api, task, connection, "upgrade_state"), options["target_version"])
    repairs = Repairs(selection, run_remedy, options["retry"], say)
    examiner = Examiner(partial(_read, connection, task), selection, repairs, scope, say)
    watch = Watch(options, lookout.look, examiner, say)
    start_afresh(task.spool)
    say(f"Watching the upgrade. Repairs that may run: {', '.join(repairs.allowed) or 'none'}.")
    if ids := ", ".join(repairs.out_of_reach):
        say(f"The watch cannot repair {ids}: it works only through the API. Use unstuck.k8s.repair beside it.")
    ending = watch.glance() if task.check_mode else watch.follow()
    report = replace(examiner.report(), success="" if ending.is_failure else ending.message)
    content = publish(report, task.settings, task.say)
    progress = watch.position.line if watch.position else ""
    message = _message(ending, progress, report, repairs)
    if not ending.is_failure:
        say(message)
    return {
        "changed": repairs.changed,
        "outcome": _outcome(ending, repairs),
        "verdict": ending.verdict,
        "msg": message,
        "progress": progress,
        "seconds": round(watch.seconds),
        "ids": list(dict.fromkeys(item["id"] for item in content["findings"] if item["severity"] != "info")),
        "outcomes": [
            {"subject": one.subject, "outcome": one.status, "message": one.message, "command": one.command}
            for one in report.outcomes
        ],
    }, report


def _read(connection: Mapping[str, Any], task: TaskContext) -> Evidence:
    reading = reading_for(task)
    try:
        read_cluster(connection, task, reading)
    except UnstuckError as error:
        reading.evidence.miss("the cluster", str(error))
    # Lines and results are masked with the secrets that the spool knows.
    task.spool.put_evidence("watch", Evidence(Private.of(Evidence.merged([task.spool.evidence(), reading.evidence]))))
    return reading.evidence


def _message(ending: Ending, progress: str, report: Report, repairs: Repairs) -> str:
    if not ending.is_failure:
        unmended = repairs.have_failed and ending.verdict == "finished"
        return ending.message + (" A fault remains that its repair did not cure: see the report." if unmended else "")
    first = next((finding for finding in report.diagnosis.findings if finding.severity != "info"), None)
    cause = f"The first finding is {first.id} [{first.subject}]: {first.summary}" if first else _ON_HOSTS
    return " ".join(filter(None, [ending.message, progress and f"Last seen: {progress}", cause]))


def _outcome(ending: Ending, repairs: Repairs) -> Status:
    if ending.is_failure:
        return "failed"
    if ending.verdict == "under_way" or repairs.have_failed:
        return "pending"
    return "fixed" if any(outcome.status == "fixed" for outcome in repairs.outcomes) else "unneeded"
