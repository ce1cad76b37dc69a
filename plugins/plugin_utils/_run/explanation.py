# SPDX-License-Identifier: GPL-3.0-or-later
"""Explains the failed tasks of somebody else's playbook."""

from __future__ import annotations

import json
import shlex
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ...module_utils._errors import UnstuckError
from .._catalogue import built_in
from .._catalogue.user_rules import causes_with
from .._model.diagnosis import Diagnosis
from .._model.findings import Finding, Target
from .._model.private import Private
from .._model.settings import Settings, is_there
from .._readers.contract import Reading
from .._readers.text.scan import Scanner
from .._readers.text.secret_values import note_configuration
from .._report import terminal
from .._report.document import document
from .._report.outline import headline
from .._report.printable import printable
from .._report.report import Report
from .commands import repair_command, same_scope
from .ignoring import ignores
from .readings import new_reading
from .selection import Selection

KEPT_CHARACTERS = 100_000  # at each end of a long value


@dataclass(frozen=True)
class Failure:
    host: str
    task: str
    result: Mapping[str, Any]  # as callbacks get it, so already censored under no_log


def usable_selection(given: Settings, warn: Callable[[str], None]) -> Selection:
    """A bad rule or entry costs a warning, and never the answer. The result's settings hold only what is in use."""
    rules, ignore = given.paths("unstuck_rules"), given.value("unstuck_ignore")
    known_ids: Collection[str] | None
    try:
        causes = known_ids = causes_with(rules)
    except UnstuckError as error:
        warn(printable(f"{error} Only the collection's own rules are used."))
        rules, causes, known_ids = [], built_in.causes(), None
    try:
        entries = ignores(ignore, known_ids)
    except UnstuckError as error:
        warn(printable(f"{error} Nothing is ignored."))
        ignore, entries = None, ()
    return Selection(
        settings=Settings({"unstuck_rules": rules, "unstuck_ignore": ignore}), causes=causes, ignores=entries
    )


def explanation(
    failures: Sequence[Failure], options: Mapping[str, Any], loader: Any, selection: Selection | None = None
) -> str:
    """`options` are those of the command line."""
    selection = selection or Selection()
    inventories = [str(source) for source in options.get("inventory") or ()]
    scope = same_scope(selection.settings, inventories, options)
    reading = new_reading(selection.settings, loader)
    scanner = Scanner(reading.evidence, reading.signatures)
    for failure in failures:
        scanner.scan(f"TASK [{failure.task}]", [_as_printed(failure).encode("utf-8", "replace")])
    seen = selection.diagnose(reading.evidence)
    findings = _with_causes_in_the_inventory(_standing(seen), inventories, reading, selection)
    commands = {(f.id, f.subject): command for f in findings if (command := _command(f, scope))}
    private = _private(failures, inventories, reading)
    notes = tuple(note for note in seen.notes if "unstuck_ignore" in note.text)
    stopped = tuple(replace(failure, line=0) for failure in seen.failures)  # no file has these lines
    diagnosis = Diagnosis(
        tuple(map(_unnumbered, findings)), notes=notes, failures=stopped, ignored=seen.ignored, private=private
    )
    content = document(Report(diagnosis, commands=commands))
    nothing = headline(content) if seen.ignored else "No known cause matches the output of the failed tasks."
    blocks = [
        "" if findings else nothing,
        *terminal.answer(content),
        terminal.ignored(content),
        terminal.notes(content),
    ]
    examine = printable(shlex.join(["ansible-playbook", "unstuck.k8s.diagnose", *scope]))
    closing = f"To examine the hosts and the inventory, which changes nothing:\n   {examine}"
    return "\n\n".join([*filter(None, blocks), closing])


def _private(failures: Sequence[Failure], inventories: list[str], reading: Reading) -> Private:
    """A task's arguments and the inventory name secrets that the task's output may show bare."""
    from .._readers.inventory.read import read_inventory

    for failure in failures:
        note_configuration(json.dumps(failure.result.get("invocation"), default=lambda _: None), reading.evidence)
    with suppress(UnstuckError):
        read_inventory(inventories, reading)
    return Private.of(reading.evidence)


def _standing(diagnosis: Diagnosis) -> list[Finding]:
    return [finding for finding in diagnosis.findings if finding.severity != "info"]


def _with_causes_in_the_inventory(
    seen: list[Finding], inventories: list[str], reading: Reading, selection: Selection
) -> list[Finding]:
    """The inventory's own faults are shown only where they explain a failure."""
    seen_ids = {finding.id for finding in seen}
    of_inventories = (built_in.declared(id_) for id_ in built_in.causes() if built_in.area_of(id_) == "inventory")
    if all(seen_ids.isdisjoint((cause.id, *cause.explains)) for cause in of_inventories):
        return seen
    from .._readers.paths import read_paths

    read_paths((source for source in inventories if is_there(source)), reading)
    ids, findings = {finding.id for finding in seen}, _standing(selection.diagnose(reading.evidence))
    ids |= {id_ for finding in findings if finding.id in ids for id_ in finding.caused_by}
    return [finding for finding in findings if finding.id in ids]


def _command(finding: Finding, scope: list[str]) -> str | None:
    """The repair reads its target afresh, so naming it here authorises nothing."""
    needs_cluster = not finding.target and "unstuck_kubeconfig" in finding.advice
    scope = [*scope, "-e", "unstuck_kubeconfig=PATH"] if needs_cluster else scope
    return repair_command(replace(finding, target=finding.target or Target()), scope)


def _unnumbered(finding: Finding) -> Finding:
    quotes = (replace(quote, line=None) if quote.source.startswith("TASK [") else quote for quote in finding.evidence)
    return replace(finding, evidence=tuple(quotes))


def _as_printed(failure: Failure) -> str:
    status = "UNREACHABLE" if failure.result.get("unreachable") else "FAILED"
    items = failure.result.get("results")
    failed = (
        [item for item in items if isinstance(item, Mapping) and item.get("failed")] if isinstance(items, list) else []
    )
    answers = (json.dumps(_trimmed(result), default=lambda _: None) for result in failed or [failure.result])
    return "\n".join([f"TASK [{failure.task}]", *(f"fatal: [{failure.host}]: {status}! => {a}" for a in answers)])


def _trimmed(result: Mapping[str, Any]) -> dict[str, Any]:
    kept = {}
    for key, value in sorted(result.items()):
        if key != "invocation" and not key.startswith("_ansible") and not key.endswith("_lines"):
            is_long = isinstance(value, str) and len(value) > 2 * KEPT_CHARACTERS
            kept[key] = _ends(value) if is_long else value
    return kept


def _ends(text: str) -> str:
    """Cut at line ends: half a line could be half a secret, without the name that gives it away."""
    return text[:KEPT_CHARACTERS].rpartition("\n")[0] + "\n" + text[-KEPT_CHARACTERS:].partition("\n")[2]
