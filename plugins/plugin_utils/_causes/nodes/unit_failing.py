# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

import re
from collections.abc import Iterator

from ..._catalogue.built_in import declared
from ..._model.cause import by_subject, quotes
from ..._model.evidence import Evidence, Note
from ..._model.failures import Recovery
from ..._model.findings import Finding, Quote
from ..._model.log_time import seconds_from
from ..._model.signatures import Hit
from ..._readers.node.facts import API_ADDRESS_SERVICES, Kubelet, Service

LOGGED_RESTARTS = 5
QUICK_LOOP_SECONDS = 30

_Unit = tuple[str, str | None, str]  # its source, its host and its name

_LOOK = (
    "Mend any cause that is listed for it first. Otherwise read why it stops with `journalctl -b -u {unit} -n 50`, "
    "or for a static pod with `crictl ps -a` and `crictl logs ID`."
)

CAUSE = declared("unit-failing")

RESTARTED = CAUSE.signatures["restarted"]
GAVE_UP = CAUSE.signatures["gave-up"]
API_POD = CAUSE.signatures["api-pod"]


def _role(name: str) -> str:
    return ", which serves the API's address," if re.fullmatch(API_ADDRESS_SERVICES, name) else ""


@CAUSE.rule
def in_logs(evidence: Evidence) -> Iterator[Finding]:
    """A log does not show whether the loop still goes on, unless it shows its end."""
    hits = evidence.hits(RESTARTED, GAVE_UP, API_POD)
    loops = (hit for hit in hits if not hit.target and int(hit.values.get("count", LOGGED_RESTARTS)) >= LOGGED_RESTARTS)
    ends = _ends(hits, evidence.of(Recovery))
    for subject, seen in by_subject(loops).items():
        standing = [hit for hit in seen if _unit(hit) not in ends]
        telling = standing or seen
        last = next((hit for hit in reversed(telling) if _role(hit.values["name"])), telling[-1])
        name, count = last.values["name"], last.values.get("count")
        summary = f"{name}{_role(name)} was restarted {f'{count} times' if count else 'again and again'}."
        if standing:
            shown = quotes([hit for hit in standing if hit.values["name"] == name])
            yield CAUSE.finding(subject, "possible", summary, shown, advice=_LOOK.format(unit=name))
        else:
            yield CAUSE.overcome(last, ends[_unit(last)], "possible", summary)


def _unit(hit: Hit) -> _Unit:
    suffix = "" if hit.key == API_POD.key else ".service"
    return hit.quote.source, hit.quote.host, hit.values["name"] + suffix


def _ends(hits: list[Hit], recoveries: list[Recovery]) -> dict[_Unit, Recovery]:
    by_unit: dict[_Unit, list[Hit]] = {}
    for hit in hits:
        by_unit.setdefault(_unit(hit), []).append(hit)
    ends = {(one.quote.source, one.quote.host, one.unit): one for one in recoveries}
    return {unit: ends[unit] for unit, loop in by_unit.items() if unit in ends and _is_over(loop, ends[unit])}


def _is_over(loop: list[Hit], recovery: Recovery) -> bool:
    """One restart follows the last failure. A unit that fails slowly must also outlast its earlier runs."""
    if sum(hit.order > recovery.failed_at for hit in loop) > 1:
        return False
    pace = _seconds_a_run(*loop[-2:]) if len(loop) > 1 else 0
    return pace <= QUICK_LOOP_SECONDS or recovery.has_finished or recovery.seconds > 2 * pace


def _seconds_a_run(earlier: Hit, later: Hit) -> float:
    """Zero where the two do not belong to one loop, since systemd's counter began again."""
    runs = int(later.values.get("count", 0)) - int(earlier.values.get("count", 0))
    return (seconds_from(earlier.quote.time, later.quote.time) or 0) / runs if runs > 0 else 0


@CAUSE.rule
def on_hosts(evidence: Evidence) -> Iterator[Finding | Note]:
    troubled: dict[str, list[Service]] = {}
    # A kubelet restarts until its join, and systemd keeps that count.
    sound = {(one.host, "kubelet") for one in evidence.of(Kubelet) if one.state in ("serving", "waiting")}
    exited = {(one.host, "kubelet") for one in evidence.of(Kubelet) if one.state == "exited"}
    for service in evidence.of(Service):
        key = service.host, service.name
        if key not in sound and (service.has_failed or service.loops or (key in exited and service.is_between_tries)):
            troubled.setdefault(service.host, []).append(service)
    for host, services in troubled.items():
        if needed := [service for service in services if service.is_of_the_install]:
            is_down = any(service.has_failed or service.is_between_tries for service in needed)
            summary = f"{'; '.join(map(_state, needed))}."
            shown = [quote for service in needed for quote in service.quotes]
            advice = _LOOK.format(unit=needed[0].unit)
            yield CAUSE.finding(host, "confirmed" if is_down else "possible", summary, shown, advice=advice)
        if others := [s.unit for s in services if not s.is_of_the_install and not s.unit.startswith("ostree-")]:
            yield Note(f"{host}: failed or restarting, but not known to matter to an install: {', '.join(others)}.")
    for host, hits in by_subject(hit for hit in evidence.hits(API_POD) if hit.target).items():
        name = hits[-1].values["name"]
        summary = f"The static pod {name}{_role(name)} kept crashing in the last minutes."
        yield CAUSE.finding(host, "likely", summary, quotes(hits))


@CAUSE.rule
def idle_kubelet(evidence: Evidence) -> Iterator[Finding | Note]:
    for kubelet in evidence.of(Kubelet):
        if kubelet.state == "waiting":
            yield Note(f"{kubelet.host}: the kubelet waits for `kubeadm init` or `join`, and restarts until then.")
        elif kubelet.state == "stopped" and kubelet.has_joined:
            summary = "kubelet.service is stopped on a node that has joined a cluster, and nothing starts it."
            quote = Quote(f"{kubelet.host}: systemctl show", None, "Id=kubelet.service ActiveState=inactive")
            advice = "Unless it was stopped on purpose, run `systemctl enable --now kubelet`."
            yield CAUSE.finding(kubelet.host, "confirmed", summary, [quote], advice=advice)


def _state(service: Service) -> str:
    restarted = f"has restarted {service.restarts} times" if service.restarts > 1 else "has exited"
    state = f"has failed ({service.result})" if service.has_failed else restarted
    return f"{service.unit}{_role(service.name)} {state}"
