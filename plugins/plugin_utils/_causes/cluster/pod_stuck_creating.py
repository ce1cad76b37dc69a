# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import timedelta

from ....module_utils._kube.conditions import holds
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Finding
from ..._readers.cluster.facts import Json
from ._clock import spoken
from ._objects import explained, kubectl, name, namespace
from ._pods import GRACE, Pods, last_seen, statuses, waiting
from ._troubles import Trouble, defer_to_objects, findings

CAUSE = declared("pod-stuck-creating")
defer_to_objects(CAUSE, "Pod")

RETRIES = timedelta(minutes=1)  # a mount or a sandbox often fails a few times
SILENCE = timedelta(minutes=10)  # with no warning, a large image may still be on its way

_CREATING = ("ContainerCreating", "PodInitializing")
_SETUP = ("FailedCreatePodSandBox", "FailedAttachVolume", "FailedMount", "FailedMapVolume")
_MISSING = re.compile(r"""(?:secret|configmap)s? "[^"]+" not found|couldn't find key|references non-existent""")
_SANDBOX_WRAPPING = re.compile(r"^.*(?:\(add\)|for sandbox \S+|desc =):? ", re.DOTALL)
_CREATE_IT = (
    "Create the Secret, ConfigMap or key in the pod's own namespace, or correct its name in the workload. If an "
    "operator or a job should make it, read that one's log. The pod then starts by itself."
)
_DETACH = (
    "Find the other node with `kubectl get volumeattachments`, and stop the pod that uses the volume there. Never "
    "force a detach while that node may still write, because that can destroy the data."
)


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    return findings(CAUSE, evidence, _stuck)


def _stuck(pod: Json, pods: Pods) -> Trouble | None:
    states, since = [waiting(status) for status in statuses(pod)], pods.since(pod)
    describe = kubectl(namespace(pod), "describe", "pod", name(pod))
    for state in states:
        if state.get("reason") in ("CreateContainerConfigError", "CreateContainerError"):
            advice = _CREATE_IT if _MISSING.search(state.get("message", "")) else f"Read the events in {describe}."
            is_young = pods.clock.is_young(since, GRACE)
            what = f"cannot create a container ({explained(state)})"
            return Trouble(pod, what, advice, severity="info" if is_young else None)
    # An init container that runs, or that has a fault, shows that the sandbox and the volumes are there.
    if not (states and all(state.get("reason") in _CREATING for state in states)):
        return None
    if event := _telling_event(pod, pods):
        return None if pods.clock.seems_young(since, RETRIES) else _explained_by(event, pod, describe)
    if (age := pods.clock.age(since)) is None or age < SILENCE:
        return None
    advice = (
        f"Read the events in {describe}. If it still pulls a large image, wait. Or else read the kubelet's journal."
    )
    what = f"has been in creation for {spoken(age)}, and no warning that was read says why"
    node = pod["spec"].get("nodeName", "")
    return Trouble(pod, what, advice, node, "likely", "warning", (node,) if node else ())


def _telling_event(pod: Json, pods: Pods) -> Json | None:
    if holds(pod, "PodReadyToStartContainers"):
        return None
    events = [event for event in pods.warnings("Pod", pod) if event.get("reason") in _SETUP]
    # A Multi-Attach error is told once. The kubelet's timeouts that follow name no reason.
    if not (events and pods.is_recent(events[0]) and last_seen(events[0]) >= (pods.node_up_since(pod) or "")):
        return None
    return next((event for event in events if not event["message"].startswith("Unable to ")), events[0])


def _explained_by(event: Json, pod: Json, describe: str) -> Trouble:
    message, node = event["message"], pod["spec"].get("nodeName", "")
    if event["reason"] == "FailedCreatePodSandBox":
        why = explained({"message": _SANDBOX_WRAPPING.sub("", message)})
        advice = f"Read the log of the network plugin's pod on the same node. The whole message is in {describe}."
        return Trouble(pod, f"gets no sandbox ({why})", advice, node, nodes=(node,) if node else (), event=event)
    advice = "Check the volume's source, and read the log of the storage driver's pod on the same node."
    if _MISSING.search(message):
        advice = _CREATE_IT
    elif "Multi-Attach" in message:
        advice = _DETACH
    return Trouble(pod, f"cannot mount a volume ({explained({'message': message})})", advice, event=event)
