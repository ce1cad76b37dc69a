# SPDX-License-Identifier: GPL-3.0-or-later
"""Reads what only the check before an upgrade needs."""

from __future__ import annotations

from .client import Json


def operate(options: Json, check_mode: bool) -> Json:
    raise NotImplementedError
