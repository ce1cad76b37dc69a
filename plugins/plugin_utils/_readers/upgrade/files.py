# SPDX-License-Identifier: GPL-3.0-or-later
"""Searches files for removed APIs, Helm's records, counts of requests, and gates.

Other readers claim these files too, so this is a pass of its own, which only a target version starts.
"""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from ....module_utils._errors import UnstuckError
from ....module_utils._kube import api_requests, helm_records
from ....module_utils._kube.documents import objects_in
from ..._model.evidence import Evidence, Unread
from ..contract import Reading
from ..forms.pasted import as_clean_text, is_pasted
from ..paths import revisit_paths
from ..streams import Input
from ..text.mend import mend
from .facts import AdminMap, Definition, ManifestsRead
from .removed_apis import removal_of, removals
from .summaries import add_release, add_requests

Json = dict[str, Any]

_ADMIN_MAPS = ("admin-gates", "admin-acks")
_OBJECT = re.compile(r"""^[ \t{\[-]{0,12}["']?(?:apiVersion|kind)["']? ?:""", re.MULTILINE)
_METRICS = re.compile(rf"^(?:# HELP (?:aggregator|apiserver|apiextensions)_|[ \t]*{api_requests.GAUGE})", re.MULTILINE)
_SERVED = re.compile(r'\b(?:uid|resourceVersion)"?: ?["\']?\w')
_SUFFIXES = (".yaml", ".yml", ".json")


def read_files(paths: Iterable[str], reading: Reading) -> None:
    search = _Search(reading.evidence)
    revisit_paths(paths, reading, search.read)
    for record in helm_records.current(search.records):
        add_release(record["source"], record["line"], record, reading.evidence)


class _Search:
    def __init__(self, evidence: Evidence) -> None:
        self.records: list[Json] = []
        self._evidence = evidence
        words = "|".join((*{re.escape(removal.api_version) for removal in removals()}, *_ADMIN_MAPS))
        self._wanted = re.compile(rf"""{words}|APIRequestCount|owner["']?: ?["']?helm""")

    def read(self, source: Input) -> None:
        try:
            source = as_clean_text(source) if is_pasted(source, is_claimed=False) else source
            if _METRICS.search(source.head):
                for summary in api_requests.in_metrics(source.text()):
                    add_requests(source.name, None, summary, self._evidence)
            elif _OBJECT.search(source.head) and '"audit.k8s.io/' not in source.head[:200]:
                self._read_objects(source.name, source.text())
        except UnstuckError as error:
            self._evidence.skip(source.name, f"It was not searched for removed APIs. {error}")

    def _read_objects(self, source: str, text: str) -> None:
        is_dump, is_yaml = bool(_SERVED.search(text)), source.lower().endswith(_SUFFIXES)
        if not is_yaml:  # what was pasted
            text = mend(text.encode("utf-8", "replace")).decode("utf-8", "replace")
        broken = []
        for line, item in objects_in(text, self._wanted):
            try:
                if item is None:
                    broken.append(line)
                else:
                    self._add(source, line, item)
            except (KeyError, TypeError, AttributeError, ValueError):
                broken.append(line)
        if broken:
            hint = " Render a template first, as with `helm template`." if "{{" in text or "{%" in text else ""
            reason = f"The document at line {broken[0]} cannot be parsed, so it was not checked for the upgrade.{hint}"
            self._evidence.skip(source, reason)
            if is_yaml and not is_dump:
                self._evidence.add(Unread(source))
        elif not is_dump and all(word in text for word in ("apiVersion", "kind", "metadata")):
            self._evidence.add(ManifestsRead(source))

    def _add(self, source: str, line: int, item: Json) -> None:
        api_version, kind = str(item.get("apiVersion")), str(item.get("kind"))
        metadata = item["metadata"] if isinstance(item.get("metadata"), dict) else {}
        name = str(metadata.get("name", ""))
        if removal_of(api_version, kind):
            is_served = bool(metadata.get("uid") or metadata.get("resourceVersion"))
            self._evidence.add(Definition(source, line, api_version, kind, name, is_served))
        elif kind == "APIRequestCount":
            add_requests(source, line, api_requests.in_request_count(item), self._evidence)
        elif kind == "ConfigMap" and name in _ADMIN_MAPS:
            data = {key: str(value) for key, value in (item.get("data") or {}).items()}
            self._evidence.add(AdminMap(source, line, name, data))
        elif kind in ("Secret", "ConfigMap") and (metadata.get("labels") or {}).get("owner") == "helm":
            self.records.append(helm_records.summary(kind, item) | {"source": source, "line": line})
