# SPDX-License-Identifier: GPL-3.0-or-later
"""install-config.yaml and agent-config.yaml. Every scalar stays text: YAML would read some MAC addresses as numbers."""

from __future__ import annotations

import base64
import ipaddress
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal

import yaml

from ....module_utils._errors import UnstuckError
from ..._model.findings import Quote
from ..._model.value import Value
from ..contract import Reading
from ..text.secret_values import note_configuration
from .facts import AgentConfig, AgentHost, InstallConfig, PullSecret, UnparsedConfig
from .ssh_keys import read_keys

_DEFAULT_REPLICAS = 3
_STARS = re.compile(r"(:) \*{3,}$", re.MULTILINE)
_HIDDEN = re.compile(r"\*\*\*|\.\.\.|…|<[\w -]{1,40}>|(?i:redacted|\bx{3})")


@dataclass(frozen=True)
class _Place:
    """A node of the document. What is absent, or of another shape, reads as empty."""

    source: str
    node: yaml.Node | None
    key: str = ""

    def __getitem__(self, key: str) -> _Place:
        return next((place for place in self.entries() if place.key == key), _Place(self.source, None, key))

    def entries(self) -> list[_Place]:
        """The last of two equal keys first, and merged ones after all others."""
        pairs = self.node.value[::-1] if isinstance(self.node, yaml.MappingNode) else ()
        own = [_Place(self.source, value, str(key.value)) for key, value in pairs]
        merged = [part for place in own if place.key == "<<" for part in place.items()]
        return own + [place for part in merged for place in part.entries()]

    def items(self) -> list[_Place]:
        nodes = self.node.value if isinstance(self.node, yaml.SequenceNode) else filter(None, [self.node])
        return [_Place(self.source, node, self.key) for node in nodes]

    @property
    def text(self) -> str:
        is_set = isinstance(self.node, yaml.ScalarNode) and not self.node.tag.endswith(":null")
        return str(self.node.value).strip() if self.node and is_set else ""

    def quote(self, shown: str) -> Quote:
        return Quote(self.source, self.node.start_mark.line + 1 if self.node else None, f"{self.key}: {shown}")

    @property
    def value(self) -> Value | None:
        return Value(self.text, self.quote(self.text)) if self.text else None


def read_config(folder: str, source: str, text: str, reading: Reading, *, is_pasted: bool = False) -> None:
    if text.startswith("$ANSIBLE_VAULT"):
        raise UnstuckError("It is encrypted with Vault. Name the copy that the installer will read.")
    note_configuration(text, reading.evidence)
    if is_pasted:  # YAML would take the stars with which a CI server hides a value for an alias
        text = _STARS.sub(r"\1 '***'", text)
    try:
        top = _Place(source, next(yaml.compose_all(text, yaml.SafeLoader), None))
        if not isinstance(top.node, yaml.MappingNode):
            reading.evidence.add(UnparsedConfig(Quote(source, 1, "no keys"), "it is no YAML mapping"))
        elif top["kind"].text == "AgentConfig" or source.endswith("agent-config.yaml"):
            reading.evidence.add(_agent_config(folder, top))
        else:
            hidden = [key for key in ("pullSecret", "sshKey") if is_pasted and _HIDDEN.search(top[key].text)]
            for key in hidden:
                reading.evidence.skip(source, f"Its {key} is hidden in this paste, so it was not checked.")
            config = _install_config(folder, top)
            reading.evidence.add(replace(config, pull_secret=None) if "pullSecret" in hidden else config)
            if "sshKey" not in hidden:
                read_keys(top["sshKey"].text, top["sshKey"].quote, reading)
    except yaml.YAMLError as error:
        # The parser's own message would show the line, which may be the pull secret.
        mark, problem = getattr(error, "problem_mark", None), getattr(error, "problem", "it holds control characters")
        reading.evidence.add(UnparsedConfig(Quote(source, mark.line + 1 if mark else None, problem), problem))
    except RecursionError:
        raise UnstuckError("It is nested too deeply, or refers to itself.") from None


