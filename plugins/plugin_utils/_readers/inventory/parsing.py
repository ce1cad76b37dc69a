# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives inventory files to Ansible's own YAML and INI parsers. Nothing in them is executed or templated."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml
from ansible.errors import AnsibleError
from ansible.inventory.data import InventoryData
from ansible.inventory.helpers import sort_groups
from ansible.inventory.manager import IGNORED
from ansible.parsing.vault import is_encrypted
from ansible.plugins.loader import inventory_loader

from ....module_utils._errors import UnstuckError
from ..._model.findings import Quote
from ..._model.settings import shown
from ..._runtime.ansible_private import ServingLoader, decrypt, keeping_lines
from .. import limits
from . import layout
from .complaints import complaint
from .layout import Assignment, Layout, Owner
from .recognise import syntax_of

_GROUP_NAME = re.compile(r"[\w-]+")


class Unparseable(UnstuckError):
    def __init__(self, reason: str, quote: Quote, text: str = "") -> None:
        super().__init__(f"{quote.source}{f', line {quote.line}' if quote.line else ''}: {reason}")
        self.reason, self.quote, self.text = reason, quote, text


@dataclass
class File:
    path: str
    content: bytes  # as stored
    text: str  # decrypted, if need be
    layout: Layout = field(default_factory=Layout)
    owner: Owner | None = None  # of a file in host_vars or group_vars
    values: Mapping[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.name = shown(Path(self.path))
        self._lines = self.text.removeprefix("\ufeff").splitlines()

    def quote(self, line: int | None, key: str = "") -> Quote:
        if is_encrypted(self.content):
            return Quote(self.name, line, f"{key} (in an encrypted file)".strip())
        return Quote(self.name, line, self._lines[line - 1].strip() if line and line <= len(self._lines) else "")


class Parsed:
    """`replacements` stand in for files on disk, or add to them."""

    def __init__(self, sources: Sequence[str], loader: Any = None, replacements: Mapping[str, bytes] | None = None):
        self.sources = tuple(sources)
        self.data = InventoryData()
        self.files: list[File] = []
        self.dynamic: list[str] = []  # scripts, plugins' configurations and host lists, which are not read
        self.locked: list[str] = []  # encrypted files for which no password was given
        self._replacements = replacements or {}
        self._loader = ServingLoader(loader)
        self._assignments: dict[Owner, list[tuple[File, Assignment]]] = {}
        self._variable_files: dict[Owner, list[File]] = {}
        for source in sources:
            for path in self._inventory_files(source):
                self._add_inventory(path)
        self.data.reconcile_inventory()
        for folder in self.folders:
            for owner in [*(("group", g) for g in self._group_names()), *(("host", h) for h in self.data.hosts)]:
                for path in self.variable_paths(folder, owner):  # type: ignore[arg-type]
                    self._add_variables(path, owner)  # type: ignore[arg-type]

    @property
    def folders(self) -> list[str]:
        on_disk = (source for source in self.sources if os.path.exists(source))
        return list(dict.fromkeys(source if os.path.isdir(source) else os.path.dirname(source) for source in on_disk))

    def variable_paths(self, folder: str, owner: Owner) -> list[str]:
        parent = os.path.join(folder, f"{owner[0]}_vars")
        found = self._loader.find_vars_files(parent, owner[1]) if os.path.isdir(parent) else []
        paths = [os.fsdecode(path) for path in found]
        stem = os.path.join(parent, owner[1])
        added = [path for path in self._replacements if stem in (os.path.dirname(path), os.path.splitext(path)[0])]
        return sorted({*paths, *added})

    def unused_variable_files(self, folder: str, hosts: re.Pattern[str]) -> list[File]:
        """What its group_vars, and the host_vars of these hosts, hold besides `files`. `locked` may grow."""
        owners: list[Owner] = []
        for kind in ("group", "host"):
            parent = os.path.join(folder, f"{kind}_vars")
            try:
                entries = sorted(os.listdir(parent)) if os.path.isdir(parent) else []
            except OSError as error:
                raise UnstuckError(f"{shown(Path(parent))} cannot be read: {error.strerror}.") from error
            # A copy such as all.yml.bak is no group's.
            names = (re.sub(r"\.(?:ya?ml|json)$", "", entry) for entry in entries)
            wanted = _GROUP_NAME if kind == "group" else hosts
            owners += [(kind, name) for name in dict.fromkeys(names) if wanted.fullmatch(name)]
        seen = {*self.locked, *(file.path for file in self.files)}
        paths = [(path, owner) for owner in owners for path in self.variable_paths(folder, owner) if path not in seen]
        return [file for path, owner in paths if (file := self._variable_file(path, owner))]

    def owners(self, host: str) -> list[Owner]:
        """Weakest first. Kubespray puts its hosts in k8s_cluster itself, where the inventory does not."""
        groups = [group.name for group in sort_groups(self.data.hosts[host].get_groups())]
        if "k8s_cluster" not in self.data.groups and {"kube_control_plane", "kube_node"} & set(groups):
            groups.insert(1, "k8s_cluster")
        owners: list[Owner] = [("group", name) for name in groups]
        return [*owners, ("host", host)]

    def variables(self, host: str) -> dict[str, Any]:
        *groups, itself = self.owners(host)
        layers = [self.data.groups[name].vars for _, name in groups if name in self.data.groups]
        layers += [file.values for group in groups for file in self._variable_files.get(group, ())]
        layers += [self.data.hosts[host].vars, *(file.values for file in self._variable_files.get(itself, ()))]
        return {str(key): value for layer in layers for key, value in layer.items()}

    def assignments(self, host: str, key: str) -> list[tuple[File, Assignment]]:
        """Every place that sets a variable for a host, the one that wins last."""
        found = [place for owner in self.owners(host) for place in self._assignments.get(owner, ())]
        found = [(file, assignment) for file, assignment in found if assignment.key == key]
        return sorted(found, key=lambda place: (place[1].owner[0] == "host", place[0].owner is not None))

    def _group_names(self) -> list[str]:
        return list(dict.fromkeys([*self.data.groups, "k8s_cluster"]))

    def _inventory_files(self, source: str) -> Iterator[str]:
        if os.path.isdir(source):
            for name in sorted(os.listdir(source)):
                if not IGNORED.search(os.fsencode(name)):
                    yield from self._inventory_files(os.path.join(source, name))
        elif source in self._replacements or os.path.isfile(source):
            yield source
        elif "," in source:
            self.dynamic.append(source)

    def _open(self, path: str) -> File | None:
        try:
            content = self._replacements[path] if path in self._replacements else Path(path).read_bytes()
            plain = decrypt(self._loader, content) if is_encrypted(content) else content
        except OSError as error:
            raise UnstuckError(f"{shown(Path(path))} cannot be read: {error.strerror}.") from error
        except AnsibleError:
            self.locked.append(path)
            return None
        self._loader.served[path] = self._loader.served[os.path.abspath(path)] = plain
        if is_encrypted(content):
            self._loader.encrypted.add(os.path.abspath(path))
        return File(path, content, plain.decode("utf-8", "surrogateescape"))

    def _add_inventory(self, path: str) -> None:
        if not (file := self._open(path)):
            return
        if not (syntax := syntax_of(file.text)) or file.content.startswith(b"\x7fELF"):
            self.dynamic.append(path)
            return
        if file.content.startswith((b"\xff\xfe", b"\xfe\xff")):
            raise Unparseable("it is saved as UTF-16, and Ansible reads only UTF-8", Quote(file.name, 1, ""))
        if syntax == "ini" and file.text.startswith("\ufeff"):
            raise Unparseable("it starts with a byte order mark, which the INI parser takes for text", file.quote(1))
        if syntax == "ini":
            _refuse_long_lines(file)
        try:
            self.data.current_source = path
            parser = keeping_lines(inventory_loader.get(syntax))
            parser.parse(self.data, self._loader, os.path.abspath(path), cache=False)
            file.layout = (layout.of_yaml_inventory if syntax == "yaml" else layout.of_ini_inventory)(file.text)
        except (AnsibleError, yaml.YAMLError, ValueError, TypeError) as error:
            raise _unparseable(file, error, syntax) from error
        self._keep(file)

    def _add_variables(self, path: str, owner: Owner) -> None:
        if file := self._variable_file(path, owner):
            self._variable_files.setdefault(owner, []).append(file)
            self._keep(file)

    def _variable_file(self, path: str, owner: Owner) -> File | None:
        if not (file := self._open(path)):
            return None
        try:
            values = self._loader.load(file.text, path, show_content=False) or {}
            file.layout = layout.of_variables(file.text, owner)
        except (AnsibleError, yaml.YAMLError, ValueError) as error:
            raise _unparseable(file, error, "yaml") from error
        if not isinstance(values, Mapping):
            raise Unparseable("it does not hold `name: value` pairs", Quote(file.name, 1, ""))
        file.owner, file.values = owner, values
        return file

    def _keep(self, file: File) -> None:
        self.files.append(file)
        for assignment in file.layout.assignments:
            self._assignments.setdefault(assignment.owner, []).append((file, assignment))


def _refuse_long_lines(file: File) -> None:
    for number, line in enumerate(file.text.split("\n"), 1):
        if len(line) > limits.INI_LINE_BYTES:
            limit = f"the limit of {limits.INI_LINE_BYTES // 1024} KiB for a line of an INI inventory"
            raise UnstuckError(f"Line {number} of {file.name} is past {limit}. Move its long value to group_vars.")


def _unparseable(file: File, error: Exception, syntax: str) -> Unparseable:
    reason, line = complaint(error, file.text, is_yaml=syntax == "yaml")
    return Unparseable(reason, file.quote(line), file.text)
