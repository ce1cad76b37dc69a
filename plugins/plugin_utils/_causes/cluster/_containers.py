# SPDX-License-Identifier: GPL-3.0-or-later
"""Containers that keep exiting, and those whose image does not come."""

from __future__ import annotations

import re
from datetime import timedelta

from ..._readers.cluster.facts import Json
from . import _clock
from ._objects import explained, kubectl, name, namespace
from ._pods import GRACE, Pods, statuses, waiting
from ._troubles import Trouble, counted

LOOP_RESTARTS = 3
SHORT_RUN = timedelta(minutes=10)  # after a longer run, the kubelet forgets its back-off
NODE_SETTLING = timedelta(minutes=2)  # after a boot, containers exit until the network and the API are back

_FIRST_BACK_OFFS = re.compile(r"[Bb]ack-off [12]0s ")
_EXIT_CODES = {
    0: "The program ends though it should stay: check its command, or run it as a Job.",
    126: "Its command cannot be run: check the file's mode and the image's architecture.",
    127: "Its command was not found in the image.",
    128: "The runtime could not start its command.",
    137: "It was killed, as after a failed liveness probe.",
    139: "It crashed with a segmentation fault.",
    143: "It was told to stop, as after a failed liveness probe.",
}
_PULL_STATES = ("ErrImagePull", "ImagePullBackOff", "RegistryUnavailable", "SignatureValidationFailed")
# The runtime's words; whether the registry as a whole is at fault; and the cure.
_PULL_REASONS = (
    (r"toomanyrequests|429 Too Many Requests", True, "The registry limits pulls: log in to it, or use a mirror."),
    (r"x509: |HTTP response to HTTPS client", True, "Make the nodes' runtime trust the registry's certificate."),
    (
        r"no such host|server misbehaving|i/o timeout|connection refused|no route to host|network is unreachable",
        True,
        "The node cannot reach the registry: check its DNS, the runtime's proxy and the firewall.",
    ),
    (
        r"pull access denied|[Uu]nauthorized|authentication required|403 Forbidden|denied: ",
        False,
        "Check the image's name, and give the pod an `imagePullSecrets` entry with a valid login.",
    ),
    (r"no match for platform|no image found in", False, "The image was not built for the node's architecture."),
    (r"manifest unknown|name unknown|not found", False, "Correct the image's name or tag in the workload."),
)


def crash(pod: Json, pods: Pods) -> Trouble | None:
    for status in statuses(pod):
        state, restarts = status.get("state", {}), status.get("restartCount", 0)
        ended = state.get("terminated") or status.get("lastState", {}).get("terminated", {})
        if not _keeps_exiting(pod, status, ended, pods):
            continue
        is_young = (
            restarts < LOOP_RESTARTS
            or _FIRST_BACK_OFFS.match(waiting(status).get("message", ""))
            or _follows_a_boot(pod, pods)
        )
        container = status.get("name", "")
        how, advice = _ending(pod, container, ended)
        is_static = any(one.get("kind") == "Node" for one in pod["metadata"].get("ownerReferences", ()))
        return Trouble(
            pod,
            f"has a container {container} that keeps exiting{how}, after {counted(restarts, 'restart')}",
            advice,
            confidence="likely" if "running" in state else "confirmed",
            severity="info" if is_young else None,
            nodes=(pod["spec"]["nodeName"],) if is_static and "nodeName" in pod["spec"] else (),
        )
    return None


def _follows_a_boot(pod: Json, pods: Pods) -> bool:
    """Then its count of restarts may be from before."""
    up = pods.node_up_since(pod) or ""
    return pod["metadata"].get("creationTimestamp", "") < up and pods.clock.is_young(up, NODE_SETTLING)


