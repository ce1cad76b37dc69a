# SPDX-License-Identifier: GPL-3.0-or-later
"""The collection's own causes. `_causes/AREA/ID.yml` declares one, and `ID.py` beside it adds logic if it needs any.

`_causes/before_upgrade/ID.py` may add rules to a cause of any area: they predict what the cause's own rules find later.

A run parses only the files that its evidence concerns. The tests check all of them, so a run does not.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

from ansible.module_utils.common.yaml import yaml_load

from .._model.cause import Cause
from .._runtime import discovery
from .rule_file import cause_of

FOLDER = Path(__file__).parents[1] / "_causes"


class _Causes(Mapping[str, Cause]):
    def __getitem__(self, id_: str) -> Cause:
        return declared(id_)

    def __contains__(self, id_: object) -> bool:
        return id_ in files()

    def __iter__(self) -> Iterator[str]:
        return iter(files())

    def __len__(self) -> int:
        return len(files())


def causes() -> Mapping[str, Cause]:
    return _Causes()


@cache
def files() -> dict[str, Path]:
    return {_id(path): path for path in sorted(FOLDER.glob("*/*.yml"))}


@cache
def declared(id_: str) -> Cause:
    return cause_of(yaml_load(files()[id_].read_bytes()), files()[id_])


def area_of(id_: str) -> str | None:
    return files()[id_].parent.name if id_ in files() else None


@cache
def with_logic() -> frozenset[str]:
    return frozenset(map(_id, FOLDER.glob("*/[a-z]*.py")))


def borrowing_from(ids: Iterable[str]) -> set[str]:
    """The causes whose logic names one of these from the same area, and so may judge its lines too."""
    lenders = [files()[id_] for id_ in ids if id_ in files()]
    borrowers = set()
    for id_ in with_logic():
        path = files()[id_].with_suffix(".py")
        if (names := [lender.stem for lender in lenders if lender.parent == path.parent]) and path.exists():
            code = path.read_text(encoding="utf-8").replace("-", "_")
            if any(name in code for name in names):
                borrowers.add(id_)
    return borrowers


def load_logic(id_: str) -> None:
    """Importing a cause's Python file adds its rules. Ansible compiles it anew in every run."""
    if id_ in with_logic():
        for area in (area_of(id_), "before_upgrade"):
            discovery.modules(f"_causes/{area}/{files()[id_].stem}.py")


def _id(path: Path) -> str:
    return path.stem.replace("_", "-")
