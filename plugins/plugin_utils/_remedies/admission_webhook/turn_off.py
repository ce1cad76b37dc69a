# SPDX-License-Identifier: GPL-3.0-or-later
"""Lets requests pass a webhook that has no backend, by setting its `failurePolicy` to `Ignore`."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ....module_utils._errors import Refused, UnstuckError
from ..._model.mandate import Mandate, ignored
from ..._model.outcome import Diff, Outcome
from ..._runtime.api import call_api
from ..._runtime.context import TaskContext
from ..._runtime.kube_connection import storable

Json = Mapping[str, Any]
Call = Callable[..., dict[str, Any]]

OPERATION = "webhooks"
LOCK = "admission webhooks"
_CAUSE = "webhook-blocking"
_IS_OFF = "Its policy is off until undo restores it: whenever the hook does not answer, requests pass unchecked."
_ABSENT = ("dead", "gone")


def turn_off_dead_hooks(
    task: TaskContext, connection: Json, names: Sequence[str], seconds: int, mandate: Mandate
) -> Iterator[Outcome]:
    call = partial(call_api, task, connection, OPERATION)
    with task.exclusive(LOCK):
        survey = call(step="survey")
        place = {"connection": storable(connection), "server": survey["server"]}
        chosen = _chosen(survey["hooks"], names, mandate)
        if not chosen:
            yield Outcome("unneeded", "webhooks", "No webhook that fails closed is known to lack a backend.")
        changed = []
        try:
            for hook in chosen:
                if mandate.is_ignored(_CAUSE, hook["subject"]):
                    yield ignored(hook["subject"])
                elif isinstance(result := left_alone(hook) or _turn_off(hook, place, call, task), Outcome):
                    yield result
                else:
                    changed.append(result)
            # Only now: a request passes when every dead hook that covers it is off.
            done = {_key(hook) for hook in changed}
            closed = {hook["name"] for hook in survey["hooks"] if hook["can_block"] and _key(hook) not in done}
            while changed:
                has_namesake = changed[0]["name"] in closed
                after = call(step="verify", hook=changed[0], timeout=0 if has_namesake else seconds)
                yield verdict(changed.pop(0), after, has_namesake)
        except UnstuckError:
            for hook in changed:
                yield Outcome("failed", hook["subject"], f"{_did(hook)}, but could not verify it. {_IS_OFF}", True)
            raise


def left_alone(hook: Json, trial: Json | None = None) -> Outcome | None:
    """None for a hook that may be turned off."""
    subject, title = hook["subject"], _title(hook)
    if not hook["can_block"]:
        if hook["is_marked"] and hook["policy"] == "Ignore":
            return Outcome("unneeded", subject, f"An earlier run set {title} to Ignore. {_IS_OFF}")
        return Outcome("unneeded", subject, f"Left {title} alone: it fails open or has no rules, so it blocks nothing.")
    if hook["state"] == "serving":
        return Outcome("unneeded", subject, f"Left {title} alone: {hook['why']}.")
    if hook["state"] == "starting":
        return Outcome("refused", subject, f"Left {title} alone: {hook['why']}. Wait five minutes, and run again.")
    if hook["state"] not in _ABSENT:
        message = f"Left {title} alone, because it cannot be shown to be dead: {hook['why']}."
        return Outcome("refused", subject, message)
    result = (trial or {}).get("result")
    if trial and (result == "denied" or (result == "accepted" and not hook["has_conditions"])):
        said = trial.get("reason", "accepted")
        return Outcome("refused", subject, f"Left {title} alone: it answered a dry run of {trial['request']} ({said}).")
    return None


def verdict(hook: Json, after: Json, has_namesake: bool) -> Outcome:
    """The server's error names a hook and not its configuration, so it may speak of a namesake."""
    subject, did, diffs = hook["subject"], _did(hook), (policy_diff(hook, "Fail", "Ignore"),)
    if not after["hook"]:
        return Outcome("failed", subject, f"{did}, but it has been deleted since. Diagnose again.", True)
    if after["hook"]["policy"] != "Ignore":
        message = f"{did}, but something set it back at once. Change it in the operator or tool that manages it."
        return Outcome("failed", subject, message, True)
    trial = after["trial"]
    if trial["result"] == "blocked" and not has_namesake:
        message = f"{did}, but a dry run of {trial['request']} still fails: {trial['reason']}. {_IS_OFF}"
        return Outcome("failed", subject, message, True, diffs=diffs)
    if trial["result"] == "accepted":
        proof = f"A dry run of {trial['request']} passes."
    else:
        proof = f"The server holds the new policy, but a dry run could not show it: {trial['reason']}."
    return Outcome("fixed", subject, f"{did}, because {hook['why']}. {proof} {_IS_OFF}", True, diffs=diffs)


def policy_diff(hook: Json, before: str, after: str) -> Diff:
    lines = f"- name: {hook['name']}\n  failurePolicy: "
    return Diff(f"{hook['kind']} {hook['configuration']}", f"{lines}{before}\n", f"{lines}{after}\n")


def _chosen(hooks: list[Json], names: Sequence[str], mandate: Mandate) -> list[Json]:
    if mandate.findings:
        hooks = [hook for hook in hooks if any(finding["subject"] == hook["subject"] for finding in mandate.findings)]
    elif unknown := [name for name in names if not any(name in _names(hook) for hook in hooks)]:
        known = ", ".join(dict.fromkeys(hook["subject"] for hook in hooks)) or "none"
        raise UnstuckError(f"There is no webhook {unknown[0]}. The cluster has: {known}.")
    if names:
        return [hook for hook in hooks if _names(hook) & set(names)]
    of_concern = (*_ABSENT, "starting", "unread")
    return [hook for hook in hooks if mandate.findings or hook["is_marked"] or hook.get("state") in of_concern]


def _turn_off(seen: Json, place: Json, call: Call, task: TaskContext) -> Outcome | Json:
    """The hook as it was before the change, or why there was none."""
    fresh = call(step="examine", hook=seen)
    hook, subject = fresh["hook"], seen["subject"]
    if not hook:
        return Outcome("unneeded", subject, "It has been deleted.")
    if outcome := left_alone(hook, fresh["trial"]):
        return outcome
    if task.check_mode:
        message = f"Would set {_title(hook)} to failurePolicy: Ignore, because {hook['why']}. {_IS_OFF}"
        return Outcome("pending", subject, message, True, diffs=(policy_diff(hook, "Fail", "Ignore"),))
    which = {key: hook[key] for key in ("kind", "configuration", "name", "uid")}
    try:
        with task.records.change("webhook_policy", f"{_did(hook)}.", hook=which, **place):
            if not call(step="set", hook=hook, policy="Ignore")["done"]:
                raise Refused("Its configuration changed while it was examined, and was left alone. Run again.")
    except Refused as error:
        return Outcome("refused", subject, str(error))
    return dict(hook)


def _names(hook: Json) -> set[str]:
    return {hook["subject"], hook["name"], hook["configuration"]}


def _key(hook: Json) -> tuple[str, str]:
    return hook["kind"], hook["subject"]


def _title(hook: Json) -> str:
    return f"the {hook['kind'].removesuffix('WebhookConfiguration').lower()} webhook {hook['subject']}"


def _did(hook: Json) -> str:
    return f"Set {_title(hook)} to failurePolicy: Ignore"
