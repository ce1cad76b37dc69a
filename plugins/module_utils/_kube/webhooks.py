# SPDX-License-Identifier: GPL-3.0-or-later
"""The steps of the repair `admission_webhook`. Between them, the controller decides and writes the record."""

from __future__ import annotations

import time
from datetime import datetime, timezone
from functools import partial

from .._errors import Refused
from .admission import TURNED_OFF, Hook, hooks, marked
from .backends import WORKLOADS, Objects, backend
from .client import Client, Json
from .errors import ApiError
from .kinds.extensions import CONFIGURATIONS
from .snapshot import LISTED
from .trim import trimmed
from .webhook_trial import trial


def operate(options: Json, _check_mode: bool) -> Json:
    client = Client(options)
    if options.get("server", client.server) != client.server:
        raise Refused(f"The kubeconfig now leads to {client.server}, not to {options['server']}.")
    step = options["step"]
    if step == "survey":
        return {"server": client.server, "hooks": _survey(client)}
    which = options["hook"]
    if step == "read":
        return {"hook": _described(hook) if (hook := _find(client, which)) else None}
    if step == "examine":
        return _examine(client, which)
    if step == "verify":
        return _verify(client, which, options["timeout"])
    return {"done": _set_policy(client, which, options["policy"])}


def _survey(client: Client) -> list[Json]:
    configurations = {kind: client.items(resource.path()) for kind, resource in CONFIGURATIONS.items()}
    read: dict[str, Objects] = {}
    return [_judged(client, hook, read) for hook in hooks(configurations)]


def _examine(client: Client, which: Json) -> Json:
    """The trial can take seconds, so the backend is read after it, as late as possible."""
    hook = _find(client, which)
    if not hook:
        return {"hook": None}
    tried = trial(client, hook, _namespaces(client))
    return {"hook": _judged(client, hook, {}), "trial": tried}


def _verify(client: Client, which: Json, seconds: float) -> Json:
    """The server takes a moment to load a changed configuration."""
    deadline, namespaces = time.monotonic() + seconds, _namespaces(client)
    while hook := _find(client, which):
        tried = trial(client, hook, namespaces)
        if tried["result"] != "blocked" or hook.can_block or time.monotonic() > deadline:
            return {"hook": _described(hook) if (hook := _find(client, which)) else None, "trial": tried}
        time.sleep(0.5)
    return {"hook": None}


def _set_policy(client: Client, which: Json, policy: str) -> bool:
    """The policy and its mark go in one write. False when the configuration is not the one that was read."""
    hook = _find(client, which)
    if not hook or any(_described(hook)[key] != which[key] for key in ("uid", "version")):
        return False
    names = marked(hook.configuration) | {hook.name} if policy == "Ignore" else marked(hook.configuration) - {hook.name}
    annotations = hook.configuration["metadata"].setdefault("annotations", {})
    annotations.pop(TURNED_OFF, None)
    annotations.update({TURNED_OFF: ",".join(sorted(names))} if names else {})
    hook.entry["failurePolicy"] = policy
    try:
        client.request("PUT", CONFIGURATIONS[hook.kind].path(name=which["configuration"]), hook.configuration)
    except ApiError as error:
        if error.status not in (404, 409):
            raise
        # Sent again after a lost answer, the write conflicts with itself.
        present = _find(client, which)
        return bool(present and _state(present) == _state(hook))
    return True


def _state(hook: Hook) -> tuple[str, str, bool]:
    return hook.configuration["metadata"]["uid"], hook.entry["failurePolicy"], hook.name in marked(hook.configuration)


def _find(client: Client, which: Json) -> Hook | None:
    configuration = client.get(CONFIGURATIONS[which["kind"]].path(name=which["configuration"]))
    found = hooks({which["kind"]: [configuration] if configuration else []})
    return next((hook for hook in found if hook.name == which["name"]), None)


def _described(hook: Hook) -> Json:
    metadata = hook.configuration["metadata"]
    return {
        "kind": hook.kind,
        "configuration": metadata["name"],
        "name": hook.name,
        "subject": hook.subject,
        "uid": metadata["uid"],
        "version": metadata["resourceVersion"],
        "policy": hook.entry["failurePolicy"],
        "can_block": hook.can_block,
        "has_conditions": hook.has_conditions,
        "is_marked": hook.name in marked(hook.configuration),
    }


def _judged(client: Client, hook: Hook, read: dict[str, Objects]) -> Json:
    if not hook.can_block:
        return _described(hook)
    scope = (hook.service or {}).get("namespace", "")
    try:
        if scope and scope not in read:
            read[scope] = {
                kind: client.items(LISTED[kind].path(scope), trim=partial(trimmed, kind))
                for kind in ("Service", "EndpointSlice", "Pod", *WORKLOADS)
            }
    except ApiError as error:
        return {**_described(hook), "state": "unread", "why": str(error).rstrip(".")}
    found = backend(hook.service, read.get(scope, {}), datetime.now(timezone.utc))
    return {**_described(hook), "state": found.state, "why": found.why}


def _namespaces(client: Client) -> dict[str, dict[str, str]]:
    found = (item["metadata"] for item in client.items(LISTED["Namespace"].path()))
    return {item["name"]: item.get("labels", {}) for item in found if "deletionTimestamp" not in item}
