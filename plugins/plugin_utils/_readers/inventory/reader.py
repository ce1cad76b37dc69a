# SPDX-License-Identifier: GPL-3.0-or-later
"""Inventories among the user's files, and the addresses of a live host."""

from __future__ import annotations

import re
from collections.abc import Collection
from pathlib import Path

from ..._model.evidence import PassedOver
from ..._model.settings import shown
from ..._runtime.shell import script_beside
from ..contract import FileReader, FolderReader, NodeProbe, Reading, Source
from ..forms.pasted import is_pasted
from ..sorting.kinds import SAMPLES
from ..streams import Input
from ..text.decode import is_binary
from .recognise import is_inventory

_CONTROL_PLANE = re.compile(r"kube[_-](?:control[_-]plane|master)")
_SUFFIXES = ("", ".ini", ".yml", ".yaml", ".json", ".cfg")
_MAX_CANDIDATES = 200


def inventories_in(folder: Path, left_out: Collection[Path] = ()) -> list[list[str]]:
    """Files that each name a control plane are alternatives; otherwise they are parts of one inventory."""
    entries = (path for path in sorted(folder.iterdir()) if path not in left_out)
    candidates = [path for path in entries if path.suffix in _SUFFIXES and path.is_file()]
    heads = {str(path): head for path in candidates[:_MAX_CANDIDATES] if (head := _inventory_head(path))}
    if sum(bool(_CONTROL_PLANE.search(head)) for head in heads.values()) > 1:
        return [[path] for path in heads]
    return [list(heads)] if heads else []


def _inventory_head(path: Path) -> str:
    """Empty for any other file, and for a paste, which is read by itself and never repaired."""
    try:
        with path.open("rb") as file:
            source = Input(path.name, file.read, path)
    except OSError:
        return ""  # the walk reports it
    is_one = not is_binary(source.raw_head) and is_inventory(source.head)
    return source.head if is_one and not is_pasted(source, is_claimed=True) else ""


def _read_file(source: Source, reading: Reading) -> None:
    from .read import read_inventory
    from .samples import is_untouched_sample

    if source.path:
        read_inventory([str(source.path)], reading)
        return
    text = source.text()
    if "!" in source.name and is_untouched_sample(text):  # a member of an archive
        reading.evidence.add(PassedOver(SAMPLES, 1, (source.name,)))
    else:
        read_inventory([source.name], reading, contents={source.name: text.encode()})


def _read_folder(folder: Path, reading: Reading) -> Collection[Path]:
    if not (inventories := inventories_in(folder, reading.left_out)):
        return ()
    from .read import read_inventory
    from .samples import unused_samples

    samples = unused_samples(inventories, is_named=folder in reading.named)
    for sources in inventories:
        if sources in samples:
            reading.evidence.add(*(PassedOver(SAMPLES, 1, (shown(Path(source)),)) for source in sources))
        else:
            read_inventory(sources, reading)
    beside = (folder / name for name in ("group_vars", "host_vars", "credentials"))
    return [*(Path(source) for sources in inventories for source in sources), *beside]


def _read_network(host: str, sections: dict[str, str], reading: Reading) -> None:
    from .facts import HostNetwork

    addresses = re.findall(r"\binet6? ([0-9a-f.:]+)", sections["network.addresses"])
    default = re.search(r"\bsrc (\S+)", sections["network.route"])
    reading.evidence.add(HostNetwork(host, tuple(addresses), default and default[1], bool(sections["network.etcd"])))


NETWORK = NodeProbe(lambda: script_beside(__file__, "network.sh"), _read_network)
READERS = [
    FileReader("inventory", lambda source: is_inventory(source.head), _read_file),
    FolderReader(_read_folder),
    NETWORK,
]
