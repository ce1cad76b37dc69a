# SPDX-License-Identifier: GPL-3.0-or-later
"""Every use of Ansible's private names. When a release of ansible-core changes one, mend it here."""

from __future__ import annotations

import os
import sys
from pathlib import PurePath
from typing import Any

from ansible.parsing.dataloader import DataLoader
from ansible.plugins.action import ActionBase
from ansible.plugins.callback.default import CallbackModule as DefaultCallback
from ansible.plugins.inventory import BaseInventoryPlugin, Constructable
from ansible.utils.display import Display


class ActionMachinery(ActionBase):
    """What the collection needs of an action plugin, under names of its own."""

    _requires_connection = False  # the connection opens at its first use, where its failure can be reported
    _supports_check_mode = True

    @property
    def ansible_task(self) -> Any:
        return self._task

    @property
    def connection(self) -> Any:
        return self._connection

    @property
    def loader(self) -> Any:
        return self._loader

    def templated(self, value: Any) -> Any:
        return self._templar.template(value)

    def run_command(self, command: str, stdin: bytes) -> dict[str, Any]:
        """From `-vvv` on, the SSH connection would print the whole answer: a node's logs, keys and kubeconfigs."""
        context, display = self._connection._play_context, Display()
        was_silent = context.no_log
        if max(display.verbosity, getattr(display, "log_verbosity", 0) or 0) >= 3:
            self._low_level_execute_command("true")  # silence would also hide why a connection fails
            context.no_log = True
        try:
            return dict(self._low_level_execute_command(command, in_data=stdin, encoding_errors="replace"))
        finally:
            context.no_log = was_silent

    def run_module(self, name: str, options: dict[str, Any], task_vars: dict[str, Any]) -> dict[str, Any]:
        return dict(self._execute_module(name, options, task_vars=task_vars))

    def other_action(self, name: str, options: dict[str, Any]) -> Any:
        """Another action plugin, ready to run in this task's place."""
        task = self._task.copy()
        task.action, task.args = name, options
        return self._shared_loader_obj.action_loader.get(
            name,
            task=task,
            connection=self._connection,
            play_context=self._play_context,
            loader=self._loader,
            templar=self._templar,
            shared_loader_obj=self._shared_loader_obj,
        )

    def remove_remote_files(self) -> None:
        self._remove_tmp_path(self._connection._shell.tmpdir)

    def task_environment(self) -> dict[str, Any]:
        given: dict[str, Any] = {}
        self._compute_environment_string(given)
        return given

    def find_file(self, name: str) -> str:
        return str(self._find_needle("files", name))


class InventoryMachinery(BaseInventoryPlugin, Constructable):
    """The same for an inventory plugin."""

    def read_options(self, path: str) -> None:
        self._read_config_data(path)

    def construct(self, host: str, variables: dict[str, Any]) -> None:
        compose, groups, keyed_groups, strict = map(self.get_option, ("compose", "groups", "keyed_groups", "strict"))
        self._set_composite_vars(compose, variables, host, strict)
        self._add_host_to_composed_groups(groups, variables, host, strict)
        self._add_host_to_keyed_groups(keyed_groups, variables, host, strict)


class CallbackMachinery(DefaultCallback):
    """The same for a callback that prints. Each takes what an event is given."""

    def show_warnings(self, result: Any) -> None:
        self._handle_warnings(task_result_parts(result)[2])

    def item_label(self, result: Any) -> Any:
        return self._get_item_label(task_result_parts(result)[2])

    def shown_data(self, result: Any) -> dict[str, Any]:
        """Without Ansible's own keys and the module's arguments."""
        _, task, answer = task_result_parts(result)
        answer = dict(answer)
        self._clean_results(answer, task.action)
        return dict(self._dump_results(answer, serialize=False))

    def rendered_diff(self, diff: Any) -> str:
        return str(self._get_diff(diff))


def flush_output() -> None:
    """Ansible forks under the display's lock. A worker forked in the middle of a flush would hang at its exit."""
    with Display()._lock:
        sys.stdout.flush()


def task_result_parts(result: Any) -> tuple[Any, ...]:
    """The host, the task and the data of what a callback is given. The public names came with ansible-core 2.19."""
    if hasattr(result, "result"):
        return result.host, result.task, result.result
    return result._host, result._task, result._result


def release_skipped_key() -> bool:
    """From 2.21 a result's status is kept apart from its data, and `skipped` can be freed for this task's worker."""
    results = getattr(sys.modules.get("ansible._internal._task"), "UnifiedTaskResult", None)
    if reserved_keys := getattr(results, "get_result_key_to_resolved_field_mapping", None):
        reserved_keys(source_is_module=False).pop("skipped", None)
        return True
    return False


def is_vaulted(value: Any) -> bool:
    return hasattr(value, "__ENCRYPTED__")


def decrypt(loader: Any, content: bytes) -> bytes:
    return bytes(loader._vault.decrypt(content))


class ServingLoader(DataLoader):
    """Serves the bytes that were read once, so that what is parsed is what is edited."""

    def __init__(self, secrets_from: Any) -> None:
        super().__init__()
        self.set_vault_secrets(secrets_from._vault.secrets if secrets_from else [])
        self.served: dict[str, bytes] = {}
        self.encrypted: set[str] = set()

    def _get_file_contents(self, file_name: str) -> tuple[bytes, bool]:
        # False says that the file was encrypted. Older cores then only keep its lines out of their errors, but one
        # with a masker hides each of its values, such as "ssh", in all that it prints afterwards.
        has_masker = "ansible.module_utils.secrets" in sys.modules
        return self.served[str(file_name)], has_masker and os.path.abspath(file_name) not in self.encrypted


def forget_variable_files(lookup: Any) -> None:
    parsed = lookup._loader._FILE_CACHE
    for path in [path for path in parsed if {"host_vars", "group_vars"} & set(PurePath(path).parts)]:
        del parsed[path]
    # The plugin also remembers which files and folders it did not find.
    for name, module in list(sys.modules.items()):
        if name.endswith("vars.host_group_vars"):
            for cache in ("FOUND", "NAK"):
                getattr(module, cache, {}).clear()


class AtLine(Exception):
    pass


def keeping_lines(parser: Any) -> Any:
    """From ansible-core 2.19, the INI parser forgets its line before it reports an error. Say it as earlier ones do."""
    if not (hasattr(parser, "_origin") and hasattr(parser, "_parse")):
        return parser
    parse = parser._parse

    def parse_and_tell(*arguments: Any) -> None:
        try:
            parse(*arguments)
        except Exception as error:
            raise AtLine(f":{parser._origin.line_num}: {error}") from error

    parser._parse = parse_and_tell
    return parser
