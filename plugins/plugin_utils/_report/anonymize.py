# SPDX-License-Identifier: GPL-3.0-or-later
"""Replaces host names and addresses in a report with tokens that stay the same from run to run."""

from __future__ import annotations

import hmac
import ipaddress
import os
import re
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ansible import constants

from .._model.settings import Settings
from . import host_names
from .report import Report

# Their values are the collection's own words.
_FIXED_KEYS = {
    "id",
    "title",
    "severity",
    "confidence",
    "remedy",
    "caused_by",
    "kind",
    "outcome",
    "time",
    "collect_next",
}
_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
_ADDRESS = (
    r"(?P<mac>(?<![\w:])(?:[0-9a-f]{2}:){5}[0-9a-f]{2}(?!:?\w))"
    rf"|(?P<dashed>(?<![\d.])(?<!\d-){_OCTET}(?:-{_OCTET}){{3}}(?!-?\d))"  # as clouds and DNS put it in a name
    r"|(?P<ip>(?:(?<![\w:])|(?<=[g-z]:)|(?<=\w[g-z][a-f]:))(?:[0-9a-f]{0,4}:){2,7}[0-9a-f]{1,4}(?!\w|\.\d)"
    r"|(?<![\w:])(?:[0-9a-f]{1,4}:){1,7}:(?![\w:])"
    rf"|(?<!\d)(?<!\d\.)(?<!\bv){_OCTET}(?:\.{_OCTET}){{3}}(?!\.?\d))"
)
_PRIVATE = tuple(
    map(ipaddress.ip_network, ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "fc00::/7"))
)


def anonymized(content: dict[str, Any], report: Report, settings: Settings) -> dict[str, Any]:
    text = "\n".join(_strings(content))
    names = host_names.find(text, _known_hosts(report, settings))
    return dict(_mapped(content, Tokens(_key(), names).replace))


class Tokens:
    def __init__(self, key: bytes, names: Iterable[str]) -> None:
        self._key = key
        longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
        name = rf"(?P<name>(?:(?<![^\W_])|(?<=\\n)|(?<=%2F)|(?<=%40))(?:{longest_first})(?![^\W_]))"
        self._pattern = re.compile(f"{name}|{_ADDRESS}", re.IGNORECASE)

    def replace(self, text: str) -> str:
        return self._pattern.sub(self._token_of, text)

    def _token_of(self, found: re.Match[str]) -> str:
        if found["mac"]:
            return self._token("mac", found[0])
        if found["dashed"]:
            address = found[0].replace("-", ".")
            return found[0] if (token := self._address(address)) == address else token
        if found["ip"]:
            return self._address(found[0])
        if "." not in found[0]:
            return self._token("host", found[0])
        # Label by label, so that node1 and node1.example.com can still be seen to be one host.
        first, *rest = found[0].split(".")
        labels = [("host", first), *(("domain", label) for label in rest)]
        return ".".join(label if host_names.is_generic(label) else self._token(kind, label) for kind, label in labels)

    def _address(self, text: str) -> str:
        try:
            address = ipaddress.ip_address(text)
        except ValueError:  # a time of day, or a short IPv6 address with a port
            host, _, port = text.rpartition(":")
            return f"{self._address(host)}:{port}" if "::" in host else text
        if address.is_loopback or address.is_unspecified:
            return text
        is_private = address.is_link_local or any(address in network for network in _PRIVATE)
        return self._token("private-ip" if is_private else "public-ip", str(address))

    def _token(self, kind: str, value: str) -> str:
        return f"{kind}-{hmac.new(self._key, value.lower().encode(), 'sha256').hexdigest()[:6]}"


def _key() -> bytes:
    """Without a secret key, anyone could hash every IPv4 address and look the tokens up."""
    path, fresh = Path(constants.ANSIBLE_HOME, "unstuck-anonymize.key"), secrets.token_bytes(32)
    with suppress(OSError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(os.open(path, os.O_RDWR | os.O_CREAT | os.O_APPEND, 0o600), "r+b", buffering=0) as file:
            if not path.stat().st_size:
                file.write(fresh)
            file.seek(0)  # of two runs that both wrote, the first one's key holds
            return file.read(32) or fresh
    return fresh


def _known_hosts(report: Report, settings: Settings) -> Iterator[str]:
    diagnosis = report.diagnosis
    yield from (settings.value("groups") or {}).get("all", ())
    yield from diagnosis.private.hosts
    yield from (host for failure in diagnosis.failures for host in failure.hosts)
    yield from (item.source for item in diagnosis.examined if item.kind in ("live host", "cluster domain", "balancer"))
    sources = {item.source for item in diagnosis.examined}
    for finding in report.quoted:
        if finding.target and finding.target.host:
            yield finding.target.host
        if finding.subject not in sources and host_names.could_be_host(finding.subject, finding.id):
            yield finding.subject


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in _FIXED_KEYS]
    if isinstance(value, list):
        for item in value:
            yield from _strings(item)
    elif isinstance(value, str):
        yield value


def _mapped(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, dict):
        return {key: item if key in _FIXED_KEYS else _mapped(item, change) for key, item in value.items()}
    if isinstance(value, list):
        return [_mapped(item, change) for item in value]
    return change(value) if isinstance(value, str) else value
