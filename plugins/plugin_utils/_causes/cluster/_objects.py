# SPDX-License-Identifier: GPL-3.0-or-later
"""What the rules of this area ask of Kubernetes objects."""

from __future__ import annotations

import posixpath
import re
import shlex
from collections.abc import Iterator, Mapping

from ....module_utils._kube.conditions import holds
from ..._model.evidence import Evidence
from ..._model.findings import APPLICATION, PLATFORM
from ..._readers.cluster.facts import Cluster, Json

# The control plane, and the add-ons that other workloads need: network, DNS, ingress, storage and certificates.
_PLATFORM = re.compile(
    r"(?:kube|openshift|calico|tigera|cilium|metallb|ingress|traefik|istio|cert-manager|longhorn|rook|local-path)(?:-|$)"
)


def clusters(evidence: Evidence) -> Iterator[Cluster]:
    """Dumps that lie in one folder, such as `services.yaml` and `pods.json`, count as one cluster."""
    folders: dict[str, list[Cluster]] = {}
    for cluster in evidence.of(Cluster):
        if cluster.live:
            yield cluster
            continue
        first = next((items[0] for items in cluster.objects.values() if items), {})
        is_file = cluster.quote(first, "").source == cluster.source
        folders.setdefault(posixpath.dirname(cluster.source) if is_file else cluster.source, []).append(cluster)
    for parts in folders.values():
        latest: dict[str, dict[str, Json]] = {}
        for part in parts:
            for kind, items in part.objects.items():
                latest.setdefault(kind, {}).update((subject(item), item) for item in items)
        yield Cluster(parts[0].source, False, {kind: list(items.values()) for kind, items in latest.items()})


def known(evidence: Evidence, kind: str) -> set[str]:
    """The objects whose state was read. It is newer than any line of a log, so their own rule judges them."""
    return {subject(item) for cluster in evidence.of(Cluster) for item in cluster.objects.get(kind, ())}


def name(item: Json) -> str:
    return str(item["metadata"]["name"])


def namespace(item: Json) -> str:
    return str(item["metadata"].get("namespace", ""))


def subject(item: Json) -> str:
    return f"{namespace(item)}/{name(item)}".removeprefix("/")


def key(kind: str, item: Json) -> str:
    """For `Finding.objects`."""
    return f"{kind} {subject(item)}"


def owner(item: Json, kind: str = "Pod") -> str:
    """The key of the workload that a person edits: the Deployment of a ReplicaSet's pod, the CronJob of a Job's."""
    parent: Json = next(iter(item["metadata"].get("ownerReferences", ())), {})
    parent_kind, parent_name = parent.get("kind"), parent.get("name")
    if not (parent_kind and parent_name) or parent_kind == "Node":
        return key(kind, item)
    if parent_kind == "ReplicaSet" and (digest := labels(item).get("pod-template-hash")):
        parent_kind, parent_name = "Deployment", parent_name.removesuffix(f"-{digest}")
    return with_schedule(f"{parent_kind} {namespace(item)}/{parent_name}")


def with_schedule(key_: str) -> str:
    """A CronJob names each Job after the minute in which it was due."""
    return re.sub(r"^Job (.+)-\d{8}$", r"CronJob \1", key_)


def rank(namespace_: str) -> int:
    """For `Finding.rank`: whether a fault in that namespace holds up the platform, or one application."""
    return PLATFORM if _PLATFORM.match(namespace_) else APPLICATION


def labels(item: Json) -> dict[str, str]:
    return dict(item.get("metadata", {}).get("labels", {}))


def explained(state: Json) -> str:
    """The reason and message of a condition or a container's state, on one line."""
    text = " ".join(": ".join(state[part] for part in ("reason", "message") if state.get(part)).split()).rstrip(".")
    return text if len(text) <= 300 else text[:300].rpartition(" ")[0] + " ..."


def is_finished(pod: Json) -> bool:
    return pod["status"].get("phase") in ("Succeeded", "Failed")


def is_ready(pod: Json) -> bool:
    return holds(pod, "Ready") and "deletionTimestamp" not in pod["metadata"]


def written(pairs: Mapping[str, str]) -> str:
    return ",".join(f"{label}={value}" for label, value in pairs.items())


def listed(names: list[str], most: int = 3) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def kubectl(namespace_: str, *words: str) -> str:
    return "`" + shlex.join(["kubectl", *(("-n", namespace_) if namespace_ else ()), *words]) + "`"
