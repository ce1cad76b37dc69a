# SPDX-License-Identifier: GPL-3.0-or-later
"""What holds for every cause. The cases come from the rule files, so a new cause needs no new test."""

import json
import re
from collections import Counter
from functools import cache
from graphlib import TopologicalSorter

import jsonschema
import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._catalogue import built_in, schema
from ansible_collections.unstuck.k8s.plugins.plugin_utils._catalogue.checking import checked_rule
from ansible_collections.unstuck.k8s.plugins.plugin_utils._catalogue.rule_file import named_signatures, patterns
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.samples import wrong_samples
from support.controller import CHECKOUT
from support.growth import slow_line

CAUSES = built_in.causes()
FILES = sorted(built_in.FOLDER.glob("*/*.yml"))
ROLES = {f"unstuck.k8s.{path.parents[1].name}" for path in CHECKOUT.glob("roles/*/tasks/main.yml")}
VALIDATOR = jsonschema.Draft7Validator(json.loads(schema.FILE.read_bytes()))

each_file = pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
rule_in = cache(checked_rule)


def entries(rule):
    return [*named_signatures(rule), *((clue["name"], clue) for clue in rule.get("clues", ()))]


@cache
def logic_of(area):
    return "\n".join(path.read_text() for path in area.rglob("*.py"))


def test_the_schema_is_a_json_schema():
    VALIDATOR.check_schema(VALIDATOR.schema)


def test_no_id_is_taken_twice():
    assert [id_ for id_, count in Counter(rule_in(path)["id"] for path in FILES).items() if count > 1] == []


def test_no_cause_explains_itself_through_others():
    TopologicalSorter({cause.id: cause.explains for cause in CAUSES.values()}).prepare()


def test_no_file_is_passed_over_by_the_catalogue():
    public = [path for path in built_in.FOLDER.glob("*/[!_.]*") if path.is_file()]
    assert [path.name for path in public if path.suffix not in (".py", ".yml")] == []
    strays = [path for path in public if path.with_suffix(".yml") not in FILES]
    predictions = {built_in.FOLDER / "before_upgrade" / f"{path.stem}.py" for path in FILES}
    assert [path.name for path in strays if path not in predictions] == []


@each_file
def test_the_file_is_a_whole_rule(path):
    rule = rule_in(path)
    VALIDATOR.validate(rule)
    assert rule["id"] == path.stem.replace("_", "-")
    assert [key for key in ("symptom", "check", "sources") if not rule.get(key)] == []
    assert rule.get("signatures") or path.with_suffix(".py").exists(), "nothing would ever report it"


@each_file
def test_what_it_names_exists(path):
    rule = rule_in(path)
    named = {*rule.get("explains", ()), *(id_ for _, entry in entries(rule) for id_ in entry.get("also", ()))}
    assert named - CAUSES.keys() == set()
    assert "remedy" not in rule or rule["remedy"] in ROLES


@each_file
def test_it_has_samples(path):
    rule = rule_in(path)
    assert [name for name, entry in entries(rule) if not entry.get("matches")] == []
    assert [name for name, entry in named_signatures(rule) if not entry.get("lookalikes")] == []


@each_file
def test_its_samples_do_what_it_says(path):
    assert list(wrong_samples(CAUSES[rule_in(path)["id"]], CAUSES)) == []


@each_file
def test_every_clue_is_used(path):
    rule, logic = rule_in(path), path.with_suffix(".py")
    code = logic.read_text() if logic.exists() else ""
    used = {name for _, entry in entries(rule) for name in entry.get("cleared_by", ())}
    used |= set(re.findall(r'"([a-z0-9-]+)"', code))
    if "reports_assertion(" in code:
        used |= {"assertion", "task"}
    assert [clue["name"] for clue in rule.get("clues", ()) if clue["name"] not in used] == []
    constants = re.findall(r"^(\w+) = CAUSE\.signatures\[", code, re.MULTILINE)
    assert [name for name in constants if len(re.findall(rf"\b{name}\b", logic_of(path.parent))) < 2] == []


@each_file
def test_its_patterns_take_linear_time(path):
    slow = {}
    for name, entry in entries(rule_in(path)):
        texts = (*entry.get("matches", ()), *entry.get("lookalikes", ()))
        samples = [line for text in texts for line in text.splitlines()]
        for pattern in (*patterns(entry), *(entry[key] for key in ("near", "unless") if key in entry)):
            if line := slow_line(pattern, entry["contains"], samples):
                slow[name, pattern] = line
    assert not slow, f"Bound the repeats, as in .{{0,200}}. The lines are a beginning and a repeated part: {slow}"


@pytest.mark.parametrize(
    ("pattern", "is_slow"),
    [
        (r"pull of .* was denied", True),
        (r"pull of .{0,200} was denied", False),
        (r"pull of [^:]+ was denied", True),
        (r"pull of \S+ was denied", False),
    ],
)
def test_a_quadratic_pattern_is_told_from_a_linear_one(pattern, is_slow):
    assert bool(slow_line(pattern, ["pull of", "was denied"], ["pull of nginx was denied"])) == is_slow
