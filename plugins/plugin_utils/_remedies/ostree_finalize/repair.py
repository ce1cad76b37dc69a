# SPDX-License-Identifier: GPL-3.0-or-later
"""Raises the timeout on a node, stages what was lost again, and boots it."""

from __future__ import annotations

from dataclasses import dataclass, field

from ....module_utils._errors import Refused, UnstuckError
from ..._causes.os_image._standing import Standing, standing
from ..._model.outcome import Diff, Outcome, Status, status_of
from ..._readers.ostree.facts import UNIT, Deployment, OstreeNode
from ..._readers.ostree.machine_config import MachineConfig, read_machine_config
from ..._readers.ostree.reader import PROBE, node_from
from ..._readers.ostree.timespan import span_of
from ..._runtime.context import TaskContext
from .._files.files import NodeFiles, change_file
from .._reboot.by_hand import reboot_command
from .._reboot.guards import Cluster
from .._reboot.reboot import reboot
from . import drop_in, kernel_arguments, pull_secret, restage


def read_node(task: TaskContext) -> OstreeNode | None:
    return node_from(task.host, task.shell.sections(PROBE.script()))


def require_answers(node: OstreeNode) -> None:
    if node.unread:
        hint = "" if node.is_root else " Add -b, or `become: true`."
        raise Refused(f"The deployments were left alone, because this gave no answer: {', '.join(node.unread)}.{hint}")


