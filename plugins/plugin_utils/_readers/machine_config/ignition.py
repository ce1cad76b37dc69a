# SPDX-License-Identifier: GPL-3.0-or-later
"""What a MachineConfig wants on disk, as the daemon checks it (machine-config-operator: on_disk_validation.go)."""

from __future__ import annotations

import base64
import gzip
import io
import posixpath
import re
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import unquote_to_bytes

MAX_BYTES = 16 << 20
UNITS = "/etc/systemd/system"
_DEFAULT_MODE = 0o644
# The daemon renews these outside any MachineConfig, so the copy in the configuration may be out of date.
_RENEWED = (
    "/etc/kubernetes/kubelet-ca.crt",
    "/etc/kubernetes/static-pod-resources/configmaps/cloud-config/ca-bundle.pem",
    "/etc/mco/internal-registry-pull-secret.json",
)
# The probe cuts paths out of the JSON as text, and knows no escape but that of the backslash.
_LISTABLE = re.compile(r'(?:/(?!\.\.?(?:/|$))[^/"<>&\x00-\x1f\x7f-\U0010ffff]+)+')


@dataclass(frozen=True)
class Wanted:
    path: str
    content: bytes = field(default=b"", repr=False)
    mode: int = _DEFAULT_MODE
    owner: str = "0:0"  # as chown takes it; the daemon does not check it
    may_be_absent: bool = False
    is_mask: bool = False
    doubt: str | None = None  # why it cannot be compared


def wanted_files(ignition: Mapping[str, Any]) -> dict[str, Wanted]:
    """By path. Raises ValueError for a version of Ignition that is not known."""
    files = (ignition.get("storage") or {}).get("files") or ()
    units = (ignition.get("systemd") or {}).get("units") or ()
    version = str((ignition.get("ignition") or {}).get("version"))
    if (files or units) and not version.startswith(("2.", "3.")):
        raise ValueError(f"its Ignition version is {version}")
    # Version 2 may list a path twice, and the last entry counts.
    wanted = {entry["path"]: _file(entry) for entry in files if entry["path"] not in _RENEWED}
    for one in (one for unit in units for one in _unit(unit, version.startswith("3."))):
        other = wanted.get(one.path, one)
        agree = (other.content, other.mode, other.is_mask, other.doubt) == (one.content, one.mode, one.is_mask, None)
        wanted[one.path] = one if agree else Wanted(one.path, doubt="the configuration gives it twice, in two ways")
    return {
        path: one if _LISTABLE.fullmatch(path) else Wanted(path, doubt="its name has unusual characters")
        for path, one in wanted.items()
    }


def _file(entry: Mapping[str, Any]) -> Wanted:
    path, mode = entry["path"], entry.get("mode")
    if entry.get("append"):
        return Wanted(path, doubt="the configuration appends to it")
    if mode is not None and mode > 0o777:
        return Wanted(path, doubt=f"the daemon cannot set its mode {mode:04o}")
    try:
        content = _content(entry.get("contents") or {})
    except ValueError as error:
        return Wanted(path, doubt=str(error))
    owner = ":".join(_account(entry.get(part) or {}) for part in ("user", "group"))
    return Wanted(path, content, _DEFAULT_MODE if mode is None else mode, owner)


def _account(account: Mapping[str, Any]) -> str:
    return str(account.get("name") or 0) if account.get("id") is None else str(account["id"])


def _content(contents: Mapping[str, Any]) -> bytes:
    source, compression = contents.get("source"), contents.get("compression")
    if source is None:
        return b""
    header, comma, data = source.partition(",")
    if not (header.startswith("data:") and comma):
        raise ValueError("its content comes from a remote source, and is not in the configuration")
    if compression not in (None, "", "gzip"):
        raise ValueError("its content is compressed, but not with gzip")
    try:
        is_base64 = header.endswith(";base64")
        content = base64.b64decode(re.sub(r"[\r\n]", "", data), validate=True) if is_base64 else unquote_to_bytes(data)
        if compression:
            content = gzip.GzipFile(fileobj=io.BytesIO(content)).read(MAX_BYTES + 1)
    except (ValueError, OSError, EOFError, zlib.error) as error:
        raise ValueError("its content in the configuration cannot be decoded") from error
    if len(content) > MAX_BYTES:
        raise ValueError(f"its content is larger than {MAX_BYTES >> 20} MiB")
    return content


def _unit(unit: Mapping[str, Any], is_version_3: bool) -> Iterator[Wanted]:
    path = posixpath.join(UNITS, unit["name"])
    for drop_in in unit.get("dropins") or ():
        content = (drop_in.get("contents") or "").encode()
        doubt = "it is a hidden file" if drop_in["name"].startswith(".") else None
        yield Wanted(f"{path}.d/{drop_in['name']}", content, may_be_absent=is_version_3 and not content, doubt=doubt)
    if unit.get("contents"):
        yield Wanted(path, unit["contents"].encode(), is_mask=bool(unit.get("mask")))
