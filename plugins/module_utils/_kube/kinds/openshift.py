# SPDX-License-Identifier: GPL-3.0-or-later
"""OpenShift's kinds: where they are listed, and the fields that rules read."""

from __future__ import annotations

from ..resource import Resource
from .parts import CONDITIONS, TEXTS, Shape

LISTED = {
    "Infrastructure": Resource("config.openshift.io/v1", "infrastructures", False),
    "ClusterOperator": Resource("config.openshift.io/v1", "clusteroperators", False),
    "ClusterVersion": Resource("config.openshift.io/v1", "clusterversions", False),
}
ANNOTATIONS = ("idling.alpha.openshift.io/idled-at",)
SHAPES: dict[str, Shape] = {
    "Infrastructure": {"status": TEXTS},
    "ClusterOperator": {"status": {"conditions": CONDITIONS, "versions": [{"name": str, "version": str}]}},
    "ClusterVersion": {
        "status": {
            "conditions": CONDITIONS,
            "desired": {"version": str},
            "history": [{"state": str, "version": str}],
        }
    },
}
