# SPDX-License-Identifier: GPL-3.0-or-later
"""Lets a run end in good order when its reader has gone, as `head` does."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any, TextIO


class Forgiving:
    """A stream that drops what nobody reads. The error would end Ansible's thread for results, and hang the run."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def _attempt(self, output: Callable[[], object]) -> None:
        try:
            output()
        except BrokenPipeError:
            with open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
