# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence, Note
from ..._model.findings import Finding
from ..._readers.node.facts import Kubelet, Setting
from ..._readers.node.kubelet_state import rejected_option
from ._nodes import cited, cited_setting, place, target_of
from ._readings import leading_rule

CAUSE = declared("kubelet-config-invalid")

_RESTART = "Then run `systemctl daemon-reload` and `systemctl restart kubelet`."
_REFUSAL = re.compile(
    r"(?i)failed to (?:load kubelet (?:config|dropin) file|validate kubelet configuration|merge kubelet configs"
    r"|parse kubelet flag)|^invalid (?:argument|configuration)|^unknown command"
)
_WRAPPING = re.compile(r"^.*(?:failed to decode|invalid configuration|kubelet flag|, error):? |, path: &TypeMeta.*")
_MISSING = re.compile(r"open (/\S+): no such file or directory")


@leading_rule(CAUSE)
def in_its_files(evidence: Evidence) -> Iterator[Finding | Note]:
    for kubelet in evidence.of(Kubelet):
        if kubelet.flaws:
            yield _unparsable(kubelet)
        elif kubelet.last_words and _is_refusal(kubelet.last_words.said):
            yield _refused(kubelet, kubelet.last_words.said)
        for field in (one for name in kubelet.unknown_fields for one in kubelet.places("field", name)):
            yield Note(
                f"{kubelet.host}: the kubelet does not know {field.label} ({place(field)}), and runs without it."
            )


def _is_refusal(said: str) -> bool:
    has_own_cause = rejected_option(said) or "cgroup v1" in said
    return bool(_REFUSAL.search(said)) and not has_own_cause


def _unparsable(kubelet: Kubelet) -> Finding:
    flaw, target, is_serving = kubelet.flaws[0], target_of(kubelet), kubelet.state == "serving"
    later = " The kubelet still runs, and will fail at its next start." if is_serving else ""
    quotes = [cited(target, one.path, one.line, one.problem) for one in kubelet.flaws]
    return CAUSE.finding(
        kubelet.host,
        "confirmed",
        f"The kubelet's configuration is not valid YAML at {place(flaw)}: {flaw.problem}.{later}",
        [*quotes, *([kubelet.last_words.quote] if kubelet.last_words else [])],
        advice=f"Correct {place(flaw)}; the mistake may be in the line above it. {_RESTART}",
        severity="warning" if is_serving else None,
        target=target,
    )


def _refused(kubelet: Kubelet, said: str) -> Finding:
    reason, advice = _WRAPPING.sub("", said).rstrip("."), None
    settings = _named(kubelet, reason)
    if missing := _MISSING.search(said):
        summary = f"The kubelet's configuration {missing[1]} is missing."
        settings = [setting for setting in kubelet.settings if setting.value == missing[1]]
    elif settings:
        summary = f"The kubelet refuses {settings[0].label} in {place(settings[0])}: {reason}."
        advice = f"Correct {settings[0].label} in {place(settings[0])}. {_RESTART}"
        if settings[0].path.startswith("/etc/kubernetes/kubelet"):
            advice += " Correct your inventory too, or Kubespray writes the same again."
    else:
        summary = f"The kubelet refuses its configuration: {said.rstrip('.')}."
    quotes = [cited_setting(kubelet, setting) for setting in settings[:3]]
    quotes += [kubelet.last_words.quote] if kubelet.last_words else []
    return CAUSE.finding(kubelet.host, "confirmed", summary, quotes, advice=advice, target=target_of(kubelet))


def _named(kubelet: Kubelet, reason: str) -> list[Setting]:
    """In the order of the message, and a flag before the field that it overrides. Some messages give only a value."""
    found: list[Setting] = []
    for word in re.findall(r"(?:--)?\w[\w.-]*\w", reason.replace("KubeletConfiguration.", "")):
        found += reversed(kubelet.places("flag", word[2:]) if word.startswith("--") else kubelet.places("field", word))
    values = re.findall(r'"([^"]+)"', reason)
    by_value = [setting for setting in kubelet.settings if setting.value in values]
    return sorted(found, key=lambda setting: setting.kind != "flag") or by_value
