# SPDX-License-Identifier: GPL-3.0-or-later
"""Works out, by dry runs, what it takes to make each live object exactly its definition. Nothing is written.

A plan is JSON. Its `action` is none, create, replace or recreate; it may have an `error`, or be `deferred` until the
objects that it needs exist. `desired` is what would be sent, and `before` and `after` are for comparison.
"""

from __future__ import annotations

import json
from collections.abc import Sequence

from .._errors import UnstuckError
from . import fields, immutable
from .carried import LAST_APPLIED, carried_over, without_generated
from .client import Client, Json
from .compare import comparable, content, differences, managers
from .errors import ApiError, Unavailable
from .resource import Resource

WRITE_QUERY = {"fieldManager": "unstuck.k8s", "fieldValidation": "Strict"}
CONFLICT_TRIES = 8
_AUTOSCALERS = Resource("autoscaling/v1", "horizontalpodautoscalers", True)


class Planner:
    def __init__(self, client: Client, settings: Json) -> None:
        self._client = client
        self._namespace = settings.get("namespace") or client.namespace
        self._keep = settings.get("keep") or ()
        self._recreate = bool(settings.get("recreate"))
        self._coming: list[Json] = []

    def plans(self, definitions: Sequence[Json]) -> list[Json]:
        self._coming = []
        plans = []
        for definition in definitions:
            plans.append(self.plan(definition))
            if plans[-1]["action"] != "none":
                self._coming.append(plans[-1])
        return plans

    def plan(self, definition: Json) -> Json:
        definition = json.loads(json.dumps(content(definition)))
        metadata = definition["metadata"]
        plan: Json = {"action": "create", "definition": definition, "live": None, "changes": [], "immutable": []}
        plan.update(before=None, after=comparable(definition))
        try:
            resource = self._client.resource(definition["apiVersion"], definition["kind"])
            if not resource:
                plan.update(deferred=self._is_defined_here(definition), unserved=True)
                raise UnstuckError(f"The cluster does not serve {definition['kind']} in {definition['apiVersion']}.")
            namespace = metadata.pop("namespace", None) or self._namespace
            metadata.update({"namespace": namespace} if resource.namespaced else {})
            plan["path"] = resource.path(namespace, metadata["name"])
            self._compare(plan)
        except ApiError as error:
            if error.status == 401:
                raise
            plan["deferred"] = self._awaits_others(definition, error)
            plan["error"] = reason(error, definition)
        except Unavailable:
            raise
        except UnstuckError as error:
            plan["error"] = str(error)
        return plan

    def _compare(self, plan: Json) -> None:
        for tries_left in reversed(range(CONFLICT_TRIES)):
            live = self._client.get(plan["path"])
            try:
                # An object on its way out is as good as gone, unless a finalizer holds it.
                if live is None or "deletionTimestamp" in live["metadata"]:
                    plan.update(action="create", live=None, before=None, leaving=live is not None)
                    self._try_create(plan)
                else:
                    plan.update(action="replace", live=content(live), before=comparable(live))
                    plan.update(uid=live["metadata"]["uid"], version=live["metadata"]["resourceVersion"])
                    self._try_replace(plan, live)
                return
            except ApiError as error:
                if error.status != 409 or not tries_left:
                    raise

    def _try_create(self, plan: Json) -> None:
        plan["desired"] = without_generated(plan["definition"])
        plan["after"] = comparable(plan["desired"])
        try:
            self._client.request("POST", collection(plan), plan["desired"], query=WRITE_QUERY, dry_run=True)
        except ApiError as error:
            # The server validates first, so this much says that the object is acceptable once the old one has gone.
            is_in_the_way = error.reason == "AlreadyExists" or "already allocated" in str(error)
            if not (is_in_the_way and (plan["live"] or plan.get("leaving"))):
                raise

    def _try_replace(self, plan: Json, live: Json) -> None:
        definition = plan["definition"]
        desired = carried_over(definition, live, self._keep, self._is_autoscaled(definition, live))
        last_applied = ("metadata", "annotations", LAST_APPLIED)
        if fields.get(live, last_applied) is not fields.ABSENT and fields.get(desired, last_applied) is fields.ABSENT:
            # A later `kubectl apply` works out from this what to remove.
            fields.put(desired, last_applied, json.dumps(definition, sort_keys=True, separators=(",", ":")) + "\n")
        plan.update(desired=desired, after=comparable(desired), immutable=immutable.silently_kept(live, desired))
        paths = immutable.stated_differences(live, desired) + [fields.parse(field) for field in plan["immutable"]]
        try:
            if not plan["immutable"]:
                answer = self._client.request("PUT", plan["path"], guarded(plan), query=WRITE_QUERY, dry_run=True)
                plan["after"] = comparable(answer)
                paths = list(differences(plan["before"], plan["after"]))
        except ApiError as error:
            plan["immutable"] = immutable.refused_fields(error, live, desired)
            if not plan["immutable"]:
                raise
        finally:
            plan["changes"] = [{"path": path, "managers": managers(live, path)} for path in dict.fromkeys(paths)]
        if plan["immutable"] and self._recreate:
            plan["action"] = "recreate"
            self._try_create(plan)
            self._require_free_addresses(plan["desired"], live)
        elif not paths and not plan["immutable"]:
            plan["action"] = "none"

    def _require_free_addresses(self, desired: Json, live: Json) -> None:
        """A dry run does not see that another Service holds one, and the real run comes after the deletion."""
        if (live["apiVersion"], live["kind"]) != ("v1", "Service"):
            return
        wanted = _allocations(desired) - _allocations(live)
        for other in self._client.items("/api/v1/services") if wanted else ():
            if taken := sorted(wanted & _allocations(other)):
                holder = f"{other['metadata']['namespace']}/{other['metadata']['name']}"
                raise UnstuckError(f"{taken[0]} is already allocated to the Service {holder}.")

    def _is_autoscaled(self, definition: Json, live: Json) -> bool:
        wanted, present = (fields.get(item, ("spec", "replicas")) for item in (definition, live))
        if present is fields.ABSENT or wanted == present or "namespace" not in live["metadata"]:
            return False
        if wanted is fields.ABSENT and present == 1 and live["apiVersion"] == "apps/v1":
            return False  # the default
        scalers = self._client.items(_AUTOSCALERS.path(live["metadata"]["namespace"]))
        targets = (scaler["spec"]["scaleTargetRef"] for scaler in scalers)
        return any((target["kind"], target["name"]) == (live["kind"], live["metadata"]["name"]) for target in targets)

    def _is_defined_here(self, definition: Json) -> bool:
        wanted = definition["apiVersion"].partition("/")[0], definition["kind"]
        coming = (plan["definition"] for plan in self._coming)
        return any(
            (fields.get(item, ("spec", "group")), fields.get(item, ("spec", "names", "kind"))) == wanted
            for item in coming
            if item["kind"] == "CustomResourceDefinition"
        )

    def _awaits_others(self, definition: Json, error: ApiError) -> bool:
        """Whether the dry run missed a namespace, role, account or schema that an earlier definition brings."""
        if error.status in (400, 422) and self._is_defined_here(definition):
            return True
        names = (plan["definition"]["metadata"]["name"] for plan in self._coming if plan["action"] == "create")
        is_ending = "is being terminated" in str(error) and any(plan.get("leaving") for plan in self._coming)
        return is_ending or any(f'"{name}" not found' in str(error) for name in names)


