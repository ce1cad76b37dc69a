# SPDX-License-Identifier: GPL-3.0-or-later
"""Sets a hook's `failurePolicy` back to `Fail`. Its other fields, such as a renewed `caBundle`, stay as they are."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ....module_utils._errors import Refused, UnstuckError
from ..._model.outcome import Outcome
from ..._runtime.api import call_api
from ..._runtime.context import TaskContext
from ..._runtime.records import Record
from .._undo.undoing import taken_back
from .turn_off import LOCK, OPERATION, policy_diff


def undo(record: Record, task: TaskContext) -> Outcome:
    recorded = record.data["hook"]
    subject = f"{recorded['configuration']}/{recorded['name']}"
    call = partial(call_api, task, record.data["connection"], OPERATION, server=record.data["server"])
    with task.exclusive(LOCK):
        hook = call(step="read", hook=recorded)["hook"]
        if not hook:
            return Outcome("unneeded", subject, "The webhook has been deleted.")
        is_ours = hook["uid"] == recorded["uid"] and hook["is_marked"]
        if not is_ours and hook["policy"] == "Fail":
            return Outcome("unneeded", subject, "Its failurePolicy is already Fail.")
        if not is_ours:
            raise Refused(f"Somebody else has written {subject} since, with failurePolicy: Ignore, so it stays.")
        if not task.check_mode:
            call(step="set", hook=hook, policy="Fail")
            after = call(step="read", hook=recorded)["hook"]
            if after and after["policy"] != "Fail":
                raise UnstuckError(f"Another client changed {subject} at the same time. Run `undo` again.")
    outcome = taken_back(record, task, subject, (policy_diff(hook, hook["policy"], "Fail"),))
    return replace(outcome, message=f"{outcome.message} With Fail, it blocks requests whenever it has no backend.")
