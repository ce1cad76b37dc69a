# SPDX-License-Identifier: GPL-3.0-or-later
"""Judges the hosts of an inventory's template. The rule and the remedy both use this, so they cannot disagree."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from ..._model import addresses
from ..._model.findings import Confidence, Quote
from ..._readers.terraform.facts import Loop, TemplateHost

_PUBLIC = re.compile(r"nat_ip|public|external|floating|(?<![a-z])(?:eip|nat|pub|ext)(?![a-z])")
_PRIVATE = re.compile(r"private|internal|local|fixed_ip|network_ip|^ip_address$")
_NAT = re.compile(r"nat_ip|floating|(?<![a-z])(?:eip|nat)(?![a-z])")
_HOLE = re.compile(r"\$\{.{0,500}?\}")


@dataclass(frozen=True)
class TemplateFault:
    id: str
    confidence: Confidence
    problem: str
    advice: str
    quotes: tuple[Quote, ...]
    host: TemplateHost
    cure: Literal["remove access_ip", "rename", "indent"] | None  # None when more than one form could be right
    new_key: str | None = None


def faults_of(hosts: Sequence[TemplateHost]) -> Iterator[TemplateFault]:
    # Where one loop is proven to misname its hosts, the others get their groups' form too, which changes no name
    # that was right. They come first, while that proof is still in the template.
    if any(_listings(host, hosts, False) for host in hosts):
        for host in hosts:
            if host.loop and not _listings(host, hosts, False) and (unsure := _listings(host, hosts, None)):
                yield from _names_of(host, host.loop, hosts, unsure)
    for host in hosts:
        yield from _addresses_of(host)
        if host.missing_indent:
            problem = f"the hosts of {host.group} are not indented under `hosts:`, so they do not join the group"
            advice = f"Indent line {host.quote.line} by {host.missing_indent} more spaces."
            yield TemplateFault("inventory-group-empty", "confirmed", problem, advice, (host.quote,), host, "indent")
        if host.variables and host.loop:
            yield from _names_of(host, host.loop, hosts, _listings(host, hosts, False))


def doubts_of(hosts: Sequence[TemplateHost]) -> Iterator[str]:
    """The names that only the template's values could show to be right or wrong."""
    if any(_listings(host, hosts, False) for host in hosts):
        return
    for host in hosts:
        for other in _listings(host, hosts, None)[:1]:
            if host.loop and other.loop:
                yield f"{host.loop.restored(host.key)} and {other.loop.restored(other.key)}"


def name_pattern(host: TemplateHost) -> re.Pattern[str]:
    if (names := _known_names(host)) is not None:
        return re.compile("|".join(map(re.escape, names)) or "(?!)")
    return re.compile(".+".join(map(re.escape, _HOLE.split(host.key))))


def _addresses_of(host: TemplateHost) -> Iterator[TemplateFault]:
    bound, access, connection = (_value(host, name) for name in ("ip", "access_ip", "ansible_host"))
    if bound and "nat_ip" in _last_name(bound):
        advice = "Set `ip` to the interface's own address, and leave `access_ip` out."
        quotes = (host.variables["ip"].quote,)
        yield TemplateFault("ip-var-not-local", "likely", "`ip` is a NAT address", advice, quotes, host, None)
    if not access or access == bound or _kind(access) == "private" or _kind(bound) == "public":
        return
    if _kind(access) == "public" or (bound and access == connection):
        # Without `ip`, a public address may be the interface's own. A NAT address never is.
        is_clear = _kind(access) == "public" and bool(bound or _NAT.search(_last_name(access)))
        yield TemplateFault(
            "access-ip-nat",
            "likely" if is_clear else "possible",
            "`access_ip` is the public address" if is_clear else "`access_ip` may be a NAT address",
            "Remove `access_ip`, and keep any `%{ … }` on its line. For kubectl from outside, list the control "
            "plane's public addresses in `supplementary_addresses_in_ssl_keys`.",
            tuple(host.variables[name].quote for name in ("access_ip", "ip") if name in host.variables),
            host,
            "remove access_ip",
        )


def _value(host: TemplateHost, name: str) -> str | None:
    return host.variables[name].value if name in host.variables else None


def _last_name(value: str) -> str:
    """The attribute or variable that an expression ends in says what kind of address it is."""
    names = re.findall(r"[^\W\d][\w-]*", re.sub(r"\[[^\[\]]*\]|,[^,()]*\)", "", value))
    return names[-1].lower() if names else ""


def _kind(value: str | None) -> str | None:
    if not value or re.search(r"\?|\b(?:coalesce|try)\(", value):
        return None
    if addresses.parsed(value):
        return "public" if addresses.is_public(value) else "private"
    return "private" if _PRIVATE.search(_last_name(value)) else "public" if _PUBLIC.search(_last_name(value)) else None


