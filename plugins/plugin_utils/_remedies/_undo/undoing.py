# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes recorded changes back, newest first."""

from __future__ import annotations

import binascii
from collections.abc import Collection
from dataclasses import replace
from typing import Any

from ....module_utils._errors import Refused, UnstuckError
from ..._model.outcome import Diff, Outcome, status_of
from ..._model.settings import shown
from ..._runtime import discovery
from ..._runtime.context import TaskContext
from ..._runtime.machine import refuse_another
from ..._runtime.records import MayHaveChanged, Record
from ..._runtime.shell import Unreachable
from .relocation import relocated


def undo_steps(task: TaskContext, in_play: Collection[str]) -> list[dict[str, Any]]:
    """Every record is read first, so that a damaged one stops the run before any change."""
    task.spool.clear("undo")
    scope = task.settings.text("unstuck_undo", "all")
    if scope not in ("all", "last"):
        raise UnstuckError(f"unstuck_undo must be all or last, not {scope!r}.")
    records = task.records.all()
    records = [r for r in reversed(_last_run(records) if scope == "last" else records) if r.state != "undone"]
    if not records:
        which = " of the last run" if scope == "last" else ""
        task.say(f"No change{which} is recorded in {shown(task.settings.report_dir)} that is left to take back.")
    return [{"number": r.number, "host": r.host if r.host in in_play else None} for r in records]


def undo_record(number: int, task: TaskContext) -> Outcome:
    with task.exclusive(f"the change records in {task.records.report_dir}"):
        records = task.records.all()
        record = next((record for record in records if record.number == number), None)
        if record is None:
            raise UnstuckError(f"{task.records.path(number)} has gone since this run began. Run `undo` again.")
        try:
            outcome = _undo(record, records, task)
        except UnstuckError as error:
            task.spool.put("undo", f"stuck {_place(record)}", record.number)
            verdict = "Not known to be" if isinstance(error, MayHaveChanged | Unreachable) else "Not"
            message = f"{error} {verdict} taken back: {record.description}"
            outcome = Outcome(status_of(error), record.host or "controller", message)
    return replace(outcome, remedy=record.remedy)


def taken_back(record: Record, task: TaskContext, subject: str, diffs: tuple[Diff, ...]) -> Outcome:
    """How a step ends that changed its target, or in check mode would have."""
    if task.check_mode:
        return Outcome("pending", subject, f"Would take back: {record.description}", changed=True, diffs=diffs)
    return Outcome("fixed", subject, f"Took back: {record.description}", changed=True, diffs=diffs)


def _last_run(records: list[Record]) -> list[Record]:
    """A run that has been taken back is still the last, so that a second `undo` takes back nothing more."""
    if not records or records[-1].run:
        return [record for record in records if record.run == records[-1].run]
    if sum(record.state != "undone" for record in records) > 1:
        raise UnstuckError(
            "The newest change record has format 1, which does not say which changes were made in one run. "
            "Preview them all with --check, and take them back with -e unstuck_undo=all."
        )
    return records[-1:]


def _undo(record: Record, records: list[Record], task: TaskContext) -> Outcome:
    subject = record.host or "controller"
    if record.state == "undone":
        return Outcome("unneeded", subject, f"Another run took this back: {record.description}")
    # A host that is named localhost need not be the controller.
    if record.host and (record.host != task.host or task.records.host is None):
        raise Refused(f"{record.host} is not in this run. Give the inventory that the repair had, with -i.")
    # What a newer change stands on, such as the timeout below a staged deployment, stays while that one does.
    if newer := task.spool.get("undo", f"stuck {_place(record)}"):
        raise Refused(f"The newer change {newer} to the same target could not be taken back.")
    steps = {step.__name__.rpartition(".undo_")[2]: step for step in discovery.modules("_remedies/*/undo_*.py")}
    if record.kind not in steps:
        raise UnstuckError(f"This release does not know changes of the kind {record.kind}; upgrade unstuck.k8s.")
    if record.machine:
        refuse_another(subject, record.machine, task.shell)
    try:
        own = relocated(record, task.records) if record.host is None or task.is_local else record
        if task.check_mode and any(_covers(other, record) for other in records):
            return Outcome("pending", subject, f"Would then take back: {record.description}", changed=True)
        outcome: Outcome = steps[record.kind].undo(own, task)
    except (KeyError, binascii.Error) as error:
        raise UnstuckError(f"{task.records.path(record.number)} may be damaged ({error!r}).") from error
    if not task.check_mode:
        try:
            task.records.mark(record, "undone")
        except UnstuckError as error:
            # An older change must wait: once it is taken back, this record would no longer fit its target.
            task.spool.put("undo", f"stuck {_place(record)}", record.number)
            return replace(outcome, status="failed", message=f"{outcome.message} But {error}")
    return outcome


def _place(record: Record) -> str:
    """The changes to one machine by one remedy build on each other. A project's files and objects stand alone."""
    if record.kind in ("kube_object", "api_service", "webhook_policy"):
        return str(record.number)
    if record.kind == "file" and not (record.host or record.machine):
        return str(record.data.get("path"))
    return f"{record.host} {record.remedy}"


def _covers(newer: Record, older: Record) -> bool:
    """In a preview the newer change to a file is still there, and would look like somebody else's."""
    is_same_file = "path" in older.data and (newer.host, newer.data.get("path")) == (older.host, older.data["path"])
    return is_same_file and newer.number > older.number and newer.state != "undone"