@dataclass
class OstreeRepair:
    task: TaskContext
    timeout: str
    allow_reboot: bool = False
    reboot_seconds: int = 3600
    cluster: Cluster | None = None
    _done: list[str] = field(default_factory=list)
    _diffs: list[Diff] = field(default_factory=list)

    def run(self) -> Outcome:
        drop_in.wanted_seconds(self.timeout)
        with self.task.exclusive(f"the OS image of {self.task.host}"):
            try:
                return self._repair()
            except UnstuckError as error:
                return self._outcome(status_of(error), str(error))

    def _repair(self) -> Outcome:
        node = read_node(self.task)
        if node is None:
            return self._outcome("unneeded", "The host does not use ostree.")
        if node.is_live:
            raise Refused("The host runs from the live ISO, so nothing would last, and it must not be rebooted.")
        if node.effective_timeout is None:
            require_answers(node)
            return self._outcome("unneeded", f"The host has no {UNIT}.")
        config = read_machine_config(self.task.shell)
        self._raise_timeout(node, config)
        require_answers(node)
        now = standing(node)
        if now.state == "unclear":
            raise Refused(f"Finalization timed out, {now.why}, so nothing was staged.")
        if now.state not in ("lost", "restaged") or not (lost := node.orphan):
            return self._leave(node, now)
        if not node.is_root:
            raise UnstuckError("Staging needs root: add -b, or `become: true`.")
        restage.check_complete(node, lost, config)
        arguments = config.kernel_arguments if config else ()
        lacks_arguments = kernel_arguments.missing(self.task.shell, arguments)  # staging inherits the present ones
        if now.state == "lost":
            self._restage(node, lost)
        if lacks_arguments:
            self._stage_arguments(lost, arguments)
        if not self.task.check_mode:
            self._confirm_staged(lost, arguments)
        return self._boot(lost, arguments)

    def _leave(self, node: OstreeNode, now: Standing) -> Outcome:
        left = f"A finalization timed out, {now.why}, so nothing was staged." if now.why else _nothing_lost(node)
        if now.state == "locked":
            advice = "Let what locked it, such as Zincati, finish: a plain reboot would drop the update."
            return self._outcome("pending", f"{left} {advice}")
        if not self._done:
            return self._outcome("unneeded", left)
        has_failed = bool(node.finalizations) and node.finalizations[-1].result == "error"
        is_open = now.state == "updating" or has_failed or bool(node.orphan and not node.finalizations)
        return self._outcome("pending" if self.task.check_mode or is_open else "fixed", left)

    def _raise_timeout(self, node: OstreeNode, config: MachineConfig | None) -> None:
        wanted, files = drop_in.wanted_seconds(self.timeout), NodeFiles(self.task.shell)
        last = node.timeouts[-1] if node.timeouts else None
        is_written = last is not None and last.seconds >= wanted
        if is_written and (node.effective_timeout or 0) >= wanted:
            return
        if not node.is_root:
            raise UnstuckError("Changing the timeout needs root: add -b, or `become: true`.")
        if not is_written:
            path = drop_in.path_on(node, config.conf_names if config else ())
            before, description = files.read(path), f"Set the timeout of {UNIT} to {self.timeout}."
            after = drop_in.content(self.timeout).encode()
            self._diffs.append(change_file(self.task, files, path, before, after, description, kind="drop_in"))
        self._note("raise", "Raised", f"the timeout from {span_of(node.effective_timeout or 0)} to {self.timeout}")
        if not self.task.check_mode:
            # Stopping or restarting the unit would finalize at once; a reload is enough.
            self.task.shell.check("reload systemd", "systemctl daemon-reload")
            if (effective := self._read_again().effective_timeout or 0) < wanted:
                raise UnstuckError(f"systemd still applies {span_of(effective)}; see `systemctl cat {UNIT}`.")

    def _restage(self, node: OstreeNode, lost: Deployment) -> None:
        allowed = max([drop_in.wanted_seconds(self.timeout), *(timeout.seconds for timeout in node.timeouts[-1:])])
        if (needed := node.finalizations[-1].seconds) >= 0.95 * allowed:
            raise Refused(f"Finalization was killed after {needed:.0f} s already. Raise ostree_finalize_timeout.")
        reference = restage.reference_of(node, lost)
        if reference and (linked := pull_secret.link(self.task)):
            self._diffs.append(linked)
            self._note("link", "Linked", "the pull secret for rpm-ostree")
        has_bypassed = not self.task.check_mode and restage.stage(self.task, lost, reference)
        self._diffs.append(Diff(f"{self.task.host}: staged deployment", "", f"{lost.name}\n"))
        self._note("stage", "Staged", f"{lost.name} again{', past the update driver' if has_bypassed else ''}")

    def _stage_arguments(self, lost: Deployment, wanted: tuple[str, ...]) -> None:
        # All are written anew, as the operator does: `hugepages` belongs to the `hugepagesz` before it.
        old = [argument for argument in kernel_arguments.read(self.task.shell) if argument in wanted]
        if not self.task.check_mode:
            self._confirm_staged(lost, ())
            data = {"commit": lost.commit, "digest": lost.digest, "before": old, "after": list(wanted)}
            description = "Staged the MachineConfig's kernel arguments."
            try:
                with self.task.records.change("kernel_arguments", description, on_controller=False, **data):
                    kernel_arguments.exchange(self.task.shell, old, wanted)
            except UnstuckError as error:
                raise UnstuckError(f"{error} Run the repair again before any reboot.") from error
        before, after = ("".join(f"{argument}\n" for argument in side) for side in (old, wanted))
        self._diffs.append(Diff(f"{self.task.host}: kernel arguments", before, after))
        self._note("stage", "Staged", "the MachineConfig's kernel arguments")

    def _confirm_staged(self, lost: Deployment, arguments: tuple[str, ...]) -> None:
        node = self._read_again()
        require_answers(node)
        if not (node.staged and node.staged.is_exactly(lost)) or node.is_locked:
            raise UnstuckError(f"{lost.name} is not what boots next; see `ostree admin status`.")
        if missing := kernel_arguments.missing(self.task.shell, arguments):
            raise UnstuckError(f"The staged deployment lacks the kernel arguments {' '.join(missing)}. Do not reboot.")

    def _boot(self, lost: Deployment, arguments: tuple[str, ...]) -> Outcome:
        if not self.allow_reboot:
            due = "A reboot is due: drain the node first, or run again with -e unstuck_allow_reboot=true."
            return self._outcome("pending", due, reboot_command(self.task))
        reboot(self.task, self.cluster, self.reboot_seconds, lambda: self._confirm(lost, arguments))
        if self.task.check_mode:
            self._note("reboot", "Rebooted", "the node")
            return self._outcome("pending", "")
        return self._outcome("fixed", f"It runs {lost.name}.")

    def _confirm(self, lost: Deployment, arguments: tuple[str, ...]) -> None:
        self._note("reboot", "Rebooted", "the node")
        node = self._read_again()
        # An update may keep the image, and then only the journal tells whether it went through.
        is_finalized = bool(node.finalizations) and node.finalizations[-1].result == "success"
        if not (node.booted and node.booted.is_exactly(lost) and is_finalized):
            said = f": {node.finalizations[-1].quote.text}" if node.finalizations else "."
            raise UnstuckError(f"The node came back without {lost.name}{said}")
        if missing := kernel_arguments.missing(self.task.shell, arguments):
            raise UnstuckError(f"The node came back without the kernel arguments {' '.join(missing)}.")

    def _read_again(self) -> OstreeNode:
        if node := read_node(self.task):
            return node
        raise UnstuckError("The host no longer runs an ostree deployment.")

    def _note(self, verb: str, past: str, what: str) -> None:
        self._done.append(f"{f'Would {verb}' if self.task.check_mode else past} {what}.")

    def _outcome(self, status: Status, message: str, command: str | None = None) -> Outcome:
        text = " ".join([*self._done, message]).strip()
        return Outcome(status, self.task.host, text, bool(self._done), command, tuple(self._diffs))


def _nothing_lost(node: OstreeNode) -> str:
    if node.finalizations and node.finalizations[-1].result == "error":
        return f"More time does not cure the last finalization's error: {node.finalizations[-1].quote.text}"
    if node.orphan and not node.finalizations:
        return f"{node.orphan.name} was never booted, but the journal does not say why, so nothing was staged."
    if not node.keeps_journal:
        return "The journal has no earlier boot, so a lost update would not show."
    return "No update was lost to a timeout."
