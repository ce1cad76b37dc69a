# SPDX-License-Identifier: GPL-3.0-or-later
"""One poll of a running upgrade: the few kinds that say how far it is. `examples/rbac/read.yml` grants them."""

from __future__ import annotations

import json
from datetime import datetime, timezone
from functools import partial

from .client import Client, Json
from .errors import ApiError, Unavailable
from .snapshot import LISTED, all_of
from .trim import trimmed

_CONTROL_PLANE = {"labelSelector": "component in (kube-apiserver,kube-controller-manager,kube-scheduler)"}


def operate(options: Json, _check_mode: bool) -> Json:
    """`silence` says why there is no `state`."""
    client = Client(options)
    now = datetime.now(timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")
    try:
        objects = _objects(client)
    except (Unavailable, ApiError) as error:
        return {"silence": str(error), "denied": isinstance(error, ApiError) and error.status in (401, 403)}
    return {"state": json.dumps({"server": client.server, "time": now, "objects": objects}, separators=(",", ":"))}


def _objects(client: Client) -> dict[str, list[Json]]:
    objects = {kind: all_of(client, kind) for kind in ("Node", "ClusterVersion")}
    if objects["ClusterVersion"]:
        return objects | {kind: all_of(client, kind) for kind in ("ClusterOperator", "MachineConfigPool")}
    pods = client.items(LISTED["Pod"].path("kube-system"), query=_CONTROL_PLANE, trim=partial(trimmed, "Pod"))
    return objects | {"Pod": pods}
