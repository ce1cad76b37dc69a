# SPDX-License-Identifier: GPL-3.0-or-later
"""A small Kubernetes client that deals in plain JSON and rides out throttling and restarts."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib.util import find_spec
from typing import Any
from urllib.parse import urlencode

from .._errors import UnstuckError
from .errors import ApiError, Unavailable, Unconfirmed
from .plain_transport import PlainTransport
from .resource import Resource, api_root
from .transport import Answer, NoAnswer, Transport

Json = dict[str, Any]

MERGE_PATCH = "application/merge-patch+json"
PAGE_SIZE = 500
TIME_LIMIT = 60
FIRST_CONTACT_LIMIT = 6  # a wrong address should not cost a minute
_LIST_RESTARTS = 3


class Client:
    """`options` are those of `connection_spec`; any may be missing."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        self._transport = Transport(options) if find_spec("kubernetes") else PlainTransport(options)
        self.server = self._transport.server
        self.namespace = self._transport.namespace  # the context's, or "default"
        self._time_limit = options.get("api_timeout") or TIME_LIMIT
        self._silence_limit = options.get("api_timeout") or FIRST_CONTACT_LIMIT
        self._restarting = False
        self._resources: dict[tuple[str, str], Resource] = {}

    def request(
        self,
        method: str,
        path: str,
        body: Any = None,
        *,
        query: Mapping[str, Any] | None = None,
        content_type: str = "application/json",
        dry_run: bool = False,
        repeatable: bool = False,
    ) -> Json:
        """Raises ApiError or Unavailable.

        A write whose answer is lost raises Unconfirmed, unless it is a dry run, a PUT that names its resourceVersion,
        or `repeatable`. Sent again, it may meet its own first effect as a 404 or 409.
        """
        parameters = {key: value for key, value in (query or {}).items() if value is not None}
        parameters.update({"dryRun": "All"} if dry_run else {})
        guarded = method == "PUT" and bool((body or {}).get("metadata", {}).get("resourceVersion"))
        answer = self._persist(
            method,
            f"{path}?{urlencode(parameters)}" if parameters else path,
            None if body is None else json.dumps(body).encode(),
            {"Accept": "application/json", **({} if body is None else {"Content-Type": content_type})},
            repeatable or guarded or method == "GET" or "dryRun" in parameters,
        )
        if answer.status >= 300:
            raise self._error(method, path, answer)
        document = _decoded(answer.data)
        if document is None:
            raise UnstuckError(f"{self.server} did not answer with JSON, so it is not a Kubernetes API server.")
        return document

    def get(self, path: str) -> Json | None:
        try:
            return self.request("GET", path)
        except ApiError as error:
            if error.status == 404:
                return None
            raise

    def text(self, path: str, query: Mapping[str, Any]) -> str:
        """What is not JSON, such as a pod's log."""
        answer = self._persist("GET", f"{path}?{urlencode(query)}" if query else path, None, {}, True)
        if answer.status >= 300:
            raise self._error("GET", path, answer)
        return answer.data.decode("utf-8", "replace")

    def items(
        self, path: str, *, query: Mapping[str, Any] | None = None, trim: Callable[[Json], Json] | None = None
    ) -> list[Json]:
        """A consistent list, read in pages. `trim` shrinks each item before the next page is fetched."""
        for _attempt in range(_LIST_RESTARTS):
            try:
                return self._pages(path, {**(query or {}), "limit": PAGE_SIZE}, trim)
            except ApiError as error:
                if error.status != 410:
                    raise
        # The token keeps expiring between pages, and a list in one piece needs none.
        return self._pages(path, query or {}, trim)

    def resource(self, api_version: str, kind: str) -> Resource | None:
        """None when the server does not serve the kind. Only hits are remembered: a definition may be on its way."""
        if (api_version, kind) not in self._resources:
            for entry in (self.get(api_root(api_version)) or {}).get("resources") or ():
                if "/" not in entry["name"]:
                    found = Resource(api_version, entry["name"], entry["namespaced"])
                    self._resources[api_version, entry["kind"]] = found
        return self._resources.get((api_version, kind))

    def _pages(self, path: str, query: Mapping[str, Any], trim: Callable[[Json], Json] | None) -> list[Json]:
        items: list[Json] = []
        token = None
        while True:
            page = self.request("GET", path, query={**query, "continue": token})
            items.extend(trim(item) if trim else item for item in page.pop("items", None) or ())
            if not (token := page.get("metadata", {}).get("continue")):
                return items

    def _persist(self, method: str, target: str, body: bytes | None, headers: dict[str, str], safe: bool) -> Answer:
        started, pause = time.monotonic(), 0.1
        while True:
            try:
                answer = self._transport.send(method, target, body, headers, self._patience(started))
            except NoAnswer as error:
                self._restarting = True
                problem, uncertain, limit, asked = str(error), error.sent, self._silence_limit, 0.0
            else:
                self._silence_limit = self._time_limit
                if not (_is_passing(answer) or self._is_starting(answer)):
                    return answer
                problem = f"HTTP {answer.status}, {_status(answer)['message']}"
                uncertain, limit = answer.status >= 500, self._time_limit
                asked = float(answer.retry_after) if answer.retry_after.isdecimal() else 0.0
            if uncertain and not safe:
                raise Unconfirmed(
                    f"The API server {self.server} did not confirm {method} {target} ({problem}), "
                    "so the change may or may not have been made: run again."
                )
            remaining = started + limit - time.monotonic()
            if remaining <= 0:
                raise Unavailable(f"The API server {self.server} did not answer within {limit} s: {problem}.")
            time.sleep(min(max(pause, asked), remaining))
            pause = min(pause * 2, 2)

    def _patience(self, started: float) -> float:
        """Half the limit for one try, so that a connection that went silent leaves time for another."""
        return float(max(FIRST_CONTACT_LIMIT, min(self._time_limit / 2, started + self._time_limit - time.monotonic())))

    def _is_starting(self, answer: Answer) -> bool:
        """Until its caches fill, a restarted server denies what it will allow and lacks what it will serve."""
        if not self._restarting or answer.status not in (401, 403, 404):
            return False
        with suppress(NoAnswer):
            self._restarting = self._transport.send("GET", "/readyz", None, {}, FIRST_CONTACT_LIMIT).status >= 429
        return True

    def _error(self, method: str, path: str, answer: Answer) -> ApiError:
        status = _status(answer)
        if answer.status == 401:
            message = (
                f"The API server {self.server} refused the token or client certificate: log in again, or renew it."
            )
        elif answer.status == 403 and " cannot " in status["message"]:
            message = f"A permission is missing: {status['message']}."
        else:
            message = f"The API server refused {method} {path} with HTTP {answer.status}: {status['message']}."
        return ApiError(message, answer.status, status)


def _decoded(data: bytes) -> Json | None:
    try:
        document = json.loads(data or b"{}")
    except ValueError:
        return None
    return document if isinstance(document, dict) else None


def _status(answer: Answer) -> Json:
    """A balancer or a proxy answers with text or a page where the server would send a Status."""
    status = _decoded(answer.data) or {}
    message = status.get("message") or answer.data[:200].decode("utf-8", "replace") or "no reason given"
    return {**status, "message": " ".join(str(message).split()).rstrip(".")}


def _is_passing(answer: Answer) -> bool:
    if answer.status == 500:
        return bool(answer.retry_after) or b"etcdserver:" in answer.data or b"rpc error:" in answer.data
    return answer.status in (429, 502, 503, 504)
