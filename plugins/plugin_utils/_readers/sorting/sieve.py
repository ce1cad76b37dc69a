# SPDX-License-Identifier: GPL-3.0-or-later
"""Keeps what is no evidence from the readers, and counts it for the report."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from functools import cache, cached_property, partial
from pathlib import Path, PurePosixPath

from ....module_utils._secrets import secrets_in
from ..._model.evidence import PassedOver
from ..._model.private import Private
from ..._model.settings import local_path, shown
from ..bundles import Tree
from ..contract import Reading, Source
from ..labels import label
from . import files, folders, kinds, traces
from .exclusions import Exclusions

SECRET_SEARCH_BYTES = 1 << 19
_DOUBTFUL = (kinds.DOCUMENTATION, kinds.SAMPLES, kinds.KUBESPRAY)
_REPORT_FILES = ("report.json", "report.html", "report.md", "junit.xml")
_BACKUP = re.compile(
    r"(?P<original>.+\.(?:ya?ml|ini|cfg|tf|tfvars)|hosts|inventory)(?:[._-](?:bak|bkp|backup|old|orig)|~)"
)
_MAY_HOLD_A_SECRET = re.compile(r"(?i)pass|secret|token|key|creds|auth|://[^/\s]{1,200}@")


def _parent(path: Path) -> str:
    """As text, since making and hashing a Path for each file of a bundle takes seconds."""
    return str(path).rpartition("/")[0]


class Sieve:
    """For one path that the user named."""

    def __init__(self, tree: Tree, reading: Reading, wanted: Collection[str] = ()) -> None:
        """`wanted` are kinds that this reading has a use for."""
        self._tree, self._reading, self._wanted = tree, reading, wanted
        self._exclusions = Exclusions.of(reading)
        self._bundled: set[str] = set()  # the folders of bundles
        self._report_dir = str(reading.settings.report_dir)
        self._doubted: dict[Path, str] = {}  # folders that are entered only for the traces of a run, with their kinds
        self._sorted: set[str] = set()  # the files that were found outside a bundle, by name
        self._secret_bytes = SECRET_SEARCH_BYTES

    def entries(self, folder: Path) -> set[Path]:
        """Those in a folder that may be evidence."""
        names = set(os.listdir(folder))
        if _parent(folder) in self._bundled or folders.is_bundle(folder):
            self._bundled.add(str(folder))
        if str(folder) == self._report_dir or names.issuperset(_REPORT_FILES):
            names -= {*_REPORT_FILES, "private"}
            self._count(kinds.REPORTS, label(shown(folder)))
        children = [folder / name for name in sorted(names)]
        read_apart = [child for child in children if str(child) in self._named and self.kind_of(child)]
        self._reading.left_out.update(read_apart)
        return {child for child in children if child not in read_apart and self.lets_through(child)}

    @property
    def has_exclusions(self) -> bool:
        return bool(self._exclusions)

    def in_a_bundle(self, paths: list[Path]) -> set[Path]:
        """Those that may be evidence, of entries whose folders were not listed here."""
        self._bundled.update(map(_parent, paths))
        return set(filter(self.lets_through, paths))

    def lets_through(self, path: Path) -> bool:
        if kind := self.kind_of(path):
            self._count(kind, label(shown(path)))
            self._reading.left_out.add(path)
        return not kind

    def excludes(self, path: Path) -> bool:
        """For a match of a glob, to which no walk has led."""
        is_excluded = self._exclusions.hide(path, [Path.cwd()])
        if is_excluded:
            self._count(kinds.EXCLUDED, label(shown(path)))
        return is_excluded

    def kind_of(self, path: Path) -> str | None:
        if self._exclusions and self._exclusions.cover(path):
            return kinds.EXCLUDED
        if _parent(path) in self._bundled:
            return kinds.TOOLS if folders.kind_by_name(path.name) == kinds.TOOLS else None
        kind = self._kind_of_folder(path) if os.path.isdir(path) else self._kind_of_file(path)
        return None if kind in self._wanted else kind

    def lets_member_through(self, source: Source, member: str) -> bool:
        path = PurePosixPath(member)
        kind = self._kind_by_place(source.name, path)
        if not (kind or self._tree.is_bundle):
            kind = files.kind_of(path, lambda: source.head[: files.HEAD_BYTES])
            self._sorted.add(source.name)
        if kind is None or kind in self._wanted:
            return True
        self._count(kind, source.name)
        return False

    def takes_unclaimed(self, source: Source) -> bool:
        """For a file that no reader knows, and that would otherwise be scanned as a log."""
        if source.name not in self._sorted or not files.is_settings(source.name, source.head):
            return False
        self._count(kinds.SETTINGS, source.name)
        self._note_secrets(source.head)
        return True

    @cached_property
    def _named(self) -> set[str]:
        return set(map(str, (*self._reading.named, *map(local_path, self._reading.settings.paths("unstuck_paths")))))

    def _kind_of_folder(self, path: Path) -> str | None:
        kind = folders.kind_of(path) or self._doubted.get(path.parent)
        if kind is None or kind not in _DOUBTFUL:
            return kind
        if not traces.lie_below(path):
            return kind
        if not traces.is_in_use(path):
            self._doubted[path] = kind
        return None

    def _kind_of_file(self, path: Path) -> str | None:
        if not os.path.isfile(path):
            return None  # the walk says what it is
        if self._doubted and path.parent in self._doubted:
            return None if traces.is_record(path) else self._doubted[path.parent]
        if files.has_a_logs_name(path.name):
            return None
        if (backup := _BACKUP.fullmatch(path.name)) and path.with_name(backup["original"]).is_file():
            return kinds.BACKUPS
        self._sorted.add(label(shown(path)))
        head = cache(partial(files.head_of, path))
        kind = files.kind_of(PurePosixPath(path), head)
        if kind in (kinds.SOURCE, kinds.TEMPLATES):
            self._note_secrets(head())
        return kind

    def _kind_by_place(self, name: str, member: PurePosixPath) -> str | None:
        if self._exclusions:
            whole = local_path(name.replace("!", "/"))
            if any(map(self._exclusions.cover, (whole, *whole.parents[: len(member.parts) - 1]))):
                return kinds.EXCLUDED
        kind = next(filter(None, map(folders.kind_in_an_archive, member.parts)), None)
        return kind if kind in (kinds.TOOLS, kinds.REPORTS) or not self._tree.is_bundle else None

    def _note_secrets(self, text: str) -> None:
        """A password that a script or a playbook sets may stand bare in the log beside it."""
        if self._secret_bytes > 0:
            lines = (line for line in text.split("\n") if _MAY_HOLD_A_SECRET.search(line))
            telling = "\n".join(lines)
            self._secret_bytes -= len(telling)
            self._reading.evidence.add(Private(frozenset(secrets_in(telling))))

    def _count(self, kind: str, name: str) -> None:
        self._reading.evidence.add(PassedOver(kind, 1, (name,)))
