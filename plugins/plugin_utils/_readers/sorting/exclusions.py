# SPDX-License-Identifier: GPL-3.0-or-later
"""The globs of `unstuck_exclude`."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Sequence
from fnmatch import fnmatchcase
from pathlib import PurePath

from ..._model.settings import local_path
from ..contract import Reading


class Exclusions:
    """A glob is compared with the end of a path, unless it starts with `/`, `./`, `../` or `~`."""

    def __init__(self, globs: Iterable[str]) -> None:
        self._globs = [_parts(glob) for glob in globs]

    @classmethod
    def of(cls, reading: Reading) -> Exclusions:
        globs = reading.excluded_globs
        return cls(reading.settings.names("unstuck_exclude") if globs is None else globs)

    def __bool__(self) -> bool:
        return bool(self._globs)

    def cover(self, path: PurePath) -> bool:
        return any(_ends_with(path.parts, glob) for glob in self._globs)

    def hide(self, path: PurePath, named: Collection[PurePath]) -> bool:
        """For a path to which no walk has led. What the user named is exempt, with the folders above it."""
        way = (step for step in (path, *path.parents) if not any(given.is_relative_to(step) for given in named))
        return bool(self) and any(map(self.cover, way))


def _parts(glob: str) -> tuple[str, ...]:
    parts = (local_path(glob) if glob.startswith(("./", "../", "~")) else PurePath(glob)).parts
    # What lies in an excluded folder is not reached, so one level is enough.
    return (*parts[:-1], "*") if parts[-1:] == ("**",) else parts or ("/",)


def _ends_with(path: Sequence[str], glob: Sequence[str]) -> bool:
    if not glob:
        return True
    if glob[-1] == "**":
        return any(_ends_with(path[:end], glob[:-1]) for end in range(len(path) + 1))
    is_same = bool(path) and (path[-1] == glob[-1] or fnmatchcase(path[-1], glob[-1]))
    return is_same and _ends_with(path[:-1], glob[:-1])
