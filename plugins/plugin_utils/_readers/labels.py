# SPDX-License-Identifier: GPL-3.0-or-later
"""A file's name as evidence cites it."""

from __future__ import annotations

import re

_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


def label(name: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", name)
