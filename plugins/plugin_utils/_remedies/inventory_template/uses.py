# SPDX-License-Identifier: GPL-3.0-or-later
"""Refuses to take `access_ip` or a host's name out of a template while something else may rely on it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ....module_utils._errors import Refused
from ..._causes.inventory._template_faults import TemplateFault, name_pattern
from ..._readers.inventory.parsing import File, Parsed
from ..._readers.terraform.facts import TemplateHost
from ..._readers.terraform.hcl.syntax import Block, Document
from ..._readers.terraform.modules import Module
from ..._readers.terraform.variables import variable_files
from ..kubespray_inventory.uses import place_of, refusal, refuse_if_locked, texts_in, use_of

_JINJA = re.compile(r"^[ \t]*[#;].*|(?P<code>\{\{(?s:.*?)\}\}|\{%(?s:.*?)%\})", re.MULTILINE)
_NAMED_HOST = re.compile(r"""hostvars(?:\.|\[\s*\\?['"]+)([\w.-]+?)(?=\\?['"]|[.\[\s])""")
_QUOTED = re.compile(r"""(?<=['"])[\w.-]+(?=\\?['"])""")
_VALUE = re.compile(r"""^[^#;\n]*?(?:[:=-])[ \t]*['"]?([\w.-]{1,253})['"]?[ \t]*$""", re.MULTILINE)
_WRITERS = ("local_file", "local_sensitive_file")


@dataclass(frozen=True)
class Surroundings:
    """The template, the Terraform files that fill it in, and the folders in which its inventory may lie."""

    template: Document
    root: Module | None
    inventories: Sequence[Path]  # those that the run has read
    loader: Any

    def check(self, fault: TemplateFault) -> None:
        if fault.cure == "remove access_ip":
            self._check_access_ip(fault.host)
        elif fault.cure == "rename":
            self._check_name(fault.host)

    def _check_access_ip(self, host: TemplateHost) -> None:
        access = host.variables["access_ip"]
        if (access.value or "").startswith("&"):
            raise Refused(f"{self.template.name}, line {access.quote.line}, makes access_ip a YAML anchor.")
        for place, code in self._jinja():
            if verb := use_of("access_ip", code, True):
                raise Refused(refusal(place, verb, "access_ip"))
        for file in self._variable_files("access_ip"):
            for name, value in file.values.items():
                if file.owner and (verb := use_of("access_ip", value, True)):
                    raise Refused(refusal(place_of([file], file.owner, name), verb, "access_ip"))

    def _check_name(self, host: TemplateHost) -> None:
        old = name_pattern(host)
        # A name that the template fills in whole could be any word, so only what is surely a host counts.
        is_any_word = bool(old.fullmatch("\0"))

        def names_it(text: str) -> bool:
            words = [] if is_any_word else [text, *(_QUOTED.findall(text) if "{" in text else ())]
            return any(old.fullmatch(word) for word in (*_NAMED_HOST.findall(text), *words))

        places = [place for place, code in self._jinja() if names_it(code)]
        for found in _VALUE.finditer(self.template.text):
            if names_it(found[1]):
                places.append(_place(self.template, found.start(1)))
        for file in self._variable_files("the hosts' names"):
            if file.owner and file.owner[0] == "host" and old.fullmatch(file.owner[1]):
                places.append(f"{file.name}, line 1")
            for name, value in file.values.items():
                if file.owner and any(map(names_it, texts_in(value))):
                    places.append(place_of([file], file.owner, name))
        if places:
            raise Refused(f"{places[0]}, may rely on the name in line {host.quote.line}, so rename both by hand.")

    def _jinja(self) -> Iterator[tuple[str, str]]:
        documents = {self.template.name: self.template}
        if self.root and self.root.folder:
            blocks = [block for module, _ in self.root.tree() for block in module.blocks]
            sources = self.root.project.sources
            for unread in sources.unread:
                raise Refused(f"{unread.name} cannot be read, and may add to the inventory. Repair that file first.")
            values = map(sources.document, variable_files(self.root.folder))
            documents |= {document.name: document for document in (*(block.document for block in blocks), *values)}
        for document in documents.values():
            for found in _JINJA.finditer(document.text):
                if found["code"]:
                    yield _place(document, found.start()), found["code"]

    def _variable_files(self, what: str) -> list[File]:
        parsed = Parsed([], self.loader)
        beside = [path if path.is_dir() else path.parent for path in (self.template.path, *self.inventories) if path]
        folders = dict.fromkeys(map(os.path.normpath, [*map(str, beside), *self._written_folders()]))
        files = [file for folder in folders for file in parsed.unused_variable_files(folder, re.compile(".*"))]
        refuse_if_locked(parsed, what)
        return files

    def _written_folders(self) -> Iterator[str]:
        if not (self.root and self.root.folder):
            return
        yield str(self.root.folder)
        for module, _ in self.root.tree():
            for body, _is_certain in module.resources(_WRITERS.__contains__):
                if isinstance(name := body["filename"], str):
                    yield str(Path(self.root.folder, name).parent)
                elif "filename" in body.block.attributes and self._is_written_by(body.block) and not self.inventories:
                    raise Refused(
                        f"{_place(body.block.document, body.block.start)}, writes the inventory to a path that is not "
                        "known here, so its group_vars cannot be checked. Add the inventory to unstuck_paths."
                    )

    def _is_written_by(self, block: Block) -> bool:
        source = block.document.text[block.start : block.end]
        return Path(self.template.name).name in source or ("<<" in source and source in self.template.text)


def _place(document: Document, offset: int) -> str:
    return f"{document.name}, line {document.text.count(chr(10), 0, offset) + 1}"
