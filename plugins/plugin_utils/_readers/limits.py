# SPDX-License-Identifier: GPL-3.0-or-later
"""How much the readers take from one input. Each limit lies well above a large must-gather."""

from __future__ import annotations

from ...module_utils._errors import UnstuckError

MIB = 1 << 20
GIB = 1 << 30

LINE_BYTES = 4 * MIB
INI_LINE_BYTES = MIB // 8  # Ansible's parser takes quadratic time for a word
DOCUMENT_BYTES = 256 * MIB  # a file that a reader parses whole
PASTE_BYTES = 16 * MIB  # of a terminal's session or a CI job, in which whole files are looked for
REVERSED_BYTES = 16 * MIB  # of a journal with the newest line first, which is turned round in memory
OUTPUTS_IN_A_PASTE = 5000
FILES_IN_A_PASTE = 50
NESTING = 6  # archives and compressions inside each other; .tar.gz is two
MEMBERS = 500_000
UNPACKED_BYTES = 200 * GIB
EXPANSION = 500  # unpacked bytes for each stored byte; logs reach about 50
EXPANSION_GRACE_BYTES = 256 * MIB  # below this, any expansion is harmless
INNER_ZIP_BYTES = 64 * MIB  # a zip's index is at its end, so one inside a stream is held in memory
PIPE_BYTES = 4 * GIB  # it is copied to the disk
DECOMPRESSOR_BYTES = 100 * MIB  # `xz -9` needs 65 MiB


class PastLimit(UnstuckError):
    """Ends the reading of the whole archive, not only of one member."""


def size(count: float) -> str:
    return f"{count / GIB:.3g} GiB" if count >= 1000 * MIB else f"{count / MIB:.3g} MiB"
