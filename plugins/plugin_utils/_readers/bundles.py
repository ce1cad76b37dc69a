# SPDX-License-Identifier: GPL-3.0-or-later
"""What the names in a folder tree or an archive say: which kind of bundle it is, and what is missing from it."""

from __future__ import annotations

import re
from collections import Counter

from .._model.evidence import Evidence, Examined

MAX_NAMED = 20  # files of a tree that other readers took, and files that were passed over
_KINDS = (
    ("gather bundle", re.compile(r"(?:^|/)bootstrap/(?:journals|services|containers)/")),
    ("must-gather", re.compile(r"(?:^|/)(?:cluster-scoped-resources|host_service_logs)/")),
    ("sosreport", re.compile(r"(?:^|/)sos_(?:commands|logs|reports)/")),
    ("agent bundle", re.compile(r"(?:^|/)(?:agent-gather|etc/assisted/)")),
)
# oc, pkg/cli/admin/inspect. A folder named `namespaces` alone may be anybody's.
_INSPECTED = re.compile(r"(?<![^/!])(?:cluster-scoped-resources/|namespaces/[^/]+/pods/[^/]+/([^/]+)/\1/logs/)")
_CONTROL_PLANE = re.compile(r"(?:.*[/!])?control-plane/[0-9a-fA-F.:\[\]]{3,}(?=/|$)")


def bundle_kind(name: str) -> str | None:
    inner = name.replace("!", "/")
    return next((kind for kind, pattern in _KINDS if pattern.search(inner)), None)


class Tree:
    """One path that the user named, with all that is in it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.container: str | None = None  # "folder" or "archive"; None for a single file
        self._bundle: str | None = None
        self._inspected: tuple[str, ...] = ()  # how the names start, in the latest must-gather
        self._others: list[Examined] = []
        self._kinds: Counter[str] = Counter()
        self._binaries: list[str] = []
        self._control_planes: dict[str, bool] = {}

    @property
    def is_bundle(self) -> bool:
        return self._bundle is not None

    def is_from_the_api(self, name: str) -> bool:
        """Most of a must-gather: objects and the logs of pods, just as the API server gave them."""
        return name.startswith(self._inspected)

    def glimpse(self, name: str) -> None:
        """A name can tell the kind of bundle before anything in it is read."""
        if not self._bundle:
            self._bundle = bundle_kind(name)

    def saw(self, name: str, *, is_file: bool) -> None:
        self.glimpse(name)
        if self.container and not self.is_from_the_api(name) and (sign := _INSPECTED.search(name)):
            top = name[: sign.start()]
            self._inspected = (f"{top}namespaces/", f"{top}cluster-scoped-resources/")
        if "control-plane/" in name and (host := _CONTROL_PLANE.match(name)):
            self._control_planes[host[0]] = self._control_planes.get(host[0], False) or is_file

    def read(self, name: str, kind: str) -> None:
        self._kinds[kind] += 1
        if kind != "log" and self._kinds[kind] <= MAX_NAMED:
            self._others.append(Examined(name, kind))

    def passed_over_binary(self, name: str) -> None:
        self._binaries.append(name)

    def summarize(self, evidence: Evidence) -> None:
        files = self._kinds.total()
        if self.container:
            kind = f"{self._bundle or self.container} of {files:,} file{'' if files == 1 else 's'}"
            evidence.add(Examined(self.name, kind), *(() if self._bundle else self._others))
        else:
            evidence.add(*(Examined(self.name, kind) for kind in self._kinds))
        for folder in (folder for folder, has_files in self._control_planes.items() if not has_files):
            reason = "It is empty: the bootstrap machine could not reach this host by SSH, so its logs are missing."
            evidence.skip(folder, f"{reason} Look at the host's console.")
        if self._binaries:
            evidence.skip(self.name, self._about_binaries())

    def _about_binaries(self) -> str:
        is_journal = any(name.endswith((".journal", ".journal~")) for name in self._binaries)
        hint = " Turn a journal into text with `journalctl --file FILE`." if is_journal else ""
        if not self.container:
            return f"It is binary, and of no kind that can be read.{hint}"
        return f"Binary files were not read: {len(self._binaries):,}, such as {self._binaries[0]}.{hint}"
