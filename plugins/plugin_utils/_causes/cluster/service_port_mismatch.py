# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import json
from collections.abc import Iterator
from typing import NamedTuple

from ..._catalogue.built_in import declared
from ..._model.evidence import Evidence
from ..._model.findings import Confidence, Finding
from ..._readers.cluster.facts import Cluster, Json
from . import _objects as objects
from ._objects import kubectl, name, namespace, subject
from ._service_text import described, rows
from ._services import Services, is_operator_owned
from .service_no_endpoints import DESCRIBED, TABLE

CAUSE = declared("service-port-mismatch")

NO_SUCH_NAME = CAUSE.signatures["no-such-name"]


class _Port(NamedTuple):
    number: int
    protocol: str
    name: str

    def __str__(self) -> str:
        return f"{self.number}/{self.protocol}" + (f" ({self.name})" if self.name else "")


@CAUSE.rule
def in_objects(evidence: Evidence) -> Iterator[Finding]:
    for cluster in objects.clusters(evidence):
        services = Services(cluster)
        for service in services.selecting():
            # During a rollout, or behind one Service for two workloads, one pod that has the port is enough.
            if (pods := services.pods(service)) and (finding := _judge(service, pods, cluster)):
                yield finding


@CAUSE.rule
def in_text(evidence: Evidence) -> Iterator[Finding]:
    read = objects.known(evidence, "Service")
    return (finding for finding in _in_text(evidence) if finding.subject not in read)


def _in_text(evidence: Evidence) -> Iterator[Finding]:
    for port in filter(None, map(described, evidence.hits(DESCRIBED))):
        if port.others_have_endpoints:
            summary = f"Other ports of the Service have endpoints, so its pods have no port named {port.target_port}."
            yield CAUSE.finding(port.subject, "likely", summary, [port.quote])
    for row, quote in (entry for header in evidence.hits(TABLE) for entry in rows(header)):
        if row.get("PORTS") == "<unset>" and row["ENDPOINTS"] not in ("<unset>", "<none>"):
            summary = "The Service has pods but no port on them, as when its targetPort is a name that they lack."
            yield CAUSE.finding(row["subject"], "possible", summary, [quote])
    for hit in evidence.hits(NO_SUCH_NAME):
        summary = "A pod of the Service has no port with the name in its targetPort."
        yield CAUSE.finding(hit.values["service"], "likely", summary, [hit.quote])


def _judge(service: Json, pods: list[Json], cluster: Cluster) -> Finding | None:
    containers = [container for pod in pods for container in _serving(pod)]
    declared = list(dict.fromkeys(port for container in containers for port in _declared(container)))
    probed = {
        way.get("port") for one in containers for key in one if key.endswith("Probe") for way in one[key].values()
    }
    ports = service["spec"].get("ports", [])
    wrong = {index: port for index, port in enumerate(ports) if _is_wrong(port, declared, probed)}
    if not wrong:
        return None
    is_named = any(isinstance(_target(port), str) for port in wrong.values())
    # Declaring a port is optional: a container that declares none, or omits its metrics port, may still listen.
    is_telling = len(wrong) == len(ports) and all(container.get("ports") for container in containers)
    confidence: Confidence = "confirmed" if is_named else "likely" if is_telling else "possible"
    sends = " and ".join(f"port {port.get('port')} to {_target(port)}/{_protocol(port)}" for port in wrong.values())
    has = ", ".join(map(str, declared)) or "no ports"
    return CAUSE.finding(
        subject(service),
        confidence,
        f"The Service sends {sends}, but its pods declare {has}.",
        [
            cluster.quote(service, f"Service {subject(service)} sends {sends}"),
            cluster.quote(pods[0], f"Pod {subject(pods[0])} declares {has}"),
        ],
        advice=_advice(service, wrong, declared, is_named),
        severity="info" if is_operator_owned(service) and not is_named else None,
        rank=objects.rank(namespace(service)),
    )


def _serving(pod: Json) -> list[Json]:
    sidecars = [one for one in pod["spec"].get("initContainers", ()) if one.get("restartPolicy") == "Always"]
    return [*pod["spec"].get("containers", ()), *sidecars]


def _declared(container: Json) -> Iterator[_Port]:
    for port in container.get("ports", ()):
        yield _Port(port.get("containerPort", 0), _protocol(port), port.get("name", ""))


def _protocol(port: Json) -> str:
    return str(port.get("protocol", "TCP"))


def _target(port: Json) -> int | str:
    target: int | str = port.get("targetPort") or port.get("port", 0)
    return target


def _reaches(port: Json, declared: _Port) -> bool:
    return _target(port) in (declared.number, declared.name) and _protocol(port) == declared.protocol


def _is_wrong(port: Json, declared: list[_Port], probed: set[object]) -> bool:
    if any(_reaches(port, one) for one in declared):
        return False
    return isinstance(_target(port), str) or bool(
        declared and not (_target(port) in probed and _protocol(port) == "TCP")
    )


def _advice(service: Json, wrong: dict[int, Json], declared: list[_Port], is_named: bool) -> str:
    free = [one for one in declared if not any(_reaches(port, one) for port in service["spec"]["ports"])]
    operations = []
    for index, port in wrong.items():
        same = [one for one in free if _target(port) in (one.number, one.name)]
        alike = [one for one in free if one.name == port.get("name") or one.number == port.get("port")]
        if best := next(iter(same or alike or free), None):
            free.remove(best)
            changes: Json = {} if same else {"targetPort": best.name or best.number}
            changes |= {"protocol": best.protocol} if best.protocol != _protocol(port) else {}
            operations += [{"op": "add", "path": f"/spec/ports/{index}/{k}", "value": v} for k, v in changes.items()]
    doubt = "" if is_named else "A container can listen on a port that it does not declare, so try the pod's first. "
    if not operations:
        return doubt + CAUSE.fix
    patch = json.dumps(operations, separators=(",", ":"))
    command = kubectl(namespace(service), "patch", "service", name(service), "--type=json", "-p", patch)
    return f"{doubt}To use the declared port, run {command}, and correct the manifest too."
