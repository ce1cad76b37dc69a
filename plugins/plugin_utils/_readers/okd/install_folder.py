# SPDX-License-Identifier: GPL-3.0-or-later
"""The folder that `openshift-install` works in."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, cast

from ....module_utils._errors import UnstuckError
from ..._model.evidence import Examined
from ..._model.findings import Quote
from ..._model.settings import shown
from ..certificates import ignition as certificates
from ..contract import Reading, Source
from ..declared.facts import Release
from ..declared.variables import declare
from ..streams import Input
from ..text.decode import decode
from .configs import read_config
from .facts import InstallerState
from .file_names import INSTALL_FILES, STATE_FILE

_LOG = ".openshift_install.log"
_CONFIGS = ("install-config.yaml", "agent-config.yaml")
_BANNER = re.compile(r"OpenShift Installer v?((\d+)\.(\d+)\.[\w.-]+)")
_VERSIONED = re.compile(r"(?:openshift-|release:)((\d+)\.(\d+)\.\d+[\w.-]*)")
_MILESTONE = re.compile(
    r"(?P<start>Consuming Install Config)|safe to remove the bootstrap|(?i:bootstrap is complete)|Install complete!"
)


def read_install_folder(folder: Path, reading: Reading) -> list[Path]:
    """Logs and images in it are left to their own readers."""
    reading.evidence.add(Examined(shown(folder), "install folder"))
    files = [
        folder / name for name in INSTALL_FILES if (folder / name).is_file() and folder / name not in reading.left_out
    ]
    for path in files:
        try:
            with path.open("rb") as file:
                read_install_file(Input(shown(path), file.read, path), reading)
        except OSError as error:
            reading.evidence.skip(shown(path), f"It cannot be read: {error.strerror}.")
        except UnstuckError as error:
            reading.evidence.skip(shown(path), str(error))
    for line_number, banner in [*_log_matches(folder, _BANNER)][-1:]:
        reading.evidence.add(_release(banner, Quote(shown(folder / _LOG), line_number, banner[0])))
    return [*files, folder / "auth"]


def read_install_file(source: Source, reading: Reading) -> None:
    path = cast(Path, source.path or source.pasted_in)  # members of archives are not offered to this reader
    declare(reading)
    folder = path.parent
    if path.name == STATE_FILE:
        _read_state(folder, source.name, _json(source), reading)
    elif path.suffix == ".ign":
        reading.evidence.add(certificates.of_ignition(shown(folder), source.name, _json(source)))
    else:
        read_config(shown(folder), source.name, source.text(), reading, is_pasted=not source.path)


def _json(source: Source) -> dict[str, Any]:
    try:
        content = json.loads(source.text())
    except json.JSONDecodeError as error:
        raise UnstuckError(f"It is not JSON (line {error.lineno}, column {error.colno}); is it cut short?") from None
    if not isinstance(content, dict):
        raise UnstuckError("It is no JSON object.")
    return content


def _read_state(folder: Path, source: str, assets: dict[str, Any], reading: Reading) -> None:
    """The installer deletes its configuration files once it has used them, and keeps them here."""
    kept = dict(_kept_files(assets))
    for name in _CONFIGS:
        if name in kept and not (folder / name).exists():
            read_config(shown(folder), f"{source}!{name}", kept[name], reading)
    stated = json.dumps(assets.get("*releaseimage.Image")) + kept.get("cluster-manifests/cluster-image-set.yaml", "")
    if (found := _VERSIONED.search(stated)) and not any(_log_matches(folder, _BANNER)):
        reading.evidence.add(_release(found, Quote(source, None, found[0])))
    config = folder / _CONFIGS[0]
    has_outputs = any(folder.glob("*.ign")) or any(folder.glob("agent.*.iso")) or (folder / "manifests").is_dir()
    is_copy = config.is_file() and decode(config.read_bytes()) == kept.get(_CONFIGS[0])
    milestones = [found for _, found in _log_matches(folder, _MILESTONE)]
    state = InstallerState(
        folder=shown(folder),
        source=source,
        has_generated=any(name.startswith("*tls.") for name in assets),
        has_new_config=config.is_file() and not (is_copy and has_outputs),
        is_past_bootstrap=bool(milestones) and not milestones[-1]["start"],
    )
    reading.evidence.add(state)
    reading.evidence.add(certificates.of_state(shown(folder), source, assets))


def _kept_files(assets: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for asset in assets.values():
        file = asset.get("file") or asset.get("File") if isinstance(asset, dict) else None
        if isinstance(file, dict) and str(file.get("Filename")).endswith(".yaml") and file.get("Data"):
            try:
                yield file["Filename"], decode(base64.b64decode(file["Data"]))
            except (ValueError, TypeError):
                raise UnstuckError(f"Its copy of {file['Filename']} is damaged.") from None


def _log_matches(folder: Path, pattern: re.Pattern[str]) -> Iterator[tuple[int, re.Match[str]]]:
    try:
        with (folder / _LOG).open(encoding="utf-8", errors="replace") as log:
            yield from ((number, found) for number, line in enumerate(log, 1) if (found := pattern.search(line)))
    except OSError:
        return  # the log's own reader says why


def _release(found: re.Match[str], quote: Quote) -> Release:
    return Release((int(found[2]), int(found[3])), "okd" in found[1], quote)
