# SPDX-License-Identifier: GPL-3.0-or-later
"""Sets what the probe saw beside what the node's configuration wants."""

from __future__ import annotations

import hashlib
import json
import stat
from collections.abc import Mapping
from dataclasses import dataclass

from ....module_utils._errors import Refused
from .facts import CONFIG, FORCE_FILE, Difference, ManagedFiles
from .ignition import UNITS, Wanted, wanted_files
from .packed import unpacked

_ACTIVITIES = {
    "update": "The machine-config daemon is updating the node, and writes its files. Run again when it has ended.",
    "firstboot": "The node is applying its first MachineConfig. Run again when it has rebooted.",
    "force": f"{FORCE_FILE} exists, so the daemon will write every file again and reboot the node.",
    "no-journal": "The journal cannot be read, so it is not known whether the machine-config daemon is at work.",
}


@dataclass(frozen=True)
class Comparison:
    files: ManagedFiles
    wanted: Mapping[str, Wanted]  # holds secrets, and stays out of the evidence


def compared(host: str, sections: Mapping[str, str]) -> Comparison:
    """Raises Refused when a difference could not be trusted."""
    if sections["managed.user"] != "0":
        raise Refused("Reading the files of its MachineConfig needs root: add -b, or `become: true`.")
    if activities := sections["managed.before"].split() or sections["managed.after"].split():
        raise Refused(_ACTIVITIES[activities[0]])
    if "managed.unlisted" in sections:
        raise Refused("The files of its MachineConfig could not be listed. Run again.")
    name, wanted = _configuration(sections["managed.config"])
    rows = (line.split(" ", 2) for line in sections["managed.modes"].splitlines())
    present = {path: (int(mode, 16), int(size)) for mode, size, path in rows}
    sums = {line[66:]: line[:64] for line in sections["managed.sums"].splitlines()}
    masks = {f"{UNITS}/{unit}" for unit in sections["managed.masks"].splitlines()}
    matching, differences, unchecked = set(), [], []
    for path, one in sorted(wanted.items()):
        mode, size = present.get(path, (0, 0))
        if one.doubt or (stat.S_ISREG(mode) and path not in sums):
            unchecked.append((path, one.doubt or "it cannot be read"))
        elif difference := _difference(one, mode, size, sums.get(path), path in masks):
            differences.append(difference)
        else:
            matching.add(path)
    return Comparison(ManagedFiles(host, name, frozenset(matching), tuple(differences), tuple(unchecked)), wanted)


def _configuration(answer: str) -> tuple[str, dict[str, Wanted]]:
    if (content := unpacked(answer)) is None:
        raise Refused(f"{CONFIG} could not be fetched. That needs gzip on the node.")
    try:
        config = json.loads(content)
        name = (config.get("metadata") or {}).get("name") or "its current MachineConfig"
        return str(name), wanted_files(config["spec"].get("config") or {})
    except (json.JSONDecodeError, UnicodeError, KeyError, TypeError, AttributeError) as error:
        raise Refused(f"{CONFIG} is damaged, and is not a MachineConfig.") from error
    except ValueError as error:
        raise Refused(f"{CONFIG} cannot be read: {error}.") from error


def _difference(wanted: Wanted, mode: int, size: int, digest: str | None, is_masked: bool) -> Difference | None:
    path = wanted.path
    if wanted.is_mask:
        return None if is_masked else Difference(path, "should be a link to /dev/null, and is not", is_plain=False)
    if not mode:
        return None if wanted.may_be_absent else Difference(path, "is missing")
    if not stat.S_ISREG(mode):
        kind = "a link" if stat.S_ISLNK(mode) else "a folder" if stat.S_ISDIR(mode) else "a special file"
        return Difference(path, f"is {kind}, and should be a file", is_plain=False)
    ways = []
    if digest != hashlib.sha256(wanted.content).hexdigest():
        ways.append(f"has other content ({size:,} bytes; {len(wanted.content):,} in the configuration)")
    if stat.S_IMODE(mode) != wanted.mode:
        ways.append(f"has mode {stat.S_IMODE(mode):04o} instead of {wanted.mode:04o}")
    return Difference(path, " and ".join(ways)) if ways else None