def _install_config(folder: str, top: _Place) -> InstallConfig:
    networking = top["networking"]
    platform = next(iter(top["platform"].entries()), _Place(top.source, None))
    pools = {
        "master": top["controlPlane"]["replicas"],
        "worker": next(iter(top["compute"].items()), top["compute"])["replicas"],
        "arbiter": top["arbiter"]["replicas"],
    }
    defaults = {"master": _DEFAULT_REPLICAS, "worker": _DEFAULT_REPLICAS, "arbiter": 0}
    return InstallConfig(
        folder=folder,
        source=top.source,
        name=top["metadata"]["name"].value,
        base_domain=top["baseDomain"].value,
        platform=Value(platform.key, top["platform"].quote(platform.key)) if platform.key else None,
        network_type=networking["networkType"].value,
        replicas={role: int(p.text) if p.text.isdecimal() else defaults[role] for role, p in pools.items()},
        replica_quotes={role: place.quote(place.text) for role, place in pools.items() if place.text},
        networks={
            key: tuple(value for item in networking[key].items() if (value := item.value or item["cidr"].value))
            for key in ("machineNetwork", "clusterNetwork", "serviceNetwork")
        },
        vips={
            key: _addresses(platform[key].items() or platform[key.removesuffix("s")].items())
            for key in ("apiVIPs", "ingressVIPs")
        },
        pull_secret=_pull_secret(top["pullSecret"]),
    )


def _agent_config(folder: str, top: _Place) -> AgentConfig:
    rendezvous_ip = next(iter(_addresses([top["rendezvousIP"]])), None)
    return AgentConfig(folder, top.source, top["metadata"]["name"].value, rendezvous_ip, tuple(_hosts(top["hosts"])))


def _hosts(hosts: _Place) -> Iterator[AgentHost]:
    for host in (host for host in hosts.items() if host.entries()):
        macs = (interface["macAddress"].value for interface in host["interfaces"].items())
        stacks = [nic[family] for nic in host["networkConfig"]["interfaces"].items() for family in ("ipv4", "ipv6")]
        addresses = [address["ip"] for stack in stacks for address in stack["address"].items()]
        yield AgentHost(
            name=host["hostname"].text or None,
            role=host["role"].text or None,
            macs=tuple(replace(mac, text=mac.text.lower().replace("-", ":")) for mac in macs if mac),
            addresses=_addresses(addresses),
            uses_dhcp=not addresses or any(stack["dhcp"].text.lower() in ("true", "yes") for stack in stacks),
            quote=host.quote(f"{host['hostname'].text or 'no hostname'}, {host['role'].text or 'no role'}"),
        )


def _addresses(places: list[_Place]) -> tuple[Value, ...]:
    return tuple(replace(value, text=_canonical(value.text)) for place in places if (value := place.value))


def _canonical(address: str) -> str:
    try:
        return str(ipaddress.ip_address(address))
    except ValueError:
        return address


def _pull_secret(place: _Place) -> PullSecret:
    quote = place.quote("[redacted]")
    if isinstance(place.node, yaml.MappingNode):
        return PullSecret(quote, "is not in quotes, so YAML takes it for a mapping", {})
    if not place.text:
        return PullSecret(Quote(quote.source, quote.line, "no pullSecret"), "is missing", {})
    try:
        parsed = json.loads(place.text)
    except json.JSONDecodeError as error:
        return PullSecret(quote, f"is not JSON: it breaks at character {error.pos + 1} of {len(place.text)}", {})
    registries = parsed.get("auths") if isinstance(parsed, dict) else None
    entries = registries.items() if isinstance(registries, dict) else ()
    return PullSecret(quote, None, {name: _auth_state(entry) for name, entry in entries})


def _auth_state(entry: Any) -> Literal["usable", "absent", "undecodable"]:
    if not isinstance(entry, dict) or entry.keys().isdisjoint(("auth", "credsStore")):
        return "absent"
    try:
        base64.b64decode("".join(str(entry.get("auth", "")).splitlines()), validate=True)
    except ValueError:
        return "undecodable"
    return "usable"
