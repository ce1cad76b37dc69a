# SPDX-License-Identifier: GPL-3.0-or-later
"""Kubernetes' own kinds: where they are listed, and the fields that rules read."""

from __future__ import annotations

from ..resource import Resource
from .parts import CONDITIONS, NUMBER_OR_TEXT, SELECTOR, TEXTS, Shape

# Services come before pods: a Service that is older than the list of pods cannot seem to have lost them.
LISTED = {
    "Node": Resource("v1", "nodes", False),
    "Service": Resource("v1", "services", True),
    "Pod": Resource("v1", "pods", True),
    "Deployment": Resource("apps/v1", "deployments", True),
    "StatefulSet": Resource("apps/v1", "statefulsets", True),
    "DaemonSet": Resource("apps/v1", "daemonsets", True),
    "ReplicaSet": Resource("apps/v1", "replicasets", True),
    "ReplicationController": Resource("v1", "replicationcontrollers", True),
    "CronJob": Resource("batch/v1", "cronjobs", True),
    "PodDisruptionBudget": Resource("policy/v1", "poddisruptionbudgets", True),
    "CertificateSigningRequest": Resource("certificates.k8s.io/v1", "certificatesigningrequests", False),
}
ANNOTATIONS = ("unstuck.k8s/", "control-plane.alpha.kubernetes.io/leader", "deployment.kubernetes.io/revision")

_CONTAINERS = [
    {
        "name": str,
        "restartPolicy": str,
        "ports": [{"name": str, "containerPort": int, "protocol": str}],
        **{
            probe: {"httpGet": {"port": NUMBER_OR_TEXT}, "tcpSocket": {"port": NUMBER_OR_TEXT}, "grpc": {"port": int}}
            for probe in ("readinessProbe", "livenessProbe")
        },
    }
]
_STATE = {"waiting": {"reason": str, "message": str}, "terminated": {"reason": str, "message": str, "exitCode": int}}
_CONTAINER_STATUSES = [{"name": str, "ready": bool, "restartCount": int, "state": _STATE, "lastState": _STATE}]
_COUNTS = ("observedGeneration", "replicas", "updatedReplicas", "readyReplicas", "availableReplicas")
_TEMPLATE = {"metadata": {"labels": TEXTS}}
_WORKLOAD = {
    "spec": {"replicas": int, "paused": bool, "selector": SELECTOR, "template": _TEMPLATE},
    "status": {
        **dict.fromkeys((*_COUNTS, "unavailableReplicas", "desiredNumberScheduled"), int),
        "conditions": CONDITIONS,
    },
}
SHAPES: dict[str, Shape] = {
    "Node": {
        "spec": {"unschedulable": bool, "providerID": str, "taints": [{"key": str, "value": str, "effect": str}]},
        "status": {"conditions": CONDITIONS, "addresses": [{"type": str, "address": str}], "nodeInfo": TEXTS},
    },
    "Pod": {
        "spec": {
            "nodeName": str,
            "hostNetwork": bool,
            "affinity": dict,
            "nodeSelector": TEXTS,
            "containers": _CONTAINERS,
            "initContainers": _CONTAINERS,
        },
        "status": {
            **dict.fromkeys(("phase", "reason", "message"), str),
            "conditions": CONDITIONS,
            "containerStatuses": _CONTAINER_STATUSES,
            "initContainerStatuses": _CONTAINER_STATUSES,
        },
    },
    "Service": {
        "spec": {
            "type": str,
            "clusterIP": str,
            "selector": TEXTS,
            "publishNotReadyAddresses": bool,
            "ports": [{"name": str, "port": int, "targetPort": NUMBER_OR_TEXT, "protocol": str}],
        }
    },
    "Endpoints": {"subsets": [{"addresses": [{"ip": str}], "notReadyAddresses": [{"ip": str}]}]},
    "EndpointSlice": {"endpoints": [{"conditions": {"ready": bool}}]},
    **dict.fromkeys(("Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "ReplicationController"), _WORKLOAD),
    "CronJob": {"spec": {"jobTemplate": {"spec": {"template": _TEMPLATE}}}},
    "PodDisruptionBudget": {
        "spec": {
            "selector": SELECTOR,
            "minAvailable": NUMBER_OR_TEXT,
            "maxUnavailable": NUMBER_OR_TEXT,
            "unhealthyPodEvictionPolicy": str,
        },
        "status": dict.fromkeys(("disruptionsAllowed", "currentHealthy", "desiredHealthy", "expectedPods"), int),
    },
    "CertificateSigningRequest": {
        "spec": {"request": str, "signerName": str, "username": str, "groups": [str], "usages": [str]},
        "status": {"conditions": CONDITIONS},
    },
    "ConfigMap": {"data": {"status": str}},
}
