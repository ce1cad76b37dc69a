# SPDX-License-Identifier: GPL-3.0-or-later
import shutil

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.sorting import kinds
from support.diagnosing import diagnose_paths, ids
from support.projects import JOURNAL, KUBESPRAY, NO_WORKERS, SOUND, SWAP, UNUSED_SAMPLE, passed_over, project
from support.terraform import hcl
from support.yandex import AGENT, changed

QUOTED = f"If you see this, turn swap off:\n\n    {SWAP}"
INSTALL_CONFIG = "apiVersion: v1\nbaseDomain: {}\nmetadata:\n  name: okd\npullSecret: '{{}}'\n"
TEMPLATE = "all:\n  hosts:\n{% for host in hosts %}\n    {{ host }}:\n{% endfor %}\n"
EVIDENCE = {
    "kubelet.log": (SWAP, "swap-enabled"),
    "journal.txt": (JOURNAL, "swap-enabled"),
    "hosts.ini": (NO_WORKERS, "inventory-group-empty"),
    "main.tf": (hcl(changed((AGENT, "role", "viewer"))), "node-group-missing-role"),
    "gathered/host_service_logs/masters/kubelet.sh": (SWAP, "swap-enabled"),
}


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("README.md", QUOTED, kinds.DOCUMENTATION),
        ("LICENSE-MIT", QUOTED, kinds.DOCUMENTATION),
        ("hints.txt", f"# {SWAP}", kinds.DOCUMENTATION),
        ("errors.go", f"// {SWAP}", kinds.SOURCE),
        ("install", f"#!/bin/sh\n# {SWAP}", kinds.SOURCE),
        ("test_swap.py", f"# {SWAP}", kinds.TESTS),
        ("driver.jar", SWAP, kinds.VENDORED),
        ("alerts.yml", f"summary: |\n  {SWAP}", kinds.SETTINGS),
        ("node.json", f'{{"ignition": {{}}, "text": "{SWAP.strip()}"}}', kinds.SETTINGS),
        ("hosts.example.ini", NO_WORKERS, kinds.SAMPLES),
        ("hosts.ini", NO_WORKERS.replace("10.0.0.1", "<address>"), kinds.SAMPLES),
        ("install-config.yaml", INSTALL_CONFIG.format("%%DOMAIN%%"), kinds.TEMPLATES),
        ("install-config.yaml", INSTALL_CONFIG.format("${DOMAIN}"), kinds.TEMPLATES),
        ("install-config.yaml", INSTALL_CONFIG.format("{{ domain }}"), kinds.TEMPLATES),
    ],
)
def test_a_file_is_passed_over_in_a_folder_and_read_when_named(tmp_path, name, content, kind):
    in_folder = diagnose_paths(project(tmp_path, {name: content}))
    assert (in_folder.findings, in_folder.failures, in_folder.last_errors, in_folder.skipped) == ((), (), (), ())
    assert passed_over(in_folder) == {kind: 1}
    named = diagnose_paths(tmp_path / name)
    assert named.findings
    assert not named.passed_over


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("notes.md", JOURNAL, "swap-enabled"),
        ("install.sh.log", SWAP, "swap-enabled"),
        ("output.yml", SWAP, "swap-enabled"),
        ("error.txt", SWAP, "swap-enabled"),
        ("license-servers.ini", NO_WORKERS, "inventory-group-empty"),
        ("install-config.yaml", INSTALL_CONFIG.format("lab.test  # was ${DOMAIN}"), "pull-secret-invalid"),
        (
            "hosts.yml",
            "all:\n  vars:\n    mode: >-\n      {% if a %}b{% endif %}\n  children:\n"
            "    kube_control_plane: {hosts: {a: }}\n    etcd: {hosts: {a: }}\n    kube_node: {hosts: {}}\n",
            "inventory-group-empty",
        ),
    ],
)
def test_a_files_name_does_not_hide_evidence(tmp_path, name, content, expected):
    assert expected in ids(diagnose_paths(project(tmp_path, {name: content})))


@pytest.mark.parametrize(
    ("name", "signs", "kind"),
    [
        ("tests/fixtures/a.log", ["tests/test_a.py"], kinds.TESTS),
        ("role/tests/a.log", ["role/tasks/main.yml"], kinds.TESTS),
        ("src/test/resources/a.log", ["src/main/pom"], kinds.TESTS),
        ("vendor/x/a.log", ["vendor/modules.txt"], kinds.VENDORED),
        ("env/lib/a.log", ["env/pyvenv.cfg"], kinds.VENDORED),
        ("node_modules/x/a.log", [], kinds.VENDORED),
        (".git/a.log", [], kinds.TOOLS),
        ("docs/faq.txt", ["docs/index.md"], kinds.DOCUMENTATION),
        ("docs/example-output.log", ["docs/index.md"], kinds.DOCUMENTATION),
        ("examples/faq.txt", ["main.tf"], kinds.SAMPLES),
    ],
)
def test_a_folder_is_passed_over_whole(tmp_path, name, signs, kind):
    diagnosis = diagnose_paths(project(tmp_path, {name: SWAP} | dict.fromkeys(signs, "")))
    assert not diagnosis.findings
    assert passed_over(diagnosis) == {kind: 1}
    assert ids(diagnose_paths((tmp_path / name).parent)) == {"swap-enabled"}


@pytest.mark.parametrize("name", EVIDENCE)
@pytest.mark.parametrize("folder", ["test", "tests", "docs", "examples", "samples", "vendor", "venv", "envs/e2e"])
def test_a_folders_name_alone_hides_nothing(tmp_path, folder, name):
    content, expected = EVIDENCE[name]
    assert ids(diagnose_paths(project(tmp_path, {f"{folder}/{name}": content}))) == {expected}