def _allocations(service: Json) -> set[str]:
    spec = service.get("spec") or {}
    ports = [spec.get("healthCheckNodePort"), *(port.get("nodePort") for port in spec.get("ports") or ())]
    values = [spec.get("clusterIP"), *(spec.get("clusterIPs") or ()), *ports]
    return {str(value) for value in values if value and value != "None"}


def collection(plan: Json) -> str:
    return str(plan["path"].rpartition("/")[0])


def guarded(plan: Json) -> Json:
    """What to send, valid only for the version that was compared."""
    metadata = {**plan["desired"]["metadata"], "uid": plan["uid"], "resourceVersion": plan["version"]}
    return {**plan["desired"], "metadata": metadata}


def reason(error: ApiError, definition: Json) -> str:
    """The server quotes what it rejects, so for a Secret only the names of the fields are passed on."""
    if error.status == 403 and " cannot " in str(error):
        return str(error)
    if definition["kind"] != "Secret" or error.status in (404, 409):
        return f"The API server refused it: {error.body['message']}."
    causes = (error.body.get("details") or {}).get("causes") or ()
    named = ", ".join(f"{cause.get('field')} ({cause.get('reason')})" for cause in causes if cause.get("field"))
    why = named or "its reason is withheld, as it may quote a value"
    return f"The API server refused it with HTTP {error.status}: {why}."
