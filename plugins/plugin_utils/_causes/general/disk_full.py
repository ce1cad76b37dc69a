# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding, Quote, Target
from ..._readers.etcd.facts import ClusterView, mebibytes
from ..._readers.node.facts import Filesystem, StaticPods
from ..._readers.upgrade.facts import UpgradeTarget
from ..boot._space import FULL_PERCENT, use

CAUSE = declared("disk-full")

_GIB = 2**20  # in KiB
_READ_ONLY = ("squashfs", "erofs", "iso9660", "composefs")


def _counts(filesystem: Filesystem) -> bool:
    """RAM disks have causes of their own. The root of CoreOS is a small overlay, which is always full."""
    is_image = filesystem.kind in _READ_ONLY or (filesystem.kind == "overlay" and filesystem.size_kib < _GIB)
    return not (is_image or filesystem.on_live_iso or filesystem.mount.startswith("/run"))


def _is_full(filesystem: Filesystem) -> bool:
    return filesystem.inode_percent >= 100 or (filesystem.percent >= FULL_PERCENT and filesystem.free_kib < _GIB / 4)


def _is_tight(filesystem: Filesystem) -> bool:
    """The percentages are those at which a kubelet evicts pods by default. A large disk has room even then."""
    return filesystem.inode_percent > 95 or (filesystem.percent > 90 and filesystem.free_kib < 5 * _GIB)


@CAUSE.rule
def on_hosts(evidence: Evidence) -> Iterator[Finding]:
    by_host: dict[str, list[Filesystem]] = {}
    for filesystem in filter(_is_tight, filter(_counts, evidence.of(Filesystem))):
        by_host.setdefault(filesystem.host, []).append(filesystem)
    for host, tight in by_host.items():
        yield CAUSE.finding(
            host,
            "confirmed",
            f"{'; '.join(map(use, tight))}.",
            [filesystem.quote for filesystem in tight],
            severity=None if any(map(_is_full, tight)) else "warning",
            target=Target(host=host),
        )


@CAUSE.rule
def before_an_upgrade(evidence: Evidence) -> Iterator[Finding]:
    """kubeadm copies the data of an etcd that runs as a static pod, before it upgrades that."""
    if not evidence.of(UpgradeTarget):
        return
    stacked = {pods.host for pods in evidence.of(StaticPods) if any(one.name == "etcd" for one in pods.manifests)}
    members = {view.host: view.own for view in evidence.of(ClusterView) if view.host in stacked}
    for root in (filesystem for filesystem in evidence.of(Filesystem) if filesystem.mount == "/"):
        if (member := members.get(root.host)) and _counts(root) and root.free_kib * 1024 < member.size:
            yield CAUSE.finding(
                root.host,
                "likely",
                f"kubeadm copies etcd's data to /etc/kubernetes/tmp during the upgrade. The database has "
                f"{mebibytes(member.size)}, and / has only {mebibytes(root.free_kib * 1024)} free.",
                [root.quote, Quote(root.host, None, f"{member.label}: {member.usage}")],
                advice="Make room on /. Earlier upgrades keep theirs in /etc/kubernetes/tmp/kubeadm-backup-etcd-*.",
                target=Target(host=root.host),
            )
