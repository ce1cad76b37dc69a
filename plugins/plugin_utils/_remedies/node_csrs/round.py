# SPDX-License-Identifier: GPL-3.0-or-later
"""One reading of the cluster, sorted into what to approve, what to leave alone and what to wait for."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any

from ....module_utils._kube.conditions import condition, holds
from ..._causes.bootstrap._node_requests import CLIENT, SERVING, Request, outstanding
from .expected import Expected
from .vet import objection

MAY_ASK = "is Ready again, and may still ask for a serving certificate"
_SILENCE = timedelta(minutes=10)  # a kubelet that runs reports every five minutes


class Round:
    def __init__(self, reading: Mapping[str, Any], expected: Expected, rejoin: bool) -> None:
        self._expected, self._rejoin = expected, rejoin
        self._requests = sorted(map(Request.of, reading["requests"]), key=lambda request: request.created)
        self._nodes = {node["metadata"]["name"]: node for node in reading["nodes"]}
        taken = [name for name, node in self._nodes.items() if holds(node, "Ready") or not rejoin]
        self.objections: dict[tuple[str, str], list[Request]] = {}
        self._kept_out: dict[str | None, Request] = {}  # sound, but for the name that is taken
        latest: dict[tuple[str | None, str], Request] = {}
        for request in outstanding(self._requests):
            if reason := objection(request, expected, taken):
                self.objections.setdefault((request.node or request.name, reason), []).append(request)
                if not objection(request, expected, ()):
                    self._kept_out[request.node] = request
            else:
                latest[request.node, request.signer] = request
        # A serving request waits until its node has joined.
        due = [request for request in latest.values() if request.signer == CLIENT or request.node in self._nodes]
        self.due = sorted(due, key=lambda request: request.signer != CLIENT)

    def awaited(self, serving: bool) -> dict[str, str]:
        """What each node still lacks."""
        return {name: what for name in self._expected if (what := self._lacks(name, serving))}

    def _lacks(self, name: str, serving: bool) -> str | None:
        granted = [request for request in self._requests if request.is_granted and request.node == name]
        joined = next((request.created for request in reversed(granted) if request.is_to_join), None)
        if any(request.node == name for request in self.due):
            return "waits for approval"
        if not (node := self._nodes.get(name)):
            return "has made no valid request to join" if joined is None else "has not registered"
        is_ready = holds(node, "Ready")
        if name in self._kept_out and not is_ready:
            return "is not Ready, and may join again only with `node_csrs_rejoin`"
        if name in self._kept_out and self._rejoin and _was_silent(node, self._kept_out[name].created):
            return "still counts as Ready from before it went off, until the controller manager notices"
        # The cluster forgets requests after an hour, so an old node owes none.
        asked = [r for r in self._requests if r.signer == SERVING and r.node == name and r.created >= (joined or "")]
        if serving and joined is not None and not any(request.is_granted for request in asked):
            is_new = (node["metadata"].get("creationTimestamp") or joined) >= joined
            if is_new or asked:
                return "has made no valid request for a serving certificate"
            if is_ready:
                return MAY_ASK
        return None if is_ready else "is not Ready"


def _was_silent(node: Mapping[str, Any], when: str) -> bool:
    try:
        heard, then = (
            datetime.strptime(time, "%Y-%m-%dT%H:%M:%S%z")
            for time in (condition(node, "Ready").get("lastHeartbeatTime") or "", when)
        )
    except ValueError:
        return False
    return then - heard > _SILENCE
