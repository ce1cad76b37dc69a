# SPDX-License-Identifier: GPL-3.0-or-later
"""Puts back the files that differ from the node's current MachineConfig. It restarts nothing."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from ....module_utils._errors import Refused, UnstuckError
from ..._model.mandate import EVERYTHING, Mandate, ignored
from ..._model.outcome import Outcome, status_of
from ..._readers.machine_config.compare import Comparison, compared
from ..._readers.machine_config.facts import Difference
from ..._readers.machine_config.ignition import UNITS, Wanted
from ..._readers.machine_config.reader import script
from ..._readers.ostree import reader as ostree
from ..._readers.ostree.facts import UNIT
from ..._readers.ostree.timespan import seconds_of
from ..._runtime.context import TaskContext
from ..._runtime.shell import Unreachable
from .._files import exact
from .shown import diff_of

_CAUSE = "machine-config-drift"
_WHAT_FOLLOWS = (
    "The daemon looks again by itself within about a minute. If an update waits for this node, the daemon goes on "
    "with it, which may drain and reboot the node. Running programs keep the settings that they have loaded."
)


def survey(task: TaskContext) -> Comparison | None:
    sections = task.shell.sections(script())
    return compared(task.host, sections) if "managed.user" in sections else None


def restore_files(task: TaskContext, paths: Collection[str] = (), mandate: Mandate = EVERYTHING) -> Iterator[Outcome]:
    """With `paths`, only those files."""
    if mandate.is_ignored(_CAUSE, task.host):
        yield ignored(task.host)
        return
    with task.exclusive(f"the managed files of {task.host}"):
        if not (found := survey(task)):
            yield Outcome("unneeded", task.host, "No machine-config daemon manages this host.")
            return
        config = found.files.config
        if unknown := sorted(set(paths) - found.wanted.keys()):
            raise Refused(f"{', '.join(unknown)} is not among the files that the daemon checks against {config}.")
        outcomes = []
        for path, why in found.files.unchecked:
            if path in paths or not paths:
                outcomes.append(Outcome("refused", f"{task.host}:{path}", f"{path} was left as it is: {why}."))
                yield outcomes[-1]
        for difference in found.files.differences:
            if difference.path in paths or not paths:
                outcomes.append(_attempt(task, difference, found.wanted[difference.path], config))
                yield outcomes[-1]
        left = [difference.path for difference in found.files.differences if paths and difference.path not in paths]
        if left:
            yield Outcome("pending", task.host, f"The daemon stays stopped while these differ: {', '.join(left)}.")
        elif not outcomes:
            yield Outcome("unneeded", task.host, f"{len(found.files.matching)} files match {config}.")
        elif all(outcome.status in ("fixed", "pending") for outcome in outcomes):
            yield Outcome(outcomes[0].status, task.host, _WHAT_FOLLOWS)


def _attempt(task: TaskContext, difference: Difference, wanted: Wanted, config: str) -> Outcome:
    """One file's trouble does not hold up the others."""
    try:
        return _restore(task, difference, wanted, config)
    except Unreachable:
        raise
    except UnstuckError as error:
        return Outcome(status_of(error), f"{task.host}:{wanted.path}", str(error))


def _restore(task: TaskContext, difference: Difference, wanted: Wanted, config: str) -> Outcome:
    path, subject = wanted.path, f"{task.host}:{wanted.path}"
    if not difference.is_plain:
        step = "run `systemctl mask` for that unit" if wanted.is_mask else "run again"
        raise Refused(f"{path} {difference.how}. It was left as it is: move it away, and {step}.")
    before, after = exact.read(task.shell, path), exact.Exact(wanted.content, wanted.mode)
    _keep_finalization_timeout(task, wanted)
    diffs = (diff_of(path, before, after),)
    if task.check_mode:
        return Outcome("pending", subject, f"Would restore {path}, which {difference.how}.", True, diffs=diffs)
    description = f"Restored {path} from {config}."
    sides = exact.recorded("before", before) | exact.recorded("after", after)
    with task.records.change("managed_file", description, path=path, **sides):
        if warning := exact.swap(task.shell, path, before, after, wanted.owner):
            task.say(warning)
    if exact.read(task.shell, path) != after:
        message = f"{path} was restored, but something changed it again at once. Stop what writes it, and run again."
        return Outcome("failed", subject, message, True, diffs=diffs)
    reload = "systemctl daemon-reload" if path.startswith(f"{UNITS}/") else None
    return Outcome("fixed", subject, description, True, reload, diffs)


def _keep_finalization_timeout(task: TaskContext, wanted: Wanted) -> None:
    """Taking away a raised timeout would lose the very update that the restored file lets go on."""
    if not wanted.path.startswith(f"{UNITS}/{UNIT}.d/"):
        return
    node = ostree.node_from(task.host, task.shell.sections(ostree.PROBE.script()))
    if not (node and node.timeouts and node.timeouts[-1].path == wanted.path):
        return
    spans = re.findall(r"(?m)^\s*Timeout(?:Stop)?Sec *= *(.*)", wanted.content.decode("utf-8", "replace"))
    if not spans or node.timeouts[-1].seconds > (seconds_of(spans[-1]) or 0):
        own = wanted.path.removesuffix(".conf") + "_unstuck.conf"
        raise Refused(
            f"{wanted.path} gives ostree's finalization more time than the MachineConfig does, as ostree_finalize "
            f"would, and was left as it is. Keep that timeout with `cp {wanted.path} {own}`, and run again."
        )
