# SPDX-License-Identifier: GPL-3.0-or-later
"""The kinds that extend the API server, and the namespaces that a dead extension holds."""

from __future__ import annotations

from ..resource import Resource
from .parts import CONDITIONS, Shape

LISTED = {"Namespace": Resource("v1", "namespaces", False)}
SHAPES: dict[str, Shape] = {"Namespace": {"status": {"phase": str, "conditions": CONDITIONS}}}
