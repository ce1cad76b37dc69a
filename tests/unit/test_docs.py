# SPDX-License-Identifier: GPL-3.0-or-later
"""What a machine can check of the manual: its links lead somewhere, and what it names exists."""

import re
from functools import cache

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.plugin_utils._catalogue import built_in
from support.controller import CHECKOUT

PAGES = sorted([CHECKOUT / "README.md", *CHECKOUT.glob("docs/**/*.md"), *CHECKOUT.glob("roles/*/README.md")])
ROLES = sorted(path.name for path in (CHECKOUT / "roles").iterdir())
ID = r"[a-z0-9]+(?:-[a-z0-9]+)+"


def prose(text):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", text)


@cache
def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_links(page, text):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", re.sub(r"`[^`]*`", "", prose(text))):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield f"{path}#{anchor}"


@cache
def variables():
    patterns = ("plugins/**/*.py", "playbooks/**/*.yml", "roles/**/*.yml")
    code = "\n".join(path.read_text(encoding="utf-8") for pattern in patterns for path in CHECKOUT.glob(pattern))
    names = set(re.findall(r"\bunstuck_\w+", code))
    for role in ROLES:
        specs = yaml.safe_load((CHECKOUT / "roles" / role / "meta/argument_specs.yml").read_bytes())["argument_specs"]
        names |= {f"{role}_result", *(name for entry in specs.values() for name in entry.get("options", ()))}
    return names


def unknown_variables(text):
    """A name that ends in `_` stands for several. One that follows a slash is a file's."""
    named = re.findall(rf"(?<![\w/])(?:unstuck|{'|'.join(ROLES)})_\w*[a-z0-9]\b", text)
    return set(named) - variables()


def unknown_members(text):
    """Playbooks, roles and plugins, and the action group."""
    members = {path.stem for pattern in ("playbooks/*.yml", "plugins/*/*.py") for path in CHECKOUT.glob(pattern)}
    return set(re.findall(r"(?<!group/)\bunstuck\.k8s\.(\w+)", text)) - members - set(ROLES)


def unknown_ids(text):
    """Other words have hyphens too, so an id is known by where it stands. A page may define a rule of its own."""
    places = [
        *re.findall(r"unstuck_(?:only|skip)(?:=|: \[)([a-z0-9, -]+?)(?: -|[]`\n\\])", text),
        *re.findall(rf"\b(?:findings?|reports|id) `({ID})`", text),
        *re.findall(rf"({ID}) \((?:blocker|warning|info), ", text),
        *re.findall(rf"Caused by: +({ID})", text),
    ]
    for table in re.findall(r"(?m)(?:^\|.*\|\n)+", text):
        rows = [line.split("|") for line in table.splitlines()]
        for column in zip(*rows, strict=False):
            if column[0].strip() in ("Finding", "Id"):
                places += re.findall(rf"`({ID})`", " ".join(column))
    return set(re.findall(ID, " ".join(places))) - set(built_in.files()) - set(re.findall(r"(?m)^id: (.+)", text))


def faults(page, text):
    return [*dead_links(page, text), *unknown_variables(text), *unknown_members(text), *unknown_ids(text)]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(CHECKOUT)))
def test_a_page_links_to_and_names_only_what_exists(page):
    assert faults(page, page.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[a](docs/absent.md)", "docs/absent.md#"),
        ("[a](docs/causes.md#absent)", "docs/causes.md#absent"),
        ("[a](#absent)", "#absent"),
        ("-e unstuck_path=x", "unstuck_path"),
        ("`node_csrs_node`", "node_csrs_node"),
        ("ansible-playbook unstuck.k8s.diagnoze", "diagnoze"),
        ("-e unstuck_only=csr-pending,csr-waiting --dry-run\n", "csr-waiting"),
        ("The finding `csr-waiting` says so.", "csr-waiting"),
        ("csr-waiting (blocker, likely) on node1", "csr-waiting"),
        ("| You see | Finding |\n|---|---|\n| `kube-system` | `csr-waiting` |\n", "csr-waiting"),
    ],
)
def test_each_kind_of_fault_is_noticed(text, fault):
    assert faults(CHECKOUT / "README.md", text) == [fault]
