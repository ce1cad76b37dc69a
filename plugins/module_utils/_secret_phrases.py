# SPDX-License-Identifier: GPL-3.0-or-later
"""Secrets that are told by the words around them, and credentials in the address of a server or a proxy."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ._secret_names import NAME
from ._secret_shapes import Span

_Q = r'\\{0,7}"?'
# A word that the text must hold, which spares most texts the slow search, and a pattern.
# The secret is all that follows the first group.
_ANNOUNCED = (
    ("@", r"(https?://)[\w-]{20,500}(?=@)"),
    ("sig", r"([?&](?i:sig|signature|x-(?:amz|goog)-signature)=)[\w%+/=-]+"),
    (
        "authorization",
        r"((?i:authorization)\\{0,7}[\"']?[:=] ?\[?\\{0,7}[\"']?(?i:basic|bearer|token|oauth|api-key) )[\w.~+/=-]+",
    ),
    ("bearer ", r"(\b[Bb]earer )(?=[\w.~+/=-]{0,200}\d)[\w.~+/=-]{12,}"),
    ("stats", r"(\bstats[ \t]{1,20}auth[ \t]{1,20}[^\s:]{1,100}:)\S+"),
    ("pass", r"(\b(?:insecure-password|auth_pass|user[ \t]{1,20}\S{1,100}[ \t]{1,20}password)[ \t]{1,20})(?![:=])\S+"),
    ("password ", r"(\b[Pp]assword (?:is )?)(?=[A-Za-z_!@#%^&*+-]{1,60}\d)[\w!@#%^&*+-]{8,}"),
    (
        "certificate key:",
        r"(Using certificate key:(?:(?!\[redacted\])[\s\S]){1,200}?)(?<![0-9a-f])(?<!sha256:)[0-9a-f]{64}",
    ),
    ("cookie: ", r"(\b(?:Set-)?Cookie: )(?=[\w.-]{1,80}=)[^\r\n\"'\\]+"),
    ("password ", r"(\bmachine \S{1,200}\s{1,20}login \S{1,100}\s{1,20}password )\S+"),  # .netrc
    ("!", r"(@\w{1,40}![\w.-]{1,60}=)[0-9a-f-]{36}"),  # a Proxmox API token
    # A container's environment variable, in YAML and in JSON.
    (
        "value",
        rf"(?i)(name{_Q} {{0,9}}[:=] ?{_Q}\w{{0,60}}{NAME}{_Q},?(?:[\s+~]|\\n){{0,80}}{_Q}value{_Q} ?[:=] ?)"
        r"(?!\[redacted\])(?:\\{0,7}\"[^\"\r\n]+\"(?: -> \"[^\"\r\n]+\")?|[^\s\"][^\r\n]*)",
    ),
)


def announced(text: str) -> Iterator[Span]:
    folded = text.casefold()
    for word, pattern in _ANNOUNCED:
        if word in folded:
            yield from ((found.end(1), found.end()) for found in re.finditer(pattern, text))


_WORD_WITH_AT = re.compile(r"""(?<![^\s"])[^\s"@]*@[^\s"]*""")
_PROXY = re.compile(
    r"(?i:proxy\w{0,10}|(?<!\w)-x|--socks\w{1,2})[\\\"']{0,8}(?:[=:] ?|,\s{0,40}|\s{1,40}- | = | )[\\\"']{0,8}"
)
_USER = re.compile(r"[^/:\[]{0,200}:")
_PORT = re.compile(r"\d{1,5}[/',\\]")
_HOST_AND_PORT = re.compile(r"(?:[\w.-]{1,253}|\[[0-9a-f:]{2,40}\]):\d{2,5}\b")
_DIGEST = re.compile(r"@sha(?:256|512):")


def in_addresses(text: str) -> Iterator[Span]:
    """`user:password@host`. The user may be an e-mail address, and the password may hold `/`, `:` and `@`."""
    for word in _WORD_WITH_AT.finditer(text) if "@" in text else ():
        start = word.start()
        proxies = list(_PROXY.finditer(text, max(0, start - 70), min(word.end(), start + 80)))
        for index, piece in enumerate(word[0].split("://")):
            end = start + len(piece)
            digest = _DIGEST.search(text, start, end)
            at = text.rfind("@", start, digest.start() if digest else end)
            begin = start if index else next((p.end() for p in proxies if start <= p.end() < at), start)
            user = _USER.match(text, begin, max(at, 0))
            if user and (proxies or not _PORT.match(text, user.end())):
                follows_proxy = any(proxy.end() == begin for proxy in proxies)
                if index or follows_proxy or _HOST_AND_PORT.match(text, at + 1):
                    yield user.end(), at
            start = end + len("://")
