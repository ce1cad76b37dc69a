# SPDX-License-Identifier: GPL-3.0-or-later
"""Generates dumps as `kubectl get` prints them, and a must-gather in the layout of `oc adm inspect`."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import yaml

Json = dict[str, Any]

PLANTED = {"pod-crash-loop", "image-pull-failed"}
REPLICAS = 3
PODS_IN_A_NAMESPACE = 30
BROKEN_EVERY = 400
LOG_LINES = (3, 10, 20, 40, 80)
ROUTINE = (
    'I0402 {clock}.{n:06}       1 httplog.go:132] "HTTP" verb="GET" URI="/healthz" latency="{n}ns" audit-ID="{uid}"',
    "I0402 {clock}.{n:06}       1 reflector.go:359] Caches populated for *v1.ConfigMap from reflector.go:229",
    "I0402 {clock}.{n:06}       1 leaderelection.go:260] successfully renewed lease {space}/lock",
    "W0402 {clock}.{n:06}       1 reflector.go:470] watch of *v1.Pod ended with: too old resource version: {n}",
    '{{"level":"info","ts":"2024-04-02T{clock}Z","msg":"Reconciling","namespace":"{space}","reconcileID":"{uid}"}}',
)
SLOW_DISK = '{"level":"warn","ts":"2024-04-02T09:00:00Z","msg":"slow fdatasync","took":"2.5s","expected-duration":"1s"}'
# A namespace has a list for each of these, even an empty one.
EMPTY_LISTS = {
    "apps": ("DaemonSet", "StatefulSet"),
    "batch": ("CronJob", "Job"),
    "core": ("PersistentVolumeClaim", "ReplicationController"),
    "policy": ("PodDisruptionBudget",),
    "route.openshift.io": ("Route",),
}


def as_yaml(item: object) -> str:
    """Go's writer is a port of libyaml. It differs in putting double quotes around a time or a number."""
    text = yaml.dump(item, Dumper=yaml.CSafeDumper)
    return re.sub(r"(?m) '([\w:.-]*)'$", r' "\1"', text)


def uid(random: Random) -> str:
    digits = f"{random.getrandbits(128):032x}"
    return "-".join((digits[:8], digits[8:12], digits[12:16], digits[16:20], digits[20:]))


def suffix(random: Random, length: int) -> str:
    return "".join(random.choices("bcdfghjklmnpqrstvwxz2456789", k=length))


def moment(random: Random) -> str:
    return f"2024-04-02T{random.randrange(9):02}:{random.randrange(60):02}:{random.randrange(60):02}Z"


def served(random: Random, version: str, kind: str, name: str, space: str | None, **fields: object) -> Json:
    metadata = {"creationTimestamp": moment(random), "name": name, "uid": uid(random)}
    metadata |= {"resourceVersion": str(random.randrange(10**7)), **({"namespace": space} if space else {})}
    return {"apiVersion": version, "kind": kind, "metadata": metadata, **fields}


