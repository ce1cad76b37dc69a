# SPDX-License-Identifier: GPL-3.0-or-later
"""A real one-node Kubernetes cluster, with stand-ins for OpenShift's own kinds.

    facts = cluster.up(folder, version="1.34")     # or "1.23"; facts["kubeconfig"] works from outside the sandbox
    cluster.stuck_console(folder)
    cluster.Cluster(folder).kubectl("get", "pods", "-A")

Options of `up`: `node="no"` starts only etcd and the API server, `node="none"` adds the controllers and the scheduler
but no kubelet, `openshift="no"` leaves the stand-in kinds out, and `console="stuck"` calls `stuck_console`.
"""

import json
import sys
from pathlib import Path

from . import CONTROLLERS, wait_for
from . import cluster_components as components
from . import cluster_objects as objects
from .cluster_api import Cluster
from .cluster_components import NODE
from .cluster_objects import IMAGE
from .sandbox import Sandbox

__all__ = ["IMAGE", "NODE", "Cluster", "requests_sent", "send_requests", "stuck_console", "up"]

CONSOLE = "openshift-console"


def up(folder, version="1.34", node="yes", openshift="yes", console=None):
    with_kubelet = node == "yes"
    box = Sandbox.create(
        Path(folder, "cluster"),
        NODE,
        cgroups=[*CONTROLLERS, "unified"] if with_kubelet else (),
        cgroup_namespace=with_kubelet,
    )
    components.start_api_server(box, version, with_kubelet)
    cluster = Cluster(folder)
    if with_kubelet:
        components.start_runtime(box)
    cluster.wait_until_answering()
    if node != "no":
        components.start_controllers(box)
    if with_kubelet:
        components.start_node(box, version)
    if openshift == "yes":
        _add_openshift_kinds(cluster)
    if node != "no":
        wait_for(
            "the default ServiceAccount", lambda: cluster.get("/api/v1/namespaces/default/serviceaccounts/default")
        )
    if with_kubelet:
        wait_for("the node to be schedulable", lambda: _is_schedulable(cluster.get(f"/api/v1/nodes/{NODE}")))
    if console == "stuck":
        stuck_console(folder)
    return {"kubeconfig": cluster.kubeconfig, "server": cluster.server, "node": NODE, "image": IMAGE}


def stuck_console(folder, replicas=2):
    """The console as its operator leaves it on one node that is taken for a highly available cluster."""
    cluster = Cluster(folder)
    cluster.create_namespace(CONSOLE)
    for name, component in (("console", "ui"), ("downloads", "downloads")):
        labels = {"app": "console", "component": component}
        cluster.apply(
            objects.spread_deployment(CONSOLE, name, labels, int(replicas)), objects.service(CONSOLE, name, labels)
        )
    for name in ("console", "downloads"):
        cluster.wait_until_stuck(CONSOLE, name)
    if cluster.get("/apis/config.openshift.io/v1") and not (cluster.box.folder / "console-operator.daemon").exists():
        cluster.apply(objects.cluster_operator("console"))
        tests = str(Path(__file__).parents[1])
        operator = [sys.executable, "-m", "lab.cluster_operator", Path(folder).resolve()]
        cluster.box.spawn("console-operator", "env", f"PYTHONPATH={tests}", *operator)
        wait_for("the operator's status", lambda: cluster.get(f"{objects.OPERATORS}/console").get("status"))


def stuck_rollout(folder, name="console", namespace=CONSOLE):
    """Start a rolling update, and return once it has deadlocked."""
    cluster = Cluster(folder)
    path = f"/apis/apps/v1/namespaces/{namespace}/deployments/{name}"
    release = str(cluster.get(path)["metadata"]["generation"])
    cluster.patch(path, {"spec": {"template": {"metadata": {"annotations": {"release": release}}}}})
    cluster.wait_until_stuck(namespace, name)


