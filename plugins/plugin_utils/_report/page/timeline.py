# SPDX-License-Identifier: GPL-3.0-or-later
"""The quoted lines of every finding, in the order of their times."""

from __future__ import annotations

from collections.abc import Iterable
from datetime import datetime, timezone
from xml.etree.ElementTree import Element

from ..document import Entry
from ..outline import place
from ..printable import clipped
from .elements import section, tag

OPEN_EVENTS = 8  # at each end
_LEAP_YEAR = "2000"


def moments(times: Iterable[str | None]) -> dict[str, datetime]:
    """Comparable times, in UTC where the zone is known. A time without a year borrows the latest year that is seen."""
    given = {time for time in times if time}
    year = max((time[:4] for time in given if time[0] != "-"), default=_LEAP_YEAR)
    found = {}
    for time in given:
        try:
            moment = datetime.fromisoformat(time.replace("--", f"{year}-").replace("Z", "+00:00"))
            found[time] = moment.astimezone(timezone.utc).replace(tzinfo=None) if moment.tzinfo else moment
        except (ValueError, OverflowError):
            continue
    return found


def timeline(content: Entry) -> Element | None:
    events = [(finding, quote) for finding in content["findings"] for quote in finding["evidence"]]
    when = moments(quote.get("time") for _, quote in events)
    events = sorted((event for event in events if event[1].get("time") in when), key=lambda e: when[e[1]["time"]])
    rows = [
        tag(
            f"li.{finding['severity']}",
            tag("time", f"{when[quote['time']]:{'%m-%d' if quote['time'][0] == '-' else '%Y-%m-%d'} %H:%M:%S}"),
            tag(
                "div",
                tag("a", finding["id"], href=f"#{finding['id']}"),
                tag("span.place", place(quote)),
                tag("samp", clipped(quote["text"].strip(), 240)),
            ),
        )
        for finding, quote in events
    ]
    if len(rows) > 3 * OPEN_EVENTS:
        between = rows[OPEN_EVENTS:-OPEN_EVENTS]
        fold = tag("details.more", tag("summary", f"{len(between)} more"), tag("ol.timeline", between))
        rows[OPEN_EVENTS:-OPEN_EVENTS] = [tag("li.between", fold)]
    hint = tag(
        "p.hint", "In UTC where the log gives a zone, otherwise as logged. Clocks of different hosts may differ."
    )
    return section("Timeline", hint, tag("ol.timeline", rows)) if rows else None
