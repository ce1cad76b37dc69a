# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

from collections.abc import Callable, Iterator

from ....module_utils._kube.admission import Hook, hooks
from ....module_utils._kube.backends import Backend
from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Skipped
from ..._model.findings import Finding, Quote, Target
from ..._model.signatures import Hit
from ..._readers.cluster.facts import Cluster
from . import _objects as objects
from ._extensions import objects_speak_first
from ._objects import kubectl, listed, name, subject
from ._troubles import WAIT
from ._webhooks import closed_hooks, dead_hooks

CAUSE = declared("webhook-blocking")


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding | Skipped]:
    for cluster in objects.clusters(evidence):
        unjudged = []
        for hook, backend in closed_hooks(cluster):
            if backend.is_absent:
                yield _dead(hook, backend, cluster)
            elif backend.state == "starting":
                yield _starting(hook, backend, cluster)
            elif backend.state == "unknown":
                unjudged.append(f"{hook.subject} ({backend.why})")
        if unjudged:
            yield Skipped(f"{cluster.source} webhooks", f"No object shows whether these answer: {listed(unjudged)}.")
        yield from (_reminder(hook, cluster) for hook in hooks(cluster.objects) if hook.is_turned_off)


def _dead(hook: Hook, backend: Backend, cluster: Cluster) -> Finding:
    service = hook.service or {}
    scope, configuration = service.get("namespace", ""), name(hook.configuration)
    if backend.state == "gone":
        save = kubectl("", "get", hook.kind.lower(), configuration, "-o", "yaml")
        delete = kubectl("", "delete", hook.kind.lower(), configuration)
        cure = f"Install its product again. If that was removed for good, save the output of {save}, and run {delete}."
    else:
        cure = f"Get its backend running: start with {kubectl(scope, 'get', 'services,deployments,pods')}."
    return CAUSE.finding(
        hook.subject,
        "confirmed" if cluster.live else "likely",
        f"The webhook {hook.name} fails closed, and {backend.why}. It blocks {_requests(hook)}.",
        [_quote(hook, cluster), *(cluster.quote(pod, f"Pod {subject(pod)} is not Ready") for pod in backend.pods[:2])],
        advice=f"{cure} Until then, the repair sets this hook's `failurePolicy` to `Ignore`. "
        "Requests then pass without its checks or changes, until undo restores the policy.",
        target=Target() if cluster.live else None,
        about=[hook.name, f"{scope}/{service.get('name')}", *map(subject, backend.pods)],
    )


def _starting(hook: Hook, backend: Backend, cluster: Cluster) -> Finding:
    summary = f"The webhook {hook.name} blocks requests for the moment: {backend.why}."
    return CAUSE.finding(hook.subject, "likely", summary, [_quote(hook, cluster)], advice=WAIT, severity="info")


def _reminder(hook: Hook, cluster: Cluster) -> Finding:
    return CAUSE.finding(
        hook.subject,
        "confirmed",
        f"The policy of the webhook {hook.name} is still off: a repair set its failurePolicy to Ignore.",
        [_quote(hook, cluster)],
        advice="When its backend runs again, restore the policy with `ansible-playbook unstuck.k8s.undo`.",
        severity="info",
    )


def _quote(hook: Hook, cluster: Cluster) -> Quote:
    text = f"{hook.kind} {name(hook.configuration)}: {hook.name} has failurePolicy: {hook.entry['failurePolicy']}"
    return cluster.quote(hook.configuration, text)


def _requests(hook: Hook) -> str:
    described = []
    for rule in hook.entry["rules"]:
        operations, resources = rule.get("operations", []), rule.get("resources", [])
        groups = listed([group or "core" for group in rule.get("apiGroups", ()) if group != "*"])
        everything = f"every resource of {groups}" if groups else "every resource"
        what = everything if {"*", "*/*"} & set(resources) else listed(resources)
        described.append(f"{'every change' if '*' in operations else '/'.join(operations)} of {what}")
    selectors = any(hook.entry.get(key) for key in ("namespaceSelector", "objectSelector", "matchConditions"))
    return listed(list(dict.fromkeys(described)), 2) + (", where its selectors match" if selectors else "")


def _settled(evidence: Evidence) -> Callable[[Hit], bool]:
    """A hook with a ready backend can still be out of reach or untrusted, and only a line shows that."""
    names = set()
    for cluster in objects.clusters(evidence):
        closed = {hook.name for hook, _backend in closed_hooks(cluster)}
        names |= {hook.name for hook in hooks(cluster.objects) if hook.is_turned_off} - closed
        names |= {hook.name for hook, _backend in dead_hooks(cluster)}
    return lambda hit: hit.values.get("webhook") in names


objects_speak_first(CAUSE, _settled)
