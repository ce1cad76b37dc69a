# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds objects in `-o yaml` and `-o json` output, also between the prompts of a pasted terminal."""

from __future__ import annotations

import codecs
import re
from collections import deque
from collections.abc import Iterable, Iterator

from ....module_utils._errors import UnstuckError
from ....module_utils._kube.trim import SHAPES, is_wanted, trimmed
from ..._model.evidence import Evidence
from ..text.decode import as_utf8, with_line_feeds
from ..text.mend import mend
from . import dump_json, dump_yaml
from .dump_items import DAMAGED, Item, kind_of
from .facts import Cluster, Json
from .window import Window

# Each file of a bundle holds one kind, and the rules need them together.
_BUNDLE = re.compile(r"(.*?)(?:^|[/!])(?:namespaces/[^/]+/|cluster-scoped-resources/|resources/[^/]+\.json$)")
_START = re.compile(rf"^(?:(?P<json>{dump_json.START})|{dump_yaml.START})", re.MULTILINE)
_MARKS_OF_A_SERVER = {"uid", "creationTimestamp"}


def read_dump(source: str, text: str, evidence: Evidence) -> bool:
    """Returns whether it holds any object that rules read."""
    dump = Dump(source, evidence)
    deque(dump.reading([text.encode("utf-8", "replace")]), maxlen=0)
    return bool(dump.objects)


class Dump:
    def __init__(self, source: str, evidence: Evidence) -> None:
        self._source, self._evidence = source, evidence
        self.objects: dict[str, list[Json]] = {}
        self._broken: list[int] = []
        self._unnamed: list[int] = []

    def reading(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """Hands on each chunk that it has read, so that one pass over a stream serves the scan of its text too."""
        passed: deque[bytes] = deque()
        damage: list[UnstuckError] = []

        def noted() -> Iterator[bytes]:
            try:
                for chunk in chunks:
                    passed.append(chunk)
                    yield chunk
            except UnstuckError as error:
                damage.append(error)

        try:
            for item in _items(Window(_mended(noted()))):
                self._keep(item)
                while passed:
                    yield passed.popleft()
        finally:
            self._finish()
        yield from passed
        if damage:
            raise damage[0]

    def _keep(self, item: Item) -> None:
        line, value, list_kind = item
        if value is DAMAGED:
            self._broken.append(line)
        elif isinstance(value, dict) and isinstance(value.get("items"), list):  # as `jq --slurp` makes of lists
            for inner in value["items"]:
                self._keep_object(line, inner, value.get("kind"))
        else:
            self._keep_object(line, value, list_kind)

    def _keep_object(self, line: int, value: object, list_kind: object) -> None:
        if not isinstance(value, dict):
            return
        if kind := kind_of(value, list_kind):
            if kept := _trimmed(kind, value):
                self.objects.setdefault(kind, []).append(kept | {"origin": (self._source, line)})
        elif isinstance(value.get("metadata"), dict) and "uid" in value["metadata"]:
            self._unnamed.append(line)

    def _finish(self) -> None:
        if self._broken:
            more = f", as are {len(self._broken) - 1} more" if len(self._broken) > 1 else ""
            reason = f"The object at line {min(self._broken)} is cut short or damaged{more}; it was read as text."
            self._evidence.skip(self._source, reason)
        if self._unnamed:
            more = f", nor do {len(self._unnamed) - 1} more" if len(self._unnamed) > 1 else ""
            reason = f"The object at line {self._unnamed[0]} does not name its kind{more}; it was read as text."
            self._evidence.skip(self._source, f"{reason} Save the whole list, not only its items.")
        if self.objects:
            bundle = _BUNDLE.match(self._source)
            _add(bundle[1] or "." if bundle else self._source, self.objects, self._evidence)


def _mended(chunks: Iterable[bytes]) -> Iterator[str]:
    """In whole lines, unless a line is longer than a chunk, as that of `kubectl get --raw` is."""
    decoder = codecs.getincrementaldecoder("utf-8")("replace")
    rest = b""
    for chunk in with_line_feeds(as_utf8(chunks)):
        text = rest + chunk
        end = text.rfind(b"\n") + 1 or text.rfind(b",") + 1 or len(text)
        yield decoder.decode(mend(text[:end]))
        rest = text[end:]
    yield decoder.decode(mend(rest), final=True)


def _items(window: Window) -> Iterator[Item]:
    while True:
        if not (start := window.skip_to(_START)):
            yield Item(window.line, None)  # the text so far can be handed on
            if not window.more():
                return
        elif start["json"]:
            yield from dump_json.read_json(window)
        else:
            yield from dump_yaml.read_yaml(window, start["margin"] or "")


def _trimmed(kind: str, item: Json) -> Json | None:
    if kind not in SHAPES or not is_wanted(kind, item):
        return None
    if kind in ("Service", "Event") and item.get("apiVersion", "v1") != "v1":
        return None
    kept = trimmed(kind, item)
    name = kept["metadata"]["name"]
    # Without any mark of a server, it is a manifest pasted beside the dump.
    is_served = kept["status"] or _MARKS_OF_A_SERVER & kept["metadata"].keys()
    return kept if name and is_served and (kind != "ConfigMap" or name == "bootstrap") else None


def _add(name: str, objects: dict[str, list[Json]], evidence: Evidence) -> None:
    for cluster in evidence.of(Cluster):
        if cluster.source == name and isinstance(cluster.objects, dict):
            for kind, items in objects.items():
                cluster.objects.setdefault(kind, []).extend(items)
            return
    evidence.add(Cluster(name, False, objects))
