# SPDX-License-Identifier: GPL-3.0-or-later
"""What the shapes of several kinds share.

A shape is a type or a tuple of types, [the shape of each item], {field: shape}, or {"*": the shape of each value}.
"""

from __future__ import annotations

from typing import Any

Shape = dict[str, Any]

TEXTS = {"*": str}
NUMBER_OR_TEXT = (int, str)
CONDITIONS = [dict.fromkeys(("type", "status", "reason", "message", "lastTransitionTime", "lastHeartbeatTime"), str)]
SELECTOR = {"matchLabels": TEXTS, "matchExpressions": [{"key": str, "operator": str, "values": [str]}]}
