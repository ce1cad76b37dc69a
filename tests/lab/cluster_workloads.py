# SPDX-License-Identifier: GPL-3.0-or-later
"""Workloads for the lab cluster that each have one fault, and the cure of each."""

from datetime import datetime, timezone

from .cluster_objects import IMAGE, config_map, deployment, service

DEAD_NODE, STRANDED = "unplugged", 12

_FAULTS = {
    "kube-system/exits": ({"command": ["sh", "-c", "exit 3"]}, {}),
    "shop/greedy": (
        {"command": ["sh", "-c", "a=x; while :; do a=$a$a; done"], "resources": {"limits": {"memory": "24Mi"}}},
        {},
    ),
    # Nothing listens on this port in the lab's own network namespace.
    "shop/no-registry": ({"image": "127.0.0.1:5998/shop/web:2", "imagePullPolicy": "IfNotPresent"}, {}),
    "shop/never-pulls": ({"image": "lab.invalid/absent:1"}, {}),
    "shop/too-large": ({"resources": {"requests": {"cpu": "900"}}}, {}),
    "shop/no-settings": (
        {"volumeMounts": [{"name": "settings", "mountPath": "/settings"}]},
        {"volumes": [{"name": "settings", "configMap": {"name": "settings"}}]},
    ),
    "shop/no-login": ({"envFrom": [{"secretRef": {"name": "login"}}]}, {}),
    "shop/no-sandbox": ({}, {"runtimeClassName": "absent"}),
    "shop/no-volume": ({}, {"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]}),
    "team/api": ({}, {}),
}
# These are cured by what they wait for, and the others by a change to themselves.
_WAITING = ("shop/no-settings", "shop/no-login", "shop/no-volume", "team/api")
_SIZE = {"accessModes": ["ReadWriteOnce"], "storageClassName": "slow"}


def break_them(api):
    for namespace in ("shop", "team"):
        api.create_namespace(namespace)
    _strand_pods(api)
    api.apply(
        _quota(0),
        _object("node.k8s.io/v1", "RuntimeClass", "absent", handler="absent"),
        _object("v1", "PersistentVolumeClaim", "shop/data", spec=_SIZE | {"resources": {"requests": {"storage": "1"}}}),
        service("kube-system", "exits", {"app": "exits"}),
    )
    # Until the quota has a status, the server lets pods through.
    api.kubectl("-n", "team", "wait", "resourcequota/few", "--for=jsonpath={.status.used.pods}=0", "--timeout=120s")
    api.apply(*(_deployment(key, *fault) for key, fault in _FAULTS.items()), *_other_owners())


def cure_them(api):
    volume = _SIZE | {"capacity": {"storage": "1"}, "hostPath": {"path": str(api.box.folder)}}
    api.apply(
        _quota(9),
        config_map("shop", "settings", {}),
        _object("v1", "Secret", "shop/login"),
        _object("v1", "PersistentVolume", "spare", spec=volume),
    )
    api.delete("/api/v1/namespaces/default/pods?gracePeriodSeconds=0")
    api.delete(f"/api/v1/nodes/{DEAD_NODE}")
    # A change to each object spares the wait for its controller's next try.
    for key, fault in _FAULTS.items():
        definition = _deployment(key, *(fault if key in _WAITING else ({}, {})))
        definition["spec"]["template"]["metadata"]["annotations"] = {"cured": "yes"}
        api.apply(definition)
    api.patch("/api/v1/namespaces/shop/persistentvolumeclaims/data", {"metadata": {"labels": {"cured": "yes"}}})
    api.patch("/apis/apps/v1/namespaces/team/statefulsets/db", {"metadata": {"labels": {"cured": "yes"}}})
    api.patch("/apis/batch/v1/namespaces/team/jobs/report", {"spec": {"activeDeadlineSeconds": 3600}})


def all_run(api):
    workloads = [item for kind in ("deployments", "statefulsets") for item in api.get(f"/apis/apps/v1/{kind}")["items"]]
    return all(item["status"].get("readyReplicas") == item["status"].get("replicas") == 1 for item in workloads)


def _object(api_version, kind, key, **fields):
    namespace, _, name = key.rpartition("/")
    metadata = {"name": name, **({"namespace": namespace} if namespace else {})}
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, **fields}


def _quota(pods):
    return _object("v1", "ResourceQuota", "team/few", spec={"hard": {"pods": str(pods)}})


def _deployment(key, container, pod):
    namespace, name = key.split("/")
    definition = deployment(namespace, name, {"app": name}, terminationGracePeriodSeconds=0, **pod)
    definition["spec"]["template"]["spec"]["containers"][0].update(container)
    definition["spec"]["strategy"] = {"type": "Recreate"}
    return definition


def _other_owners():
    """Their controllers tell of a refused pod only in an event."""
    spec = deployment("team", "db", {"app": "db"})["spec"]
    yield _object("apps/v1", "StatefulSet", "team/db", spec=spec | {"serviceName": "db"})
    pod = deployment("team", "report", {})["spec"]["template"]["spec"] | {"restartPolicy": "Never"}
    yield _object("batch/v1", "Job", "team/report", spec={"template": {"spec": pod}})


def _strand_pods(api):
    """A node that reported once and has no kubelet. The real controller gives it up after its grace period."""
    taint = {"key": "lab.invalid/unplugged", "effect": "NoSchedule"}
    api.apply(_object("v1", "Node", DEAD_NODE, spec={"taints": [taint]}))
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    ready = {"type": "Ready", "status": "True", "lastHeartbeatTime": now, "lastTransitionTime": now}
    api.patch(f"/api/v1/nodes/{DEAD_NODE}/status", {"status": {"conditions": [ready]}})
    spec = {"nodeName": DEAD_NODE, "containers": [{"name": "web", "image": IMAGE}]}
    api.apply(*(_object("v1", "Pod", f"default/stranded-{number}", spec=spec) for number in range(STRANDED)))
