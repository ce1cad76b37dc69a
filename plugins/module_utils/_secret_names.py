# SPDX-License-Identifier: GPL-3.0-or-later
"""Secrets that are told by the name that they are assigned to, in YAML, JSON, INI, HCL and shells."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ._secret_shapes import KEY_MARKER, MASK, Span

NAME = (
    r"(?=[acdeklpst])(?:pass(?:word|wd|phrase)(?:_?hash)?|(?<=[_.-])(?:pass|pwd|pw|psk)|sshpass|token|secret(?:[_-]?id)?|credentials?"
    r"|(?:secret|api|access|private|account|certificate|encryption|license|tls)[_.-]?key|key[_-]data|key_?pem"
    r"|dockerconfigjson|dockercfg|(?<![\w-])auth|(?<=\")email)"
)
# Each NAME holds one of these. Most texts hold none, and are spared the slow searches.
_PARTS_OF_NAMES = ("pass", "pw", "psk", "token", "secret", "credential", "key", "docker", "auth", "email")
_ASSIGNMENT = re.compile(
    rf"(?P<name>{NAME})(?P<closed>\\{{0,7}}[\"'])?(?P<sign>[ \t]{{0,60}}(?:=>|[:=])[ \t]{{0,60}})"
    r"(?P<rejected>Invalid value: )?(?:!unsafe |!!str |&[\w-]{1,40} ){0,2}"
    # A block, or the next line, in text that was put on one line.
    r"(?:(?:[|>][+1-9-]{0,2}|<<-?[A-Z]{1,20})(?:\\{1,4}n| ) {1,60}(?![\s#])|\\{1,4}n {1,60}(?![\w-]{1,60}:| ))?"
    r"(?P<quote>\\{0,7}[\"'])?",
    re.IGNORECASE,
)
_NO_SECRET = re.compile(
    r"\[redacted\]|\{\{|\$[{(]|!vault|\((?:sensitive|known after)|Required value|(?:var|local|data|module)\.\w"
    r"|(?:true|false|True|False|null|None|yes|no|PATH|FILE|NAME|\$[A-Z_]{1,60}|<[\w -]{1,40}>|\.\.\.|\*{3,40}"
    r"|\{\}|\[\])(?![^\s\"'\\,`])|(?:[{\[=]|[|>][+1-9-]{0,2})(?!\S)|<<-?[A-Z]{1,20}(?![^\r\n])|\Z"
)
_NAME_OF_A_SECRET = re.compile(r"(?:~?\.{0,2}/[a-z.]|[a-z0-9-]+/[a-z0-9.-]+$|[\w./-]+\.(?:json|txt|ya?ml|pem|key)$)")
_UNQUOTED = re.compile(r"\S*[^\s\"'\\,;`})]")
_REST_OF_LINE = re.compile(r"(?:(?![ \t]#)[^\r\n])*")
_STARTS_LINE = re.compile(r"\n[ \t#+-]*[\w.-]*\Z")
_IN_A_SENTENCE = re.compile(r"[A-Za-z](?: |/| pull-| /[\w./-]{1,100})\Z")
# Terraform's plan shows a change as `old -> new`.
_CHANGED_TO = re.compile(r"""(?:\\{0,7}"|null|\(sensitive(?: value)?\))? -> (?P<quote>\\{0,7}")""")


def _may_hold_a_name(text: str) -> bool:
    folded = text.casefold()
    return any(part in folded for part in _PARTS_OF_NAMES)


def assigned(text: str) -> Iterator[Span]:
    if not _may_hold_a_name(text):
        return
    position = 0
    while found := _ASSIGNMENT.search(text, position):
        start = position = found.end()
        if not _NO_SECRET.match(text, start) and (end := _end_of_secret(text, found)) > start:
            yield start, end
            position = end
        elif text.startswith(MASK, start):
            position += len(MASK)
        if changed := _CHANGED_TO.match(text, position):
            position = closing_quote(text, changed.end(), changed["quote"])
            yield changed.end(), position


def closing_quote(text: str, start: int, quote: str) -> int:
    """An escaped quote, or the doubled one of YAML, does not close the value. The end of the line does."""
    ending = r"(?<!')'(?!')|(?<=[\s=:]')'" if quote == "'" else rf"(?<!\\){re.escape(quote)}"
    return next(re.compile(rf"{ending}|[\r\n]|\Z").finditer(text, start)).start()


def _end_of_secret(text: str, found: re.Match[str]) -> int:
    """Where the assigned value ends; where it starts when it is no secret."""
    start, quote = found.end(), found["quote"]
    lead = ("\n" if found.start() <= 120 else "") + text[max(0, found.start() - 120) : found.start()]
    is_password = found["name"].lower().startswith(("pass", "pwd"))
    word = _UNQUOTED.match(text[start : start + 200])
    glimpse = word[0] if word else ""
    if not is_password and _NAME_OF_A_SECRET.match(re.split(r"[\"'\\]", glimpse)[0]):
        return start
    if quote:
        return closing_quote(text, start, quote)
    if not glimpse or (glimpse[0] in "{[" and found["sign"] != "=" and not is_password):
        return start
    if _STARTS_LINE.search(lead) and found["sign"] != "=" and not found["closed"]:
        return start + len(next(_REST_OF_LINE.finditer(text, start))[0].rstrip())
    if ":" in found["sign"] and _IN_A_SENTENCE.search(lead):
        # "cannot read the pull secret: permission denied" is evidence.
        goes_on = text.startswith(" ", start + len(glimpse))
        if (is_password and glimpse.rstrip(":.").isalpha() and goes_on) or not (is_password or _is_code(glimpse)):
            return start
    return next(_UNQUOTED.finditer(text, start)).end()


def _is_code(word: str) -> bool:
    return len(word) >= 12 and any(map(str.isdigit, word)) and "://" not in word


_JOURNAL_PREFIX = re.compile(r"[^\[]{15,160}\[\d{1,9}\]: ")
_KEY_LINE = re.compile(
    rf"[ \t+~-]*[\"']?[\w.-]{{0,80}}?{NAME}[\"']?"
    r"(?::(?: +[&!][\w!-]+){0,2}(?: +(?P<block>[|>][+1-9-]{0,2})(?!\S)|(?!\S))| *= *<<-?(?P<heredoc>\w+))",
    re.IGNORECASE,
)
_NO_SCALAR = re.compile(r"(?:- )?(?:[\"']?[\w./-]{1,100}[\"']?:(?!\S)|#|\{\{|[\"']\{\{|[{}\[\]],?$)")


def below_their_key(text: str) -> Iterator[Span]:
    """YAML's blocks and values on the next line, and HCL's heredocs."""
    if not _may_hold_a_name(text):
        return
    key, depth, end = None, 0, -1
    for whole in text.split("\n"):
        end += len(whole) + 1
        prefix = _JOURNAL_PREFIX.match(whole)
        line = whole[prefix.end() :] if prefix else whole
        content = line.strip()
        if not content:
            continue
        indent = len(line) - len(line.lstrip())
        if key and _is_value(key, content, indent > depth):
            start = end - len(line) + indent
            if not KEY_MARKER.search(line):
                yield start, start + len(content)
        else:
            key, depth = _KEY_LINE.match(line[:200]), len(line) - len(line.lstrip(" \t-"))


def _is_value(key: re.Match[str], content: str, is_deeper: bool) -> bool:
    if key["heredoc"]:
        return content.split()[0] != key["heredoc"]
    return is_deeper and bool(key["block"] or not _NO_SCALAR.match(content))


_REFERENCE = re.compile(
    rf"{NAME}[\"']? ?[:=]\s{{0,60}}(?:(?P<alias>\*[\w-]{{1,80}})|\\?[\"']?\{{\{{ ?(?P<variable>\w{{1,80}}) ?[|}}])",
    re.IGNORECASE,
)
_DEFINITION = re.compile(
    r"(?:&(?P<anchor>[\w-]{1,80})(?: +[|>][+-]?)?\s{1,80}|(?<![\w.-])(?P<variable>\w{1,80})(?:: {1,60}|=)(?![&\s]))"
    r"(?P<quote>[\"'])?"
)


def referred_to(text: str) -> Iterator[Span]:
    """The value of the anchor or the variable that a secret's key points at, whatever its own name."""
    if "*" not in text and "{{" not in text:
        return
    wanted = {found["alias"] or found["variable"] for found in _REFERENCE.finditer(text)}
    position = 0
    while wanted and (found := _DEFINITION.search(text, position)):
        start = position = found.end()
        if (found["variable"] or f"*{found['anchor']}") not in wanted or _NO_SECRET.match(text, start):
            continue
        if found["quote"]:
            position = closing_quote(text, start, found["quote"])
        elif value := (_UNQUOTED if found[0].endswith("=") else _REST_OF_LINE).match(text, start):
            position = start + len(value[0].rstrip())
        yield start, position
