# SPDX-License-Identifier: GPL-3.0-or-later
"""OpenShift's kinds: where they are listed, and the fields that rules read."""

from __future__ import annotations

from ..resource import Resource
from .parts import CONDITIONS, SELECTOR, TEXTS, TIME, Shape

LISTED = {
    "Infrastructure": Resource("config.openshift.io/v1", "infrastructures", False),
    "ClusterOperator": Resource("config.openshift.io/v1", "clusteroperators", False),
    "ClusterVersion": Resource("config.openshift.io/v1", "clusterversions", False),
    "MachineConfigPool": Resource("machineconfiguration.openshift.io/v1", "machineconfigpools", False),
    "IngressController": Resource("operator.openshift.io/v1", "ingresscontrollers", True),
    "Route": Resource("route.openshift.io/v1", "routes", True),
}
ANNOTATIONS = ("idling.alpha.openshift.io/idled-at", "machineconfiguration.openshift.io/")

_RELEASE = {"version": str, "image": str}
_COUNTS = ("machineCount", "updatedMachineCount", "degradedMachineCount", "unavailableMachineCount")
SHAPES: dict[str, Shape] = {
    "Infrastructure": {"status": TEXTS},
    "ClusterOperator": {"status": {"conditions": CONDITIONS, "versions": [{"name": str, "version": str}]}},
    "ClusterVersion": {
        "spec": {
            "channel": str,
            "desiredUpdate": {**_RELEASE, "force": bool},
            "overrides": [{**dict.fromkeys(("kind", "group", "namespace", "name"), str), "unmanaged": bool}],
        },
        "status": {
            "conditions": CONDITIONS,
            "desired": _RELEASE,
            "history": [{"state": str, "version": str, "startedTime": TIME, "completionTime": TIME}],
            "availableUpdates": [{"version": str}],
            "conditionalUpdates": [{"release": {"version": str}, "conditions": CONDITIONS}],
        },
    },
    "MachineConfigPool": {
        "spec": {
            "paused": bool,
            "maxUnavailable": (int, str),
            "nodeSelector": SELECTOR,
            "configuration": {"name": str},
        },
        "status": {**dict.fromkeys(_COUNTS, int), "configuration": {"name": str}, "conditions": CONDITIONS},
    },
    "IngressController": {"status": {"domain": str, "availableReplicas": int, "conditions": CONDITIONS}},
    # A Route's `spec.tls` can hold a private key.
    "Route": {"spec": {"host": str}, "status": {"ingress": [{"routerName": str, "conditions": CONDITIONS}]}},
}
