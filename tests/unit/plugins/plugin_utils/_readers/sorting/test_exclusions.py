# SPDX-License-Identifier: GPL-3.0-or-later
import shutil

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.sorting import kinds
from support.controller import CHECKOUT
from support.diagnosing import diagnose_paths, ids
from support.projects import SWAP, passed_over, project
from support.terraform import hcl
from support.yandex import AGENT, changed, correct

LOGS = ("logs/a.log", "logs/b.txt", "logs/old/c.log", "logs/old/deep/d.log")


@pytest.fixture(autouse=True)
def _in_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(project(tmp_path, dict.fromkeys(LOGS, SWAP) | {"logs/README.md": SWAP}))


def read(*paths, **settings):
    """The first letters of the files in which the fault was seen."""
    findings = diagnose_paths(*paths, **settings).findings
    return "".join(sorted(quote.source.rpartition("/")[2][0] for finding in findings for quote in finding.evidence))


@pytest.mark.parametrize(
    ("globs", "expected"),
    [
        ("old", "ab"),
        ("old/", "ab"),
        ("old/*", "ab"),
        ("**/old/**", "ab"),
        ("./logs/old", "ab"),
        ("./old", "abcd"),
        ("*.log", "b"),
        ("logs/*.log", "bcd"),
        ("logs/**/d.log", "abc"),
        ("deep,*.txt", "ac"),
        (["[ab].*"], "cd"),
        ("[ab].*", "cd"),
        ("ol", "abcd"),
    ],
)
def test_a_glob_excludes_the_same_from_a_folder_and_from_its_archive(globs, expected):
    assert read("logs", unstuck_exclude=globs) == expected
    if not str(globs).startswith("./"):
        assert read(shutil.make_archive("packed", "tar", ".", "logs"), unstuck_exclude=globs) == expected


def test_what_is_excluded_is_counted_and_what_is_named_is_read():
    assert passed_over(diagnose_paths("logs", unstuck_exclude="old"))[kinds.EXCLUDED] == 1
    assert read("logs/old", "logs/a.log", unstuck_exclude="old,a.log") == "acd"


@pytest.mark.parametrize(
    ("glob", "exclude", "expected"),
    [
        ("logs/*.log", "", "a"),
        ("logs/**/*.log", "", "acd"),
        ("logs/**/*.log", "old", "a"),
        ("logs/*", "", "abcd"),
        ("logs/**", "", "abcd"),
        ("logs/*.md", "", "R"),
    ],
)
def test_a_glob_among_the_paths(glob, exclude, expected):
    assert read(glob, unstuck_exclude=exclude) == expected


def test_a_file_with_the_very_name_comes_before_the_glob(tmp_path):
    project(tmp_path, {"logs/[a].log": SWAP})
    assert read("logs/[a].log") == "["


def test_a_glob_that_matches_nothing_is_an_error():
    with pytest.raises(UnstuckError, match=r"No file matches logs/\*\.gz"):
        diagnose_paths("logs/*.gz")


def test_terraform_does_not_lead_to_an_excluded_template(tmp_path):
    call = 'resource "local_file" "a" {\n  content = templatefile("old/hosts.tftpl", {})\n}\n'
    template = (CHECKOUT / "tests/support/hosts.tftpl").read_text()
    project(tmp_path, {"tf/main.tf": call, "tf/old/hosts.tftpl": template})
    assert ids(diagnose_paths("tf"))
    assert not ids(diagnose_paths("tf", unstuck_exclude="old"))


def test_an_excluded_part_of_a_module_is_unknown_and_not_absent(tmp_path):
    project(tmp_path, {"tf/main.tf": hcl(changed((AGENT, None))), "tf/roles.tf": hcl({AGENT: correct()[AGENT]})})
    diagnosis = diagnose_paths("tf", unstuck_exclude="roles.tf")
    assert not diagnosis.findings
    assert diagnosis.skipped[0].source == "tf/roles.tf"
