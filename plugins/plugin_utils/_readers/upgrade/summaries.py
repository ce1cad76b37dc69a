# SPDX-License-Identifier: GPL-3.0-or-later
"""Makes facts of the summaries that a live cluster and a dump both give."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..._model.evidence import Evidence
from .facts import ApiRequests, HelmRelease


def add_release(source: str, line: int | None, record: Mapping[str, Any], evidence: Evidence) -> None:
    namespace, name, stored_in = record["namespace"], record["name"], record["stored_in"]
    kinds = tuple((api_version, kind) for api_version, kind in record["kinds"])
    evidence.add(HelmRelease(source, line, namespace, name, record["revision"], stored_in, kinds))
    if record["is_damaged"]:
        reason = f"Its record, the {stored_in}, cannot be decoded in full, so it may hold removed APIs."
        evidence.skip(f"Helm release {namespace}/{name}", reason)


def add_requests(source: str, line: int | None, summary: Mapping[str, Any], evidence: Evidence) -> None:
    clients = {"clients": tuple(map(tuple, summary["clients"]))} if "clients" in summary else {}
    evidence.add(ApiRequests(source, line, **{**summary, **clients}))
