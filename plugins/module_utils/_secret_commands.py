# SPDX-License-Identifier: GPL-3.0-or-later
"""Secrets in command lines: as a shell shows them, and as lists of arguments in JSON, Python and YAML."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ._secret_names import closing_quote
from ._secret_shapes import Span

_QUOTE = r"""\\{0,7}["']"""
# What parts two arguments. It ends before the quote that opens the second.
_GAP = rf"(?:{_QUOTE},\s{{0,60}}u?(?={_QUOTE})|\r?\n {{0,60}}- |[ \t]{{1,20}}(?:\\{{1,2}}\r?\n[ \t]{{0,60}})?)"
_NEXT = rf"{_GAP}(?:{_QUOTE})?"
_FLAG = r"(?<![\w-])"
_VALUE = rf"(?:=|{_GAP})"
_SHORT_VALUE = rf"(?:=|{_GAP}|(?=[^\s,]))"
_OPENING = re.compile(_QUOTE)
_BARE = re.compile(r"""(?:[^\s"'\\`]|\\{1,2}[^\w\s"'\\]|["'](?=\w))+""")
_NO_SECRET = re.compile(r"\[redacted\]|\$[{(]|\$[A-Za-z_]+(?![^\s\"'\\])|\{\{|<[\w -]{1,40}>|--?[a-z-]+(?![^\s\"'\\=])")
_PORT = r"""(?!["' ]{0,3}\d{1,5}(?![^\s"']))"""
_END_OF_COMMAND = re.compile(r" \|\|? | && |; |(?<![\\,])\n(?! *- )")

# In each pattern the secret is the next argument. With the group `pair`, it is what follows the colon in it.
_OF_ANY_PROGRAM = re.compile(
    r"--(?:(?!no-|ask-)[a-z-]{0,30}(?:token|password|passwd|passphrase|-pass|client-secret|secret-key|api-key)"
    rf"|certificate-key|oauth2-bearer|pass){_GAP}"
    rf"|--(?P<pair>(?:src-|dest-|s|d)?creds|proxy-user|dest-user){_VALUE}"
    rf"|sshpass(?:{_NEXT}(?:-v|-P ?\S{{1,40}})){{0,2}}{_NEXT}-v?p{_SHORT_VALUE}"
    rf"|-pass(?:in|out|word)?{_NEXT}pass:"
)
_OF_ONE_PROGRAM = (
    ("login", rf"-p{_SHORT_VALUE}{_PORT}"),  # docker, podman, skopeo, buildah, nerdctl, helm, oras, crane, oc, az
    ("curl", rf"(?P<pair>-[fsSkLvi#]{{0,8}}[uUE]{_SHORT_VALUE}|--(?:user|cert|proxy-cert){_VALUE})"),
    (r"etcdctl(?:\.sh)?|ctr|crictl", rf"(?P<pair>(?:-u|--user){_VALUE}|user{_NEXT}add{_GAP})"),
    ("mysql|mysqldump|mariadb", r"-p(?=[^\s,])"),
    ("ipmitool", rf"-P{_SHORT_VALUE}"),
    ("redis-cli", rf"-a{_GAP}"),
    (
        "htpasswd",
        r"(?:-[A-Za-z]{0,4}n[A-Za-z]{0,4}(?<!-n) |-[Bcms]{0,4}b[Bcms]{0,4} \S{1,200} )\S{1,100} ",
    ),
)
_READS_A_SECRET = (
    r"(?:\bsudo(?: -[a-zA-Z]{1,6}(?: [^\s-]{1,40})?){0,4} (?:-[a-zA-Z]{0,4}S|--stdin)|--password-stdin"
    r"|\bchpasswd|\bpasswd\b[^|\n]{0,60}--stdin)"
)
_READER = re.compile(_READS_A_SECRET)
_PRINTED = re.compile(r"""\b(?:echo(?: -[neE]{1,3}){0,2}|printf(?: ["']?%s(?:\\{1,4}n| )?["']?)?) {1,20}""")
_HERE_STRING = re.compile(r"<<< ?")
_REACH = 400  # how far the program that reads a secret may stand from it
_ETCD_USER = re.compile(r"(?P<pair>ETCDCTL_USER)[\"']?(?:=|: )")


def in_commands(text: str) -> Iterator[Span]:
    for pattern in (_OF_ANY_PROGRAM, _ETCD_USER):
        yield from _after_each(pattern, text, 0, len(text))
    for program, flag in _OF_ONE_PROGRAM:
        if not re.search(program, text):  # many times as fast as the search below
            continue
        starts = [found.end() for found in re.finditer(rf"\b(?:{program})(?={_GAP})", text)]
        for index, start in enumerate(starts):
            limit = starts[index + 1] if index + 1 < len(starts) else len(text)
            end = _END_OF_COMMAND.search(text, start, limit)
            yield from _after_each(re.compile(_FLAG + flag), text, start, end.start() if end else limit)
    yield from _on_standard_input(text)


def _after_each(flag: re.Pattern[str], text: str, position: int, limit: int) -> Iterator[Span]:
    while found := flag.search(text, position, limit):
        start, end = _argument(text, found.end(), limit)
        position = max(end, found.end())
        if found.groupdict().get("pair"):
            start = text.find(":", start, end) + 1 or end
        if not _NO_SECRET.match(text, start):
            yield start, end


def _argument(text: str, start: int, limit: int) -> Span:
    if quote := _OPENING.match(text, start):
        # In a copy of bounded length, or many unclosed quotes in one line would each be followed to its end.
        rest = text[quote.end() : quote.end() + 2000]
        return quote.end(), quote.end() + closing_quote(rest, 0, quote[0])
    word = None if _NO_SECRET.match(text, start) else _BARE.match(text, start, limit)
    end = word.end() if word else start
    if text.endswith(":", start, end) and _OPENING.match(text, end):  # bob:'secret'
        return start, _argument(text, end, limit)[1]
    return start, end


def _on_standard_input(text: str) -> Iterator[Span]:
    if "|" not in text and "<<<" not in text:
        return
    done = 0
    for reader in _READER.finditer(text):
        pipe = text.rfind("|", max(done, reader.start() - _REACH), reader.start())
        if pipe >= 0 and "\n" not in text[pipe : reader.start()].replace("\\\n", ""):
            earliest = max(done, pipe - 5 * _REACH)
            printers = list(_PRINTED.finditer(text, max(earliest, text.rfind("\n", earliest, pipe)), pipe))
            if printers:
                for start, end in _after_each(_PRINTED, text, printers[-1].start(), pipe):
                    user_end = text.find(":", start, end) + 1 if reader[0] == "chpasswd" else 0
                    yield user_end or start, end
        done = reader.end()
        line = text[done : done + _REACH].partition("\n")[0]
        if here := _HERE_STRING.search(line):
            yield from _after_each(_HERE_STRING, text, done + here.start(), done + len(line))
