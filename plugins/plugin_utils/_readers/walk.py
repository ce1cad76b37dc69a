# SPDX-License-Identifier: GPL-3.0-or-later
"""Goes through one path that the user named, and all that is below it on disk."""

from __future__ import annotations

import io
import os
import re
import stat
from collections.abc import Callable, Iterable
from operator import attrgetter
from pathlib import Path

from ...module_utils._errors import UnstuckError
from .._model.settings import shown
from .bundles import Tree
from .contract import Reading
from .labels import label
from .naming import Naming
from .pipes import copy_of, is_pipe
from .sorting.sieve import Sieve
from .streams import Damaged, Input
from .unpacking import Unpacking

_PLAIN_NAME = re.compile(r"[a-z0-9][a-z0-9.:-]*")  # as Kubernetes has them
_DEEPEST = 100  # folders, for recursion


class Walk:
    def __init__(
        self,
        root: Path,
        tree: Tree,
        sieve: Sieve,
        reading: Reading,
        take_file: Callable[[Input], None],
        take_folder: Callable[[Path], set[Path]] = lambda _folder: set(),
    ) -> None:
        """`take_folder` is offered each folder before its files, and returns the entries that it consumed."""
        self._root, self._tree, self._reading, self._take_folder = root, tree, reading, take_folder
        self._sieve, self._skip = sieve, reading.evidence.skip
        self._unpacking = Unpacking(tree, sieve, reading.evidence, take_file)
        self._visited: set[tuple[int, int]] = set()

    def run(self, naming: Naming) -> None:
        if naming == "named" and is_pipe(self._root):
            self._read_pipe()
        elif naming == "named" or self._is_wanted_match(naming):
            self._descend()

    def _is_wanted_match(self, naming: Naming) -> bool:
        return not self._sieve.excludes(self._root) and (naming == "matched" or self._sieve.lets_through(self._root))

    def _read_pipe(self) -> None:
        with copy_of(self._root, self._reading) as copy:
            try:
                self._unpacking.read(Input(self._tree.name, copy.read), os.fstat(copy.fileno()).st_size)
            except UnstuckError as error:
                self._skip(error.name if isinstance(error, Damaged) else self._tree.name, str(error))

    def _descend(self) -> None:
        pending, here = [self._root], os.getcwd()
        while pending:
            path = pending.pop()
            name = label(shown(path, here))
            try:
                pending += sorted(self._visit(path, name), key=str, reverse=True)
            except (OSError, UnstuckError) as error:
                self._skip_for(name, error)

    def _skip_for(self, name: str, error: OSError | UnstuckError) -> None:
        reason = f"It cannot be read: {error.strerror or error}." if isinstance(error, OSError) else str(error)
        self._skip(error.name if isinstance(error, Damaged) else name, reason)

    def _visit(self, path: Path, name: str) -> Iterable[Path]:
        """Read one entry, and return those below it."""
        # Links in an unpacked sosreport point at the reader's own /etc and /proc, which are not the evidence.
        status = os.lstat(path)
        if stat.S_ISLNK(status.st_mode):
            if path != self._root and not self._may_follow(path, name):
                return ()
            status = path.stat()
        if not self._is_new(status):
            return ()
        self._tree.saw(name, is_file=not stat.S_ISDIR(status.st_mode))
        if stat.S_ISDIR(status.st_mode):
            self._tree.container = "folder"
            return self._children(path, name)
        if not stat.S_ISREG(status.st_mode):
            raise UnstuckError("It is a pipe, a socket or a device.")
        with io.FileIO(path) as file:
            self._unpacking.read(Input(name, file.read, path), status.st_size)
        return ()

    def _may_follow(self, link: Path, name: str) -> bool:
        target = Path(os.path.realpath(link))
        if target.is_relative_to(os.path.realpath(self._root)):
            steps = target.relative_to(os.path.realpath(self._root))
            way = (self._root / step for step in reversed((steps, *steps.parents[:-1])))
            return target.exists() and (self._tree.is_bundle or not any(map(self._sieve.kind_of, way)))
        if target.is_file() and not self._tree.is_bundle and target.parts[1] not in ("proc", "sys", "dev"):
            return True
        if not self._tree.is_bundle:
            self._skip(name, "It is a link that leads out of the folder. Name its target to have that read.")
        return False

    def _read_plain_files(self, folder: str, name: str) -> list[Path]:
        """All that lie below, without the questions that a must-gather's thousands would make slow.

        Returns whatever is not plain, such as a link, for the careful way.
        """
        with os.scandir(folder) as listing:
            entries = sorted(listing, key=attrgetter("name"))
        others = []
        for entry in entries:
            inner = f"{name}/{entry.name}"
            try:
                if not _PLAIN_NAME.fullmatch(entry.name):
                    others.append(Path(entry))
                elif entry.is_dir(follow_symlinks=False) and inner.count("/") < _DEEPEST:
                    others += self._read_plain_files(entry.path, inner)
                elif entry.is_file(follow_symlinks=False):
                    self._read_plain_file(entry, inner)
                else:
                    others.append(Path(entry))
            except (OSError, UnstuckError) as error:
                self._skip_for(inner, error)
        return others

    def _read_plain_file(self, entry: os.DirEntry[str], name: str) -> None:
        status = entry.stat()
        if status.st_size and self._is_new(status):
            with io.FileIO(entry.path) as file:
                self._unpacking.read(Input(name, file.read), status.st_size)

    def _is_new(self, status: os.stat_result) -> bool:
        is_new = (status.st_dev, status.st_ino) not in self._visited
        self._visited.add((status.st_dev, status.st_ino))
        return is_new

    def _children(self, folder: Path, name: str) -> set[Path]:
        is_from_the_api = self._tree.is_from_the_api(name)
        if is_from_the_api and not self._sieve.has_exclusions:
            return self._sieve.in_a_bundle(self._read_plain_files(str(folder), name))
        children = self._sieve.entries(folder)
        if is_from_the_api:
            return children
        for child in children:
            self._tree.glimpse(f"{child.name}/")
        return children - self._take_folder(folder)
