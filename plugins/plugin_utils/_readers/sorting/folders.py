# SPDX-License-Identifier: GPL-3.0-or-later
"""What a folder is. People also call an environment `test` and a namespace `docs`, so most names need a second sign."""

from __future__ import annotations

import os
import re
from pathlib import Path

from ..bundles import bundle_kind
from . import kinds
from .kubespray import is_kubesprays_own

_SURE = {
    kinds.TOOLS: ".git .hg .svn .terraform __MACOSX .idea .vscode __pycache__ .mypy_cache .pytest_cache .ruff_cache",
    kinds.VENDORED: "node_modules site-packages dist-packages ansible_collections .tox .nox",
    kinds.TESTS: "testdata __tests__ __snapshots__",
    kinds.SOURCE: ".github .gitlab-ci .circleci",
}
_BY_NAME = {name: kind for kind, names in _SURE.items() for name in names.split()}
_TESTS = {"test", "tests", "e2e", "spec", "molecule"}
_OF_TESTS = re.compile(
    r"test_.*\.py|conftest\.py|.*_(?:test\.(?:go|py)|spec\.rb)|.*\.(?:bats|tftest\.hcl|test\.[jt]s)|molecule\.yml"
    r"|unit|fixtures|testcases|testdata"
)
_OF_A_CLUSTER = re.compile(r"(?:group|host)_vars|.*\.tfstate|\.openshift_install.*|pods(?:\.json)?")
_OF_AN_ENVIRONMENT = re.compile(r".*\.tf|(?:hosts|inventory)(?:\.\w+)?|install-config\.yaml|.*gather.*|log-bundle.*")
_OF_A_PUBLISHED_PROJECT = re.compile(r"(?i)(?:readme|licen[cs]e).*|.*\.tf|go\.mod|galaxy\.yml")
_OF_DOCUMENTATION = re.compile(r"(?i).*\.(?:md|rst|adoc|html|pdf|png|svg)")
_OF_A_PACKAGE_MANAGER = {"go.mod", "Gemfile", "composer.json", "jsonnetfile.json", "vendir.yml", "Cargo.toml"}
_IN_AN_ENVIRONMENT = re.compile(r"bin|lib|lib64|include|share|etc|man|Lib|Scripts|Include|pyvenv\.cfg|[.A-Z].*")


def kind_of(folder: Path) -> str | None:
    """None for a folder that may hold evidence."""
    if kind := kind_by_name(folder.name):
        return kind
    if is_kubesprays_own(folder):
        return kinds.KUBESPRAY
    name, inside = folder.name.lower(), names_in(folder)
    # `python -m venv .` makes an environment of a folder that holds the user's files too.
    if "conda-meta" in inside or ("pyvenv.cfg" in inside and all(map(_IN_AN_ENVIRONMENT.fullmatch, inside))):
        return kinds.VENDORED
    if any(map(_OF_A_CLUSTER.fullmatch, inside)):
        return None
    if name in ("vendor", "third_party", "third-party") and _is_vendored(folder):
        return kinds.VENDORED
    if name in _TESTS and _holds_tests(folder):
        return kinds.TESTS
    if name in ("doc", "docs", "documentation") and _holds(folder, _OF_DOCUMENTATION):
        return kinds.DOCUMENTATION
    if name in ("examples", "samples") and any(map(_OF_A_PUBLISHED_PROJECT.fullmatch, names_in(folder.parent))):
        return kinds.SAMPLES
    return None


def kind_by_name(name: str) -> str | None:
    return _BY_NAME.get(name)


def kind_in_an_archive(name: str) -> str | None:
    """An archive is read as a stream, so what else a folder holds is not known."""
    return kinds.REPORTS if name == "unstuck-report" else kind_by_name(name)


def is_bundle(folder: Path) -> bool:
    """A tool gathered all that is in a bundle from a machine or a cluster, whatever its name."""
    inside = names_in(folder)
    deeper = (f"{name}/{below}" for name in ("bootstrap", "etc") if name in inside for below in names_in(folder / name))
    # An agent's bundle is told by its own name, and one that lies in a project makes no bundle of the project.
    parts = (name for name in inside if not name.startswith("agent-gather"))
    return any(bundle_kind(f"{name}/") for name in (folder.name, *parts, *deeper))


def _is_vendored(folder: Path) -> bool:
    return (folder / "modules.txt").exists() or not _OF_A_PACKAGE_MANAGER.isdisjoint(names_in(folder.parent))


def _holds_tests(folder: Path) -> bool:
    """An environment called `test` may have tests of its own."""
    if _is_role(folder.parent) or (folder.parent.name == "src" and (folder.parent / "main").is_dir()):
        return True
    return _holds(folder, _OF_TESTS) and not any(map(_OF_AN_ENVIRONMENT.fullmatch, names_in(folder)))


def _is_role(folder: Path) -> bool:
    return any((folder / "tasks" / name).is_file() for name in ("main.yml", "main.yaml"))


def _holds(folder: Path, pattern: re.Pattern[str]) -> bool:
    """In itself, or one folder further down."""
    names = names_in(folder)
    below = (inner for name in names for inner in names_in(folder / name))
    return any(map(pattern.fullmatch, names)) or any(map(pattern.fullmatch, below))


def names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)
    except OSError:
        return []  # the walk reports it