def _keeps_exiting(pod: Json, status: Json, ended: Json, pods: Pods) -> bool:
    """A loop has three phases: the container waits, runs for a short time, and lies ended."""
    state, restarts = status.get("state", {}), status.get("restartCount", 0)
    if "waiting" in state:
        return waiting(status).get("reason") in ("CrashLoopBackOff", "RunContainerError")
    ran = _clock.between(ended.get("startedAt"), ended.get("finishedAt"))
    # A container that never started has the year 1970 as its start.
    is_short = ended.get("reason") == "StartError" or (ran is not None and ran < SHORT_RUN)
    if not (restarts and is_short) or status.get("ready"):
        return False
    if "terminated" not in state:
        return restarts >= LOOP_RESTARTS and pods.clock.seems_young(ended.get("finishedAt"), SHORT_RUN)
    must_stay = pod["spec"].get("restartPolicy") == "Always" and status in pod["status"].get("containerStatuses", ())
    return bool(ended.get("exitCode")) or must_stay


def _ending(pod: Json, container: str, ended: Json) -> tuple[str, str]:
    code = ended.get("exitCode")
    if ended.get("reason") == "OOMKilled":
        if limit := _spec(pod, container).get("resources", {}).get("limits", {}).get("memory"):
            advice = "Raise `resources.limits.memory` of that container in its workload, or make it use less."
            return f": it runs out of memory (OOMKilled) at its limit of {limit}", advice
        advice = "It has no limit, so the node ran out of memory. Add memory, or give the node's pods true requests."
        return ": it runs out of memory (OOMKilled)", advice
    # Another message is the program's own last words, which may hold anything.
    why = f" ({explained(ended)})" if ended.get("reason") in ("StartError", "ContainerCannotRun") else ""
    log = kubectl(namespace(pod), "logs", name(pod), "-c", container, "--previous")
    advice = f"{_EXIT_CODES.get(code, '') if code is not None else ''} Read the log of its last run with {log}."
    return ("" if code is None else f" with exit code {code}{why}"), advice.strip()


def failed_pull(pod: Json, pods: Pods) -> Trouble | None:
    for status in statuses(pod):
        state, image = waiting(status), _spec(pod, status.get("name", "")).get("image", "")
        if state.get("reason") == "InvalidImageName":
            advice = "Correct the image in the workload: REGISTRY/NAME:TAG, in lower case and with no `https://`."
            return Trouble(pod, f"names the image {image}, which is not a valid name", advice)
        if state.get("reason") == "ErrImageNeverPull":
            advice = "Load the image on every node that may run the pod, or set `imagePullPolicy` to `IfNotPresent`."
            return Trouble(pod, f"needs the image {image}, which the node lacks, and its pull policy is Never", advice)
        if state.get("reason") in _PULL_STATES:
            return _pull_error(pod, image, state, pods)
    return None


def _pull_error(pod: Json, image: str, state: Json, pods: Pods) -> Trouble:
    """While an older kubelet backs off, only an event has the reason."""
    told = (one for one in pods.warnings("Pod", pod) if one["message"].startswith(f'Failed to pull image "{image}"'))
    why, event = re.sub(r'^Back-off pulling image "[^"]*"(?:: ErrImagePull: )?', "", state.get("message", "")), None
    if not why and (event := next(told, None)):
        why = event["message"].partition('": ')[2]
    why, shared = " ".join(why.split()), ""
    advice = f"Run `crictl pull` with that image on the pod's node, or read {_describe(pod)}, to see the reason."
    for pattern, is_registry, cure in _PULL_REASONS:
        if found := re.search(pattern, why):
            # The runtime wraps the reason in long references to the image.
            start = why.rfind('": ', 0, found.start())
            why = why[start + 3 if start >= 0 else max(0, found.start() - 120) :]
            advice, shared = f"{cure} The kubelet tries again by itself.", _registry(image) if is_registry else ""
            break
    return Trouble(
        pod,
        f"cannot pull the image {image} ({explained({'message': why}) or state['reason']})",
        advice,
        shared,
        severity="info" if pods.clock.is_young(pods.since(pod), GRACE) else None,
        event=event,
    )


def _describe(pod: Json) -> str:
    return kubectl(namespace(pod), "describe", "pod", name(pod))


def _registry(image: str) -> str:
    host, slash, _ = image.partition("/")
    return host if slash and re.search(r"[.:]|^localhost$", host) else "docker.io"


def _spec(pod: Json, container: str) -> Json:
    containers = (*pod["spec"].get("initContainers", ()), *pod["spec"].get("containers", ()))
    return next((one for one in containers if one.get("name") == container), {})
