# SPDX-License-Identifier: GPL-3.0-or-later
"""The versions that run now, by a live cluster, a dump, or the hosts."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ..._model.evidence import Evidence
from ..._model.findings import Confidence, Quote
from ..._readers.cluster.facts import Cluster, Json
from ..._readers.node.facts import Kubelet, StaticPods
from ..._readers.runtime.facts import KubeletVersion
from ..._readers.upgrade.facts import Minor, ServerVersion
from ..._readers.upgrade.versions import parsed
from ..cluster._objects import clusters, labels, name, namespace

_ROLES = ("node-role.kubernetes.io/control-plane", "node-role.kubernetes.io/master")


@dataclass(frozen=True)
class Component:
    name: str  # of its node, where it has one
    text: str
    minor: Minor
    patch: int | None
    quote: Quote


@dataclass(frozen=True)
class Running:
    """Of one cluster. Where no API server was read, kubelets stand in for `servers`, with less `confidence`."""

    servers: tuple[Component, ...]
    kubelets: tuple[Component, ...]
    okd: Component | None = None
    confidence: Confidence = "confirmed"


def running(evidence: Evidence) -> list[Running]:
    found = [_of_cluster(cluster, evidence) for cluster in clusters(evidence)]
    found = [versions for versions in found if versions.servers or versions.okd]
    hosts = _of_hosts(evidence)
    if len(found) == 1:
        # A host that the cluster does not list is upgraded with the others.
        known = {kubelet.name for kubelet in found[0].kubelets}
        others = (kubelet for kubelet in hosts.kubelets if kubelet.name not in known)
        return [replace(found[0], kubelets=(*found[0].kubelets, *others))]
    return found or ([hosts] if hosts.servers else [])


def okd_release(cluster: Cluster) -> Component | None:
    """The release that the version operator applies, from which it measures the next step."""
    for item in cluster.objects.get("ClusterVersion", ()):
        entries = (item["status"].get("desired", {}), *item["status"].get("history", ()))
        text = next((entry["version"] for entry in entries if entry.get("version")), "")
        return next(_component(name(item), text, cluster.quote(item, f"ClusterVersion is at {text}")), None)
    return None


def _component(name_: str, text: str, quote: Quote) -> Iterator[Component]:
    if version := parsed(text):
        yield Component(name_, text, *version, quote)


def _of_cluster(cluster: Cluster, evidence: Evidence) -> Running:
    kubelets: list[Component] = []
    nodes = cluster.objects.get("Node", ())
    for node in nodes:
        text = node["status"].get("nodeInfo", {}).get("kubeletVersion", "")
        kubelets += _component(name(node), text, cluster.quote(node, f"Node {name(node)} has the kubelet {text}"))
    servers = [server for pod in cluster.objects.get("Pod", ()) for server in _of_pod(pod, cluster)]
    for told in evidence.of(ServerVersion):
        if told.source == cluster.source:
            servers += _component("", told.text, Quote(told.source, None, f"/version is {told.text}"))
    control_planes = {name(node) for node in nodes if labels(node).keys() & _ROLES}
    found = Running(tuple(servers), tuple(kubelets)) if servers else _by_kubelets(kubelets, control_planes)
    return replace(found, okd=okd_release(cluster))


def _of_pod(pod: Json, cluster: Cluster) -> Iterator[Component]:
    if namespace(pod) == "kube-system" and labels(pod).get("component") == "kube-apiserver":
        image = "".join(container.get("image", "") for container in pod["spec"].get("containers", [])[:1])
        quote = cluster.quote(pod, f"Pod {name(pod)} runs {image}")
        yield from _component(pod["spec"].get("nodeName", ""), _tag(image), quote)


def _of_hosts(evidence: Evidence) -> Running:
    joined = {kubelet.host for kubelet in evidence.of(Kubelet) if kubelet.has_joined}
    kubelets: list[Component] = []
    for told in (told for told in evidence.of(KubeletVersion) if told.host in joined):
        kubelets += _component(told.host, told.text, Quote(told.host, None, f"The installed kubelet is {told.text}"))
    manifests = {
        pods.host: manifest
        for pods in evidence.of(StaticPods)
        for manifest in pods.manifests
        if manifest.name == "kube-apiserver"
    }
    servers: list[Component] = []
    for host, manifest in manifests.items():
        servers += _component(host, _tag(manifest.image), Quote(f"{host}:{manifest.path}", None, manifest.image))
    return Running(tuple(servers), tuple(kubelets)) if servers else _by_kubelets(kubelets, manifests)


def _tag(image: str) -> str:
    return image.partition("@")[0].rpartition("/")[2].partition(":")[2]


def _by_kubelets(kubelets: list[Component], control_planes: Iterable[str]) -> Running:
    """An API server is at least as new as every kubelet, and mostly as new as that of its own node."""
    names = set(control_planes)
    if own := tuple(kubelet for kubelet in kubelets if kubelet.name in names):
        return Running(own, tuple(kubelets), confidence="likely")
    newest = sorted(kubelets, key=lambda kubelet: (kubelet.minor, kubelet.patch or 0))[-1:]
    return Running(tuple(newest), tuple(kubelets), confidence="possible")
