# SPDX-License-Identifier: GPL-3.0-or-later
"""Webhooks and APIServices for the lab cluster. No kubelet is needed."""

import base64
import sys
from pathlib import Path

from . import wait_for
from .cluster_components import NEW_KEY

API_SERVICES = "/apis/apiregistration.k8s.io/v1/apiservices"


def hook(name, namespace, service="absent", **fields):
    """It checks the ConfigMaps of one namespace, in which its Service would be too."""
    return {
        "name": name,
        "admissionReviewVersions": ["v1"],
        "sideEffects": "None",
        "timeoutSeconds": 10,
        "clientConfig": {"service": {"namespace": namespace, "name": service}},
        "namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": namespace}},
        "rules": [{"operations": ["*"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["configmaps"]}],
    } | fields


def configuration(name, *hooks, kind="Validating"):
    version = "admissionregistration.k8s.io/v1"
    return {"apiVersion": version, "kind": f"{kind}WebhookConfiguration", "metadata": {"name": name}, "webhooks": hooks}


def service(namespace, name, **spec):
    metadata = {"namespace": namespace, "name": name}
    return {"apiVersion": "v1", "kind": "Service", "metadata": metadata, "spec": {"ports": [{"port": 443}], **spec}}


def api_service(group, namespace, service_name="absent"):
    spec = {"group": group, "version": "v1", "groupPriorityMinimum": 100, "versionPriority": 100}
    return {
        "apiVersion": "apiregistration.k8s.io/v1",
        "kind": "APIService",
        "metadata": {"name": f"v1.{group}", "labels": {"product": group}},
        "spec": spec | {"insecureSkipTLSVerify": True, "service": {"namespace": namespace, "name": service_name}},
    }


def refusal(api, namespace):
    """What the server says to a new ConfigMap, or "" when it would store it."""
    try:
        api.request("POST", f"/api/v1/namespaces/{namespace}/configmaps?dryRun=All", {"metadata": {"name": "try"}})
    except RuntimeError as error:
        return str(error)
    return ""


def take_address(api, namespace, name):
    """There is no kube-proxy, so the sandbox takes the Service's address itself. With no server there, it refuses."""
    address = api.get(f"/api/v1/namespaces/{namespace}/services/{name}")["spec"]["clusterIP"]
    api.box.run(f"ip addr add {address}/32 dev lo")
    return address


def start_denier(api, namespace, name):
    """A real webhook behind a new Service that has no endpoints yet. Returns its `clientConfig`."""
    api.apply(service(namespace, name))
    address = take_address(api, namespace, name)
    api.box.run(
        f"openssl req -x509 {NEW_KEY} -keyout webhook.key -out webhook.crt -subj /CN=webhook"
        f" -addext subjectAltName=DNS:{name}.{namespace}.svc"
    )
    api.box.spawn("webhook", sys.executable, "-I", Path(__file__).with_name("webhook_server.py"), address)
    wait_for("the webhook", lambda: api.box.run("ss -Hltn sport = 443").stdout)
    authority = base64.b64encode((api.box.folder / "webhook.crt").read_bytes()).decode()
    return {"service": {"namespace": namespace, "name": name}, "caBundle": authority}


def ready_endpoint(namespace, name):
    return {
        "apiVersion": "discovery.k8s.io/v1",
        "kind": "EndpointSlice",
        "metadata": {"namespace": namespace, "name": name, "labels": {"kubernetes.io/service-name": name}},
        "addressType": "IPv4",
        "ports": [{"name": "", "port": 443}],
        "endpoints": [{"addresses": ["10.200.0.1"], "conditions": {"ready": True}}],
    }
