# SPDX-License-Identifier: GPL-3.0-or-later
"""Whether a host's node is drained."""

from __future__ import annotations

import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ....module_utils._errors import Refused, UnstuckError
from ....module_utils._kube.conditions import holds

Json = Mapping[str, Any]
_STEADY_SECONDS = 120  # a kubelet that loops does not live this long
_NAMED_PODS = 5


@dataclass(frozen=True)
class Cluster:
    kubeconfig: str  # on the controller
    context: str | None = None


def check_drained(host: str, seen: Mapping[str, str], cluster: Cluster | None) -> None:
    """`seen` holds the sections of host.sh. A cluster that cannot speak for the host counts as none."""
    if cluster is None:
        if _may_be_ready(seen):
            raise Refused(
                "Its kubelet runs, so the node may be Ready. To have it checked, add "
                "-e unstuck_kubeconfig=PATH -e unstuck_hosts=all."
            )
        return
    try:
        problem = _undrained(host, seen, cluster)
    except UnstuckError as error:
        if _may_be_ready(seen):
            raise Refused(f"Its kubelet runs, and it is not known whether the node is drained: {error}") from error
        return
    if problem:
        raise Refused(problem)


def _may_be_ready(seen: Mapping[str, str]) -> bool:
    if "kubelet listens" in seen:
        return True  # every kubelet loops until its node joins, so restarts alone prove nothing
    ages = [int(age) for age in seen["kubelet ages"].split()]
    is_looping = int(seen["kubelet restarts"] or 0) > 1 and all(age < _STEADY_SECONDS for age in ages)
    return bool(ages) and not is_looping


def _undrained(host: str, seen: Mapping[str, str], cluster: Cluster) -> str | None:
    from ....module_utils._kube.client import Client

    client = Client({"kubeconfig": cluster.kubeconfig, "context": cluster.context})
    named = [node for node in client.items("/api/v1/nodes") if _names(node) & _host_names(host, seen)]
    own = [node for node in named if _is_this_machine(node, seen)]
    if not own:
        found = "has no node with this host's name or address"
        if named:
            found = f"has a node {named[0]['metadata']['name']}, but its IDs are those of another machine"
        raise UnstuckError(f"{client.server} {found}. Give the kubeconfig of the host's own cluster.")
    for node in own:
        if holds(node, "Ready"):
            name = node["metadata"]["name"]
            pods = client.items("/api/v1/pods", query={"fieldSelector": f"spec.nodeName={name}"})
            to_evict = list(filter(_is_evictable, pods))
            if to_evict or not node["spec"].get("unschedulable"):
                return f"The node {name} is Ready and not drained. {_how_to_drain(name, to_evict, cluster)}"
    return None


def _host_names(host: str, seen: Mapping[str, str]) -> set[str]:
    addresses = re.findall(r"inet6? ([0-9a-f.:]+)/\S+ .*scope global", seen["addresses"])
    return {host.lower(), *seen["names"].lower().split(), *addresses}


def _names(node: Json) -> set[str]:
    return {node["metadata"]["name"], *(entry["address"] for entry in node.get("status", {}).get("addresses", ()))}


def _is_this_machine(node: Json, seen: Mapping[str, str]) -> bool:
    """Names and private addresses repeat across clusters.

    For a node that has not reported since this boot, both lasting IDs must agree: a clone keeps the machine ID, and
    a machine that is installed again keeps the system UUID.
    """
    reported = node.get("status", {}).get("nodeInfo", {})
    same = {key for key in ("bootID", "machineID", "systemUUID") if seen[key] and seen[key] == reported.get(key)}
    return "bootID" in same or same == {"machineID", "systemUUID"}


def _controller(pod: Json) -> str | None:
    return next(
        (owner["kind"] for owner in pod["metadata"].get("ownerReferences", ()) if owner.get("controller")), None
    )


def _is_evictable(pod: Json) -> bool:
    """As `kubectl drain` sees it: static pods and those of DaemonSets stay."""
    is_static = "kubernetes.io/config.mirror" in pod["metadata"].get("annotations", {})
    return (
        pod["status"].get("phase") not in ("Succeeded", "Failed") and not is_static and _controller(pod) != "DaemonSet"
    )


def _how_to_drain(node: str, pods: Sequence[Json], cluster: Cluster) -> str:
    unmanaged = [pod for pod in pods if not _controller(pod)]
    with_data = [pod for pod in pods if any("emptyDir" in volume for volume in pod["spec"].get("volumes", ()))]
    command = ["kubectl", f"--kubeconfig={cluster.kubeconfig}"]
    command += [f"--context={cluster.context}"] if cluster.context else []
    command += ["drain", node, "--ignore-daemonsets", "--delete-emptydir-data", *(["--force"] if unmanaged else [])]
    advice = f"Run `{shlex.join(command)}` first."
    if unmanaged:
        advice += f" It deletes for good the pods that have no controller, so save their YAML: {_listed(unmanaged)}."
    if with_data:
        advice += f" It deletes the emptyDir data of {_listed(with_data)}."
    return advice


def _listed(pods: Sequence[Json]) -> str:
    names = [f"{pod['metadata']['namespace']}/{pod['metadata']['name']}" for pod in pods]
    more = f" and {len(names) - _NAMED_PODS} more" if names[_NAMED_PODS:] else ""
    return ", ".join(names[:_NAMED_PODS]) + more