def _kin(host: TemplateHost, hosts: Sequence[TemplateHost]) -> tuple[list[TemplateHost], list[TemplateHost]]:
    """The loops over the same collection: those that define hosts, and those that only list them."""
    kin = [other for other in hosts if other.loop and _identity(other)[1] == _identity(host)[1]]
    return [other for other in kin if other.variables], [other for other in kin if not other.variables]


def _listings(host: TemplateHost, hosts: Sequence[TemplateHost], verdict: bool | None) -> list[TemplateHost]:
    """Of a loop that defines hosts, the listings that match no definition (False), or that may match one (None)."""
    defined, listed = _kin(host, hosts) if host.variables and host.loop else ([], [])

    def matches(other: TemplateHost) -> bool | None:
        verdicts = {_same_names(other, definition) for definition in defined}
        return True if True in verdicts else None if None in verdicts else False

    return [other for other in listed if matches(other) is verdict]


def _names_of(
    host: TemplateHost, loop: Loop, hosts: Sequence[TemplateHost], unknown: list[TemplateHost]
) -> Iterator[TemplateFault]:
    defined, listed = _kin(host, hosts)
    new_key = _agreed_key(host, loop, listed, hosts) if len(defined) == 1 else None
    cure: Literal["rename"] | None = "rename" if new_key else None
    advice = f"Name the host `{new_key}` in line {host.quote.line}." if new_key else (
        "Give each host a name of its own, and the same one where it is defined and in every group."
    )  # fmt: skip
    key = loop.restored(host.key)
    if not _varies(host.key) and not host.is_conditional and (unknown or host.names is None or len(host.names) > 1):
        # With one host, and groups that use the same name, such a template works.
        confidence: Confidence = "likely" if unknown or host.names else "possible"
        problem = f"every host of {loop.collection} gets the one name {key}, and only the last is kept"
        yield TemplateFault("inventory-duplicate-host", confidence, problem, advice, (host.quote,), host, cure, new_key)
    if unknown and (other_loop := unknown[0].loop):
        problem = f"{loop.collection} is defined as {key} but listed in groups as {other_loop.restored(unknown[0].key)}"
        quotes = (host.quote, *(other.quote for other in unknown))
        yield TemplateFault("inventory-host-undefined", "likely", problem, advice, quotes, host, cure, new_key)


def _agreed_key(
    host: TemplateHost, loop: Loop, listed: list[TemplateHost], hosts: Sequence[TemplateHost]
) -> str | None:
    """The one name that the groups use, provided that nothing else relies on the present one."""
    if len({_bare(other.key) for other in listed}) != 1 or not _varies(key := listed[0].key):
        return None
    present = re.compile(".*".join(map(re.escape, _HOLE.split(host.key))))
    defined = {_identity(other) for other in hosts if other.variables}
    others = (
        other for other in hosts if not other.variables and other not in listed and _identity(other) not in defined
    )
    is_relied_on = any(not other.loop and present.fullmatch(other.key) for other in others)
    return None if is_relied_on or (Loop.KEY in key and not loop.key_name) else loop.restored(key)


def _same_names(listed: TemplateHost, defined: TemplateHost) -> bool | None:
    """None when that depends on values that are not known."""
    if _bare(listed.key) == _bare(defined.key):
        return True
    names, definitions = _known_names(listed), _known_names(defined)
    if names is not None and definitions is not None:
        return set(names) <= set(definitions)
    if _varies(listed.key) and not (_varies(defined.key) or defined.is_conditional or len(defined.names or ()) == 1):
        return False  # one name cannot stand for several
    if _HOLE.findall(_bare(listed.key)) == _HOLE.findall(_bare(defined.key)):
        return False  # the same values in other text
    one, other = _HOLE.split(listed.key), _HOLE.split(defined.key)
    starts_agree = one[0].startswith(other[0]) or other[0].startswith(one[0])
    ends_agree = one[-1].endswith(other[-1]) or other[-1].endswith(one[-1])
    return None if starts_agree and ends_agree else False


def _known_names(host: TemplateHost) -> list[str] | None:
    return None if host.names is None or None in host.names else [str(name) for name in host.names]


def _identity(host: TemplateHost) -> tuple[str, str]:
    return _bare(host.key), _bare(host.loop.collection) if host.loop else ""


def _varies(key: str) -> bool:
    return Loop.KEY in key or Loop.VALUE in key


def _bare(expression: str) -> str:
    """The same for `a.0["b"]` and `a[0].b`."""
    return re.sub(r'\[(?:([0-9]+)|"([\w-]+)")\]', lambda index: f".{index[1] or index[2]}", "".join(expression.split()))
