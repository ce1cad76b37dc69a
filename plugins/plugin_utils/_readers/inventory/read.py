# SPDX-License-Identifier: GPL-3.0-or-later
"""Adds an inventory, or the reason why it is none, to the evidence."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ..._model.evidence import Examined
from ..._model.settings import shown
from ..contract import Reading
from ..kubespray.checkout import release_of
from ..kubespray.recognise import is_checkout
from ..sorting.files import is_jinja_template
from ..text.secret_values import note_configuration
from .describe import RunningInventory, describe
from .facts import InvalidInventory, Inventory
from .parsing import Parsed, Unparseable

_IS_A_TEMPLATE = "It is a Jinja template. Give the inventory that it writes."


def read_inventory(
    sources: Sequence[str],
    reading: Reading,
    *,
    running: RunningInventory | None = None,
    contents: Mapping[str, bytes] | None = None,
    checks_certificate: bool = False,
) -> Inventory | None:
    """`contents` holds the sources that are not on disk."""
    try:
        parsed = Parsed(sources, reading.loader, contents)
    except Unparseable as error:
        note_configuration(error.text, reading.evidence)
        if not running and is_jinja_template(PurePosixPath(error.quote.source), error.text):
            reading.evidence.skip(error.quote.source, _IS_A_TEMPLATE)
            return None
        reading.evidence.add(Examined(error.quote.source, "inventory"), InvalidInventory(error.reason, error.quote))
        return None
    note_configuration("\n".join(file.text for file in parsed.files), reading.evidence, map(str, parsed.data.hosts))
    for path in parsed.locked:
        reading.evidence.skip(shown(Path(path)), "It is encrypted. Add `--ask-vault-pass` to have it read.")
    for path in () if running else parsed.dynamic:
        reading.evidence.skip(shown(Path(path)), "It is a dynamic inventory, and an input is never executed. Use `-i`.")
    asked = checks_certificate or "cert-san-missing" in reading.settings.names("unstuck_only")
    inventory = replace(describe(parsed, running), checks_certificate=asked)
    if contents:  # a file of that name may exist, but it holds other bytes
        inventory = replace(inventory, sources=())
    if not (parsed.files or inventory.hosts):
        return None
    reading.evidence.add(Examined(inventory.name, "inventory"), inventory)
    around = (folder for source in inventory.sources for folder in (Path(source), *Path(source).parents))
    if checkout := next(filter(is_checkout, around), None):
        reading.evidence.add(release_of(checkout))
    return inventory
