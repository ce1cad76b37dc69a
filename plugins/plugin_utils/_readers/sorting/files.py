# SPDX-License-Identifier: GPL-3.0-or-later
"""What a file is. Its name makes the guess, and content that a program printed overrules it."""

from __future__ import annotations

import re
from collections.abc import Callable
from pathlib import PurePosixPath

from . import kinds

_SUFFIXES = {
    kinds.DOCUMENTATION: "md markdown mdx rst adoc asciidoc tex pdf png jpg jpeg gif svg ico webp drawio docx pptx odt",
    kinds.SOURCE: "go py pyi pyc rb sh bash zsh ksh fish ps1 psm1 bat pl pm php js mjs cjs jsx ts tsx vue css scss java"
    " kt scala groovy gradle c h cc cpp hpp cs rs lua sql awk mk proto jsonnet libsonnet cue rego bzl nix spec patch"
    " dockerfile ipynb",
    kinds.TESTS: "bats feature",
    kinds.TEMPLATES: "j2 jinja jinja2 erb gotmpl mustache",
    kinds.TOOLS: "swp swo retry",
}
_BY_SUFFIX = {f".{suffix}": kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BY_NAME = {
    kinds.DOCUMENTATION: re.compile(
        r"(?i:(?:readme|(?:un)?licen[cs]e|copying|copyright|changelog|contributing)(?:[._-].*)?)"
        r"|(?:NOTICE|AUTHORS|MAINTAINERS|CHANGES|(?:CODE)?OWNERS(?:_ALIASES)?|SECURITY_CONTACTS)(?:\.txt)?|index\.html"
    ),
    kinds.TESTS: re.compile(r"test_.*\.py|conftest\.py|.*_(?:test\.(?:go|py)|spec\.rb)|.*\.tftest\.hcl"),
    kinds.SOURCE: re.compile(
        r"(?:[Mm]ake|Vagrant|Jenkins|Gem|Rake|[Jj]ust|Tilt|Pip)file|(?:Docker|Container)file(?:\..*)?"
        r"|go\.(?:mod|sum)|package(?:-lock)?\.json|requirements[\w.-]*\.txt|(?:yarn|poetry|uv|Gemfile|Pipfile)\.lock"
    ),
    kinds.SAMPLES: re.compile(r".+[._-](?:example|sample|dist)(?:\.(?:ya?ml|ini|json|tfvars|cfg|conf))?"),
    kinds.TOOLS: re.compile(r"\.git[a-z]*|\.DS_Store|\.[a-z]+ignore"),
}
_SETTINGS = re.compile(
    r".*\.(?:ya?ml|conf|cfg|ini|toml|env|rc|hcl|properties|service|repo|tpl|tmpl|tftpl|bu|fcc)|\.[\w-]+(?<!log)"
)
_DASHBOARD_OR_SCHEMA = re.compile(r'^[ \t]{0,8}"(?:panels|\$schema)":', re.MULTILINE)
_LOG_NAME = re.compile(r"\.(?:log|out|err)(?:\.\d+)?$")
# How a record starts: a date, syslog's and klog's stamps, a level, the kernel's clock, or Ansible's own words.
_RECORD = re.compile(
    r"""\W{0,3}(?:(?:time|ts)\W{1,3})?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:|[A-Z][a-z]{2} [ \d]\d \d\d:\d\d:|[IWEF]\d{4} \d"""
    r"|level=\w|(?:DEBUG|INFO|WARNING|ERROR|FATAL) |\[ *\d+\.\d+\] |(?:PLAY|TASK) \[|(?:ok|changed|skipping|fatal): \["
)
# What a server or a failed command adds, and nobody writes into settings.
_OUTPUT = re.compile(
    r"""^[ "-]*(?:uid|resourceVersion|lastTransitionTime|containerStatuses|involvedObject)"?:(?: +["']?\w|\s+- )"""
    r"|^status:\s*\n +(?!acceptedNames)\w|^(?:Events|Conditions):"
    r"|^(?:PLAY|TASK) \[|^(?:fatal|failed): \[|^(?:│ )?(?:[Ee]rror|ERROR)[:! ]|^\[(?:ERROR|WARNING)\b",
    re.MULTILINE,
)
_JINJA = re.compile(r"\{\{|\{%")
_STATEMENT = re.compile(r"^[ \t]*\{%-? *(?:for|if|set)\b", re.MULTILINE)
_PLACEHOLDER = re.compile(r"^[^#\n]{0,200}\bansible_host(?:=|: +)[\"']?<\w[\w -]*>", re.MULTILINE)
_LINES_JUDGED = 30


def kind_of(path: PurePosixPath, head: Callable[[], str]) -> str | None:
    """None for a file that may be evidence. `head` gives the start of the text, and is called only where needed."""
    if _LOG_NAME.search(path.name):
        return None
    named = next((kind for kind, pattern in _BY_NAME.items() if pattern.fullmatch(path.name)), None)
    kind = named or _BY_SUFFIX.get(path.suffix.lower()) or _by_content(path, head())
    return None if kind and is_log(head()) else kind


def is_settings(name: str, head: str) -> bool:
    """Whether a person wrote it for a program to read. Such a file quotes errors, but has met none."""
    if name.endswith(".json"):  # most JSON is a program's output
        return bool(_DASHBOARD_OR_SCHEMA.search(head))
    has_the_name = _SETTINGS.fullmatch(name.replace("!", "/").rpartition("/")[2])
    return bool(has_the_name) and not (_OUTPUT.search(head) or is_log(head))


def is_jinja_template(path: PurePosixPath, text: str) -> bool:
    """`{{ }}` alone does not tell: an inventory may hold it too, and with missing quotes that is a fault."""
    is_so_named = _BY_SUFFIX.get(path.suffix) == kinds.TEMPLATES or path.parent.name == "templates"
    return bool(_JINJA.search(text) if is_so_named else _STATEMENT.search(text))


def is_log(head: str) -> bool:
    lines = [line for line in head.split("\n", 4 * _LINES_JUDGED)[: 4 * _LINES_JUDGED] if line.strip()][:_LINES_JUDGED]
    return sum(bool(_RECORD.match(line)) for line in lines) * 2 > len(lines)


def _by_content(path: PurePosixPath, head: str) -> str | None:
    if _OUTPUT.search(head):  # as when somebody pastes a script or a template, and its error below
        return None
    if head.startswith("#!"):
        return kinds.SOURCE
    if _PLACEHOLDER.search(head):
        return kinds.SAMPLES
    return kinds.TEMPLATES if is_jinja_template(path, head) else None
