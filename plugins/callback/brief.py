# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
name: brief
type: stdout
short_description: Show the answer, without task banners
version_added: 1.1.0
author: unstuck.k8s maintainers
description:
  - Shows what the collection's playbooks say, and leaves out Ansible's banners, its recap, and the lines for tasks that
    were skipped or changed nothing.
  - Errors, unreachable hosts, warnings, diffs, prompts and retries still show. A result under C(no_log) stays hidden.
  - A task that takes long is named after 15 seconds, and again at growing intervals.
  - In your own playbook it also shows each change and each C(debug) message, and one line of totals at the end.
  - With C(-v), the output is that of Ansible's default callback, and the options below apply as they do there.
extends_documentation_fragment:
  - ansible.builtin.default_callback
  - ansible.builtin.result_format_callback
requirements:
  - Choose it with C(ANSIBLE_STDOUT_CALLBACK=unstuck.k8s.brief), or with C(stdout_callback) in C(ansible.cfg).
"""

EXAMPLES = r"""
# ANSIBLE_STDOUT_CALLBACK=unstuck.k8s.brief ansible-playbook unstuck.k8s.diagnose -e unstuck_paths=install.log
"""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from ansible import constants
from ansible.utils.display import Display

from ..plugin_utils._report import task_lines
from ..plugin_utils._report.closed_pipe import Forgiving
from ..plugin_utils._report.heartbeat import Heartbeat
from ..plugin_utils._report.printable import one_line
from ..plugin_utils._runtime.ansible_private import CallbackMachinery, flush_output, task_result_parts


def unless_verbose(method: Callable[..., None]) -> Callable[..., None]:
    """With -v, Ansible's default callback takes the event."""

    @wraps(method)
    def chosen(*arguments: Any, **options: Any) -> None:
        (getattr(CallbackMachinery, method.__name__) if Display().verbosity else method)(*arguments, **options)

    return chosen


class CallbackModule(CallbackMachinery):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "stdout"
    CALLBACK_NAME = "unstuck.k8s.brief"

    def __init__(self) -> None:
        super().__init__()
        sys.stdout, sys.stderr = Forgiving(sys.stdout), Forgiving(sys.stderr)
        self._heartbeat = Heartbeat(self._show, flush_output)
        self._is_users_play = False
        self._has_users_play = False

    @unless_verbose
    def v2_playbook_on_start(self, playbook: Any) -> None:
        self._heartbeat.start()

    @unless_verbose
    def v2_playbook_on_play_start(self, play: Any) -> None:
        self._is_users_play = not task_lines.is_own_file(play.get_path())
        self._has_users_play |= self._is_users_play

    @unless_verbose
    def v2_playbook_on_no_hosts_matched(self) -> None:
        self._show("No host matches this play, so it does not run.", constants.COLOR_WARN)

    @unless_verbose
    def v2_playbook_on_no_hosts_remaining(self) -> None:
        pass

    @unless_verbose
    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        pass

    @unless_verbose
    def v2_playbook_on_handler_task_start(self, task: Any) -> None:
        pass

    @unless_verbose
    def v2_playbook_on_include(self, included_file: Any) -> None:
        pass

    @unless_verbose
    def v2_runner_on_start(self, host: Any, task: Any) -> None:
        if _module(task) != "pause":  # it may be waiting at a prompt
            self._heartbeat.begin(host.name, task.get_name())

    @unless_verbose
    def v2_runner_on_ok(self, result: Any) -> None:
        if self._end(result):
            self._show_success(result)

    @unless_verbose
    def v2_runner_item_on_ok(self, result: Any) -> None:
        self.show_warnings(result)
        self._show_success(result, self.item_label(result))

    @unless_verbose
    def v2_runner_on_skipped(self, result: Any) -> None:
        self._end(result)

    @unless_verbose
    def v2_runner_item_on_skipped(self, result: Any) -> None:
        self.show_warnings(result)

    @unless_verbose
    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        if self._end(result):
            self._show_failure("failed", result)
        if ignore_errors:
            self._show("   The playbook ignores this failure.", constants.COLOR_SKIP)

    @unless_verbose
    def v2_runner_item_on_failed(self, result: Any) -> None:
        self.show_warnings(result)
        self._show_failure("failed", result, self.item_label(result))

    @unless_verbose
    def v2_runner_on_unreachable(self, result: Any) -> None:
        self._end(result)
        self._show_failure("unreachable", result)

    @unless_verbose
    def v2_runner_retry(self, result: Any) -> None:
        answer = task_result_parts(result)[2]
        left = answer["retries"] - answer["attempts"]
        self._show(f"retrying: {self._place(result)} ({left} left)", constants.COLOR_DEBUG)

    @unless_verbose
    def v2_runner_on_async_poll(self, result: Any) -> None:
        pass

    @unless_verbose
    def v2_runner_on_async_ok(self, result: Any) -> None:
        pass

    @unless_verbose
    def v2_runner_on_async_failed(self, result: Any) -> None:
        pass

    @unless_verbose
    def v2_on_file_diff(self, result: Any) -> None:
        _, task, answer = task_result_parts(result)
        for one in answer["results"] if _is_loop(task, answer) else [answer]:
            if one.get("changed") and one.get("diff") and (diff := self.rendered_diff(one["diff"])):
                self._show(diff.rstrip("\n"))

    @unless_verbose
    def v2_playbook_on_stats(self, stats: Any) -> None:
        self._heartbeat.stop()
        if self.get_option("show_custom_stats"):
            super().v2_playbook_on_stats(stats)
        elif self._has_users_play:
            self._show(task_lines.totals({host: stats.summarize(host) for host in stats.processed}))

    def _end(self, result: Any) -> bool:
        """False for a loop, whose items have been shown already."""
        host, task, answer = task_result_parts(result)
        self._heartbeat.end(host.name)
        self.show_warnings(result)
        return not _is_loop(task, answer)

    def _show_success(self, result: Any, item: Any = None) -> None:
        _, task, answer = task_result_parts(result)
        if _module(task) == "debug":
            self._show(task_lines.debugged(self._place(result, item), self.shown_data(result)))
        elif answer.get("changed") and self._is_users_play:  # the collection's playbooks report their own changes
            verb = "would change" if task.check_mode else "changed"
            self._show(f"{verb}: {self._place(result, item)}", constants.COLOR_CHANGED)

    def _show_failure(self, verdict: str, result: Any, item: Any = None) -> None:
        task = task_result_parts(result)[1]
        # The collection's own sentence says it all, and it seldom concerns the host whose task it was.
        speaks_for_itself = task.run_once and not self._is_users_play and verdict == "failed"
        heading = "Failed" if speaks_for_itself else f"{verdict}: {self._place(result, item)}"
        text = task_lines.failure(heading, self.shown_data(result))
        self._show(text, constants.COLOR_ERROR, stderr=self.get_option("display_failed_stderr"))

    def _place(self, result: Any, item: Any = None) -> str:
        place = f"[{self.host_label(result)}] {task_result_parts(result)[1].get_name().strip()}"
        return one_line(place if item is None else f"{place} (item={item})")

    def _show(self, text: str, color: str | None = None, stderr: bool = False) -> None:
        Display().display(text, color=color, stderr=stderr)
        flush_output()


def _module(task: Any) -> str:
    return str(task.action).removeprefix("ansible.builtin.").removeprefix("ansible.legacy.")


def _is_loop(task: Any, answer: Any) -> bool:
    return bool(task.loop) and "results" in answer
