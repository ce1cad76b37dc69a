# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta

from ....module_utils._single_node.verdict import refusal
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Confidence, Finding, Severity
from ..._readers.cluster.facts import Json
from . import _objects as objects
from ._objects import kubectl, name, namespace, subject
from ._pods import GRACE, Pods
from ._troubles import MANY_OWNERS, WAIT, counted, defer_to_objects

CAUSE = declared("pvc-pending")
defer_to_objects(CAUSE, "PersistentVolumeClaim", "Pod")

PROVISIONING = timedelta(minutes=3)

_NO_SUCH_CLAIM = re.compile(r'(?<!create the )persistentvolumeclaim "([^"]+)" not found')
_FOR_ITS_VOLUME = re.compile(r"unbound (?:immediate )?PersistentVolumeClaims|persistent volumes to bind")
_CREATE_VOLUME = "create a PersistentVolume of the claim's size, class and access mode"


@dataclass(frozen=True)
class _Wait:
    claim: Json
    users: list[Json]
    why: str
    advice: str
    is_young: bool
    confidence: Confidence = "confirmed"


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        pods, claims = Pods(cluster), cluster.objects.get("PersistentVolumeClaim", ())
        users = _users(pods)
        by_class: dict[str, list[_Wait]] = {}
        for claim in claims:
            is_pending = claim["status"].get("phase") == "Pending" and "deletionTimestamp" not in claim["metadata"]
            if is_pending and (wait := _wait(claim, users.get(subject(claim), []), pods)):
                by_class.setdefault(_class_of(claim), []).append(wait)
        for class_, waits in by_class.items():
            if len(overdue := [wait for wait in waits if not wait.is_young]) >= MANY_OWNERS:
                yield _finding(class_ or "no storage class", overdue, pods)
            else:
                yield from (_finding(subject(wait.claim), [wait], pods) for wait in waits)
        if "PersistentVolumeClaim" in cluster.objects:
            yield from _missing(users, set(map(subject, claims)), pods)


def _users(pods: Pods) -> dict[str, list[Json]]:
    """By claim, the pods that have no node yet."""
    users: dict[str, list[Json]] = {}
    for pod in (pod for pod in pods.on("") if "deletionTimestamp" not in pod["metadata"]):
        for volume in pod["spec"].get("volumes", ()):
            claim = volume.get("persistentVolumeClaim", {}).get("claimName")
            if claim := claim or ("ephemeral" in volume and f"{name(pod)}-{volume.get('name')}"):
                users.setdefault(f"{namespace(pod)}/{claim}", []).append(pod)
    return users


def _class_of(claim: Json) -> str:
    notes = claim["metadata"].get("annotations", {})
    return str(notes.get("volume.beta.kubernetes.io/storage-class") or claim["spec"].get("storageClassName", ""))


def _wait(claim: Json, users: list[Json], pods: Pods) -> _Wait | None:
    cluster, class_ = pods.cluster, _class_of(claim)
    storage = next((item for item in cluster.objects.get("StorageClass", ()) if name(item) == class_), {})
    events = [event for event in pods.warnings("PersistentVolumeClaim", claim) if pods.is_recent(event)]
    first_need = min((pods.since(pod) or "" for pod in users), default="")
    since = max(claim["metadata"].get("creationTimestamp", ""), first_need)
    is_young = pods.clock.is_young(since, GRACE)
    if volume := claim["spec"].get("volumeName"):
        advice = f"See with {kubectl('', 'describe', 'pv', volume)} that it exists, is free, and fits the claim."
        return _Wait(claim, users, f"it asks for the volume {volume}, which is not bound to it", advice, is_young)
    if not class_:
        advice = f"Install a storage driver and mark its class as the default, or {_CREATE_VOLUME}."
        return _Wait(claim, users, "it has no storage class, and no volume fits it", advice, is_young)
    if not storage and cluster.has_all("StorageClass"):
        advice = "Create that class, or create the claim again with one from `kubectl get storageclass`."
        return _Wait(claim, users, f"the storage class {class_} does not exist", advice, is_young)
    if events and not (storage and events[0]["message"].endswith(f'"{class_}" not found')):
        return _Wait(claim, users, objects.explained({"message": events[0]["message"]}), CAUSE.fix, is_young)
    # Such a claim waits, as it should, until the scheduler has chosen a node for its pod.
    is_due = "volume.kubernetes.io/selected-node" in claim["metadata"].get("annotations", {})
    is_due = is_due or any(_FOR_ITS_VOLUME.search(refusal(pod) or "") for pod in users)
    if not is_due and (not storage or storage.get("volumeBindingMode") == "WaitForFirstConsumer"):
        return None
    if (provisioner := storage.get("provisioner", "")) == "kubernetes.io/no-provisioner":
        why = f"the class {class_} makes no volumes, and no free one fits"
        return _Wait(claim, users, why, f"Free a volume, or {_CREATE_VOLUME}.", is_young)
    why = f"the provisioner {f'{provisioner} ' if provisioner else ''}of the class {class_} has made no volume"
    advice = "See that the provisioner's pod runs, and read its log."
    return _Wait(claim, users, why, advice, pods.clock.is_young(since, PROVISIONING), "likely")


def _finding(subject_: str, waits: list[_Wait], pods: Pods) -> Finding:
    first, users = waits[0], [pod for wait in waits for pod in wait.users]
    summary = f"The claim {subject(first.claim)} is Pending: {first.why}."
    if len(waits) > 1:
        summary += f" In all, {len(waits)} claims of its class are Pending."
    if users:
        summary += f" That holds up {counted(len(users), 'pod')}: {objects.listed(list(map(subject, users)))}."
    severity: Severity | None = "warning" if not users and "Pod" in pods.cluster.objects else None
    return CAUSE.finding(
        subject_,
        first.confidence,
        summary,
        [pods.cluster.quote(wait.claim, f"Claim {subject(wait.claim)} is Pending: {wait.why}") for wait in waits[:4]],
        advice=WAIT if first.is_young else first.advice,
        severity="info" if first.is_young else severity,
        about=map(subject, (*users, *(wait.claim for wait in waits))),
        rank=min(objects.rank(namespace(wait.claim)) for wait in waits),
        objects=[objects.key("PersistentVolumeClaim", first.claim), *(objects.key("Pod", pod) for pod in users)],
    )


def _missing(users: dict[str, list[Json]], existing: set[str], pods: Pods) -> Iterator[Finding]:
    for claim, waiting in users.items():
        pod = waiting[0]
        told = _NO_SUCH_CLAIM.search(refusal(pod) or "")
        if claim not in existing and told and claim == f"{namespace(pod)}/{told[1]}":
            is_young = pods.clock.is_young(pods.since(pod), GRACE)
            yield CAUSE.finding(
                claim,
                "confirmed",
                f"The claim {claim} does not exist, which holds up {objects.listed(list(map(subject, waiting)))}.",
                [pods.cluster.quote(pod, f"Pod {subject(pod)} is Pending: {told[0]}")],
                advice=WAIT if is_young else "Create the claim, or correct its name in the workload.",
                severity="info" if is_young else None,
                about=map(subject, waiting),
                rank=objects.rank(namespace(pod)),
                objects=[objects.key("Pod", pod) for pod in waiting],
            )
