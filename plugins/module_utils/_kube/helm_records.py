# SPDX-License-Identifier: GPL-3.0-or-later
"""Helm's record of a release holds its values and its Secrets. Only the kinds of its objects come out of here."""

from __future__ import annotations

import base64
import json
import re
import zlib
from collections.abc import Iterable
from typing import Any

from .documents import objects_in

Json = dict[str, Any]

# An upgrade is compared with the deployed revision, or with the last one if none is deployed.
STATUSES = ("failed", "deployed")
SELECTOR = f"owner=helm,status in ({','.join(STATUSES)})"
MAX_BYTES = 100 << 20  # unpacked; the server takes 1 MiB packed
_PRERELEASE = re.compile(r"/v\d+(?:alpha|beta)\d+")
_API_VERSION = re.compile(rf"[a-z0-9.-]{{1,253}}{_PRERELEASE.pattern}")
_KIND = re.compile(r"[A-Z][A-Za-z0-9]{0,62}")


def summary(kind: str, item: Json) -> Json:
    """`kind` is Secret or ConfigMap. `kinds` has the alpha and beta APIs of the manifest, unless `is_damaged`."""
    metadata = item["metadata"]
    labels = metadata.get("labels") or {}
    revision = str(labels.get("version", ""))
    kinds = _kinds(kind, item)
    return {
        "stored_in": f"{kind} {metadata.get('name')}",
        "namespace": str(metadata.get("namespace", "")),
        "name": str(labels.get("name") or metadata.get("name")),
        "revision": int(revision) if revision.isdecimal() else 0,
        "status": str(labels.get("status")),
        "kinds": sorted({pair for pair in kinds if pair}),
        "is_damaged": None in kinds,
    }


def current(records: Iterable[Json]) -> list[Json]:
    """For each release, the revision that its next upgrade starts from."""
    live = [record for record in records if record["status"] in STATUSES]
    live.sort(key=lambda record: (STATUSES.index(record["status"]), record["revision"]))
    return list({(record["namespace"], record["name"]): record for record in live}.values())


def _kinds(kind: str, item: Json) -> list[tuple[str, str] | None]:
    try:
        manifest = _manifest(kind, item["data"]["release"])
    except (KeyError, TypeError, AttributeError, ValueError, RecursionError, zlib.error):
        return [None]
    kinds: list[tuple[str, str] | None] = []
    for _line, found in objects_in(manifest, _PRERELEASE):
        if found is None:
            kinds.append(None)
        elif _API_VERSION.fullmatch(str(found.get("apiVersion"))) and _KIND.fullmatch(str(found.get("kind"))):
            kinds.append((found["apiVersion"], found["kind"]))
    return kinds


def _manifest(kind: str, stored: str) -> str:
    """JSON, mostly packed with gzip, in base64. A Secret adds its own base64."""
    content = base64.b64decode(base64.b64decode(stored) if kind == "Secret" else stored)
    if content.startswith(b"\x1f\x8b\x08"):
        content = zlib.decompressobj(16 + zlib.MAX_WBITS).decompress(content, MAX_BYTES)
    return str(json.loads(content).get("manifest", ""))
