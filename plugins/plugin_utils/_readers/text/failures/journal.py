# SPDX-License-Identifier: GPL-3.0-or-later
"""Units that failed, each with what its program last said."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...._model.log_time import seconds_from
from .records import Record, seconds_between
from .stop import Stop, stop_of
from .words import shows_success

RECORDS_BACK = 60
SECONDS_TO_PROVE_A_RESTART = 30

# Status 143 and signal 15 are how a program answers a request to stop.
FAILED = re.compile(
    r"(?P<unit>[\w@.:\\-]{1,200}\.(?:service|mount)): (?:(?:[Mm]ain|Control) process exited, )?"
    r"(?:Failed with result|Failed at step|code=(?:exited,? status=(?!143)[1-9]|dumped|killed, status=(?!15/)))"
)
_AFTERWORD = re.compile(
    r"Failed to start |Unit \S+ entered failed state|\S+ failed\.$|\S+: (?:Unit entered failed|Start request rep)"
)
_RESTART = re.compile(r"Scheduled restart job|hold-?off time over|RestartSec=\S+ expired")
_OTHER_NAMES = {"kubelet": ("hyperkube", "kubenswrapper"), "docker": ("dockerd",)}


def stops(records: Sequence[Record]) -> Iterator[tuple[Stop, bool]]:
    """The last failure of each unit, and whether it still stands."""
    last: dict[tuple[str | None, str], list[int]] = {}
    for index, record in enumerate(records):
        if record.program == "systemd" and (failed := FAILED.match(record.text)):
            marks = last.setdefault((record.host, failed["unit"]), [])
            if marks and any(is_of(one, failed["unit"]) for one in records[marks[-1] : index]):
                marks.clear()
            marks.append(index)
    for (_, unit), marks in last.items():
        yield _stop(records, marks, unit), not proof_of_a_run(unit, records[marks[-1]], records[marks[-1] + 1 :])


def proof_of_a_run(unit: str, verdict: Record, later: Sequence[Record]) -> Record | None:
    """A unit that systemd restarted by itself may be about to fail again, so its first seconds prove nothing."""
    later = [record for record in later if record.host == verdict.host]
    own = [record for record in later if is_of(record, unit)]
    successes = [record for record in own if shows_success(record.text)]
    successes = successes or [record for record in later if says_finished(record, unit)]
    if successes:
        return successes[-1]
    if not (sign := last_sign_of_life(unit, later)):
        return None
    if was_restarted(unit, later):
        seconds = seconds_from(verdict.time, (own or later)[-1].time) or 0
        return sign if seconds > SECONDS_TO_PROVE_A_RESTART else None
    return None if sign.level == "fatal" else sign


def was_restarted(unit: str, records: Sequence[Record]) -> bool:
    return any(one.program == "systemd" and unit in one.text and _RESTART.search(one.text) for one in records)


def last_sign_of_life(unit: str, records: Sequence[Record]) -> Record | None:
    own = [record for record in records if is_of(record, unit)]
    starts = [one for one in records if one.program == "systemd" and one.text.startswith(f"Started {_name(unit)}")]
    return next(reversed(own or starts), None)


def says_finished(record: Record, unit: str) -> bool:
    done = (f"Finished {unit}", f"{unit}: Deactivated successfully", f"{unit}: Succeeded")
    return record.program == "systemd" and record.text.startswith(done)


def is_afterword(record: Record) -> bool:
    return record.program == "systemd" and bool(FAILED.match(record.text) or _AFTERWORD.match(record.text))


def programs_of(unit: str) -> tuple[str, ...]:
    name = _name(unit)
    return (name, f"{name}.sh", *_OTHER_NAMES.get(name, ()))


def is_of(record: Record, unit: str) -> bool:
    return record.program in programs_of(unit)


def _name(unit: str) -> str:
    return unit.rpartition(".")[0].partition("@")[0]


def _stop(records: Sequence[Record], marks: list[int], unit: str) -> Stop:
    first = max(index for index in marks if index - 1 not in marks)
    verdict = records[marks[-1]]
    spawning = [records[index] for index in marks if "Failed at step" in records[index].text]
    said = spawning[-1:] or _last_words(records, first, unit) or _last_words(records, marks[0], unit)
    if not said:
        return stop_of(records[first : marks[-1] + 1], records[first].text, unit)
    fatal = [record for record in said if record.level == "fatal"]
    message = " ".join(dict.fromkeys(record.text for record in fatal or said))
    below = records[marks[-1] + 1 : marks[-1] + 2]
    if not any(is_of(record, unit) for record in said) and below and below[0].text.startswith("Failed to start "):
        message += f" ({below[0].text})"  # the program's name does not tell which job this was
    text = " ".join(dict.fromkeys(record.text for record in (*said, records[first], verdict)))
    return replace(stop_of([*said, verdict], message, unit), text=text)


def _last_words(records: Sequence[Record], mark: int, unit: str) -> list[Record]:
    """The errors with which the unit's program ended. Where no program bears its name, those of the last to speak."""
    starts = (f"Starting {unit}", f"Started {unit}", f"{unit}: Scheduled restart")
    before: list[Record] = []
    for record in reversed(records[max(0, mark - RECORDS_BACK) : mark]):
        if record.program == "systemd" and record.text.startswith(starts):
            break
        if record.host == records[mark].host and record.program not in ("systemd", "kernel", "audit"):
            before.append(record)
    own = [record for record in before if is_of(record, unit)]
    if not own:
        near = (record for record in before[:5] if (seconds_between(record, records[mark]) or 0) <= 20)
        own = [record for record in near if record.program not in ("kubelet", *_OTHER_NAMES["kubelet"])]
    errors = [record for record in own if record.is_error][:1]
    for record in own[own.index(errors[0]) + 1 :][:3] if errors else ():
        if not record.is_error or record.level or errors[-1].is_from_a_logger:
            break
        errors.append(record)  # a script's message, one line at a time
    return errors[::-1]
