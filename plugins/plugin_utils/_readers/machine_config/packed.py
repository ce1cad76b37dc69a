# SPDX-License-Identifier: GPL-3.0-or-later
"""Brings a node's file to the controller. The checksum of gzip shows whether all of it arrived."""

from __future__ import annotations

import base64
import gzip
import zlib

PACK = 'pack() { gzip -1 <"$1" | base64; }\n'


def unpacked(answer: str) -> bytes | None:
    """What `pack FILE` was given, or None if that did not arrive whole."""
    try:
        return gzip.decompress(base64.b64decode(answer)) if answer.strip() else None
    except (ValueError, OSError, EOFError, zlib.error):
        return None