@pytest.mark.parametrize("name", ["hosts.ini", "main.tf"])
def test_an_environment_called_test_may_have_tests(tmp_path, name):
    content, expected = EVIDENCE[name]
    files = {f"test/{name}": content, "test/smoke/test_api.py": ""}
    assert ids(diagnose_paths(project(tmp_path, files))) == {expected}


@pytest.mark.parametrize("name", ["kubelet.log", "journal.txt", "gathered/host_service_logs/masters/kubelet.sh"])
@pytest.mark.parametrize("folder", ["docs", "docs/march", "samples", "scripts"])
def test_what_a_run_left_is_found_among_documentation_and_samples(tmp_path, folder, name):
    around = {"README.md": "", "docs/index.md": "", f"{folder}/faq.txt": SWAP, f"{folder}/hosts.ini": NO_WORKERS}
    diagnosis = diagnose_paths(project(tmp_path, KUBESPRAY | around | {f"{folder}/{name}": EVIDENCE[name][0]}))
    assert {quote.source for finding in diagnosis.findings for quote in finding.evidence} == {
        str(tmp_path / folder / name)
    }


def test_an_example_counts_once_terraform_ran_in_it(tmp_path):
    project(tmp_path, {"README.md": "", "examples/a/main.tf": EVIDENCE["main.tf"][0]})
    assert not ids(diagnose_paths(tmp_path))
    (tmp_path / "examples/a/.terraform").mkdir()
    assert ids(diagnose_paths(tmp_path)) == {"node-group-missing-role"}


def test_a_bundle_in_a_project_makes_no_bundle_of_the_project(tmp_path):
    files = {"README.md": QUOTED, "agent-gather-1/etc/assisted/start.sh": SWAP}
    [finding] = diagnose_paths(project(tmp_path, files)).findings
    assert [quote.source for quote in finding.evidence] == [str(tmp_path / "agent-gather-1/etc/assisted/start.sh")]


def test_a_link_does_not_lead_into_what_was_passed_over(tmp_path):
    project(tmp_path, {"docs/index.md": "", "docs/faq.txt": SWAP, "docs/quiet.log": "fine\n"})
    (tmp_path / "a.txt").symlink_to("docs/faq.txt")
    assert not diagnose_paths(tmp_path).findings


@pytest.mark.parametrize("packed", [False, True])
def test_unused_samples_and_templates_are_no_inventories(tmp_path, packed):
    files = {
        "mine/hosts.ini": SOUND,
        "mine/inventory.ini": UNUSED_SAMPLE,
        "sample/inventory.ini": UNUSED_SAMPLE,
        "hosts.yaml.j2": TEMPLATE,
        "README.md": QUOTED,
    }
    path = project(tmp_path / "project", files)
    diagnosis = diagnose_paths(shutil.make_archive(str(path), "tar", path) if packed else path)
    assert not diagnosis.findings
    assert passed_over(diagnosis) == {kinds.SAMPLES: 2, kinds.TEMPLATES: 1, kinds.DOCUMENTATION: 1}


def test_an_empty_inventory_is_a_fault_when_it_is_named_or_is_no_sample(tmp_path):
    project(tmp_path, {"a/inventory.ini": UNUSED_SAMPLE, "b/hosts.ini": "[kube_control_plane]\n[etcd]\n[kube_node]\n"})
    assert [finding.subject for finding in diagnose_paths(tmp_path).findings] == [str(tmp_path / "b/hosts.ini")]
    assert ids(diagnose_paths(tmp_path / "a")) == {"inventory-group-empty"}


def test_a_named_template_is_no_invalid_inventory(tmp_path):
    text = "all:\n  hosts:\n    {{ name }}:\n      ansible_host: {{ address }}\n"
    diagnosis = diagnose_paths(project(tmp_path, {"hosts.yaml.j2": text}) / "hosts.yaml.j2")
    assert not diagnosis.findings
    assert "It is a Jinja template" in diagnosis.skipped[0].reason


@pytest.mark.parametrize(("content", "expected"), [(UNUSED_SAMPLE, set()), (NO_WORKERS, {"inventory-group-empty"})])
def test_kubesprays_sample_counts_once_somebody_wrote_hosts_into_it(tmp_path, content, expected):
    assert ids(diagnose_paths(project(tmp_path, KUBESPRAY | {"inventory/sample/inventory.ini": content}))) == expected


def test_a_backup_is_passed_over_only_beside_its_original(tmp_path):
    project(tmp_path, {"hosts.ini.bak": NO_WORKERS})
    assert ids(diagnose_paths(tmp_path)) == {"inventory-group-empty"}
    assert passed_over(diagnose_paths(project(tmp_path, {"hosts.ini": SOUND}))) == {kinds.BACKUPS: 1}


def test_many_files_make_one_entry_with_three_examples(tmp_path):
    [entry] = diagnose_paths(project(tmp_path, {f"{number}.md": "" for number in range(9)})).passed_over
    assert (entry.count, entry.examples) == (9, tuple(str(tmp_path / f"{number}.md") for number in range(3)))


def test_a_file_that_is_named_beside_its_folder_is_not_called_passed_over(tmp_path):
    diagnosis = diagnose_paths(project(tmp_path, {"notes.md": QUOTED}), tmp_path / "notes.md")
    assert ids(diagnosis) == {"swap-enabled"}
    assert not diagnosis.passed_over
