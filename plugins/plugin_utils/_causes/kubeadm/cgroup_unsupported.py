# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding, Quote, Target
from ..._readers.kernel.facts import Kernel
from ..._readers.node.releases import first_to
from ..._readers.runtime.facts import Runtime
from ._nodes import cited_setting
from ._readings import before_join, leading_rule
from ._removed_options import is_off
from ._upgrade import joined_kubelets, upgrade_of

CAUSE = declared("cgroup-unsupported")

# The kubelet stops without these, in either version of cgroups.
_REQUIRED = ("cpu", "cpuset", "memory")
_VERSION_1 = (
    "Add `systemd.unified_cgroup_hierarchy=1` to the kernel's command line, and reboot. Until then, set "
    "`failCgroupV1: false` in the kubelet's configuration (in Kubespray, `kubelet_fail_cgroup_v1`), and restart it."
)
_BEFORE_AN_UPGRADE = (
    "Drain the node, add `systemd.unified_cgroup_hierarchy=1` to the kernel's command line, and reboot. To stay on "
    "version 1 for now, set `failCgroupV1: false` in the ConfigMap kube-system/kubelet-config and in the kubelet's "
    "configuration (in Kubespray, `kubelet_fail_cgroup_v1: false`), and give `kubeadm upgrade` the option "
    "`--ignore-preflight-errors=SystemVerification`."
)


@leading_rule(CAUSE)
def on_a_node(evidence: Evidence) -> Iterator[Finding]:
    refusing = {runtime.host for runtime in evidence.of(Runtime) if runtime.kubelet.refuses_cgroup_v1}
    for kernel in evidence.of(Kernel):
        host, version = kernel.host, kernel.cgroup_version
        if version and (missing := [name for name in _REQUIRED if name not in kernel.controllers]):
            summary, advice = f"The kubelet needs cgroup controllers that are off: {', '.join(missing)}.", None
        elif version == 1 and host in refusing:
            summary, advice = "The node has cgroup v1, which this kubelet is set to refuse.", _VERSION_1
        else:
            continue
        quote = Quote(host, None, f"cgroup v{version} with {' '.join(kernel.controllers)}")
        finding = CAUSE.finding(host, "confirmed", summary, [quote], advice=advice, target=Target(host=host))
        yield finding if kernel.is_joined else before_join(finding)


@CAUSE.rule
def before_an_upgrade(evidence: Evidence) -> Iterator[Finding]:
    if not (upgrade := upgrade_of(evidence)) or upgrade.kubernetes < first_to("refuse_cgroup_v1"):
        return
    on_version_1 = {kernel.host for kernel in evidence.of(Kernel) if kernel.cgroup_version == 1}
    for kubelet in (kubelet for kubelet in joined_kubelets(evidence) if kubelet.host in on_version_1):
        host = kubelet.host
        deciding = [*kubelet.places("field", "failCgroupV1"), *kubelet.places("flag", "fail-cgroupv1")][-1:]
        is_allowed = any(map(is_off, deciding))
        if is_allowed:
            summary = f"The node has cgroup v1. Its kubelet is set to accept that, but kubeadm {upgrade.text} objects."
        else:
            summary = f"The node has cgroup v1, on which the kubelet of {upgrade.label} will not start."
        quotes = [Quote(host, None, "cgroup v1"), *(cited_setting(kubelet, one) for one in deciding), upgrade.quote]
        yield CAUSE.finding(
            host,
            "confirmed",
            summary,
            quotes,
            advice=_BEFORE_AN_UPGRADE,
            severity="warning" if is_allowed else None,
            target=Target(host=host),
        )
