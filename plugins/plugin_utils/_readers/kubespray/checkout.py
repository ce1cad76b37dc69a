# SPDX-License-Identifier: GPL-3.0-or-later
"""A Kubespray checkout: which ansible-core it accepts, and which names of groups it knows."""

from __future__ import annotations

import re
from contextlib import suppress
from pathlib import Path

from ansible.release import __version__ as running

from ....module_utils._errors import UnstuckError
from ..._model.evidence import Examined, Note
from ..._model.findings import Quote
from ..._model.settings import local_path, shown
from ..._model.value import Value
from ..contract import Reading
from ..text.decode import decode
from .facts import KubesprayCheckout, KubesprayRelease
from .recognise import VERSION_PLAYBOOKS, is_checkout

_CLUSTER_PLAYBOOKS = ("playbooks/cluster.yml", "cluster.yml")
_PLAY_ON_MASTERS = re.compile(r"^[ -]*hosts: *[\"']?kube-master\b", re.MULTILINE)


def find_checkout(given: str | None, reading: Reading) -> None:
    """The one that this Ansible is about to run. None of the inventories or logs that lie in it are read."""
    if folder := next(filter(is_checkout, map(local_path, [given] if given else [".", "kubespray"])), None):
        reading.evidence.add(Examined(shown(folder), "Kubespray checkout"), release_of(folder))
        lowest, below = _accepted_ansible(folder)
        if lowest:
            reading.evidence.add(KubesprayCheckout(shown(folder), lowest, below, running))
        else:
            reading.evidence.skip(shown(folder), "It sets no minimal_ansible_version, so ansible-core was not checked.")
    elif given:
        raise UnstuckError(f"{given} is no Kubespray checkout: it lacks roles or {VERSION_PLAYBOOKS[0]}.")
    else:
        reason = "No checkout was found, so ansible-core was not checked: add -e kubespray_preflight_checkout=PATH."
        reading.evidence.skip("Kubespray", reason)


def read_checkout(folder: Path, reading: Reading) -> None:
    """One among the paths. It may run from any environment, so our own Ansible is not compared with it."""
    reading.evidence.add(Examined(shown(folder), "Kubespray checkout"), release_of(folder))
    lowest, below = _accepted_ansible(folder)
    if lowest:
        accepted = f"Kubespray in {shown(folder)} accepts Ansible from {lowest.text}"
        upper = f" and below {below.text}" if below else ""
        reading.evidence.add(Note(f"{accepted}{upper}. Check that with `ansible --version` where you run it."))


def release_of(folder: Path) -> KubesprayRelease:
    """A checkout does not state its release, and a fork has none, so this asks what its plays run on."""
    source, text = _first_of(folder, _CLUSTER_PLAYBOOKS)
    play = None if "kube_control_plane" in text else _PLAY_ON_MASTERS.search(text)
    return KubesprayRelease(str(folder), play and Quote(source, text.count("\n", 0, play.end()) + 1, play[0]))


def _accepted_ansible(folder: Path) -> tuple[Value | None, Value | None]:
    source, text = _first_of(folder, VERSION_PLAYBOOKS)
    return _bound("minimal_ansible_version", text, source), _bound("maximal_ansible_version", text, source)


def _first_of(folder: Path, names: tuple[str, ...]) -> tuple[str, str]:
    for path in (folder / name for name in names):
        with suppress(OSError):
            if path.is_file():
                return shown(path), decode(path.read_bytes())
    return shown(folder), ""


def _bound(name: str, text: str, source: str) -> Value | None:
    found = re.search(rf"^[ \t]*{name}:\s*[\"']?(\d+(?:\.\d+)+)", text, re.MULTILINE)
    return (
        Value(found[1], Quote(source, text.count("\n", 0, found.end()) + 1, f"{name}: {found[1]}")) if found else None
    )
