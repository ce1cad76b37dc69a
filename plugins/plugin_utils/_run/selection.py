# SPDX-License-Identifier: GPL-3.0-or-later
"""Which findings the user asked about, and which of them `repair` acts on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from ...module_utils._errors import UnstuckError
from .._catalogue import built_in
from .._catalogue.user_rules import causes_with, unknown_id
from .._model.cause import Cause
from .._model.diagnosis import Diagnosis
from .._model.evidence import Evidence, Note
from .._model.findings import APPLICATION, Finding, Target
from .._model.settings import Settings
from .._readers.upgrade.facts import UpgradeTarget
from .._runtime import discovery
from .diagnosis import diagnose
from .ignoring import Ignore, ignores

_ROLES = Path(__file__).parents[3] / "roles"
# They judge what an install starts from, such as its folder and its image. A running cluster has no more use for that.
_ONLY_BEFORE_AN_INSTALL = (
    *("ignition-ca-mismatch", "ignition-cert-expired", "install-config-invalid", "install-state-stale"),
    *("pull-secret-invalid", "iso-unbootable", "live-iso-tmpfs-full", "rendezvous-ram-low", "host-below-minimum"),
)


@dataclass(frozen=True)
class Selection:
    only: tuple[str, ...] = ()
    skip: tuple[str, ...] = ()
    settings: Settings = field(default_factory=Settings)
    causes: Mapping[str, Cause] = field(default_factory=built_in.causes)
    ignores: tuple[Ignore, ...] = ()

    @classmethod
    def of(cls, settings: Settings) -> Selection:
        causes = causes_with(settings.paths("unstuck_rules"))
        only, skip = (_ids(settings, name, causes) for name in ("unstuck_only", "unstuck_skip"))
        return cls(only, skip, settings, causes, ignores(settings.value("unstuck_ignore"), causes))

    def diagnose(self, evidence: Evidence) -> Diagnosis:
        is_upgrade = evidence.of(UpgradeTarget) and not self.only
        skip = (*self.skip, *_ONLY_BEFORE_AN_INSTALL) if is_upgrade else self.skip
        diagnosis = diagnose(evidence, self.only, skip, causes=self.causes, ignores=self.ignores)
        if self.only:  # or a repair of one fault would read as if no other were left
            note = Note(f"This run looked only for {', '.join(self.only)}. There may be other faults.")
            diagnosis = replace(diagnosis, notes=(note, *diagnosis.notes))
        return replace(diagnosis, findings=tuple(map(_for_an_upgrade, diagnosis.findings))) if is_upgrade else diagnosis

    def is_ignored(self, id_: str, subject: str) -> bool:
        """A remedy reads its target afresh, and must leave these alone too."""
        return any(entry.names(id_, subject) and not entry.has_ended for entry in self.ignores)

    def repairs(self, finding: Finding) -> bool:
        if not (finding.remedy and finding.target) or finding.id in self.skip:
            return False
        if self.only and finding.id not in self.only:
            return False
        by_default = finding.target.details.get("by_default", self.causes[finding.id].repaired_by_default)
        # Some subjects are touched only when a variable of their role names them.
        if variable := finding.target.details.get("named_by"):
            named = self.settings.names(variable)
            return finding.subject in named if named else bool(by_default)
        if self.only:
            return True
        return bool(by_default) and finding.confidence != "possible"


def _for_an_upgrade(finding: Finding) -> Finding:
    """One broken application stops no upgrade, unless its budget holds a drain."""
    is_harmless = finding.rank >= APPLICATION and finding.id != "drain-blocked-by-pdb"
    return replace(finding, severity="warning") if is_harmless and finding.severity == "blocker" else finding


def repair_steps(findings: Iterable[Finding], selection: Selection, leader: str) -> list[dict[str, Any]]:
    """One step for each role and place, in a safe order. `leader` is the host whose tasks do the controller's work."""
    steps: dict[tuple[str, bool], dict[str, list[dict[str, Any]]]] = {}
    for finding in findings:
        target = finding.target or Target()
        request = {
            "id": finding.id,
            "subject": finding.subject,
            "confidence": finding.confidence,
            "path": target.path,
            "details": dict(target.details),
            "named": finding.id in selection.only,
        }
        by_host = steps.setdefault((finding.remedy or "", target.host is None), {})
        by_host.setdefault(target.host or leader, []).append(request)
    return [
        {"role": role, "tasks": _tasks(role), "on_controller": on_controller, "findings": steps[role, on_controller]}
        for role, on_controller in sorted(steps, key=lambda step: _rank(step[0]))
    ]


def _tasks(role: str) -> str:
    """A role needs a repair.yml only where its main.yml does more than `repair` wants."""
    return "repair.yml" if (_ROLES / role.rpartition(".")[2] / "tasks/repair.yml").exists() else "main.yml"


def _rank(role: str) -> int:
    (remedy,) = discovery.modules(f"_remedies/{role.rpartition('.')[2]}/remedy.py")
    return int(remedy.ORDER)


def _ids(settings: Settings, name: str, causes: Mapping[str, Cause]) -> tuple[str, ...]:
    ids = settings.names(name)
    for id_ in ids:
        if id_ not in causes:
            raise UnstuckError(f"{name} {unknown_id(id_, causes)}")
    return tuple(ids)
