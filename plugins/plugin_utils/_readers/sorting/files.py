# SPDX-License-Identifier: GPL-3.0-or-later
"""What a file is. Its name makes the guess, and content that a program printed overrules it."""

from __future__ import annotations

import os
import re
from collections.abc import Callable
from pathlib import Path, PurePosixPath

from ..text.decode import decode, is_binary
from . import kinds

HEAD_BYTES = 1 << 14
_SUFFIXES = {
    kinds.DOCUMENTATION: "md markdown mdx rst adoc asciidoc tex pdf png jpg jpeg gif svg ico webp drawio docx pptx odt",
    kinds.SOURCE: "go py pyi pyc rb sh bash zsh ksh fish ps1 psm1 bat pl pm php js mjs cjs jsx ts tsx vue css scss java"
    " kt scala groovy gradle c h cc cpp hpp cs rs lua sql awk mk proto jsonnet libsonnet cue rego bzl nix spec patch"
    " dockerfile ipynb",
    kinds.VENDORED: "jar war whl egg gem rpm deb",
    kinds.TESTS: "bats feature",
    kinds.TEMPLATES: "j2 jinja jinja2 erb gotmpl mustache",
    kinds.TOOLS: "swp swo retry",
}
_BY_SUFFIX = {f".{suffix}": kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}
_BY_NAME = {
    kinds.DOCUMENTATION: re.compile(
        r"(?i:(?:readme|(?:un)?licen[cs]e|copying|copyright|changelog|contributing)"
        r"(?:[._-](?!.*\b(?:ya?ml|json|ini|cfg|tf|tfvars)$).*)?)"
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
# A dashboard, a schema or an Ignition file.
_WRITTEN_JSON = re.compile(r'^[ \t]{0,8}"(?:panels|\$schema)":|\A\s*\{\s*"ignition":', re.MULTILINE)
_LOG_NAME = re.compile(r"\.(?:log|out|err)(?:[.-]\d+)?(?:\.(?:gz|xz|bz2))?$")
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
# An indented statement may be the value of one of Ansible's variables.
_UNINDENTED_STATEMENT = re.compile(r"^\{%-? *(?:for|if|set)\b", re.MULTILINE)
# Nothing fills these in when the installer or HAProxy reads the file. HAProxy does expand `${NAME}`.
_FOR_SED_OR_JINJA = r"%%\w+%%|@[A-Z_]{3,}@|\b__[A-Z]\w*__\b|\{\{ ?[\w.]|\{%"
_BLANKS = {
    re.compile(r"^(?:baseDomain:|kind: *AgentConfig\b)", re.MULTILINE): re.compile(
        rf"""{_FOR_SED_OR_JINJA}|[ "']\$(?:\{{\w|\(\w|[A-Z_]{{3,}}\b)"""
    ),
    re.compile(r"^(?:backend|listen) ", re.MULTILINE): re.compile(_FOR_SED_OR_JINJA),
}
_PLACEHOLDER = re.compile(r"^[^#\n]{0,200}\bansible_host(?:=|: +)[\"']?<\w[\w -]*>", re.MULTILINE)
_FOR_TERRAFORM = (".tftpl", ".tpl", ".tmpl")
_COMMENT = re.compile(r"#.*")
_LINES_JUDGED = 30


def kind_of(path: PurePosixPath, head: Callable[[], str]) -> str | None:
    """None for a file that may be evidence. `head` gives the start of the text, and is called only where needed."""
    if has_a_logs_name(path.name):
        return None
    named = next((kind for kind, pattern in _BY_NAME.items() if pattern.fullmatch(path.name)), None)
    kind = named or _BY_SUFFIX.get(path.suffix.lower()) or _by_content(path, head())
    return None if kind and is_log(head()) else kind


def head_of(file: Path) -> str:
    """Empty for what is binary, or cannot be read, which the walk reports."""
    if not os.path.isfile(file):
        return ""
    try:
        with file.open("rb") as opened:
            head = opened.read(HEAD_BYTES)
    except OSError:
        return ""
    return "" if is_binary(head) else decode(head)


def has_a_logs_name(name: str) -> bool:
    return bool(_LOG_NAME.search(name))


def is_settings(name: str, head: str) -> bool:
    """Whether a person wrote it for a program to read. Such a file quotes errors, but has met none."""
    if name.endswith(".json"):  # most JSON is a program's output
        return bool(_WRITTEN_JSON.search(head))
    has_the_name = _SETTINGS.fullmatch(name.replace("!", "/").rpartition("/")[2])
    return bool(has_the_name) and not (_OUTPUT.search(head) or is_log(head))


def is_jinja_template(path: PurePosixPath, text: str) -> bool:
    """`{{ }}` alone does not tell: an inventory may hold it too, and with missing quotes that is a fault."""
    return bool((_JINJA if _is_named_as_a_template(path) else _STATEMENT).search(text))


def is_log(head: str) -> bool:
    lines = [line for line in head.split("\n", 4 * _LINES_JUDGED)[: 4 * _LINES_JUDGED] if line.strip()][:_LINES_JUDGED]
    return sum(bool(_RECORD.match(line)) for line in lines) * 2 > len(lines)


def _by_content(path: PurePosixPath, head: str) -> str | None:
    if _OUTPUT.search(head):  # as when somebody pastes a script or a template, and its error below
        return None
    if head.startswith("#!"):
        return kinds.SOURCE
    if path.suffix == ".txt" and head.strip() and not _COMMENT.sub("", head).strip():
        return kinds.DOCUMENTATION
    if _PLACEHOLDER.search(head):
        return kinds.SAMPLES
    return kinds.TEMPLATES if _is_template(path, head) else None


def _is_template(path: PurePosixPath, head: str) -> bool:
    if path.suffix == ".tf" or (path.suffix in _FOR_TERRAFORM and "${" in head and "ansible_host" in head):
        return False  # Terraform's reader judges these
    if (_JINJA if _is_named_as_a_template(path) else _UNINDENTED_STATEMENT).search(head):
        return True
    blank = next((blank for start, blank in _BLANKS.items() if start.search(head)), None)
    return bool(blank and _SETTINGS.fullmatch(path.name) and blank.search(_COMMENT.sub("", head)))


def _is_named_as_a_template(path: PurePosixPath) -> bool:
    return _BY_SUFFIX.get(path.suffix) == kinds.TEMPLATES or path.parent.name == "templates"
