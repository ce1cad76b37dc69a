# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import PurePosixPath

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note
from ..._model.findings import Finding, Quote, Severity, Target
from ..._readers.node.facts import ApiAnswer, Kubelet, LastWords, PodManifest, StaticContainer, StaticPods
from ._nodes import cited, place
from ._readings import leading_rule, overrule_journal
from ._upgrade_options import control_plane_gates

CAUSE = declared("static-pod-failing")

# Each needs those before it.
CONTROL_PLANE = ("etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler")
_FLAG = re.compile(r'(?:unknown flag: -|not defined: |for (?:flag )?"?-?)-(?P<flag>\w[\w-]*)|--(?P<named>\w[\w-]*)')
_UNKNOWN_FLAG = re.compile(r"unknown flag|not defined")
_LOST_THE_API = re.compile(r"(?i)leaderelection lost|leader election lost|finished without leader elect")
_NEEDS_ETCD = re.compile(r"Error creating leases|error creating storage factory|^context deadline exceeded")
_AFTERWARDS = (
    "The kubelet then starts the pod again by itself. Keep any backup outside that folder, and make the same change "
    "in your kubeadm configuration or inventory."
)


@dataclass(frozen=True)
class _Fault:
    pod: str
    summary: str
    advice: str
    quotes: list[Quote]
    severity: Severity = "blocker"

    @property
    def rank(self) -> tuple[bool, int]:
        return self.severity != "blocker", (*CONTROL_PLANE, self.pod).index(self.pod)


def _with_sound_manifests(evidence: Evidence) -> set[str]:
    """The kubelet also complains of a file that it read while it was being written."""
    live = (pods for pods in evidence.of(StaticPods) if pods.is_live and pods.manifests)
    return {pods.host for pods in live if not any(one.flaw for one in pods.manifests if _is_meant(one))}


overrule_journal(CAUSE, _with_sound_manifests, "manifest")


@leading_rule(CAUSE)
def on_a_node(evidence: Evidence) -> Iterator[Finding | Note]:
    serving = {kubelet.host for kubelet in evidence.of(Kubelet) if kubelet.state == "serving"}
    silent = {answer.host for answer in evidence.of(ApiAnswer) if answer.result == "silent"}
    for pods in evidence.of(StaticPods):
        target = Target(host=pods.host) if pods.is_live else None
        faults = list(_unreadable(pods, target))
        if pods.host in serving or not pods.is_live:
            # A container that runs again has recovered, unless the API is still away.
            down = [one for one in pods.containers if one.seconds_running is None or pods.host in silent]
            faults += filter(None, (_exit(pods, container, target) for container in down))
        faults = sorted([*faults, *_copies(pods, target)], key=lambda fault: fault.rank)
        if faults:
            told = [fault for fault in faults if fault.pod == faults[0].pod]
            quotes = [quote for fault in faults for quote in fault.quotes]
            summary, advice = " ".join(one.summary for one in told), " ".join(one.advice for one in reversed(told))
            yield CAUSE.finding(
                pods.host, "confirmed", summary, quotes, advice=advice, severity=told[0].severity, target=target
            )
        for manifest in pods.manifests:
            if manifest.flaw and not _is_meant(manifest):
                yield Note(f"{pods.host}: the kubelet passes over {manifest.path}, which is no manifest of a pod.")


def _is_meant(manifest: PodManifest) -> bool:
    path = PurePosixPath(manifest.path)
    return path.suffix in (".yaml", ".yml", ".json", ".manifest")


def _unreadable(pods: StaticPods, target: Target | None) -> Iterator[_Fault]:
    defined = {manifest.pod.partition("/")[2] for manifest in pods.manifests}
    for manifest in filter(_is_meant, pods.manifests):
        if flaw := manifest.flaw:
            name = PurePosixPath(flaw.path).stem
            yield _Fault(
                name,
                f"The kubelet cannot read the manifest {place(flaw)}: {flaw.problem}.",
                f"Correct {place(flaw)}. {_AFTERWARDS}",
                [cited(target, flaw.path, flaw.line, flaw.problem)],
                "blocker" if name in CONTROL_PLANE and name not in defined else "warning",
            )


def _copies(pods: StaticPods, target: Target | None) -> Iterator[_Fault]:
    for pod in dict.fromkeys(manifest.pod for manifest in pods.manifests if manifest.pod):
        name = pod.partition("/")[2]
        own, *strays = sorted(_defining(pods, pod), key=lambda one: (not _is_meant(one), len(one.path)))
        if strays:
            paths = ", ".join(stray.path for stray in strays)
            yield _Fault(
                name,
                f"The pod {name} is also defined by {paths}, which can override every change to {own.path}.",
                f"Move {paths} out of that folder: the kubelet reads every file there whose name has no leading dot.",
                [cited(target, stray.path, None, f"It defines the pod {pod} again.") for stray in strays],
                "warning",
            )


def _defining(pods: StaticPods, pod: str) -> list[PodManifest]:
    return [manifest for manifest in pods.manifests if manifest.pod == pod]


def _exit(pods: StaticPods, container: StaticContainer, target: Target | None) -> _Fault | None:
    words, name = container.last_words, container.pod.partition("/")[2]
    if not words or _LOST_THE_API.search(words.said):
        return None
    summary = f"{container.name} exits with: {words.said.rstrip('.')}."
    severity: Severity = "blocker" if name in CONTROL_PLANE else "warning"
    if places := list(_arguments(_defining(pods, container.pod), words)):
        where = " and in ".join(f"{path}, line {line}" for path, line, _ in places)
        flag = places[0][2].partition("=")[0]
        quotes = [*(cited(target, *one) for one in places), words.quote]
        advice = f"Correct or remove {flag} in {where}. {_AFTERWARDS}"
        return _Fault(name, f"{summary} {flag} is set in {where}.", advice, quotes, severity)
    if _UNKNOWN_FLAG.search(words.said):
        return None  # the manifest has been corrected since
    advice = f"Read the end of {container.log}, and correct what it names. {_AFTERWARDS}"
    if name == "kube-apiserver" and _NEEDS_ETCD.search(words.said):
        advice = "The API server ends like this when etcd does not answer. Mend etcd first, or check `--etcd-servers`."
    return _Fault(name, summary, advice, [words.quote], severity)


def _arguments(manifests: list[PodManifest], words: LastWords) -> Iterator[tuple[str, int, str]]:
    """The arguments that the error names: by their flag, or else by a file, a gate or a plugin in their value."""
    flags = [found["flag"] or found["named"] for found in _FLAG.finditer(words.said)][:1]
    things = set(re.findall(r'(?<![\w:/])/[\w./-]*\w|(?<=feature gate: )\w+|(?<=plugin ")\w+', words.said))
    for manifest in manifests:
        for line, text in manifest.arguments:
            flag, _, value = text.partition("=")
            if flag.lstrip("-") in flags if flags else things.intersection(re.split("[,=]", value)):
                yield manifest.path, line, text


@CAUSE.rule
def before_an_upgrade(evidence: Evidence) -> Iterator[Finding]:
    return control_plane_gates(CAUSE, evidence)
