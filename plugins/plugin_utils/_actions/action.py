# SPDX-License-Identifier: GPL-3.0-or-later
"""The base of every action plugin: it turns Ansible's task into a TaskContext."""

from __future__ import annotations

import gc
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, ClassVar

from ansible import constants
from ansible.errors import AnsibleConnectionFailure, AnsibleError
from ansible.utils.display import Display

from ...module_utils._errors import Refused, UnstuckError
from ...module_utils._secrets import redact
from .._model.private import Private
from .._model.settings import Settings
from .._report.masking import KnownSecrets, each_text
from .._runtime.ansible_private import ActionMachinery
from .._runtime.context import TaskContext
from .._runtime.options import plain, validated
from .._runtime.records import Records
from .._runtime.shell import Completed, NodeShell, Unreachable
from .._runtime.spool import Spool

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


class Action(ActionMachinery):
    """Subclasses write `act`. Their options are those documented in `plugins/modules/<same name>.py`."""

    ROLE: ClassVar[str] = ""  # the remedy that change records and outcomes are filed under

    def act(self, options: dict[str, Any], task: TaskContext) -> dict[str, Any]:
        raise NotImplementedError

    def run(self, tmp: None = None, task_vars: dict[str, Any] | None = None) -> dict[str, Any]:
        # In the task's own process. Evidence is many small objects that stay, and each collection looks through them.
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        self.task_vars = task_vars or {}
        result = dict(super().run(tmp, task_vars), changed=False)
        try:
            options = validated(type(self).__module__.rpartition(".")[2], self.ansible_task.args)
            return result | self._masked(self.act(options, self._context()))
        except UnstuckError as error:
            return result | self._masked(self.failure(error))
        finally:
            with suppress(AnsibleError):
                self.remove_remote_files()

    def failure(self, error: UnstuckError) -> dict[str, Any]:
        return {"failed": True, "msg": redact(str(error))}

    def secrets(self) -> frozenset[str]:
        """The values that anything read in this run has shown to be secret."""
        return Private.of(self.spool.evidence()).secrets

    def _masked(self, result: dict[str, Any]) -> dict[str, Any]:
        prose = {key: result[key] for key in ("msg", "outcomes") if result.get(key)}
        return {**result, **each_text(prose, KnownSecrets(self.secrets()).mask)} if prose else result

    def variable(self, name: str) -> Any:
        """A variable of the task's host, templated; None when it is not set."""
        try:
            return plain(self.templated(self.task_vars[name])) if name in self.task_vars else None
        except AnsibleError as error:
            raise UnstuckError(f"The variable {name} cannot be worked out: {error.message}") from error

    @property
    def host(self) -> str:
        return str(plain(self.ansible_task.delegate_to or self.task_vars.get("inventory_hostname", "localhost")))

    @property
    def spool(self) -> Spool:
        return Spool.of_this_run()

    def _context(self) -> TaskContext:
        settings = Settings(_Variables(self))
        is_local = self.connection.transport == "local"
        is_controller = is_local and self.host in constants.LOCALHOST
        shell = NodeShell(self._send, self._reconnect)
        run = Path(constants.DEFAULT_LOCAL_TMP).name  # Ansible makes this folder for each run, with a random name
        return TaskContext(
            host=self.host,
            is_local=is_local,
            check_mode=bool(self.ansible_task.check_mode),
            settings=settings,
            shell=shell,
            module=self._module,
            records=Records(settings.report_dir, self.ROLE, None if is_controller else self.host, shell, run),
            spool=self.spool,
            say=self._say,
            lock_folder=Path(constants.DEFAULT_LOCAL_TMP).parent / "unstuck-locks",
            loader=self.loader,
            task_vars=self.task_vars,
        )

    def _say(self, message: str) -> None:
        if not self.ansible_task.no_log:
            Display().display(redact(KnownSecrets(self.secrets()).mask(message)))

    def _send(self, script: bytes) -> Completed:
        try:
            done = self.run_command("/bin/sh -s", script)
        except AnsibleError as error:
            raise Unreachable(error.message) from error
        return Completed(done["rc"], done["stdout"], done["stderr"])

    def _reconnect(self) -> None:
        with suppress(AnsibleError):
            self.connection.reset()

    def _module(self, name: str, options: dict[str, Any]) -> dict[str, Any]:
        given = {key: value for key, value in options.items() if value is not None}
        try:
            result = self.run_module(f"unstuck.k8s.{name}", given, task_vars=self.task_vars)
        except AnsibleConnectionFailure as error:
            raise Unreachable(error.message) from error
        if result.get("failed"):
            detail = "".join(str(result.get("module_stderr") or "").strip().splitlines()[-1:])
            raise (Refused if result.get("refused") else UnstuckError)(f"{result.get('msg')} {detail}".strip())
        return {key: plain(value) for key, value in result.items() if key != "invocation"}


class _Variables(Mapping[str, Any]):
    """Templates a variable only when it is asked for."""

    def __init__(self, action: Action) -> None:
        self._action = action

    def __getitem__(self, name: str) -> Any:
        return self._action.variable(name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._action.task_vars)

    def __len__(self) -> int:
        return len(self._action.task_vars)
