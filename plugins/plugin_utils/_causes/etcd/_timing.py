# SPDX-License-Identifier: GPL-3.0-or-later
"""How log lines relate in time."""

from __future__ import annotations

import re

from ..._model.log_time import seconds_from
from ..._model.signatures import Hit

_UTC = re.compile(r"(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.\d{1,9})?Z")


def is_within(seconds: float, first: Hit, last: Hit) -> bool:
    """For two lines of one log. False where a line has no time."""
    apart = seconds_from(first.quote.time, last.quote.time)
    return apart is not None and 0 <= apart <= seconds


def is_not_after(one: Hit, other: Hit) -> bool:
    """For lines of two logs. Only times in UTC can be compared across machines."""
    first, second = (_UTC.search(hit.line, 0, 300) for hit in (one, other))
    return bool(first and second and first[1] <= second[1])
