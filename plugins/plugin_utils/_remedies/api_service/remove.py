# SPDX-License-Identifier: GPL-3.0-or-later
"""Saves and removes the APIServices whose Service is gone, and waits for the namespaces that they held."""

from __future__ import annotations

import shlex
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

OPERATION = "api_services"
LOCK = "APIServices"
NO_WAY_BACK = (
    "Undo can register the API again. It cannot bring back a namespace that has finished, "
    "and what this API stored for that namespace is not cleaned up."
)
_CAUSE = "apiservice-unavailable"


def remove_dead_apis(
    task: TaskContext, connection: Json, names: Sequence[str], seconds: int, mandate: Mandate
) -> Iterator[Outcome]:
    call = partial(call_api, task, connection, OPERATION)
    with task.exclusive(LOCK):
        survey = call(step="survey")
        place = {"connection": storable(connection), "server": survey["server"]}
        chosen = _chosen(survey["api_services"], names, mandate)
        for name in sorted(set(names) - {api["name"] for api in survey["api_services"]}):
            yield Outcome("unneeded", name, f"There is no APIService {name}.")
        if not (chosen or names):
            yield Outcome("unneeded", "APIServices", "No APIService has lost its Service.")
        removed = []
        try:
            for api in chosen:
                held = [name for name, state in survey["namespaces"].items() if api["name"] in state["awaits"]]
                if mandate.is_ignored(_CAUSE, api["name"]):
                    yield ignored(api["name"])
                elif outcome := left_alone(api) or _remove(api, held, place, call, task):
                    yield outcome
                else:
                    removed.append(api)
            if not removed:
                return
            gone = [api["name"] for api in removed]
            # One that has only just been deleted does not yet say what holds it.
            states = survey["namespaces"].items()
            held = [name for name, state in states if set(gone) & set(state["awaits"]) or not state["holders"]]
            if held:
                task.say(f"Waiting up to {seconds} s for these namespaces to finish: {', '.join(held)}")
            after = call(step="verify", names=gone, namespaces=held, timeout=seconds)
        except UnstuckError:
            for api in removed:
                yield Outcome("failed", api["name"], f"{_did(api)}, but could not verify it. {NO_WAY_BACK}", True)
            raise
    yield from (verdict(api, after["api_services"]) for api in removed)
    yield from (namespace_verdict(name, after["namespaces"].get(name), gone) for name in held)


def left_alone(api: Json) -> Outcome | None:
    """None for an APIService that may be removed."""
    name, available = api["name"], api["available"]
    if available["status"] == "True" and not api["is_gone"]:
        return Outcome("unneeded", name, f"{name} is available.")
    if api["protection"]:
        return Outcome("refused", name, f"Left {name} alone: {api['protection']}.")
    if not api["is_gone"]:
        scope, service = api["service"].split("/")
        message = (
            f"Left {name} alone: it is not available ({available['reason'] or 'not yet checked'}), "
            f"but its Service {api['service']} exists. Mend what stands behind that Service."
        )
        command = shlex.join(["kubectl", "-n", scope, "describe", "service", service])
        return Outcome("refused", name, message, command=command)
    if api["finalizers"]:
        return Outcome("refused", name, f"Left {name} alone: the finalizer {api['finalizers'][0]} would keep it.")
    return None


def verdict(api: Json, present: Sequence[Json]) -> Outcome:
    again = next((other for other in present if other["name"] == api["name"]), None)
    if again and again["service"]:
        message = f"{_did(api)}, but something registered it again. Remove the operator or add-on that does so."
        return Outcome("failed", api["name"], message, True)
    local = " The API server itself serves that group in its place." if again else ""
    return Outcome("fixed", api["name"], f"{_did(api)}.{local} {NO_WAY_BACK}", True, diffs=(removal_diff(api),))


def namespace_verdict(name: str, state: Json | None, removed: Sequence[str]) -> Outcome:
    if not state:
        return Outcome("fixed", name, f"The namespace {name} has finished.")
    command = shlex.join(["kubectl", "get", "namespace", name, "-o", "yaml"])
    if not state["holders"] or set(removed) & set(state["awaits"]):
        return Outcome("failed", name, f"The namespace {name} had not finished at the time limit.", command=command)
    message = (
        f"Something else still holds the namespace {name}. {'. '.join(state['holders'])}. No finalizer was removed."
    )
    return Outcome("pending", name, message, command=command)


def removal_diff(api: Json) -> Diff:
    return Diff(f"APIService {api['name']}", f"name: {api['name']}\nservice: {api['service']}\n", "")


def _chosen(apis: list[Json], names: Sequence[str], mandate: Mandate) -> list[Json]:
    if mandate.findings:
        apis = [api for api in apis if any(finding["subject"] == api["name"] for finding in mandate.findings)]
    if names:
        return [api for api in apis if api["name"] in names]
    return [api for api in apis if api["is_gone"] or (api["service"] and api["available"]["status"] == "False")]


def _remove(api: Json, held: list[str], place: Json, call: Callable[..., Json], task: TaskContext) -> Outcome | None:
    """None when it was removed."""
    name = api["name"]
    if task.check_mode:
        then = f" The deletion of these namespaces could then finish: {', '.join(held)}." if held else ""
        message = f"Would save and remove {name}, whose Service {api['service']} is gone.{then} {NO_WAY_BACK}"
        return Outcome("pending", name, message, True, diffs=(removal_diff(api),))
    try:
        with task.records.change("api_service", f"{_did(api)}.", saved=api["saved"], **place):
            if not call(step="remove", name=name, uid=api["uid"], version=api["version"])["done"]:
                raise Refused(f"{name} or its Service changed while it was examined, so it was left alone. Run again.")
    except Refused as error:
        return Outcome("refused", name, str(error))
    return None


def _did(api: Json) -> str:
    return f"Saved and removed the APIService {api['name']}, whose Service {api['service']} is gone"
