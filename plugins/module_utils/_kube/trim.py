# SPDX-License-Identifier: GPL-3.0-or-later
"""Cuts objects down to the fields that rules read, which leaves out secrets and nine tenths of a pod.

A field of the wrong type is dropped too, so that rules can trust the shape of a dump that somebody edited.
"""

from __future__ import annotations

import re
from datetime import datetime, timezone
from typing import Any

from .kinds import extensions, kubernetes, openshift
from .kinds.parts import TEXTS, TIME

Json = dict[str, Any]

SHAPES = {**kubernetes.SHAPES, **extensions.SHAPES, **openshift.SHAPES}
_ANNOTATIONS = (*kubernetes.ANNOTATIONS, *openshift.ANNOTATIONS)
_READY = ("Ready", "True")
_ISO_TIME = re.compile(r"(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,]\d+)? ?(?:Z|UTC|([+-]\d\d):?(\d\d)?)?")
_METADATA = {
    **dict.fromkeys(("name", "namespace", "uid"), str),
    **dict.fromkeys(("creationTimestamp", "deletionTimestamp"), TIME),
    "generation": int,
    "labels": TEXTS,
    "annotations": TEXTS,
    "ownerReferences": [{"kind": str, "name": str, "uid": str, "controller": bool}],
}


def trimmed(kind: str, item: Json) -> Json:
    """`metadata`, `metadata.name`, `spec` and `status` are always there."""
    metadata = {"name": "", **(_cut(item.get("metadata"), _METADATA) or {})}
    if kept := {key: text for key, text in metadata.pop("annotations", {}).items() if key.startswith(_ANNOTATIONS)}:
        metadata["annotations"] = kept
    shape = SHAPES[kind]
    if kind == "Pod":
        shape = kubernetes.TROUBLED_POD
        if ready := _ready_condition(item):
            shape, item = kubernetes.SOUND_POD, {**item, "status": {**item["status"], "conditions": [ready]}}
    return {"spec": {}, "status": {}, **_cut(item, shape), "metadata": metadata}


def read_fields(kind: str) -> Json:
    """The shape of all that is looked at in an object of this kind."""
    shape = kubernetes.TROUBLED_POD if kind == "Pod" else SHAPES[kind]
    return {**shape, "apiVersion": str, "kind": str, "metadata": _METADATA}


def is_wanted(kind: str, item: Json) -> bool:
    return kind != "Event" or (item.get("type") == "Warning" and item.get("reason") in kubernetes.EVENT_REASONS)


def _ready_condition(pod: Json) -> Json | None:
    """Of a pod that is Ready and has never restarted."""
    try:
        if any(container.get("restartCount") for container in pod["status"].get("containerStatuses", ())):
            return None
        return next((one for one in pod["status"]["conditions"] if (one["type"], one["status"]) == _READY), None)
    except (AttributeError, KeyError, TypeError):
        return None


def _cut(value: Any, shape: Any) -> Any:
    if isinstance(shape, dict):
        if not isinstance(value, dict):
            return None
        if "*" in shape:
            return {str(key): item for key, item in value.items() if isinstance(item, shape["*"])}
        return {
            key: kept for key, part in shape.items() if key in value and (kept := _cut(value[key], part)) is not None
        }
    if isinstance(shape, list):
        if not isinstance(value, list):
            return None
        return [kept for item in value if (kept := _cut(item, shape[0])) is not None]
    if shape is TIME:
        return _as_served(value) if isinstance(value, str) else None
    return value if isinstance(value, shape) else None


def _as_served(time: str) -> str:
    """Rules compare times as text, but yq, PyYAML and PowerShell each write them back in their own way."""
    if (time[10:11], time[19:]) == ("T", "Z") or not (parts := _ISO_TIME.fullmatch(time)):
        return time
    try:
        moment = datetime.fromisoformat(f"{parts[1]}T{parts[2]}{parts[3] or '+00'}:{parts[4] or '00'}")
        return f"{moment.astimezone(timezone.utc).replace(tzinfo=None).isoformat()}Z"
    except (ValueError, OverflowError):
        return time
