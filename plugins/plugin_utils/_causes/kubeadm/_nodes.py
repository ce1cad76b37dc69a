# SPDX-License-Identifier: GPL-3.0-or-later
"""What the rules on a node's kubelet and static pods share."""

from __future__ import annotations

from ..._model.findings import Quote, Target
from ..._readers.node.facts import Flaw, Kubelet, Setting


def target_of(kubelet: Kubelet) -> Target | None:
    return None if kubelet.state == "copied" else Target(host=kubelet.host)


def place(item: Setting | Flaw) -> str:
    return f"{item.path}, line {item.line}" if item.line else item.path


def cited(target: Target | None, path: str, line: int | None, text: str) -> Quote:
    return Quote(f"{target.host}:{path}" if target else path, line, text)


def cited_setting(kubelet: Kubelet, setting: Setting) -> Quote:
    """Only the option itself: the rest of its line may hold a proxy's password."""
    form = {"flag": "--{}={}", "gate": "{}={}", "field": "{}: {}"}[setting.kind]
    value = "" if setting.name.endswith("password") else setting.value
    return cited(target_of(kubelet), setting.path, setting.line, form.format(setting.name, value).rstrip("=: "))
