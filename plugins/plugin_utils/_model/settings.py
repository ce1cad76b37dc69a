# SPDX-License-Identifier: GPL-3.0-or-later
"""The user's `unstuck_*` variables, converted: `-e flag=false` and `-e ids=a,b` arrive as strings."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ansible.module_utils.parsing.convert_bool import boolean

from ...module_utils._errors import UnstuckError


class Settings:
    def __init__(self, values: Mapping[str, Any] | None = None) -> None:
        self._values = values or {}

    def value(self, name: str) -> Any:
        value = self._values.get(name)
        return None if value == "" else value

    def text(self, name: str, default: str = "") -> str:
        value = self.value(name)
        return default if value is None else str(value)

    def flag(self, name: str, default: bool = False) -> bool:
        value = self.value(name)
        try:
            return default if value is None else bool(boolean(value))
        except TypeError:
            raise UnstuckError(f"{name} must be true or false, not {value!r}.") from None

    def names(self, name: str) -> list[str]:
        return as_list(self.value(name))

    def paths(self, name: str) -> list[str]:
        value = self.value(name)
        # A comma separates paths only where no file has that very name.
        return [value] if isinstance(value, str) and is_there(local_path(value)) else as_list(value)

    @property
    def report_dir(self) -> Path:
        return local_path(self.text("unstuck_report_dir", "unstuck-report"))


def as_list(value: Any) -> list[str]:
    if isinstance(value, str):
        is_a_list = value.startswith("[") and value.rstrip().endswith("]")  # a glob may start with a bracket too
        try:
            value = json.loads(value) if is_a_list else value.split(",")
        except ValueError:
            value = [item.strip(" '\"") for item in value.strip("[]").split(",")]
    items = [] if value is None else value if isinstance(value, (list, tuple)) else [value]
    return [text for item in items if (text := str(item).strip())]


def is_there(path: str | Path) -> bool:
    """For a text that may be no path at all. `Path.exists` raises if it is too long for one, as a list of paths is."""
    return os.path.exists(path)


def local_path(path: str | Path) -> Path:
    """Relative to where the command was typed, not to the playbook inside the installed collection."""
    return Path(os.path.abspath(os.path.expanduser(path)))


def shown(path: Path, folder: str | None = None) -> str:
    """A path as the user would type it. Who shows thousands gives the working `folder`, which is slow to ask for."""
    here = (folder or os.getcwd()).rstrip("/") + "/"
    return "." if f"{path}/" == here else str(path).removeprefix(here) or "."
