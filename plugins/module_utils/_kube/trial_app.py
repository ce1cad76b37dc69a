# SPDX-License-Identifier: GPL-3.0-or-later
"""The test application of `cluster_verify`. Each step can be repeated, and touches only objects with its label."""

from __future__ import annotations

from typing import NamedTuple

from .._errors import UnstuckError
from . import rollout
from .client import Client, Json
from .errors import ApiError
from .fetch import fetch
from .resource import Resource
from .snapshot import LISTED
from .writing import delete

NAME = "unstuck-verify"
LABELS = {"app.kubernetes.io/name": NAME, "app.kubernetes.io/managed-by": "unstuck.k8s"}
ROUTES = Resource("route.openshift.io/v1", "routes", True)
_RESOURCES = {
    "Route": ROUTES,
    "Ingress": Resource("networking.k8s.io/v1", "ingresses", True),
    "Service": LISTED["Service"],
    "Deployment": LISTED["Deployment"],
    "Namespace": Resource("v1", "namespaces", False),
}


class State(NamedTuple):
    is_done: bool
    text: str


class TrialApp:
    def __init__(self, client: Client, settings: Json) -> None:
        self._client, self._settings, self._namespace = client, settings, settings["namespace"]

    def deploy(self) -> State:
        self._ensure("Namespace", {})
        deployment = self._ensure("Deployment", self._deployment())
        self._ensure("Service", {"selector": LABELS, "ports": [{"port": 80, "targetPort": self._settings["port"]}]})
        state = rollout.unfinished({**deployment, "kind": "Deployment"})
        return State(not state, f"test application: {state}" if state else "")

    def reach(self) -> State:
        way = self._way()
        body, problem = {"Route": self._by_route, "Ingress": self._by_ingress, "Service": self._by_service}[way]()
        if body is not None and (self._settings["expect"] or "") not in body:
            problem = f"the page does not hold the text {self._settings['expect']}"
        text = f"test application's {way}: {problem}" if problem else f"test application reachable by its {way}"
        return State(not problem, text)

    def remove(self) -> State:
        """Also what a killed run left."""
        left = []
        for kind in _RESOURCES:
            item = self._client.get(self._path(kind))
            if item and _is_ours(item):
                left.append(kind)
                if "deletionTimestamp" not in item["metadata"]:
                    delete(self._client, self._path(kind), {"uid": item["metadata"]["uid"]})
        return State(not left, f"removing the test application's {', '.join(left)}" if left else "")

    def _way(self) -> str:
        if self._settings["publish"] != "auto":
            return str(self._settings["publish"].capitalize())
        if self._client.resource(ROUTES.api_version, "Route"):
            return "Route"
        return "Ingress" if self._settings["host"] else "Service"

    def _by_route(self) -> tuple[str | None, str]:
        host = {"host": self._settings["host"]} if self._settings["host"] else {}
        route = self._ensure("Route", {"to": {"kind": "Service", "name": NAME}, **host})
        for router in route.get("status", {}).get("ingress") or ():
            if any((one["type"], one["status"]) == ("Admitted", "True") for one in router.get("conditions", ())):
                return fetch(router["host"], self._settings["path"], self._settings["address"])
        return None, "no router has admitted it"

    def _by_ingress(self) -> tuple[str | None, str]:
        backend = {"service": {"name": NAME, "port": {"number": 80}}}
        paths = [{"path": "/", "pathType": "Prefix", "backend": backend}]
        rules = [{"host": self._settings["host"], "http": {"paths": paths}}]
        self._ensure("Ingress", {"ingressClassName": self._settings["ingress_class"] or None, "rules": rules})
        return fetch(self._settings["host"], self._settings["path"], self._settings["address"])

    def _by_service(self) -> tuple[str | None, str]:
        """Through the API server, the one way in that every cluster has."""
        try:
            return self._client.text(f"{self._path('Service')}:80/proxy{self._settings['path']}", {}), ""
        except ApiError as error:
            if error.status in (401, 403):
                raise
            return None, f"HTTP {error.status}, {error.body['message']}"

    def _ensure(self, kind: str, spec: Json) -> Json:
        path = self._path(kind)
        item = self._client.get(path)
        if item is None:
            metadata = {"name": path.rpartition("/")[2], "labels": LABELS}
            body = {"apiVersion": _RESOURCES[kind].api_version, "kind": kind, "metadata": metadata, "spec": spec}
            return self._client.request("POST", path.rpartition("/")[0], body)
        if kind != "Namespace" and not _is_ours(item):
            raise UnstuckError(f"The {kind} {self._namespace}/{NAME} is somebody else's: choose another namespace.")
        return item

    def _path(self, kind: str) -> str:
        return _RESOURCES[kind].path(self._namespace, self._namespace if kind == "Namespace" else NAME)

    def _deployment(self) -> Json:
        container = {
            "name": "web",
            "image": self._settings["image"],
            "imagePullPolicy": "IfNotPresent",
            "command": self._settings["command"] or None,
            "ports": [{"containerPort": self._settings["port"]}],
            "readinessProbe": {"tcpSocket": {"port": self._settings["port"]}, "periodSeconds": 1, "timeoutSeconds": 5},
            "resources": {"requests": {"cpu": "10m", "memory": "16Mi"}},
        }
        # OpenShift fills this in, and refuses a user that it did not choose.
        if not self._client.resource("security.openshift.io/v1", "SecurityContextConstraints"):
            container["securityContext"] = {
                "runAsNonRoot": True,
                "runAsUser": 65534,
                "allowPrivilegeEscalation": False,
                "capabilities": {"drop": ["ALL"]},
                "seccompProfile": {"type": "RuntimeDefault"},
            }
        pod = {"containers": [container], "terminationGracePeriodSeconds": 1, "automountServiceAccountToken": False}
        return {"selector": {"matchLabels": LABELS}, "template": {"metadata": {"labels": LABELS}, "spec": pod}}


def _is_ours(item: Json) -> bool:
    return bool(LABELS.items() <= item["metadata"].get("labels", {}).items())
