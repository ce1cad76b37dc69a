# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.upgrade.facts import UpgradeTarget
from ..._readers.upgrade.versions import is_newer_than_data, newest_kubernetes, okd_releases, written
from ._target import predicts

CAUSE = declared("upgrade-target-unknown")


@predicts(CAUSE)
def newer_than_the_data(_evidence: Evidence, target: UpgradeTarget) -> Iterator[Finding]:
    if is_newer_than_data(target):
        if target.okd:
            last = max(known for known in okd_releases() if known < target.okd)
            summary = (
                f"OKD {target.text} is newer than the data, which ends at {written(last)}. It was taken for "
                f"Kubernetes {written(target.kubernetes)}, and what it removes may be missed."
            )
        else:
            last = newest_kubernetes()
            summary = (
                f"{target.label} is newer than the data, which ends at {written(last)}: what it removes may be missed."
            )
        yield CAUSE.finding(target.text, "confirmed", summary, [target.quote])