def container(name: str, image: str, port: int, volume: str) -> Json:
    probe = {"failureThreshold": 3, "periodSeconds": 10, "successThreshold": 1, "timeoutSeconds": 1}
    account = "/var/run/secrets/kubernetes.io/serviceaccount"
    return {
        "args": [f"--listen=0.0.0.0:{port}", f"--config=/etc/{name}/config.yaml", "--v=2"],
        "env": [
            {"name": "POD_NAME", "valueFrom": {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.name"}}},
            {"name": "GOMAXPROCS", "value": "2"},
        ],
        "image": image,
        "imagePullPolicy": "IfNotPresent",
        "name": name,
        "ports": [{"containerPort": port, "name": "https", "protocol": "TCP"}],
        "readinessProbe": {"httpGet": {"path": "/healthz", "port": port, "scheme": "HTTPS"}, **probe},
        "resources": {"limits": {"memory": "512Mi"}, "requests": {"cpu": "10m", "memory": "50Mi"}},
        "securityContext": {"allowPrivilegeEscalation": False, "capabilities": {"drop": ["ALL"]}},
        "terminationMessagePath": "/dev/termination-log",
        "terminationMessagePolicy": "File",
        "volumeMounts": [
            {"mountPath": f"/etc/{name}", "name": "config"},
            {"mountPath": account, "name": volume, "readOnly": True},
        ],
    }


def pod_spec(random: Random, app: str, images: dict[str, str], port: int) -> Json:
    volume = f"kube-api-access-{suffix(random, 5)}"
    own_namespace = {"fieldRef": {"apiVersion": "v1", "fieldPath": "metadata.namespace"}, "path": "namespace"}
    sources = [
        {"serviceAccountToken": {"expirationSeconds": 3607, "path": "token"}},
        {"configMap": {"items": [{"key": "ca.crt", "path": "ca.crt"}], "name": "kube-root-ca.crt"}},
        {"downwardAPI": {"items": [own_namespace]}},
    ]
    return {
        "containers": [container(name, images[name], port + index, volume) for index, name in enumerate(images)],
        "dnsPolicy": "ClusterFirst",
        "enableServiceLinks": True,
        "nodeName": f"worker-{random.randrange(100)}",
        "preemptionPolicy": "PreemptLowerPriority",
        "priority": 0,
        "restartPolicy": "Always",
        "schedulerName": "default-scheduler",
        "securityContext": {},
        "serviceAccount": app,
        "serviceAccountName": app,
        "terminationGracePeriodSeconds": 30,
        "tolerations": [
            {"effect": "NoExecute", "key": f"node.kubernetes.io/{key}", "operator": "Exists", "tolerationSeconds": 300}
            for key in ("not-ready", "unreachable")
        ],
        "volumes": [
            {"configMap": {"defaultMode": 420, "name": app}, "name": "config"},
            {"name": volume, "projected": {"defaultMode": 420, "sources": sources}},
        ],
    }


def pod_status(random: Random, images: dict[str, str]) -> Json:
    address, host = (f"10.{net}.{random.randrange(250)}.{random.randrange(250)}" for net in (128, 0))
    steps = ("PodReadyToStartContainers", "Initialized", "Ready", "ContainersReady", "PodScheduled")
    return {
        "conditions": [
            {"lastProbeTime": None, "lastTransitionTime": moment(random), "status": "True", "type": step}
            for step in steps
        ],
        "containerStatuses": [
            {
                "containerID": f"cri-o://{random.getrandbits(256):064x}",
                "image": image,
                "imageID": image,
                "lastState": {},
                "name": name,
                "ready": True,
                "started": True,
                "restartCount": int(random.random() < 0.1),
                "state": {"running": {"startedAt": moment(random)}},
            }
            for name, image in images.items()
        ],
        "hostIP": host,
        "hostIPs": [{"ip": host}],
        "podIP": address,
        "podIPs": [{"ip": address}],
        "phase": "Running",
        "qosClass": "Burstable",
        "startTime": moment(random),
    }


def spoil(pod: Json, *, is_crashing: bool) -> None:
    first = pod["status"]["containerStatuses"][0]
    for condition in pod["status"]["conditions"][2:4]:
        message = f"containers with unready status: [{first['name']}]"
        condition.update(status="False", reason="ContainersNotReady", message=message)
    if is_crashing:
        message = f"back-off 5m0s restarting failed container={first['name']} pod={pod['metadata']['name']}"
        ended = {"exitCode": 1, "reason": "Error", "finishedAt": "2024-04-02T08:59:00Z"}
        first.update(restartCount=40, lastState={"terminated": ended})
    else:
        message = f'Back-off pulling image "{first["image"]}"'
        pod["status"]["phase"] = "Pending"
    reason = "CrashLoopBackOff" if is_crashing else "ImagePullBackOff"
    first.update(ready=False, started=False, state={"waiting": {"reason": reason, "message": message}})


def owned_fields(value: object) -> Json:
    if isinstance(value, dict):
        return {f"f:{key}": owned_fields(part) for key, part in value.items()}
    if isinstance(value, list) and isinstance(value[0], dict) and "name" in value[0]:
        return {f'k:{{"name":"{one["name"]}"}}': {".": {}, **owned_fields(one)} for one in value}
    return {}


def pods(random: Random, *, is_managed: bool) -> Iterator[Json]:
    """Each workload has its own names, images and port, and a third of them have a second container."""
    for first in count(0, REPLICAS):
        app, revision, owner = f"app-{suffix(random, 6)}", suffix(random, 10), uid(random)
        names, port = [app, "proxy"][: 1 + (random.random() < 1 / 3)], random.randrange(1024, 30_000)
        images = {name: f"registry.example/{name}@sha256:{random.getrandbits(256):064x}" for name in names}
        for number in range(first, first + REPLICAS):
            name, space = f"{app}-{revision}-{suffix(random, 5)}", f"team-{number // PODS_IN_A_NAMESPACE}"
            parts = {"spec": pod_spec(random, app, images, port), "status": pod_status(random, images)}
            pod = served(random, "v1", "Pod", name, space, **parts)
            reference = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": f"{app}-{revision}", "uid": owner}
            network = json.dumps([{"name": "ovn-kubernetes", "ips": [parts["status"]["podIP"]], "default": True}])
            pod["metadata"] |= {
                "annotations": {"k8s.v1.cni.cncf.io/network-status": network, "openshift.io/scc": "restricted-v2"},
                "generateName": f"{app}-{revision}-",
                "labels": {"app": app, "pod-template-hash": revision},
                "ownerReferences": [{**reference, "blockOwnerDeletion": True, "controller": True}],
            }
            if number % BROKEN_EVERY in (7, 20):
                spoil(pod, is_crashing=number % BROKEN_EVERY == 7)
            if is_managed:
                update = {"apiVersion": "v1", "fieldsType": "FieldsV1", "operation": "Update", "time": moment(random)}
                pod["metadata"]["managedFields"] = [
                    {**update, "fieldsV1": owned_fields({part: pod[part]}), "manager": manager}
                    for part, manager in (("spec", "kube-controller-manager"), ("status", "kubelet"))
                ]
            yield pod


def write_list(path: Path, megabytes: float, items: Iterator[str], start: str, between: str, end: str) -> int:
    written = 0
    with path.open("w") as file:
        while file.tell() < megabytes * 1e6:
            file.write((between if written else start) + next(items))
            written += 1
        file.write(end)
    return written


def write_yaml(path: Path, megabytes: float, *, is_managed: bool) -> int:
    items = (as_yaml([pod]) for pod in pods(Random(1), is_managed=is_managed))
    end = 'kind: List\nmetadata:\n  resourceVersion: ""\n'
    return write_list(path, megabytes, items, "apiVersion: v1\nitems:\n", "", end)


def write_json(path: Path, megabytes: float, *, is_managed: bool) -> int:
    texts = (json.dumps(pod, indent=4, sort_keys=True) for pod in pods(Random(1), is_managed=is_managed))
    start = '{\n    "apiVersion": "v1",\n    "items": [\n'
    end = '\n    ],\n    "kind": "List",\n    "metadata": {\n        "resourceVersion": ""\n    }\n}\n'
    return write_list(path, megabytes, (textwrap.indent(text, " " * 8) for text in texts), start, ",\n", end)


def container_log(random: Random, space: str) -> str:
    lines = []
    for second in range(random.choice(LOG_LINES)):
        clock, n = f"08:{second // 60:02}:{second % 60:02}", random.randrange(10**6)
        text = random.choice(ROUTINE).format(clock=clock, n=n, space=space, uid=uid(random))
        lines.append(f"2024-04-02T{clock}.{n:06}000Z {text}\n")
    return "".join(lines)


def namespace_lists(random: Random, space: str, members: list[Json]) -> Iterator[tuple[str, str, list[Json]]]:
    """The group, the kind and the items of each."""

    def for_each_app(version: str, kind: str, fields: Callable[[Json], Json]) -> list[Json]:
        firsts = members[::REPLICAS]
        return [served(random, version, kind, pod["spec"]["serviceAccount"], space, **fields(pod)) for pod in firsts]

    def workload(pod: Json) -> Json:
        labels = pod["metadata"]["labels"]
        template = {"metadata": {"labels": dict(labels)}, "spec": pod["spec"]}
        status = dict.fromkeys(("availableReplicas", "readyReplicas", "replicas", "updatedReplicas"), REPLICAS)
        spec = {"replicas": REPLICAS, "selector": {"matchLabels": labels}, "template": template}
        return {"spec": spec, "status": status}

    def service(pod: Json) -> Json:
        ports = [{"name": "https", "port": 443, "protocol": "TCP", "targetPort": "https"}]
        return {"spec": {"ports": ports, "selector": pod["metadata"]["labels"], "type": "ClusterIP"}}

    def event(pod: Json) -> Json:
        about = {"kind": "Pod", "name": pod["metadata"]["name"], "namespace": space}
        told = {"involvedObject": about, "message": "Started container", "reason": "Started", "type": "Normal"}
        return served(random, "v1", "Event", f"{about['name']}.{suffix(random, 16)}", space, **told)

    yield "core", "Pod", members
    yield "core", "Service", for_each_app("v1", "Service", service)
    yield "core", "Event", [event(pod) for pod in members]
    yield "core", "ConfigMap", for_each_app("v1", "ConfigMap", lambda _pod: {"data": {"config.yaml": "level: 2"}})
    yield "apps", "Deployment", for_each_app("apps/v1", "Deployment", workload)
    yield "apps", "ReplicaSet", for_each_app("apps/v1", "ReplicaSet", workload)
    yield from ((group, kind, []) for group, kinds in EMPTY_LISTS.items() for kind in kinds)


def gathered(random: Random) -> Iterator[dict[str, str]]:
    """The files of the cluster itself, and then those of one namespace after another."""
    ready = {"conditions": [{"lastHeartbeatTime": "2024-04-02T09:30:00Z", "status": "True", "type": "Ready"}]}
    nodes = [served(random, "v1", "Node", f"worker-{number}", None, status=ready) for number in range(100)]
    yield {f"cluster-scoped-resources/core/nodes/{node['metadata']['name']}.yaml": as_yaml(node) for node in nodes}
    slow = "".join(f"2024-04-02T09:00:{second:02}.000000000Z {SLOW_DISK}\n" for second in range(30))
    yield {"namespaces/openshift-etcd/pods/etcd-master-0/etcd/etcd/logs/current.log": slow}
    all_pods = pods(random, is_managed=True)
    while members := list(islice(all_pods, PODS_IN_A_NAMESPACE)):
        space = members[0]["metadata"]["namespace"]
        namespace = served(random, "v1", "Namespace", space, None, status={"phase": "Active"})
        files = {f"{space}.yaml": f"---\n{as_yaml(namespace)}"}
        for group, kind, items in namespace_lists(random, space, members):
            version = "v1" if group == "core" else f"{group}/v1"
            whole = {"apiVersion": version, "items": items, "kind": f"{kind}List", "metadata": {"resourceVersion": "9"}}
            files[f"{group}/{kind.lower()}s.yaml"] = f"---\n{as_yaml(whole)}"
        for pod in members:
            name = pod["metadata"]["name"]
            files[f"pods/{name}/{name}.yaml"] = f"---\n{as_yaml(pod)}"
            for status in pod["status"]["containerStatuses"]:
                logs = f"pods/{name}/{status['name']}/{status['name']}/logs"
                files[f"{logs}/current.log"] = container_log(random, space)
                files[f"{logs}/previous.log"] = container_log(random, space) if status["restartCount"] else ""
                files[f"{logs}/previous.insecure.log"] = ""
        yield {f"namespaces/{space}/{name}": text for name, text in files.items()}


def write_must_gather(folder: Path, files: int) -> tuple[int, int]:
    """Returns the number of files and of bytes."""
    written = size = 0
    for batch in gathered(Random(2)):
        for name, text in batch.items():
            path = folder / "registry-example-must-gather" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            size += path.write_text(text)
        written += len(batch)
        if written >= files:
            break
    return written, size
