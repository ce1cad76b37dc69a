# SPDX-License-Identifier: GPL-3.0-or-later
"""Claims Terraform's files. Nothing heavy is imported until one is met."""

from __future__ import annotations

import os
import re
from collections.abc import Collection
from pathlib import Path

from ..contract import FileReader, FolderReader, Reading, Source

_OBJECT = re.compile(r'(?:(?:```|//|#).*\n)?\s*\{\s*"')  # a pasted one is claimed too, to say what is wrong with it
_JSON_MARKS = re.compile(r'"(?:terraform_version|lineage|encrypted_data|planned_values|encryption_version)"\s*:')
_OUTPUTS = re.compile(r'\s*\{\s*"[\w-]+"\s*:\s*\{\s*"sensitive"\s*:')
_STATE = re.compile(r'\s*\{\s*"version"\s*:\s*[0-9]+\s*,[^{\[]*"(?:serial|backend|modules|outputs|resources)"\s*:')
_QUOTA = re.compile(r'\s*[\[{][\s\S]{0,400}?"quota_?[iI]d"\s*:')
_BLOCK = re.compile(r'^(?:resource "\w+" "[\w-]+"|module "[\w-]+") *\{', re.MULTILINE)
_PLAN_MEMBER = re.compile(r"!(?:tfplan|tfstate(?:-prev)?|tfconfig/.*)$")
_TEMPLATE_START = re.compile(r"(?:[ \t]*(?:[#;].*|---)?\n)*(?:all:|\[[\w:-]+\]\n|%\{)")
_INVENTORY_WORDS = ("kube-master", "kube-node", "ansible_host", "access_ip", "kube_control_plane", "kube_node")
_CONFIGURATION = (".tf", ".tofu", ".tf.json")
_SETTINGS = (".tfvars", ".tfvars.json", ".terraform.lock.hcl")


def _is_json(source: Source) -> bool:
    head = source.head
    if _PLAN_MEMBER.search(source.name) or not _OBJECT.match(head):
        return False
    return bool(
        source.name.endswith(".tfstate") or _JSON_MARKS.search(head) or _OUTPUTS.match(head) or _STATE.match(head)
    )


def _is_configuration(source: Source) -> bool:
    if source.name.endswith((*_CONFIGURATION, *_SETTINGS)):
        return True
    if not ('resource "' in source.head and _BLOCK.search(source.head)):
        return False
    from .inputs import is_hcl

    return is_hcl(source.head)


def _is_template(source: Source) -> bool:
    head = source.head
    if not (("${" in head or "%{" in head) and any(word in head for word in _INVENTORY_WORDS)):
        return False
    return source.name.endswith((".tftpl", ".tpl", ".tmpl")) or bool(_TEMPLATE_START.match(head))


def _read_template(source: Source, reading: Reading) -> None:
    from .inputs import read_template_file

    read_template_file(source, reading)


def _read_json(source: Source, reading: Reading) -> None:
    from .inputs import read_json_file

    read_json_file(source, reading)


def _read_configuration(source: Source, reading: Reading) -> None:
    from .inputs import read_configuration_file

    if not source.name.endswith(_SETTINGS):
        read_configuration_file(source, reading)


def _read_quota(source: Source, reading: Reading) -> None:
    from .quotas import read_quotas

    reading.evidence.add(*read_quotas(source.name, source.text()))


def _refuse_binary_plan(source: Source, reading: Reading) -> None:
    from .state import BINARY_PLAN

    if source.name.endswith("!tfplan"):
        name = source.name.removesuffix("!tfplan")
        reading.evidence.skip(name, BINARY_PLAN.format(name=name))


def _read_folder(folder: Path, reading: Reading) -> Collection[Path]:
    names = [name for name in os.listdir(folder) if folder / name not in reading.left_out]
    if not any(name.endswith(_CONFIGURATION) for name in names):
        return ()
    from .inputs import read_folder

    read_folder(folder, reading)
    # A backup is the state as it was one change ago.
    return [folder / name for name in names if name.endswith((*_CONFIGURATION, *_SETTINGS, ".tfstate.backup"))]


READERS = (
    FolderReader(_read_folder, _CONFIGURATION),
    FileReader("Terraform plan", lambda source: bool(_PLAN_MEMBER.search(source.name)), _refuse_binary_plan),
    FileReader("Terraform JSON", _is_json, _read_json),
    FileReader("Terraform configuration", _is_configuration, _read_configuration),
    FileReader("Terraform template", _is_template, _read_template),
    FileReader("Yandex Cloud quotas", lambda source: bool(_QUOTA.match(source.head)), _read_quota),
)
