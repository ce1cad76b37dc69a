# SPDX-License-Identifier: GPL-3.0-or-later
"""Claims Kubernetes objects in YAML and JSON: dumps, which a server wrote, and manifests, which people wrote."""

from __future__ import annotations

import re

from ....module_utils._kube.trim import SHAPES
from ..contract import FileReader, Reading, Source
from ..sorting.files import is_settings
from ..text.scan import scan_text

_STARTS_OBJECT = re.compile(r'^(?:[ \t]{0,4}|\{ ?)"?(?:apiVersion|kind)"?: ?["\'A-Za-z]', re.MULTILINE)
_KIND = re.compile(rf'\bkind"?: ?"?(?:{"|".join(SHAPES)})(?:List)?\b')
_SERVED = re.compile(r'\b(?:uid|resourceVersion)"?: ?["\']?\w|\bcreationTimestamp"?: ?["\']?\d')
# A must-gather repeats each pod of core/pods.yaml in a file of its own. No rule needs the large lists of the others.
_NOT_NEEDED = re.compile(r"/namespaces/[^/]+/(?:pods/|.*/(?:configmaps|secrets|replicasets)[./])")
_IN_BUNDLE = re.compile(r"(?:^|/)(?:cluster-scoped-resources|namespaces/[^/]+/core|rendered-assets|sos_commands)/")
_TOOL_SETTINGS = re.compile(r"^kind: *[\"']?(?:AgentConfig|Config|Kustomization|Component)\b", re.MULTILINE)


def _is_dump(source: Source) -> bool:
    head = source.head
    if "apiVersion" not in head or '"audit.k8s.io/' in head[:200]:
        return False
    if _NOT_NEEDED.search("/" + source.name.replace("!", "/")):
        return False
    return bool(_STARTS_OBJECT.search(head) and _KIND.search(head) and _SERVED.search(head))


def _read_dump(source: Source, reading: Reading) -> None:
    from .dump import read_dump

    text = source.text()
    read_dump(source.name, text, reading.evidence)
    scan_text(source.name, text, reading)


def _is_manifest(source: Source) -> bool:
    if not source.path or source.path.suffix.lower() not in (".yaml", ".yml", ".json"):
        return False
    head = source.head
    return bool(
        all(word in head for word in ("apiVersion", "kind", "metadata"))
        and _STARTS_OBJECT.search(head)
        and not (_SERVED.search(head) or _TOOL_SETTINGS.search(head) or _IN_BUNDLE.search(source.name))
    )


def _read_manifest(source: Source, reading: Reading) -> None:
    from .facts import Manifest

    if source.path:
        reading.evidence.add(Manifest(source.name, source.path))
    if source.path in reading.named or not is_settings(source.name, source.head):
        scan_text(source.name, source.text(), reading)


READERS = [FileReader("cluster dump", _is_dump, _read_dump), FileReader("manifest", _is_manifest, _read_manifest)]
