# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import shlex
from collections.abc import Iterable, Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note
from ..._model.findings import Finding, Quote
from ..._readers.upgrade.facts import ApiRequests, Definition, HelmRelease, UpgradeTarget
from ..._readers.upgrade.removed_apis import Removal, removal_of, successor_in
from ..._readers.upgrade.versions import parsed, written
from ..cluster._objects import listed
from ._target import Conclusion, predicts

CAUSE = declared("api-removed")

# These ask for every API that is served, or are replaced by the upgrade itself.
_OWN_USERS = (
    "system:apiserver",
    "system:kube-controller-manager",
    "system:kube-scheduler",
    "system:cluster-policy-controller",
    "system:serviceaccount:kube-system:generic-garbage-collector",
    "system:serviceaccount:kube-system:namespace-controller",
    "system:serviceaccount:kube-system:resourcequota-controller",
    "system:serviceaccount:openshift-cluster-version:default",
    "system:serviceaccount:openshift-kube-controller-manager:localhost-recovery-client",
)


@predicts(CAUSE)
def in_manifests(evidence: Evidence, target: UpgradeTarget) -> Iterator[Finding]:
    by_file: dict[str, list[tuple[Definition, Removal]]] = {}
    for one in dict.fromkeys(evidence.of(Definition)):
        removal = _gone(one.api_version, one.kind, target)
        # The server converts what it has stored, if there is a version to convert it to.
        if removal and not (one.is_served and removal.successor):
            by_file.setdefault(one.source, []).append((one, removal))
    for source, uses in by_file.items():
        removals = [removal for _, removal in uses]
        quotes = [Quote(source, one.line, f"{one.kind} {one.name} is in {one.api_version}") for one, _ in uses]
        summary = f"{target.label} does not serve {_named(removals)}."
        is_dump = all(one.is_served for one, _ in uses)
        advice = _moves(removals, target)
        yield CAUSE.finding(
            source, "confirmed", summary, quotes, advice=advice, severity="warning" if is_dump else None
        )


@predicts(CAUSE)
def in_helm_records(evidence: Evidence, target: UpgradeTarget) -> Iterator[Finding]:
    for release in evidence.of(HelmRelease):
        if removals := [removal for pair in release.kinds if (removal := _gone(*pair, target))]:
            subject = f"{release.namespace}/{release.name}"
            summary = (
                f"Revision {release.revision} of the Helm release {subject} holds {_named(removals)}. "
                f"Helm cannot upgrade it on {target.label}."
            )
            quotes = [
                Quote(release.source, release.line, f"{release.stored_in} holds {one.kind} in {one.api_version}")
                for one in removals
            ]
            rewrite = shlex.join(["helm", "mapkubeapis", "--namespace", release.namespace, release.name])
            advice = (
                f"Upgrade the release first, to a chart without these versions. {_moves(removals, target)} If the "
                f"cluster has dropped them already, back up the {release.stored_in} and run the plugin `{rewrite}`."
            )
            yield CAUSE.finding(subject, "confirmed", summary, quotes, advice=advice)


@predicts(CAUSE)
def in_requests(evidence: Evidence, target: UpgradeTarget) -> Iterator[Conclusion]:
    # An APIRequestCount knows who asked and when, so it takes the place of the metric.
    counts = sorted(evidence.of(ApiRequests), key=lambda requests: requests.clients is not None)
    for requests in {(one.api_version, one.resource): one for one in counts}.values():
        removal = removal_of(requests.api_version, requests.resource)
        told = parsed(requests.removed_in)
        release = removal.release if removal else told[0] if told else None
        if release and release <= target.kubernetes:
            api = f"{requests.resource} in {requests.api_version}, which {written(release)} removes"
            moves = _moves([removal], target) if removal else ""
            if requests.clients is None:
                yield from _by_metrics(requests, api, moves, removal)
            else:
                yield from _by_clients(requests, requests.clients, api, moves)


def _by_clients(
    requests: ApiRequests, clients: Iterable[tuple[str, str, int]], api: str, moves: str
) -> Iterator[Finding]:
    others = [client for client in clients if client[0] not in _OWN_USERS]
    if not others and (requests.clients or not requests.count):
        return
    name = _subject(requests)
    count = sum(count for *_, count in others) or requests.count
    users = listed(list(dict.fromkeys(user for user, *_ in others))) or "clients that are not named"
    lines = [f"{user} with {program or 'an unnamed program'}: {number}" for user, program, number in others]
    quotes = [
        Quote(requests.source, requests.line, f"APIRequestCount {name}: {line}") for line in lines or [str(count)]
    ]
    advice = (
        f"Update these clients. {moves} The count ends 24 hours after the last request: "
        f"`{shlex.join(['oc', 'get', 'apirequestcount', name, '-o', 'yaml'])}` shows it by hour."
    )
    summary = f"In the last 24 hours, {_requests(count)} from {users} asked for {api}."
    yield CAUSE.finding(name, "confirmed", summary, quotes, advice=" ".join(advice.split()))


def _by_metrics(requests: ApiRequests, api: str, moves: str, removal: Removal | None) -> Iterator[Conclusion]:
    name = _subject(requests)
    counted = f": {_requests(requests.count)}, {requests.writes} of them writing" if requests.count else ""
    quotes = [Quote(requests.source, None, f"apiserver_requested_deprecated_apis has {name}{counted}")]
    # The garbage collector watches the best version that each group has of each kind, whether or not anybody uses it.
    is_watched = not (removal and removal.successor) or "alpha" in name or requests.api_version == "extensions/v1beta1"
    if requests.writes or not is_watched:
        advice = (
            "Find the client in the audit log, by the annotation `k8s.io/deprecated`, and update it. "
            f"{moves} The count stays until the API server restarts: once the client is mended, restart it, or "
            f"put `{name}` in `unstuck_ignore`."
        )
        summary = f"Since the API server started, a client has asked for {api}."
        yield CAUSE.finding(name, "likely", summary, quotes, advice=" ".join(advice.split()))
    elif requests.stored:
        summary = f"The cluster has {requests.stored} of {api}."
        yield CAUSE.finding(name, "confirmed", summary, quotes, advice=moves or None, severity="warning")
    else:
        yield Note(f"The API server was asked for {api}. Its own controllers read them too, and no write is known.")


def _subject(requests: ApiRequests) -> str:
    group, _, version = requests.api_version.rpartition("/")
    return f"{requests.resource}.{version}.{group}".rstrip(".")


def _requests(count: int) -> str:
    return f"{count} request{'s' * (count != 1)}"


def _gone(api_version: str, kind: str, target: UpgradeTarget) -> Removal | None:
    removal = removal_of(api_version, kind)
    return removal if removal and removal.release <= target.kubernetes else None


def _named(removals: list[Removal]) -> str:
    names = (f"{one.kind} in {one.api_version} (removed in {written(one.release)})" for one in removals)
    return listed(list(dict.fromkeys(names)))


def _moves(removals: list[Removal], target: UpgradeTarget) -> str:
    sentences = (
        f"Move {one.kind} to `{successor}`, whose fields may differ."
        if (successor := successor_in(target.kubernetes, one))
        else f"{one.kind} has no newer version, and stops being enforced: move to Pod Security Admission."
        for one in removals
    )
    return " ".join(dict.fromkeys(sentences))
