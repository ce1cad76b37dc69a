# SPDX-License-Identifier: GPL-3.0-or-later
"""Registers a removed APIService again, as it was saved."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from ....module_utils._errors import Refused, UnstuckError
from ..._model.outcome import Outcome
from ..._runtime.api import call_api
from ..._runtime.context import TaskContext
from ..._runtime.records import Record
from .._undo.undoing import taken_back
from .remove import LOCK, OPERATION, removal_diff

_LIMITS = "Namespaces that have finished stay deleted, and without its Service this API holds up others again."


def undo(record: Record, task: TaskContext) -> Outcome:
    saved = record.data["saved"]
    name = saved["metadata"]["name"]
    call = partial(call_api, task, record.data["connection"], OPERATION, server=record.data["server"], name=name)
    with task.exclusive(LOCK):
        if present := call(step="read")["api_service"]:
            if present["saved"] and present["saved"]["spec"] == saved["spec"]:
                return Outcome("unneeded", name, "It is registered as it was before.")
            raise Refused(f"Another APIService {name} has been registered since, and was left as it is.")
        if not task.check_mode:
            call(step="restore", saved=saved)
            if not call(step="read")["api_service"]:
                raise UnstuckError(f"Something deleted {name} as soon as it was registered again.")
    removal = removal_diff({"name": name, "service": "{namespace}/{name}".format(**saved["spec"]["service"])})
    outcome = taken_back(record, task, name, (replace(removal, before="", after=removal.before),))
    return replace(outcome, message=f"{outcome.message} {_LIMITS}")
