# SPDX-License-Identifier: GPL-3.0-or-later
"""The checks of `cluster_verify`. One call waits only briefly, so that the controller can show progress."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import partial

from .._errors import UnstuckError
from .client import Client, Json
from .conditions import holds
from .errors import Unavailable
from .fetch import fetch, trusting
from .snapshot import LISTED, all_of
from .trial_app import ROUTES, State, TrialApp

_INGRESS_CA = "/api/v1/namespaces/openshift-config-managed/configmaps/default-ingress-cert"
_WRITING = {"deploy", "reach", "remove"}


def operate(options: Json, check_mode: bool) -> Json:
    if check_mode and _WRITING & set(options["stages"]):
        raise UnstuckError("The test application is not deployed in check mode.")
    # The caller does the waiting, and shows it.
    client = Client({**options, "api_timeout": options.get("api_timeout") or 6})
    return advance(client, options["stages"], options["settings"], options["seconds"])


def advance(client: Client, stages: Sequence[str], settings: Json, seconds: float) -> Json:
    """`passed` has the words of each stage that passed, and `waiting` those of the next."""
    app = TrialApp(client, settings)
    checks: dict[str, Callable[[], State]] = {
        "health": partial(_health, client, settings),
        "console": partial(_console, client, settings),
        "deploy": app.deploy,
        "reach": app.reach,
        "remove": app.remove,
    }
    deadline = time.monotonic() + seconds
    passed: list[str] = []
    for stage in stages:
        while True:
            try:
                state = checks[stage]()
            except Unavailable as error:
                state = State(False, str(error).rstrip("."))
            if state.is_done:
                break
            if time.monotonic() > deadline:
                return {"server": client.server, "passed": passed, "waiting": state.text}
            time.sleep(2 if stage == "health" else 0.5)
        passed.append(state.text)
    return {"server": client.server, "passed": passed, "waiting": None}


def _health(client: Client, settings: Json) -> State:
    nodes, operators = all_of(client, "Node"), all_of(client, "ClusterOperator")
    unready = [node for node in nodes if not holds(node, "Ready")]
    expected = max(len(nodes), settings["nodes"], 1)
    parts = [f"{len(nodes) - len(unready)}/{expected} nodes Ready{_named(unready)}"]
    unhealthy = [operator for operator in operators if not _is_settled(operator, "Degraded")]
    if operators:
        parts.append(f"{len(operators) - len(unhealthy)}/{len(operators)} operators healthy{_named(unhealthy)}")
    # Early in an install, the few operators that exist may all be healthy.
    unfinished = [version for version in all_of(client, "ClusterVersion") if not _is_settled(version, "Failing")]
    if unfinished:
        parts.append("the cluster version is still rolling out or failing")
    return State(len(nodes) == expected and not (unready or unhealthy or unfinished), ", ".join(parts))


def _console(client: Client, settings: Json) -> State:
    if not client.get(LISTED["ClusterOperator"].path(name="console")):
        return State(True, "")
    host = (client.get(ROUTES.path("openshift-console", "console")) or {}).get("spec", {}).get("host")
    if not host:
        return State(False, "console: it has no Route")
    authorities = (client.get(_INGRESS_CA) or {}).get("data", {}).get("ca-bundle.crt", "")
    _body, problem = fetch(host, "/", settings["address"], trusting(authorities, settings["validate_certs"]))
    return State(not problem, f"console: {problem}" if problem else "console reachable")


def _is_settled(item: Json, bad: str) -> bool:
    return holds(item, "Available") and not holds(item, "Progressing") and not holds(item, bad)


def _named(items: list[Json]) -> str:
    names = [item["metadata"]["name"] for item in items]
    return f" (not {', '.join(names[:5])}{' and others' if len(names) > 5 else ''})" if names else ""
