# SPDX-License-Identifier: GPL-3.0-or-later
"""Where the API serves a kind."""

from __future__ import annotations

from typing import NamedTuple
from urllib.parse import quote


class Resource(NamedTuple):
    api_version: str
    plural: str
    namespaced: bool

    def path(self, namespace: str | None = None, name: str | None = None) -> str:
        """Without a namespace, the path that lists across all of them."""
        scope = f"/namespaces/{quote(namespace, safe='')}" if namespace and self.namespaced else ""
        return f"{api_root(self.api_version)}{scope}/{self.plural}" + (f"/{quote(name, safe=':')}" if name else "")


def api_root(api_version: str) -> str:
    return f"/{'apis' if '/' in api_version else 'api'}/{quote(api_version)}"
