# SPDX-License-Identifier: GPL-3.0-or-later
"""Turns the files and folders that `reader.py` claimed into evidence."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path

from ....module_utils._errors import UnstuckError
from ..._model.evidence import Examined
from ..._model.settings import Settings, local_path, shown
from ..contract import Reading, Source
from ..declared.variables import declare
from ..inventory.recognise import is_inventory
from ..sorting.exclusions import Exclusions
from .configuration import lone_file, root_module, stack_of
from .facts import Stack
from .hcl.parse import parse_file
from .hcl.syntax import Document, InvalidHCL
from .json_quotes import with_quotes
from .modules import Module
from .proxmox import planned_vms
from .quotas import quotas_from_settings
from .roots import is_root
from .sources import Sources
from .state import read_json
from .templates import outlines_in, outlines_of, template_fact
from .wanted import is_judged

KIND = "Terraform configuration"


def is_hcl(text: str) -> bool:
    """A pasted terminal may show some HCL too, but is still a log."""
    try:
        parse_file(Document("", text))
    except InvalidHCL:
        return False
    return True


def read_json_file(source: Source, reading: Reading) -> None:
    text = source.text()
    stack = with_quotes(read_json(source.name, text, is_judged), text)
    _add(stack, source.path, None, reading)
    # A state that merely lies in a folder is left to the inventory file beside it, which may be mended already.
    for name, value in stack.outputs.items() if source.path in reading.named else ():
        if isinstance(value, str) and is_inventory(value):
            from ..inventory.read import read_inventory

            output = f"{source.name}!output.{name}"
            read_inventory([output], reading, contents={output: value.encode(errors="replace")})


def read_configuration_file(source: Source, reading: Reading) -> None:
    """A `.tf` file means nothing without the rest of its folder."""
    if source.path and source.name.endswith((".tf", ".tofu", ".tf.json")):
        read_folder(source.path.parent, reading)
    else:
        _read_module(lone_file(Document(source.name, source.text())), source.name, reading)


def read_template_file(source: Source, reading: Reading) -> None:
    document = Document(source.name, source.text(), source.path)
    reading.evidence.add(*(template_fact(*found, None) for found in outlines_in(document)))


def read_folder(folder: Path, reading: Reading) -> None:
    examined = Examined(shown(folder), KIND)
    if examined not in reading.evidence.of(Examined) and is_root(folder, reading):
        reading.evidence.add(examined)
        chosen = chosen_variable_files(reading.settings)
        sources = Sources(is_excluded=partial(Exclusions.of(reading).hide, named=(folder, *chosen, *reading.named)))
        _read_module(root_module(folder, chosen, sources), shown(folder), reading)


def chosen_variable_files(settings: Settings) -> list[Path]:
    return [local_path(path) for path in settings.paths("unstuck_terraform_var_files")]


def _read_module(root: Module, source: str, reading: Reading) -> None:
    try:
        stack = stack_of(root, source)
    except RecursionError:
        raise UnstuckError("Its values refer to one another in a circle. Run `terraform validate`.") from None
    reading.evidence.add(*(template_fact(*found, root.folder) for found in outlines_of(root)))
    reading.evidence.add(*root.project.sources.skipped)
    _add(stack, root.folder, root.folder, reading)


def _add(stack: Stack, path: Path | None, editable: Path | None, reading: Reading) -> None:
    working = [local_path(given) for given in reading.settings.paths("unstuck_terraform_working")]
    is_working = any(path and path.is_relative_to(given) for given in working)
    # A playbook gives each of its paths a reading of its own.
    all_named = [*reading.named, *map(local_path, reading.settings.paths("unstuck_paths"))]
    for given in working:
        if not any(given.is_relative_to(named) or named.is_relative_to(given) for named in all_named):
            reading.evidence.skip(shown(given), "To compare with this working configuration, add it to the paths too.")
    if vms := list(planned_vms(stack, editable)):
        reading.evidence.add(*vms)
        declare(reading)
    if stack.of("yandex_kubernetes_node_group"):
        reading.evidence.add(replace(stack, outputs={}, is_working=is_working), *quotas_from_settings(reading.settings))
