# SPDX-License-Identifier: GPL-3.0-or-later
"""The time between two lines of one log."""

from __future__ import annotations

from datetime import datetime, timedelta

_YEAR = timedelta(days=366)
_FURTHEST_BACK = timedelta(days=30)  # a date that lies further back is in the next year


def seconds_from(first: str | None, last: str | None) -> float | None:
    """Below zero where `last` is the earlier one. Zones and years are left out: many logs have neither."""
    if not (first and last):
        return None
    start, end = (datetime.fromisoformat("2000" + time[1 if time[0] == "-" else 4 :][:15]) for time in (first, last))
    return ((end - start + _FURTHEST_BACK) % _YEAR - _FURTHEST_BACK).total_seconds()
