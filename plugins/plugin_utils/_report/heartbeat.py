# SPDX-License-Identifier: GPL-3.0-or-later
"""Names the task that is taking long, so that a quiet terminal is not taken for a hung one."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

FIRST_SECONDS = 15
LONGEST_PAUSE = 600
MAX_HOSTS = 3


class Heartbeat:
    def __init__(
        self, say: Callable[[str], None], flush: Callable[[], None], clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._say, self._flush, self._clock = say, flush, clock
        self._running: dict[str, str] = {}  # each busy host, with its task
        self._since = 0.0
        self._due = 0.0
        self._stopped = threading.Event()

    def start(self) -> None:
        self._stopped = threading.Event()
        threading.Thread(target=self._keep_beating, args=[self._stopped], daemon=True).start()

    def stop(self) -> None:
        self._stopped.set()

    def begin(self, host: str, task: str) -> None:
        if task not in list(self._running.values()):
            self._since, self._due = self._clock(), FIRST_SECONDS
        self._running[host] = task

    def end(self, host: str) -> None:
        self._running.pop(host, None)

    def beat(self) -> None:
        running, seconds = dict(self._running), self._clock() - self._since
        if not running or seconds < self._due:
            return
        self._due = seconds + min(seconds, LONGEST_PAUSE)
        task = next(iter(running.values()))
        hosts = [host for host in running if running[host] == task]
        more = f" and {len(hosts) - MAX_HOSTS} more" if len(hosts) > MAX_HOSTS else ""
        self._say(f"Still working after {seconds:.0f} s: [{', '.join(hosts[:MAX_HOSTS])}{more}] {task}")

    def _keep_beating(self, stopped: threading.Event) -> None:
        while not stopped.wait(1):
            self.beat()
            self._flush()  # in a pipe, what a task says about its progress would wait in a buffer
