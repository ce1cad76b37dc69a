# SPDX-License-Identifier: GPL-3.0-or-later
"""What the shapes of several kinds share.

A shape is a type or a tuple of types, [the shape of each item], {field: shape}, or {"*": the shape of each value}.
The shape TIME stands for a time, which is kept as text.
"""

from __future__ import annotations

from datetime import datetime
from typing import Any

Shape = dict[str, Any]

TEXTS = {"*": str}
NUMBER_OR_TEXT = (int, str)
TIME = datetime
CONDITIONS = [
    {
        **dict.fromkeys(("type", "status", "reason", "message"), str),
        **dict.fromkeys(("lastTransitionTime", "lastHeartbeatTime"), TIME),
    }
]
SELECTOR = {"matchLabels": TEXTS, "matchExpressions": [{"key": str, "operator": str, "values": [str]}]}
