# SPDX-License-Identifier: GPL-3.0-or-later
"""What one `ansible-playbook` run hands from task to task.

Evidence stays out of Ansible's variables: there it could be templated, and `-v` would print its secrets.
"""

from __future__ import annotations

import hashlib
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ansible import constants

from ...module_utils._errors import UnstuckError
from .._model.evidence import Evidence


class Spool:
    """`folder` lies in Ansible's private folder for this run, which Ansible removes at exit."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    @property
    def pipe_copies(self) -> Path:
        return self._folder / "pipes"

    @classmethod
    def of_this_run(cls) -> Spool:
        return cls(Path(constants.DEFAULT_LOCAL_TMP, "unstuck"))

    def put(self, shelf: str, key: str, value: object) -> None:
        """Store a value, in place of any earlier one with the same key."""
        path = self._path(shelf, key)
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.with_suffix(".part").write_bytes(pickle.dumps((key, value)))
        path.with_suffix(".part").replace(path)

    def get(self, shelf: str, key: str) -> Any:
        path = self._path(shelf, key)
        return pickle.loads(path.read_bytes())[1] if path.exists() else None

    def items(self, shelf: str) -> dict[str, Any]:
        """All that is on a shelf, in the order of the keys."""
        stored = dict(pickle.loads(path.read_bytes()) for path in (self._folder / shelf).glob("*.pickle"))
        return {key: stored[key] for key in sorted(stored)}

    def all(self, shelf: str) -> list[Any]:
        return list(self.items(shelf).values())

    def remove(self, shelf: str, key: str) -> None:
        self._path(shelf, key).unlink(missing_ok=True)

    def clear(self, shelf: str, prefix: str = "") -> None:
        for path in (self._folder / shelf).glob("*.pickle"):
            if pickle.loads(path.read_bytes())[0].startswith(prefix):
                path.unlink()

    def put_evidence(self, key: str, evidence: Evidence) -> None:
        """Reading the same thing again, under the same key, replaces what was seen before."""
        self.put("evidence", key, evidence)

    def evidence(self) -> Evidence:
        return Evidence.merged(self.all("evidence"))

    @contextmanager
    def reading(self, key: str, source: str, evidence: Evidence, *, is_needed: bool = True) -> Iterator[None]:
        """Stores the evidence at the end. Bad input is an error at first; after a repair, the report is still due."""
        try:
            yield
        except UnstuckError as error:
            if is_needed and not self.get("plan", "baseline"):
                raise
            evidence.miss(source, str(error))
        self.put_evidence(key, evidence)

    def _path(self, shelf: str, key: str) -> Path:
        return self._folder / shelf / f"{hashlib.sha256(key.encode('utf-8', 'replace')).hexdigest()}.pickle"
