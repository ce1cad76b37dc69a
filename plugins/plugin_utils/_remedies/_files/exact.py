# SPDX-License-Identifier: GPL-3.0-or-later
"""Gives a node's file exact bytes and an exact mode. It follows no link, and writes no draft beside the file."""

from __future__ import annotations

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from ....module_utils._errors import Refused, UnstuckError
from ..._readers.machine_config.ignition import MAX_BYTES
from ..._readers.machine_config.packed import PACK, unpacked
from ..._runtime.records import MayHaveChanged, NothingChanged
from ..._runtime.shell import NodeShell, script_beside
from .files import decode, encode

_CHANGED_MEANWHILE = 75  # an exit status of put_file.sh
_READ = """
section user; id -u
[ -e "$path" ] || [ -L "$path" ] || exit 0
section status; stat -c '%a %h %s %F' "$path"
[ -f "$path" ] && [ ! -L "$path" ] && [ "$(stat -c %s "$path")" -le "$most" ] || exit 0
section content; pack "$path"
"""


@dataclass(frozen=True)
class Exact:
    """None in its place stands for a file that does not exist."""

    content: bytes = field(repr=False)
    mode: int


def read(shell: NodeShell, path: str) -> Exact | None:
    """Raises Refused for what could not be replaced and put back."""
    found = shell.sections(PACK + _READ, path=path, most=str(MAX_BYTES))
    if found["user"] != "0":
        raise Refused(f"Changing {path} needs root: add -b, or `become: true`.")
    if "status" not in found:
        return None
    if not found["status"]:
        raise UnstuckError(f"{path} cannot be read.")
    mode, links, size, kind = found["status"].split(" ", 3)
    if not kind.startswith("regular"):
        raise Refused(f"{path} is a {kind}, and was left as it is.")
    if links != "1":
        raise Refused(f"{path} has other hard links, which would keep the old content, so it was left as it is.")
    if int(size) > MAX_BYTES:
        raise Refused(f"{path} is larger than {MAX_BYTES >> 20} MiB, too large to back up. Move it away first.")
    if (content := unpacked(found.get("content", ""))) is None:
        raise UnstuckError(f"{path} cannot be read.")
    return Exact(content, int(mode, 8))


def swap(shell: NodeShell, path: str, before: Exact | None, after: Exact | None, owner: str = "0:0") -> str | None:
    """As `Files.swap`. A file that exists keeps its owner; a new one gets `owner`."""
    done = shell.run(
        script_beside(__file__, "put_file.sh"),
        path=path,
        before=f"{before.mode:o} 1 {hashlib.sha256(before.content).hexdigest()}" if before else "absent",
        mode=f"{after.mode:05o}" if after else "absent",
        content=encode(after.content if after else b"") or "",
        owner=owner,
    )
    if done.status == _CHANGED_MEANWHILE:
        raise Refused(f"{path} was changed by something else meanwhile, and was left as it is. Run again.")
    if not done.status:
        return None
    doubt = MayHaveChanged(f"{path} may have been changed ({done.complaint}). Look at it; the change record is kept.")
    try:
        present = read(shell, path)
    except UnstuckError as error:
        raise doubt from error
    if present == before:
        raise NothingChanged(f"{path} cannot be written ({done.complaint}), and was left as it is.")
    if present != after:
        raise doubt
    return f"Warning: {path} was changed, but the disk did not confirm it ({done.complaint})."


def recorded(side: str, file: Exact | None) -> dict[str, Any]:
    """A change record's fields for the side "before" or "after"."""
    return {side: encode(file.content) if file else None, f"{side}_mode": f"{file.mode:04o}" if file else None}


def from_record(side: str, data: Mapping[str, Any]) -> Exact | None:
    content = decode(data[side])
    return None if content is None else Exact(content, int(data[f"{side}_mode"], 8))
