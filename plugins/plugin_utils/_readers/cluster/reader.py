# SPDX-License-Identifier: GPL-3.0-or-later
"""Claims Kubernetes objects in YAML and JSON: dumps, which a server wrote, and manifests, which people wrote."""

from __future__ import annotations

import re

from ....module_utils._kube.trim import SHAPES
from ..._model.evidence import Evidence
from ..contract import FileReader, Reading, Source
from ..sorting.files import is_settings
from ..streams import HEAD_BYTES
from ..text.scan import CHUNK_BYTES, Scanner, scan_text

_STARTS_OBJECT = re.compile(r'^(?:[ \t]{0,4}|\{ ?)"?(?:apiVersion|kind)"?: ?["\'A-Za-z]', re.MULTILINE)
# Items without their list. Those of the API's own lists have no `kind`, and start with `metadata`.
_STARTS_ITEMS = re.compile(
    r'^(?:(?:\[\s{0,40})?\{\s{0,40}"| {0,4}- |(?=metadata:\n))'
    r'(?:apiVersion|kind|metadata|action|addressType|aggregationRule|allowVolumeExpansion|allowedTopologies)"?:',
    re.MULTILINE,
)
_STARTS_LIST = re.compile(r'^items:\n *- |"items": ?\[\s*\{|\A(?:\[|- )', re.MULTILINE)
_LONG_FIELD = re.compile(r'(?s).{0,200}\bapiVersion.{0,150}\b(?:data|binaryData|annotations)"?:')
_KIND = re.compile(rf'\bkind"?: ?"?(?:{"|".join(SHAPES)})(?:List)?\b')
_SERVED = re.compile(r'\b(?:uid|resourceVersion)"?: ?["\']?\w|\bcreationTimestamp"?: ?["\']?\d')
# A must-gather repeats each pod of core/pods.yaml in a file of its own. No rule needs the large lists of the others.
_NOT_NEEDED = re.compile(r"/namespaces/[^/]+/(?:pods/|.*/(?:configmaps|secrets|replicasets)[./])")
_IN_BUNDLE = re.compile(r"(?:^|/)(?:cluster-scoped-resources|namespaces/[^/]+/core|rendered-assets|sos_commands)/")
_TOOL_SETTINGS = re.compile(r"^kind: *[\"']?(?:AgentConfig|Config|Kustomization|Component)\b", re.MULTILINE)


def _is_dump(source: Source) -> bool:
    if "namespaces" in source.name and _NOT_NEEDED.search("/" + source.name.replace("!", "/")):
        return False
    head = source.head
    if not ("apiVersion" in head or ("metadata" in head and "uid" in head)) or '"audit.k8s.io/' in head[:200]:
        return False
    if not (_STARTS_OBJECT.search(head) or _STARTS_ITEMS.search(head)):
        return False
    # What a long file starts with says nothing of the kinds that follow, and its first item may fill the head.
    is_long = len(source.raw_head) >= HEAD_BYTES
    if _SERVED.search(head):
        return is_long or "apiVersion" not in head or bool(_KIND.search(head))
    return is_long and bool(_STARTS_LIST.search(head) or _LONG_FIELD.match(head)) and not _is_manifest(source)


def _read_dump(source: Source, reading: Reading) -> None:
    from .dump import Dump

    dump = Dump(source.name, reading.evidence)
    chunks = dump.reading(iter(lambda: source.read(CHUNK_BYTES), b""))
    scanner = reading.scanner or Scanner(reading.evidence, reading.signatures)
    scanner.scan(source.name, chunks, is_untouched=source.is_untouched, is_dump=True)
    if source.is_untouched and source.name.endswith("/core/pods.yaml"):
        folder = source.name.removesuffix("core/pods.yaml")
        names = (pod["metadata"]["name"] for pod in dump.objects.get("Pod", ()))
        reading.copies.update(f"{folder}pods/{name}/{name}.yaml" for name in names)


def _is_manifest(source: Source) -> bool:
    if not source.path or not source.path.name.lower().endswith((".yaml", ".yml", ".json")):
        return False
    head = source.head
    return bool(
        all(word in head for word in ("apiVersion", "kind", "metadata"))
        and _STARTS_OBJECT.search(head)
        and not (_SERVED.search(head) or _TOOL_SETTINGS.search(head) or _IN_BUNDLE.search(source.name))
    )


def _read_manifest(source: Source, reading: Reading) -> None:
    from .facts import Manifest

    text = source.text()
    if source.path and not _proves_a_dump(source.name, text, reading):
        reading.evidence.add(Manifest(source.name, source.path))
    if source.path in reading.named or not is_settings(source.name, source.head):
        scan_text(source.name, text, reading)


def _proves_a_dump(name: str, text: str, reading: Reading) -> bool:
    """The server's marks come late where the first item is large."""
    if not _SERVED.search(text):
        return False
    from .dump import read_dump

    seen = Evidence()
    if is_dump := read_dump(name, text, seen):
        reading.evidence.merge(seen)
    return is_dump


READERS = [FileReader("cluster dump", _is_dump, _read_dump), FileReader("manifest", _is_manifest, _read_manifest)]
