# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import FOREMOST, Finding, Quote, Target
from ..._readers.cluster.facts import Cluster
from ..._readers.machine_config.facts import ManagedFiles
from ..cluster._dumps import on_objects
from ..cluster._objects import clusters, listed
from ..cluster._words import gist
from ._degraded import degraded

CAUSE = declared("machine-config-drift")

# The daemon's reasons (pkg/daemon/on_disk_validation.go). It stops at the first file.
_PATH = r':? \\*"?(?P<path>(?<=")/[^"]*[^"\\]|/[^\s"]*[^\s"\\:;])'  # old releases do not quote it
_REASONS = (
    (rf"content mismatch for file{_PATH}", "has other content"),
    (rf"mode mismatch for file{_PATH}", "has another mode"),
    (rf"could not stat file{_PATH}", "is missing"),
    (rf"could not read file{_PATH}", "cannot be read"),
    (rf"state validation: (?:invalid unit masked setting\. path|error .{{0,30}} for path){_PATH}", "is not masked"),
)
_ENABLED = re.compile(r'unit \\*"(?P<unit>[\w@:.-]+)\\*" expected enabled=(?P<wanted>true|false)')
_UNNAMED = re.compile(r"unexpected on-disk state validating against \S+\s*")


@CAUSE.rule
def on_a_node(evidence: Evidence) -> Iterator[Finding]:
    for files in evidence.of(ManagedFiles):
        if not files.differences:
            continue
        first, *others = files.differences
        more = f" Also changed: {listed([other.path for other in others])}." if others else ""
        yield CAUSE.finding(
            files.host,
            "confirmed",
            f"On {files.host}, {first.path} differs from {files.config}: it {first.how}.{more}",
            [Quote(f"{files.host}:{one.path}", None, f"{one.path} {one.how}") for one in files.differences],
            target=Target(files.host),
            about=["machine-config"],
            rank=FOREMOST,
        )


@on_objects(CAUSE)
def on_nodes(cluster: Cluster) -> Iterator[Finding]:
    for group in degraded(cluster, CAUSE):
        hosts = ",".join(group.names)
        advice = CAUSE.fix.replace("=NODE", f"={hosts}") if re.fullmatch(r"[\w.,-]+", hosts) else CAUSE.fix
        if unit := _ENABLED.search(group.reason):
            verb = "enable" if unit["wanted"] == "true" else "disable"
            fault = f"the MachineConfig of {group.who} wants {unit['unit']} {verb}d, and it is not"
            advice = f"Run `systemctl {verb} {unit['unit']}` on the node, or change the unit with a MachineConfig."
            yield replace(group.finding(CAUSE, fault, advice), remedy=None)
        elif file := _file(group.reason):
            fault = f"on {group.who}, {file[0]} differs from its MachineConfig: it {file[1]}"
            yield group.finding(CAUSE, fault, advice)
        elif _UNNAMED.fullmatch(group.reason):
            fault = f"the files or the OS image of {group.who} differ from its MachineConfig; its daemon logs which"
            yield replace(group.finding(CAUSE, fault, advice), confidence="likely")
        else:
            fault = f"{group.who} failed the check against its MachineConfig: {gist(group.reason)}"
            yield replace(group.finding(CAUSE, fault, advice), confidence="likely")


@CAUSE.rule
def since_restored(evidence: Evidence) -> Iterator[Finding]:
    """The annotation outlives the drift until the daemon looks again. Its target puts this before `on_nodes`."""
    matching = {files.host: files.matching for files in evidence.of(ManagedFiles) if not files.differences}
    for cluster in clusters(evidence) if matching else ():
        for group in degraded(cluster, CAUSE):
            if (file := _file(group.reason)) and all(file[0] in matching.get(name, ()) for name in group.names):
                yield CAUSE.finding(
                    group.subject,
                    "confirmed",
                    f"The files of {group.who} match again, though the daemon's last complaint names {file[0]}.",
                    [node.quote(cluster) for node in group.nodes],
                    advice="Wait a minute for the daemon to look again. If the node stays Degraded, read its log.",
                    severity="info",
                    target=Target(group.subject),
                )


def _file(reason: str) -> tuple[str, str] | None:
    """The path that the daemon names, and how it differs."""
    return next(((found["path"], how) for words, how in _REASONS if (found := re.search(words, reason))), None)
