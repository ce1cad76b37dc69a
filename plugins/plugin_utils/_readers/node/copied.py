# SPDX-License-Identifier: GPL-3.0-or-later
"""A copy of a node's /etc/kubernetes, alone or inside a copy of more of the node."""

from __future__ import annotations

import os
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ....module_utils._errors import UnstuckError
from ..._model.settings import shown
from .. import limits
from .layout import SIGNS

KUBERNETES = "/etc/kubernetes"
_SIGNS_OF_OKD = ("static-pod-resources", "kubelet-ca.crt", "bootstrap-secrets")
_NODE_USER = re.compile(rb"system:node:([a-z0-9][a-z0-9.-]*)")
_MAX_LINKS = 40
_MAX_BYTES = 16 * limits.MIB


@dataclass(frozen=True)
class Copy:
    """Its methods take paths as the node knows them, such as /etc/kubernetes/pki/ca.crt."""

    folder: Path  # stands for /etc/kubernetes
    root: Path | None  # stands for /, where the folder lies at etc/kubernetes

    @property
    def node(self) -> str:
        """The subject of its findings: the node's name where a file gives it, or else the folder."""
        try:
            user = _NODE_USER.search(self.read(f"{KUBERNETES}/kubelet.conf") or b"")
            name = user[1] if user else (self.read("/etc/hostname") or b"").strip()
        except UnstuckError:
            name = b""
        return name.decode() if re.fullmatch(rb"[\w.-]{1,253}", name) else shown(self.root or self.folder)

    def source(self, path: str) -> str:
        """The name by which evidence cites that file."""
        return shown(self._place(PurePosixPath(path)) or Path(path))

    def find(self, path: str) -> Path | None:
        """Links are followed as the node would, so that an absolute one never leads to this machine's own files."""
        reached, ahead, links = PurePosixPath("/"), list(PurePosixPath(path).parts), 0
        while ahead:
            part = ahead.pop(0)
            step = reached.parent if part == ".." else PurePosixPath("/") if part.startswith("/") else reached / part
            place = self._place(step)
            if place and place not in (self.folder, self.root) and os.path.islink(place):
                if (links := links + 1) > _MAX_LINKS:
                    return None
                ahead[:0] = PurePosixPath(os.readlink(place)).parts
            else:
                reached = step
        place = self._place(reached)
        return place if place and os.path.exists(place) else None

    def read(self, path: str) -> bytes | None:
        """None for a file that the copy does not hold."""
        file = self.find(path)
        if not file or not file.is_file():
            return None
        try:
            if file.stat().st_size > _MAX_BYTES:
                raise UnstuckError(f"{shown(file)} is past the limit of {limits.size(_MAX_BYTES)}.")
            return file.read_bytes()
        except OSError as error:
            raise UnstuckError(f"{shown(file)} cannot be read: {error.strerror}.") from error

    def names(self, path: str) -> list[str]:
        """The entries of a folder, sorted."""
        folder = self.find(path)
        try:
            return sorted(os.listdir(folder)) if folder and folder.is_dir() else []
        except OSError as error:
            raise UnstuckError(f"{self.source(path)} cannot be read: {error.strerror}.") from error

    def _place(self, path: PurePosixPath) -> Path | None:
        if path.is_relative_to(KUBERNETES):
            return self.folder / path.relative_to(KUBERNETES)
        return self.root / path.relative_to("/") if self.root else None


def copy_at(folder: Path, named: list[Path] | None = None) -> Copy | None:
    """For a FolderReader: the copy, if `folder` is a kubeadm or Kubespray node's /etc/kubernetes under any name.

    With `named`, which is `Reading.named`, nothing is read beside the paths that the user gave.
    """
    signs = sum(os.path.lexists(folder / name) for name in SIGNS)
    if signs < (1 if folder.name == "kubernetes" else 2):
        return None
    if any(os.path.lexists(folder / name) for name in _SIGNS_OF_OKD):
        return None
    root = folder.parent.parent if folder.parts[-2:] == ("etc", "kubernetes") else None
    if root and named and not any(root.is_relative_to(path) or path.is_relative_to(root / "var") for path in named):
        root = None
    return Copy(folder, root)