def start_router(folder):
    """A stand-in router. Returns the address at which it is reached from outside."""
    box = Cluster(folder).box
    box.run(
        f"openssl req -x509 {components.NEW_KEY} -keyout router.key -out router.crt -subj /CN=router"
        " -addext 'subjectAltName=DNS:*.apps.lab.invalid'"
    )
    router = [sys.executable, "-m", "lab.cluster_router", Path(folder).resolve()]
    box.spawn("router", "env", f"PYTHONPATH={Path(__file__).parents[1]}", *router)
    wait_for("the router", lambda: box.run("ss -Hltn sport = 8443").stdout)
    return f"127.0.0.1:{box.expose('127.0.0.1', 8443)}"


def working_console(folder):
    """A console behind a stand-in router, whose address is returned."""
    cluster, managed, address = Cluster(folder), "openshift-config-managed", start_router(folder)
    for namespace in (CONSOLE, managed):
        cluster.create_namespace(namespace)
    labels, certificate = {"app": "console", "component": "ui"}, (cluster.box.folder / "router.crt").read_text()
    cluster.apply(
        objects.deployment(CONSOLE, "console", labels),
        objects.service(CONSOLE, "console", labels),
        objects.route(CONSOLE, "console", "console.apps.lab.invalid"),
        objects.config_map(managed, "default-ingress-cert", {"ca-bundle.crt": certificate}),
        objects.cluster_operator("console") | {"status": {"conditions": [{"type": "Available", "status": "True"}]}},
    )
    return address


def answers(folder, namespace, name):
    """Whether one request to the Service's cluster IP, from the node, gets the page."""
    cluster = Cluster(folder)
    address = cluster.get(f"/api/v1/namespaces/{namespace}/services/{name}")["spec"]["clusterIP"]
    return "ok" in cluster.box.run(f"timeout 2 busybox wget -Y off -qO- http://{address}/", check=False).stdout


def console_state(folder, namespace=CONSOLE):
    """`strays` are pods without an owner or with a note of ours, and EndpointSlices that no controller made."""
    cluster = Cluster(folder)
    pods = cluster.pods(namespace)
    slices = cluster.get(f"/apis/discovery.k8s.io/v1/namespaces/{namespace}/endpointslices")["items"]
    everything = [item["metadata"] for item in pods + slices]
    conditions = [condition for pod in pods for condition in pod["status"].get("conditions", ())]
    return {
        "pending": sum(not pod["spec"].get("nodeName") for pod in pods),
        "ready": sum((condition["type"], condition["status"]) == ("Ready", "True") for condition in conditions),
        "strays": [
            item["name"]
            for item in everything
            if "ownerReferences" not in item or "unstuck" in str(item.get("annotations"))
        ],
        "labels": {pod["metadata"]["name"]: pod["metadata"]["labels"] for pod in pods},
    }


def send_requests(folder, name="console", namespace=CONSOLE):
    Cluster(folder).send_requests(namespace, name)


def requests_sent(folder, name="console", namespace=CONSOLE):
    return Cluster(folder).stop_requests(namespace, name)


def kubeconfig_for(folder, manifest, namespace, name):
    """Apply a file of RBAC objects, and return a kubeconfig for the ServiceAccount in it."""
    cluster = Cluster(folder)
    cluster.kubectl("apply", "-f", manifest)
    return cluster.kubeconfig_for(namespace, name)


def read(folder, path):
    return Cluster(folder).get(path)


def _add_openshift_kinds(cluster):
    for definition in objects.OPENSHIFT_KINDS:
        cluster.apply(definition)
    for spec in (definition["spec"] for definition in objects.OPENSHIFT_KINDS):
        path = f"/apis/{spec['group']}/v1/{spec['names']['plural']}"
        wait_for(path, lambda path=path: cluster.get(path))
    cluster.apply(objects.infrastructure())


def _is_schedulable(node):
    conditions = json.dumps((node or {}).get("status", {}).get("conditions", []))
    return "KubeletReady" in conditions and not node["spec"].get("taints")
