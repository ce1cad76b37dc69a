# SPDX-License-Identifier: GPL-3.0-or-later
"""python benchmarks/cluster.py COLLECTIONS: `diagnose` beside a playbook that only lists pods with kubernetes.core.

Run it as root: it starts a real API server, and fills it with 500, then 2,500, then 5,000 pods, and for every ten
a Service, its EndpointSlice, and two events, of which one is a warning.

COLLECTIONS is a folder that has kubernetes.core, such as the target of
`pip install --no-deps --target COLLECTIONS 'ansible==11.*'`.
"""

from __future__ import annotations

import json
import os
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from logs import PLAYBOOK, Cost, run

from lab import cluster as lab_cluster
from lab import sandbox
from lab.cluster_api import Cluster
from lab.cluster_objects import service

SIZES = (500, 2500, 5000)
PODS_A_SERVICE, SERVICES_A_NAMESPACE, BROKEN_ONE_IN = 10, 25, 50
ROUNDS = 3


def pod(app: str, number: int) -> dict[str, Any]:
    container = {
        "name": "web",
        "image": "registry.example.com/shop/web:1.4.2",
        "ports": [{"name": "http", "containerPort": 8080}],
        "env": [{"name": f"SETTING_{index}", "value": f"value-{index}"} for index in range(5)],
        "resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "256Mi"}},
        "readinessProbe": {"httpGet": {"path": "/ready", "port": "http"}},
    }
    metadata = {"name": f"{app}-{number}", "labels": {"app": app, "pod-template-hash": "6d5f7c9b8"}}
    return {"metadata": metadata, "spec": {"nodeName": f"worker{number}", "containers": [container]}}


def add_endpoints_and_events(cluster: Cluster, namespace: str, app: str, is_broken: bool) -> None:
    """No controller runs here to make them."""
    pods = [{"kind": "Pod", "namespace": namespace, "name": f"{app}-{number}"} for number in range(PODS_A_SERVICE)]
    endpoints = [{"addresses": [f"10.244.0.{number}"], "targetRef": one} for number, one in enumerate(pods, 1)]
    metadata = {"name": app, "labels": {"kubernetes.io/service-name": app}}
    endpoint_slice = {"metadata": metadata, "addressType": "IPv4", "endpoints": [] if is_broken else endpoints}
    cluster.request("POST", f"/apis/discovery.k8s.io/v1/namespaces/{namespace}/endpointslices", endpoint_slice)
    for type_, reason in (("Normal", "Started"), ("Warning", "FailedMount")):
        event = {"metadata": {"generateName": app}, "involvedObject": pods[0], "type": type_, "reason": reason}
        cluster.request("POST", f"/api/v1/namespaces/{namespace}/events", event | {"message": "It has passed."})


def add_application(cluster: Cluster, index: int) -> None:
    namespace, app = f"team-{index // SERVICES_A_NAMESPACE}", f"app-{index}"
    cluster.apply(service(namespace, app, {"app": app if index % BROKEN_ONE_IN else f"{app}x"}))
    add_endpoints_and_events(cluster, namespace, app, is_broken=not index % BROKEN_ONE_IN)
    types = ("Initialized", "Ready", "ContainersReady", "PodScheduled")
    state = {"name": "web", "ready": True, "restartCount": 0, "image": "web", "imageID": "", "state": {"running": {}}}
    status = {"phase": "Running", "conditions": [{"type": one, "status": "True"} for one in types]}
    for number in range(PODS_A_SERVICE):
        pods = f"/api/v1/namespaces/{namespace}/pods"
        cluster.request("POST", pods, pod(app, number))
        cluster.patch(f"{pods}/{app}-{number}/status", {"status": status | {"containerStatuses": [state]}})


def total_megabytes(command: Sequence[str], folder: Path) -> float:
    """The peak of all the run's processes together, counting shared pages once. Sampling costs time: a run apart."""
    others, peak, is_over = set(psutil.Process().children(recursive=True)), [0], threading.Event()

    def sample() -> None:
        while not is_over.wait(0.05):
            with suppress(psutil.Error):
                members = set(psutil.Process().children(recursive=True)) - others
                peak.append(sum(member.memory_full_info().pss for member in members))

    threading.Thread(target=sample, daemon=True).start()
    run(command, folder)
    is_over.set()
    return max(peak) / 1e6


def fastest(command: Sequence[str], folder: Path, rounds: int = ROUNDS) -> Cost:
    return min((run(command, folder) for _ in range(rounds)), key=lambda cost: cost.seconds)


def show(name: str, cost: Cost) -> None:
    print(f"{name:<24}{cost.seconds:7.2f} s{cost.cpu_seconds:7.2f} s of CPU{cost.peak_megabytes:6.0f} MB", flush=True)


def main(collections: str) -> None:
    os.environ["ANSIBLE_COLLECTIONS_PATH"] = os.path.abspath(collections)
    with sandbox.scratch() as folder:
        kubeconfig = str(lab_cluster.up(folder, node="no", openshift="no")["kubeconfig"])
        cluster, costs, made = Cluster(folder), [], 0
        for index in range(SIZES[-1] // PODS_A_SERVICE // SERVICES_A_NAMESPACE):
            cluster.create_namespace(f"team-{index}")
        diagnose = [PLAYBOOK, "unstuck.k8s.diagnose", "-e", f"unstuck_kubeconfig={kubeconfig}"]
        for size in SIZES:
            with ThreadPoolExecutor(4) as pool:
                list(pool.map(lambda index: add_application(cluster, index), range(made, size // PODS_A_SERVICE)))
            made = size // PODS_A_SERVICE
            costs.append(fastest(diagnose, folder))
            findings = json.loads((folder / "unstuck-report/report.json").read_text())["findings"]
            if len(findings) != made // BROKEN_ONE_IN:
                sys.exit(f"{made // BROKEN_ONE_IN} Services are broken, but there are {len(findings)} findings.")
            show(f"diagnose, {size} pods", costs[-1])
        task = {"kubernetes.core.k8s_info": {"kind": "Pod", "kubeconfig": kubeconfig}}
        (folder / "list.yml").write_text(json.dumps([{"hosts": "localhost", "gather_facts": False, "tasks": [task]}]))
        baseline = fastest([PLAYBOOK, "list.yml"], folder, rounds=1)
        show(f"k8s_info, {SIZES[-1]} pods", baseline)
        together = total_megabytes(diagnose, folder)
    ours = costs[-1]
    print(f"diagnose is {baseline.seconds / ours.seconds:.1f} times as fast", end=" ")
    print(f"({baseline.cpu_seconds / ours.cpu_seconds:.1f} by CPU time), in {together:.0f} MB for all its processes")
    for index in range(1, len(SIZES)):
        added = (costs[index].cpu_seconds - costs[index - 1].cpu_seconds) / (SIZES[index] - SIZES[index - 1])
        print(f"from {SIZES[index - 1]} to {SIZES[index]} pods, each thousand adds {added * 1000:.2f} s of CPU")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])
