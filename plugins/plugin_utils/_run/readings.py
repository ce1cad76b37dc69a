# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts a reading. A reader knows no catalogue, so it is handed the signatures to look for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from .._catalogue.index import index_of
from .._catalogue.user_rules import causes_with
from .._model.settings import Settings
from .._readers.contract import Reading
from .._runtime.context import TaskContext


def new_reading(
    settings: Settings | None = None, loader: Any = None, progress: Callable[[str], None] = lambda _message: None
) -> Reading:
    settings = settings or Settings()
    causes = causes_with(settings.paths("unstuck_rules"))
    return Reading(index_of(causes), settings=settings, loader=loader, progress=progress)


def reading_for(task: TaskContext) -> Reading:
    reading = new_reading(task.settings, task.loader, task.say)
    reading.pipe_copies = task.spool.pipe_copies
    return reading
