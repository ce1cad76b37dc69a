# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives a restored file its drifted bytes and mode again, or removes it if it was missing."""

from __future__ import annotations

from dataclasses import replace

from ....module_utils._errors import Refused
from ..._model.outcome import Outcome
from ..._runtime.context import TaskContext
from ..._runtime.records import Record
from .._files import exact
from .._undo.undoing import taken_back
from .restore import survey
from .shown import diff_of


def undo(record: Record, task: TaskContext) -> Outcome:
    path, subject = record.data["path"], f"{task.host}:{record.data['path']}"
    before, after = exact.from_record("before", record.data), exact.from_record("after", record.data)
    present = exact.read(task.shell, path)
    if present == before:
        return Outcome("unneeded", subject, "It is already as it was before the repair.")
    if present != after:
        raise Refused(f"{path} has changed since the repair, and was left as it is.")
    survey(task)  # refuses during an update, which a drifted file would break
    if not task.check_mode and (warning := exact.swap(task.shell, path, after, before)):
        task.say(warning)
    outcome = taken_back(record, task, subject, (diff_of(path, after, before),))
    return replace(outcome, message=f"{outcome.message} With that file, the daemon marks the node Degraded again.")
