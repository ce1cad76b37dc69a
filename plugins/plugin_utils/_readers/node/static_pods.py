# SPDX-License-Identifier: GPL-3.0-or-later
"""The manifests of a node's static pods, and how the last run of each container ended."""

from __future__ import annotations

import base64
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import PurePosixPath

from ..contract import Reading
from ..inventory import yaml_tree
from ..text.scan import scan_text
from .copied import Copy
from .facts import SETTLED_SECONDS, Flaw, Kubelet, PodManifest, StaticContainer, StaticPods
from .kubelet import Sections
from .kubelet_files import as_text, flaw_of
from .last_words import last_words
from .manifest_refusals import line_named, refusals_since

MANIFESTS, LOGS = "/etc/kubernetes/manifests", "/var/log/pods"
_POD_FOLDER = re.compile(r"(?P<namespace>[^_]+)_(?P<name>[^_]+)_[0-9a-f]{32}")
_LOG = re.compile(r"\d+\.log")
_TAIL_BYTES = 1 << 18


def read(host: str, sections: Sections, reading: Reading) -> None:
    if "pods.now" not in sections:
        return

    def named(kind: str) -> dict[str, str]:
        return {name.partition(" ")[2]: text for name, text in sections.items() if name.startswith(f"pods.{kind} ")}

    changed = int(sections.get("pods.changed") or 0)
    refusals = refusals_since(changed, sections.get("node-journal", ""))
    manifests = [
        _no_pod(path)
        if content == "withheld"
        else manifest_of(path, as_text(base64.b64decode(content)), refusals.get(path))
        for path, content in sorted(named("manifest").items())
    ]
    ages = {path.rstrip("/"): int(age or 0) for path, age in named("running").items()}
    logs = named("log")
    containers = tuple(_containers(manifests, logs, ages, f"{host}:"))
    unchanged = min([int(sections["pods.now"]) - changed, *ages.values()])
    reading.evidence.add(StaticPods(host, True, tuple(manifests), containers, unchanged))
    # While the kubelet is down nothing starts a container, and an old log says nothing of today.
    if any(kubelet.host == host and kubelet.state == "serving" for kubelet in reading.evidence.of(Kubelet)):
        for container in containers:
            if container.last_words and container.seconds_running is None:
                scan_text(f"{host}:{container.log}", logs[container.log], reading, live_host=host)


def read_copy(copy: Copy, reading: Reading) -> None:
    paths = (f"{MANIFESTS}/{name}" for name in copy.names(MANIFESTS) if not name.startswith("."))
    contents = {copy.source(path): copy.read(path) for path in paths}
    manifests = [manifest_of(path, as_text(content)) for path, content in contents.items() if content is not None]
    containers = _containers(manifests, dict(_copied_logs(copy)), {}, "")
    reading.evidence.add(StaticPods(copy.node, False, tuple(manifests), tuple(containers)))


def manifest_of(path: str, text: str, refusal: str | None = None) -> PodManifest:
    """`refusal` is what the kubelet says of the file; only the kubelet knows every field of a Pod."""
    if flaw := flaw_of(path, text):
        return PodManifest(path, flaw=flaw)
    root = yaml_tree.parse(text)
    name = _at(root, "metadata", "name").text
    if _at(root, "kind").text != "Pod" or not name:
        return _no_pod(path)
    pod = f"{_at(root, 'metadata', 'namespace').text or 'default'}/{name}"
    if not (containers := _at(root, "spec", "containers").items):
        return PodManifest(path, flaw=Flaw(path, _at(root, "spec").line or None, "spec.containers lists no container"))
    words = [word for one in containers for key in ("command", "args") for word in _at(one, key).items or ()]
    if odd := next((word for word in words if word.pairs or word.items is not None), None):
        return PodManifest(path, flaw=Flaw(path, odd.line, "an argument is not plain text, and needs quotes"))
    if refusal:
        return PodManifest(path, flaw=Flaw(path, line_named(refusal, root), refusal))
    arguments = tuple((word.line, word.text) for word in words)
    return PodManifest(path, pod, arguments=arguments, image=_at(containers[0], "image").text)


def _no_pod(path: str) -> PodManifest:
    return PodManifest(path, flaw=Flaw(path, None, "it is not a Pod with a name"))


def _at(node: yaml_tree.Node, *keys: str) -> yaml_tree.Node:
    for key in keys:
        node = {pair.key.text: pair.value for pair in node.entries()}.get(key, yaml_tree.Node(0, 0, 0))
    return node


def _copied_logs(copy: Copy) -> Iterator[tuple[str, str]]:
    for pod in filter(_POD_FOLDER.fullmatch, copy.names(LOGS)):
        for container in copy.names(f"{LOGS}/{pod}"):
            for name in filter(_LOG.fullmatch, copy.names(f"{LOGS}/{pod}/{container}")):
                path = f"{LOGS}/{pod}/{container}/{name}"
                if (file := copy.find(path)) and file.is_file():
                    with file.open("rb") as log:
                        log.seek(max(file.stat().st_size - _TAIL_BYTES, 0))
                        yield copy.source(path), log.read().decode("utf-8", "replace").replace("\r\n", "\n").strip()


def _containers(
    manifests: list[PodManifest], logs: Mapping[str, str], ages: Mapping[str, int], prefix: str
) -> Iterator[StaticContainer]:
    """Each change of a manifest starts a new folder of logs, and the old ones stay for a while."""
    runs: dict[tuple[str, str], list[PurePosixPath]] = {}
    for path in map(PurePosixPath, logs):
        if folder := _POD_FOLDER.fullmatch(path.parent.parent.name):
            # The pod's name ends with the node's.
            owners = [
                one.pod for one in manifests if f"{folder['namespace']}/{folder['name']}".startswith(f"{one.pod}-")
            ]
            if owners:
                runs.setdefault((max(owners, key=len), path.parent.name), []).append(path)
    for (pod, name), paths in runs.items():
        newest = max(paths, key=lambda path: (str(path.parent) in ages, _last_stamp(logs[str(path)]))).parent
        own = sorted((path for path in paths if path.parent == newest), key=lambda path: int(path.stem))
        age = ages.get(str(newest))
        container = StaticContainer(pod, name, str(own[-1]), age, None)
        ended = own[-1:] if age is None else own[-2:-1] if age < SETTLED_SECONDS else []
        for log in map(str, ended):
            container = replace(container, log=log, last_words=last_words(prefix + log, logs[log]))
        yield container


def _last_stamp(log: str) -> str:
    return log.rpartition("\n")[2].partition(" ")[0]
