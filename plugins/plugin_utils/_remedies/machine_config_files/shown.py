# SPDX-License-Identifier: GPL-3.0-or-later
"""What a diff may show of a managed file. Any of them can hold a secret in a form that no mask knows."""

from __future__ import annotations

import re

from ..._model.outcome import Diff
from .._files.exact import Exact

_PRIVATE_NAME = re.compile(r"(?i)kubelet/config\.json|secret|auth|key|pass|token|cred|kubeconfig|\.pem$|nmconnection")
_MOST_BYTES = 256 << 10


def diff_of(path: str, before: Exact | None, after: Exact | None) -> Diff:
    is_public = not _PRIVATE_NAME.search(path) and all(_is_public_text(side) for side in (before, after) if side)
    is_same = bool(before and after and before.content == after.content)

    def text(side: Exact | None, which: str) -> str:
        if not side:
            return ""
        hidden = f"[{'the same' if is_same else which} {len(side.content):,} bytes, not shown]\n"
        return f"[mode {side.mode:04o}]\n{side.content.decode('utf-8', 'replace') if is_public else hidden}"

    return Diff(path, text(before, "the old"), text(after, "the new"))


def _is_public_text(file: Exact) -> bool:
    is_text = not re.search(r"[\x00-\x08\x0e-\x1f\ufffd]", file.content.decode("utf-8", "replace"))
    return bool(file.mode & 0o004) and len(file.content) <= _MOST_BYTES and is_text
