# SPDX-License-Identifier: GPL-3.0-or-later
"""Approves the expected nodes' client requests, then their serving requests, and waits until they are Ready."""

from __future__ import annotations

import time
from collections.abc import Iterator, Mapping
from typing import Any

from ....module_utils._errors import Refused
from ..._causes.bootstrap._node_requests import CLIENT, Request, outstanding
from ..._model.mandate import Mandate, ignored
from ..._model.outcome import Diff, Outcome
from ..._runtime.api import call_api
from ..._runtime.context import TaskContext
from ..._runtime.kube_connection import connection_options
from .expected import Expected, canonical, is_ip
from .round import MAY_ASK, Round

_CAUSE = "csr-pending"
_OPERATION = "certificate_requests"
_WHY = "A certificate stays valid until it expires; `oc delete node` only removes the node's entry."
# A kubelet whose serving certificate has expired too asks again about twice a minute.
_SERVING_PATIENCE = 90
_KEPT = "asked for no serving certificate, so its old one should still be valid. If `oc logs` fails for it, run again."


def approve_nodes(
    options: Mapping[str, Any], expected: Expected, task: TaskContext, mandate: Mandate
) -> Iterator[Outcome]:
    connection = connection_options(options, task)
    # Never the addresses that a node reports of itself: it could claim the API's.
    unknown = [name for name, addresses in expected.items() if not any(map(is_ip, addresses))]
    first = call_api(task, connection, _OPERATION, resolve=unknown)
    expected = {n: known | set(map(canonical, first["addresses"].get(n, ()))) for n, known in expected.items()}
    if not expected:
        asking = sorted({r.node for r in outstanding(map(Request.of, first["requests"])) if r.node})
        raise Refused(f"Name the expected nodes in `node_csrs_nodes`. Asking now: {', '.join(asking) or 'none'}.")
    left_alone = [name for name in expected if mandate.is_ignored(_CAUSE, name)]
    yield from map(ignored, left_alone)
    expected = {name: addresses for name, addresses in expected.items() if name not in left_alone}
    with task.exclusive(f"the certificate requests of {first['server']}"):
        deadline, said, approved = time.monotonic() + options["limit"], "", False
        back_since: dict[str, float] = {}
        while True:
            found = Round(call_api(task, connection, _OPERATION), expected, options["rejoin"])
            outcomes = [outcome for request in found.due if (outcome := _approve(request, connection, task))]
            yield from outcomes
            approved |= bool(outcomes)
            lacking = found.awaited(options["serving"])
            quiet = _quiet_for_long(lacking, back_since)
            lacking = {name: what for name, what in lacking.items() if name not in quiet}
            if task.check_mode or not (outcomes or ((lacking or found.due) and time.monotonic() < deadline)):
                break
            if not outcomes:
                if (news := "; ".join(f"{name} {what}" for name, what in lacking.items())) != said:
                    task.say(f"Waiting up to {deadline - time.monotonic():.0f} s: {(said := news)}.")
                time.sleep(options["interval"])
    for (node, reason), requests in found.objections.items():
        if mandate.is_ignored(_CAUSE, node):
            continue
        more = f" and {len(requests) - 1} like it" if requests[1:] else ""
        yield Outcome("refused", node, f"Left {requests[-1].name}{more} alone: {reason}.")
    for name, what in lacking.items():
        yield Outcome("pending" if task.check_mode else "failed", name, f"{name} {what}.")
    yield from (Outcome("unneeded", name, f"{name} {_KEPT}") for name in quiet)
    if ready := [name for name in expected if name not in lacking]:
        yield Outcome("unneeded", "nodes", f"Ready{' now' if approved else ''}: {', '.join(ready)}.")


def _quiet_for_long(lacking: Mapping[str, str], back_since: dict[str, float]) -> list[str]:
    """The nodes that are back and have had their time to ask. `back_since` remembers when each was first seen."""
    now = time.monotonic()
    back = [name for name, what in lacking.items() if what == MAY_ASK]
    return [name for name in back if now - back_since.setdefault(name, now) >= _SERVING_PATIENCE]


def _approve(request: Request, connection: Mapping[str, Any], task: TaskContext) -> Outcome | None:
    """None when the request changed after it was read."""
    what = f"{request.name}, the {'client' if request.signer == CLIENT else 'serving'} request of {request.node}."
    version = request.content["metadata"]["resourceVersion"]
    node, diffs = request.node or "", (Diff(request.name, "Pending\n", "Approved\n"),)
    if task.check_mode:
        return Outcome("pending", node, f"Would approve {what}", changed=True, diffs=diffs)
    try:
        with task.records.change("irreversible", f"Approve {what}", why=_WHY, subject=node):
            if not call_api(task, connection, _OPERATION, approve=request.name, resource_version=version)["changed"]:
                raise Refused(request.name)  # which drops the record
    except Refused:
        return None
    return Outcome("fixed", node, f"Approved {what}", changed=True, diffs=diffs)
