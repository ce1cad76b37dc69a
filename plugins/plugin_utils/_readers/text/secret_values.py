# SPDX-License-Identifier: GPL-3.0-or-later
"""Notes the secrets in what is read, so that they can be masked where nothing gives them away."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ....module_utils._secrets import secrets_in
from ..._model.evidence import Evidence
from ..._model.private import Private
from .clean import clean
from .decode import decode, is_binary
from .prefilter import outline

# They join the signatures' needles, so a log is still searched once. A quote in a needle may be absent from the line.
_NAMES = ("assword", "passwd", "_pass", "token", "Token", "secret", "Secret", "_key", "Key")
_BEFORE_A_LIST = ("sshpass", "curl", "etcdctl", "login", "certificate key:")
HINTS = frozenset(
    (
        *(f"{name}{sign}" for name in _NAMES for sign in ("=", '":', " =")),
        *_BEFORE_A_LIST,
        *("assword ", "-password", "PASS", "TOKEN", "SECRET", "_KEY=", "ETCDCTL_USER", "-token ", "certificate-key"),
        *(
            "sudo -",
            "chpasswd",
            "htpasswd",
            "ipmitool",
            "mysql ",
            "--creds",
            "--src-creds",
            "--dest-creds",
            "--screds",
            "--dcreds",
            "-passin",
            "-passout",
            "registry-token",
            "--token",
            "--user",
            "proxy-user",
            "stats auth",
        ),
        *("_proxy", "_PROXY", 'Proxy":', "Bearer ", "uthorization:", '"auths"'),
    )
)
_ADDRESS_AFTER_AT = re.compile(rb"@(?!sha256:|v\d)[\w.-]{1,253}(?::\d|/)")
_GOES_ON_BELOW = re.compile(rb"(?:[:|>,\\-]|\|\d|<<-?\w+|PASSWORD\"?)\Z")
ADDRESSES_IN_A_BLOCK = 400
LINES_AROUND = 8  # of a line that is part of a list or opens a block
LINE_BYTES = 32_000
LINES_OF_ONE_SHAPE = 20
LOG_BYTES = 1 << 19  # of hinted lines, in one reading
FILE_BYTES = 1 << 16
CONFIGURATION_BYTES = 1 << 20


def note_configuration(text: str, evidence: Evidence, hosts: Iterable[str] = ()) -> None:
    """A password in a comment is often an example, so there plain words do not count."""
    lines = text[:CONFIGURATION_BYTES].split("\n")
    comments = "\n".join(line for line in lines if line.lstrip().startswith("#"))
    settings = "\n".join(line for line in lines if not line.lstrip().startswith("#"))
    secrets = secrets_in(settings, is_configuration=True) | secrets_in(comments)
    evidence.add(Private(frozenset(secrets), frozenset(hosts)))


def _with_credentials(block: bytes) -> Iterator[int]:
    """The lines that may hold `user:password@host`, for which no needle is rare enough."""
    index = counted = addresses = 0
    at = -1
    # `find` reaches the next @ ten times as fast as a regular expression would.
    while addresses < ADDRESSES_IN_A_BLOCK and (at := block.find(b"@", at + 1)) >= 0:
        if _ADDRESS_AFTER_AT.match(block, at):
            index, counted, addresses = index + block.count(b"\n", counted, at), at, addresses + 1
            yield index


class SecretValues:
    """Its work is bounded, so that a flood of lines about tokens does not slow a scan."""

    def __init__(self, evidence: Evidence) -> None:
        self._evidence = evidence
        self._shapes: Counter[str] = Counter()
        self._log_bytes, self._configuration_bytes = LOG_BYTES, CONFIGURATION_BYTES

    def note_lines(self, block: bytes, lines: list[bytes], hinted: Iterable[int]) -> None:
        if self._log_bytes <= 0:
            return
        secrets: set[str] = set()
        for index in sorted({*hinted, *_with_credentials(block)}):
            if self._log_bytes <= 0:
                break
            line = lines[index][:LINE_BYTES]
            shape = outline(line)
            if self._shapes[shape] < LINES_OF_ONE_SHAPE:
                self._shapes[shape] += 1
                is_open = line.lstrip().startswith(b"- ") or bool(_GOES_ON_BELOW.search(line.rstrip()[-30:]))
                passage = lines[max(0, index - LINES_AROUND) : index + 1 + LINES_AROUND] if is_open else [line]
                text = "\n".join(clean(raw[:LINE_BYTES]) for raw in passage)
                self._log_bytes -= len(text)
                secrets |= secrets_in(text)
                if b"\\n" in line:  # a program's output inside JSON, whose own lines `clean` joins
                    secrets |= secrets_in("\n".join(map(clean, line.split(b"\\n"))))
        if secrets:
            self._evidence.add(Private(frozenset(secrets)))

    def note_head(self, head: bytes) -> None:
        if self._configuration_bytes > 0 and not is_binary(head):
            self._configuration_bytes -= len(head)
            note_configuration(decode(head), self._evidence)

    def note_files(self, paths: Iterable[Path]) -> None:
        for path in sorted(paths):
            with suppress(OSError):  # the file's own reader says so
                if path.is_file():
                    with path.open("rb") as file:
                        self.note_head(file.read(FILE_BYTES))
