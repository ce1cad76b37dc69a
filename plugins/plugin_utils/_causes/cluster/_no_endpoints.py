# SPDX-License-Identifier: GPL-3.0-or-later
"""Why one Service has no endpoints."""

from __future__ import annotations

import json
from collections.abc import Iterator

from ....module_utils._kube.conditions import condition
from ..._model.cause import Cause
from ..._model.evidence import Skipped
from ..._model.findings import Finding
from ..._readers.cluster.facts import Cluster, Json
from . import _objects as objects
from ._objects import kubectl, listed, name, namespace, subject, written
from ._services import Nearest, Services, is_operator_owned


def judge(cause: Cause, service: Json, services: Services, is_known_empty: bool) -> Iterator[Finding | Skipped]:
    cluster, pods, workloads = services.cluster, services.pods(service), services.workloads(service)
    running = [workload for workload in workloads if not _is_scaled_to_zero(workload)]
    has_all_pods = cluster.live and "Pod" in cluster.objects
    is_idle = bool(workloads) and not running and all("deletionTimestamp" in pod["metadata"] for pod in pods)
    if is_idle or (not pods and services.has_finished_job(service)):
        return
    if pods:
        if not (any(map(objects.is_ready, pods)) or service["spec"].get("publishNotReadyAddresses")):
            yield _unready(cause, service, pods, cluster)
    elif running and (has_all_pods or condition(running[0], "ReplicaFailure")):
        yield _without_pods(cause, service, running[0], cluster)
    elif not running:
        nearest, elsewhere = services.nearest(service), services.pods(service, anywhere=True)
        if nearest or elsewhere or is_known_empty or has_all_pods:
            yield _selects_nothing(cause, service, nearest, elsewhere, cluster, is_known_empty)
        elif not cluster.live:
            yield Skipped(cluster.source, f"It has Services of the namespace {namespace(service)}, but not its pods.")


def _is_scaled_to_zero(workload: Json) -> bool:
    if workload["kind"] == "DaemonSet":
        return not workload["status"].get("desiredNumberScheduled")
    return bool(workload["kind"] == "CronJob" or workload["spec"].get("replicas") == 0)


def _unready(cause: Cause, service: Json, pods: list[Json], cluster: Cluster) -> Finding:
    first = min(pods, key=lambda pod: "deletionTimestamp" in pod["metadata"])
    count = "its only pod is not Ready" if len(pods) == 1 else f"none of its {len(pods)} pods is Ready"
    describe = kubectl(namespace(first), "describe", "pod", name(first))
    return cause.finding(
        subject(service),
        "confirmed",
        f"The selector matches, but {count}: {name(first)} {_why_unready(first)}.",
        [cluster.quote(pod, f"Pod {subject(pod)} {_why_unready(pod)}") for pod in pods[:3]],
        advice=f"Mend the pod, not the Service. Its events are in {describe}.",
        about=map(subject, pods),
        rank=objects.rank(namespace(service)),
        objects=[objects.key("Pod", pod) for pod in pods],
    )


def _why_unready(pod: Json) -> str:
    status, scheduled = pod["status"], condition(pod, "PodScheduled")
    if "deletionTimestamp" in pod["metadata"]:
        return "is being deleted"
    if scheduled.get("status") == "False":
        return f"cannot be scheduled ({objects.explained(scheduled)})"
    for container in (*status.get("initContainerStatuses", ()), *status.get("containerStatuses", ())):
        state, which = container.get("state", {}), f"container {container.get('name')}"
        if "waiting" in state:
            return f"has its {which} waiting ({objects.explained(state['waiting'])})"
        if state.get("terminated", {}).get("exitCode"):
            return f"has its {which} ended with exit code {state['terminated']['exitCode']}"
    for container in status.get("containerStatuses", ()):
        if not container.get("ready"):
            return f"has not passed the readiness probe of its container {container.get('name')}"
    reason = objects.explained(condition(pod, "Ready")) or "no reason given"
    return f"is {status.get('phase', 'not Ready')} ({reason})"


def _without_pods(cause: Cause, service: Json, workload: Json, cluster: Cluster) -> Finding:
    which, why = (
        f"{workload['kind']} {name(workload)}",
        objects.explained(condition(workload, "ReplicaFailure")),
    )
    events = kubectl(namespace(service), "get", "events", "--field-selector=reason=FailedCreate")
    return cause.finding(
        subject(service),
        "confirmed",
        f"The selector matches the {which}, which has no pods{f' ({why})' if why else ''}.",
        [cluster.quote(workload, f"{which} has no pods")],
        advice=f"The reason is in {events}.",
        rank=objects.rank(namespace(service)),
        objects=[objects.key(workload["kind"], workload)],
    )


def _selects_nothing(
    cause: Cause, service: Json, nearest: Nearest | None, elsewhere: list[Json], cluster: Cluster, is_known_empty: bool
) -> Finding:
    selector, scope = written(service["spec"]["selector"]), namespace(service)
    summary, advice = f"The selector {selector} matches no pod in the namespace {scope}", []
    evidence = [cluster.quote(service, f"Service {subject(service)} selects {selector}")]
    is_near = bool(nearest and nearest.likeness >= 0.5)
    if nearest and (is_near or not elsewhere):
        summary += f"; the nearest, {listed([name(pod) for pod in nearest.pods])}, {_differences(service, nearest)}"
        advice += _patch(service, nearest)
        pod = nearest.pods[0]
        evidence.append(cluster.quote(pod, f"Pod {subject(pod)} has the labels {written(objects.labels(pod))}"))
    if elsewhere:
        others = listed(sorted({namespace(pod) for pod in elsewhere}))
        summary += f"; pods that match are in the namespace {others}, such as {name(elsewhere[0])}"
        advice.append(
            f"A Service reaches only pods of its own namespace: create it in {others}, or the pods in {scope}."
        )
        evidence.append(cluster.quote(elsewhere[0], f"Pod {subject(elsewhere[0])} matches {selector}"))
    # A dump may hold only some pods, and without the workloads one that is scaled to zero cannot be ruled out.
    is_complete = "Deployment" in cluster.objects and (cluster.live or is_known_empty)
    return cause.finding(
        subject(service),
        "confirmed" if is_complete else "likely" if is_near or elsewhere else "possible",
        summary + ".",
        evidence,
        advice=" ".join(advice) or "Deploy the pods that it is meant for, or delete it if they are gone for good.",
        severity="info" if is_operator_owned(service) else None,
        rank=objects.rank(scope),
        objects=[objects.key("Service", service)],
    )


def _differences(service: Json, nearest: Nearest) -> str:
    selector, is_one = service["spec"]["selector"], len(nearest.pods) == 1
    return " and ".join(
        f"{'has' if is_one else 'have'} {own[0]}={own[1]} in place of {key}={selector[key]}"
        if own
        else f"{'lacks' if is_one else 'lack'} {key}={selector[key]}"
        for key, own in nearest.replacements.items()
    )


def _patch(service: Json, nearest: Nearest) -> list[str]:
    change = dict.fromkeys(nearest.replacements) | dict(filter(None, nearest.replacements.values()))
    if not any((service["spec"]["selector"] | change).values()):
        # With no label left, the Service would select nothing.
        change |= nearest.labels
    if not any((service["spec"]["selector"] | change).values()):
        return ["If it is meant for those pods, give them its labels."]
    patch = json.dumps({"spec": {"selector": change}}, separators=(",", ":"))
    command = kubectl(namespace(service), "patch", "service", name(service), "--type=merge", "-p", patch)
    return [f"If it is meant for those pods, run {command}, and correct its manifest too."]
