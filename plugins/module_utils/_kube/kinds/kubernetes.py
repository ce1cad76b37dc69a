# SPDX-License-Identifier: GPL-3.0-or-later
"""Kubernetes' own kinds: where they are listed, and the fields that rules read."""

from __future__ import annotations

from ..resource import Resource
from .parts import CONDITIONS, NUMBER_OR_TEXT, SELECTOR, TEXTS, TIME, Shape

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
    "Job": Resource("batch/v1", "jobs", True),
    "CronJob": Resource("batch/v1", "cronjobs", True),
    "PodDisruptionBudget": Resource("policy/v1", "poddisruptionbudgets", True),
    "CertificateSigningRequest": Resource("certificates.k8s.io/v1", "certificatesigningrequests", False),
    "PersistentVolumeClaim": Resource("v1", "persistentvolumeclaims", True),
    "StorageClass": Resource("storage.k8s.io/v1", "storageclasses", False),
    "ResourceQuota": Resource("v1", "resourcequotas", True),
    "Event": Resource("v1", "events", True),
}
# The Warning events that tell what no object's status does. The server leaves out the most numerous of the others.
EVENT_REASONS = (
    *("Failed", "FailedCreate", "FailedCreatePodSandBox", "FailedMount", "FailedAttachVolume", "FailedMapVolume"),
    "ProvisioningFailed",
)
QUERIES = {"Event": {"fieldSelector": "type=Warning,reason!=BackOff,reason!=Unhealthy,reason!=FailedScheduling"}}
ANNOTATIONS = (
    *("unstuck.k8s/", "control-plane.alpha.kubernetes.io/leader", "deployment.kubernetes.io/revision"),
    *("volume.kubernetes.io/selected-node", "volume.beta.kubernetes.io/storage-class"),
)

_CONTAINERS = [
    {
        "name": str,
        "image": str,
        "restartPolicy": str,
        "ports": [{"name": str, "containerPort": int, "protocol": str}],
        **{
            probe: {"httpGet": {"port": NUMBER_OR_TEXT}, "tcpSocket": {"port": NUMBER_OR_TEXT}, "grpc": {"port": int}}
            for probe in ("readinessProbe", "livenessProbe")
        },
    }
]
_STATE = {
    "waiting": {"reason": str, "message": str},
    "running": {},
    "terminated": {"reason": str, "message": str, "startedAt": TIME, "finishedAt": TIME, "exitCode": int},
}
_CONTAINER_STATUSES = [{"name": str, "ready": bool, "restartCount": int, "state": _STATE, "lastState": _STATE}]
_COUNTS = ("observedGeneration", "replicas", "updatedReplicas", "readyReplicas", "availableReplicas")
_TEMPLATE = {"metadata": {"labels": TEXTS}}
_WORKLOAD = {
    "spec": {"replicas": int, "paused": bool, "selector": SELECTOR, "template": _TEMPLATE},
    "status": {
        **dict.fromkeys((*_COUNTS, "unavailableReplicas", "desiredNumberScheduled", "currentNumberScheduled"), int),
        "conditions": CONDITIONS,
    },
}
SHAPES: dict[str, Shape] = {
    "Node": {
        "spec": {
            "unschedulable": bool,
            "providerID": str,
            "taints": [{"key": str, "value": str, "effect": str, "timeAdded": TIME}],
        },
        "status": {"conditions": CONDITIONS, "addresses": [{"type": str, "address": str}], "nodeInfo": TEXTS},
    },
    "Pod": {
        "spec": {
            "nodeName": str,
            "hostNetwork": bool,
            "restartPolicy": str,
            "affinity": dict,
            "nodeSelector": TEXTS,
            "containers": _CONTAINERS,
            "initContainers": _CONTAINERS,
        },
        "status": {
            **dict.fromkeys(("phase", "reason", "message", "nominatedNodeName"), str),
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
    "Job": {"spec": {"suspend": bool}, "status": {"active": int, "conditions": CONDITIONS}},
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
    "PersistentVolumeClaim": {"spec": {"storageClassName": str, "volumeName": str}, "status": {"phase": str}},
    "StorageClass": {"provisioner": str, "volumeBindingMode": str},
    "ResourceQuota": {"spec": {"hard": TEXTS}},
    "Event": {
        **dict.fromkeys(("type", "reason", "message"), str),
        **dict.fromkeys(("firstTimestamp", "lastTimestamp", "eventTime"), TIME),
        "involvedObject": dict.fromkeys(("kind", "namespace", "name", "uid"), str),
        "series": {"lastObservedTime": TIME},
    },
}
# Most pods are Ready and have never restarted. Rules ask nothing more of their status, and nothing of their volumes.
SOUND_POD: Shape = {**SHAPES["Pod"], "status": {"phase": str, "conditions": CONDITIONS}}
TROUBLED_POD: Shape = {
    **SHAPES["Pod"],
    "spec": {
        **SHAPES["Pod"]["spec"],
        **{key: [_CONTAINERS[0] | {"resources": {"limits": TEXTS}}] for key in ("containers", "initContainers")},
        "volumes": [{"name": str, "persistentVolumeClaim": {"claimName": str}, "ephemeral": {}}],
    },
}
