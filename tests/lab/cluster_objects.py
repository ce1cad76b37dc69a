# SPDX-License-Identifier: GPL-3.0-or-later
"""Objects for the lab cluster. OpenShift's kinds are stand-ins: any content, and a status that can be written."""

IMAGE = "lab.invalid/busybox:1"  # sh, sleep, httpd, wget, cat, test, touch, rm, hostname; /www/index.html
OPERATORS = "/apis/config.openshift.io/v1/clusteroperators"


def _stand_in(kind, group, scope="Cluster"):
    plural = f"{kind.lower()}s"
    schema = {"openAPIV3Schema": {"type": "object", "x-kubernetes-preserve-unknown-fields": True}}
    return {
        "apiVersion": "apiextensions.k8s.io/v1",
        "kind": "CustomResourceDefinition",
        "metadata": {"name": f"{plural}.{group}"},
        "spec": {
            "group": group,
            "scope": scope,
            "names": {"kind": kind, "plural": plural},
            "versions": [{"name": "v1", "served": True, "storage": True, "schema": schema}],
        },
    }


OPENSHIFT_KINDS = [
    _stand_in("ClusterOperator", "config.openshift.io"),
    _stand_in("ClusterVersion", "config.openshift.io"),
    _stand_in("Etcd", "operator.openshift.io"),
    _stand_in("Infrastructure", "config.openshift.io"),
    _stand_in("Route", "route.openshift.io", "Namespaced"),
    _stand_in("MachineConfig", "machineconfiguration.openshift.io"),
    _stand_in("MachineConfigPool", "machineconfiguration.openshift.io"),
    _stand_in("IngressController", "operator.openshift.io", "Namespaced"),
]


def infrastructure(topology="HighlyAvailable"):
    return {
        "apiVersion": "config.openshift.io/v1",
        "kind": "Infrastructure",
        "metadata": {"name": "cluster"},
        "status": {"controlPlaneTopology": topology, "infrastructureTopology": topology},
    }


def cluster_operator(name):
    return {"apiVersion": "config.openshift.io/v1", "kind": "ClusterOperator", "metadata": {"name": name}, "spec": {}}


def deployment(namespace, name, labels, replicas=1, **pod_spec):
    """Its pods answer HTTP on port 8080."""
    container = {
        "name": "web",
        "image": IMAGE,
        "imagePullPolicy": "Never",
        # As PID 1, httpd ignores SIGTERM: like the real console, it serves until its grace period ends.
        "command": ["httpd", "-f", "-p", "8080", "-h", "/www"],
        "ports": [{"name": "http", "containerPort": 8080}],
        "readinessProbe": {"tcpSocket": {"port": "http"}, "periodSeconds": 1, "timeoutSeconds": 10},
    }
    pod = {"containers": [container], "terminationGracePeriodSeconds": 4, "automountServiceAccountToken": False}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"namespace": namespace, "name": name, "labels": labels},
        "spec": {
            "replicas": replicas,
            "selector": {"matchLabels": labels},
            "template": {"metadata": {"labels": labels}, "spec": pod | pod_spec},
        },
    }


def spread_deployment(namespace, name, labels, replicas=2, **pod_spec):
    """As the console operator writes it: no two pods with the same `component` on one node."""
    selector = {"matchExpressions": [{"key": "component", "operator": "In", "values": [labels["component"]]}]}
    term = {"labelSelector": selector, "topologyKey": "kubernetes.io/hostname"}
    affinity = {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}
    definition = deployment(namespace, name, labels, replicas, **{"affinity": affinity, **pod_spec})
    definition["spec"]["strategy"] = {"rollingUpdate": {"maxSurge": 3, "maxUnavailable": 1}}
    return definition


def service(namespace, name, selector):
    return {
        "apiVersion": "v1",
        "kind": "Service",
        "metadata": {"namespace": namespace, "name": name},
        "spec": {"selector": selector, "ports": [{"name": "http", "port": 80, "targetPort": "http"}]},
    }


def route(namespace, name, host):
    return {
        "apiVersion": "route.openshift.io/v1",
        "kind": "Route",
        "metadata": {"namespace": namespace, "name": name},
        "spec": {"host": host, "to": {"kind": "Service", "name": name}},
    }


def config_map(namespace, name, data):
    return {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"namespace": namespace, "name": name}, "data": data}
