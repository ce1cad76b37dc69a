# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads the files of one module's folder, as Terraform chooses and merges them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from ....module_utils._errors import UnstuckError
from ..._model.evidence import Skipped
from ..._model.settings import shown
from .. import limits
from ..text.decode import decode
from .hcl.parse import parse_file
from .hcl.syntax import Block, Document


@dataclass
class Sources:
    """Each file is parsed once, however many instances its module has."""

    edited: Mapping[Path, str] = field(default_factory=dict)  # read in place of what is on disk
    is_excluded: Callable[[Path], bool] = lambda _path: False
    unread: list[Document] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    _modules: dict[Path, list[Block]] = field(default_factory=dict)

    def document(self, path: Path) -> Document:
        if path in self.edited:
            return Document(shown(path), self.edited[path], path)
        if self.is_excluded(path):
            raise UnstuckError("It is excluded on request, but belongs to a Terraform module that was read.")
        try:
            if path.stat().st_size > limits.DOCUMENT_BYTES:
                raise UnstuckError(f"{shown(path)} is past the limit of {limits.size(limits.DOCUMENT_BYTES)}.")
            return Document(shown(path), decode(path.read_bytes()), path)
        except OSError as error:
            raise UnstuckError(f"{shown(path)} cannot be read: {error.strerror}.") from error

    def module(self, folder: Path) -> list[Block]:
        """Its top-level blocks, with the override files applied."""
        if folder not in self._modules:
            blocks: list[Block] = []
            for path in sorted(configuration_files(folder), key=lambda path: (_is_override(path), path)):
                for block in self._blocks(path):
                    same = (old for old in blocks if (old.type, old.labels) == (block.type, block.labels))
                    if _is_override(path) and block.labels and (original := next(same, None)):
                        _override(original, block)
                    else:
                        blocks.append(block)
            self._modules[folder] = blocks
        return self._modules[folder]

    def unread_mention(self, pattern: str) -> bool:
        return any(not document.text or re.search(pattern, document.text) for document in self.unread)

    def _blocks(self, path: Path) -> list[Block]:
        document = Document(shown(path), "", path)
        try:
            document = self.document(path)
            if path.suffix == ".json":
                raise UnstuckError("Terraform's JSON syntax is not read. Give `terraform show -json` of a plan.")
            return parse_file(document).blocks
        except UnstuckError as error:
            self.unread.append(document)
            self.skipped.append(Skipped(document.name, str(error)))
            return []


def configuration_files(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        is_configuration = path.name.endswith((".tf", ".tofu", ".tf.json")) and not path.name.startswith((".", "#"))
        # OpenTofu reads main.tofu in place of main.tf.
        if is_configuration and path.is_file() and not (path.suffix == ".tf" and path.with_suffix(".tofu").exists()):
            yield path


def _is_override(path: Path) -> bool:
    return f"_{path.stem}".endswith("_override")


def _override(block: Block, override: Block) -> None:
    replaced = {nested.name for nested in override.blocks}
    block.attributes |= override.attributes
    block.blocks = [nested for nested in block.blocks if nested.name not in replaced] + override.blocks
