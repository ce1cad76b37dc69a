# SPDX-License-Identifier: GPL-3.0-or-later
"""The collection as users get it: built or cloned, installed elsewhere, and run with nothing of the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.version import Version

from support.controller import BIN, CHECKOUT

CORES = [BIN, *(path for path in [BIN.parent / "core-newest/bin"] if path.exists())]
PRODUCT = ("plugins", "roles", "playbooks", "meta", "examples")
NOT_THE_PRODUCT = r"(^|/)(\.|(tests|lab|extensions|__pycache__|unstuck-report)(/|$))"
INVENTORY = """[kube_control_plane]
master1 ansible_host=203.0.113.10 ip=10.0.1.10 access_ip=203.0.113.10
[etcd]
master1
[kube_node]
worker1 ansible_host=203.0.113.20 ip=10.0.1.20 access_ip=203.0.113.20
"""
LOG = (
    'Mar 03 10:00:01 worker1 kubelet[812]: E0303 10:00:01.000000     812 run.go:74] "command failed" '
    'err="failed to parse kubelet flag: unknown flag: --network-plugin"\n'
)


def run(*command, cwd, status=0, **environment):
    done = subprocess.run(
        command, cwd=cwd, env=os.environ | environment, input="", capture_output=True, text=True, check=False
    )
    assert done.returncode == status, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("build")
    run(BIN / "ansible-galaxy", "collection", "build", "--output-path", folder, cwd=CHECKOUT)
    return next(folder.glob("*.tar.gz"))


@pytest.fixture(scope="module")
def installed(archive, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    install(archive, folder)
    return folder / "ansible_collections/unstuck/k8s"


def isolated(folder):
    return {"ANSIBLE_COLLECTIONS_PATH": str(folder), "ANSIBLE_COLLECTIONS_SCAN_SYS_PATH": "false"}


def install(source, folder):
    run(
        BIN / "ansible-galaxy", "collection", "install", "--force", "-p", folder, source, cwd=folder, **isolated(folder)
    )


def test_the_archive_holds_only_the_product(archive):
    with tarfile.open(archive) as members:
        names = members.getnames()
    assert {"meta/runtime.yml", "changelogs/changelog.yaml", "requirements.txt", "docs/causes.md"} <= set(names)
    assert not [name for name in names if re.search(NOT_THE_PRODUCT, name)]


def test_the_archive_holds_every_rule_and_data_file(installed):
    paths = [path for folder in PRODUCT for path in (CHECKOUT / folder).rglob("*") if path.is_file()]
    names = [path.relative_to(CHECKOUT) for path in paths if "__pycache__" not in path.parts]
    assert {".yml", ".json", ".sh", ".css"} <= {name.suffix for name in names}
    assert [name for name in names if not (installed / name).is_file()] == []


def test_the_archive_has_the_version_of_the_changelogs_last_release(archive):
    releases = yaml.safe_load((CHECKOUT / "changelogs/changelog.yaml").read_text())["releases"]
    assert archive.name == f"unstuck-k8s-{max(releases, key=Version)}.tar.gz"


@pytest.fixture(params=["archive", pytest.param("git", marks=pytest.mark.needs("git"))])
def source(request, archive):
    return archive if request.param == "archive" else f"git+file://{CHECKOUT}"


def test_the_data_files_are_found_once_installed(source, tmp_path):
    install(source, tmp_path)
    (tmp_path / "old.yml").write_text("apiVersion: batch/v1beta1\nkind: CronJob\nmetadata:\n  name: old\n")
    preflight = ["unstuck.k8s.preflight", "-e", "unstuck_paths=old.yml unstuck_target_version=v1.25.0"]
    run(BIN / "ansible-playbook", *preflight, cwd=tmp_path, status=2, **isolated(tmp_path))
    assert "(removed in 1.25)" in (tmp_path / "unstuck-report/report.json").read_text()


def test_the_main_job_runs_once_installed(source, tmp_path):
    install(source, tmp_path)
    (tmp_path / "kubelet.log").write_text(LOG)
    for core in CORES:
        (tmp_path / "hosts.ini").write_text(INVENTORY)
        playbook = [core / "ansible-playbook", "-vv", "-e", "unstuck_paths=hosts.ini,kubelet.log"]
        output = run(*playbook, "unstuck.k8s.diagnose", cwd=tmp_path, **isolated(tmp_path))
        assert f"task path: {tmp_path}/ansible_collections" in output
        report = json.loads((tmp_path / "unstuck-report/report.json").read_text())
        assert {finding["id"] for finding in report["findings"]} >= {"access-ip-nat", "kubelet-flag-removed"}
        assert report["skipped"] == []
        assert (tmp_path / "unstuck-report/report.html").exists()
        run(*playbook, "unstuck.k8s.repair", "-e", "unstuck_paths=hosts.ini", cwd=tmp_path, **isolated(tmp_path))
        assert "access_ip" not in (tmp_path / "hosts.ini").read_text()


@pytest.mark.parametrize(
    ("system", "machine", "python", "has_wheel"),
    [
        ("linux", "x86_64", "3.10", True),
        ("linux", "aarch64", "3.13", True),
        ("darwin", "arm64", "3.14", True),
        ("linux", "ppc64le", "3.12", False),
        ("linux", "s390x", "3.12", False),
        ("linux", "armv7l", "3.12", False),
        ("freebsd14", "arm64", "3.11", False),
        ("linux", "x86_64", "3.16", False),
    ],
)
def test_hyperscan_is_asked_for_only_where_it_has_a_wheel(system, machine, python, has_wheel):
    lines = (CHECKOUT / "requirements.txt").read_text().splitlines()
    (marker,) = (Requirement(line).marker for line in lines if line.startswith("hyperscan"))
    platform = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    assert marker.evaluate(platform) is has_wheel


def test_the_plugin_docs_and_the_changelog_pass_their_linters(installed):
    lint = ["lint-collection-docs", "--plugin-docs", "--validate-collection-refs=self", installed]
    run(BIN / "antsibull-docs", *lint, cwd=installed, ANSIBLE_COLLECTIONS_SCAN_SYS_PATH="false")
    run(BIN / "antsibull-changelog", "lint-changelog-yaml", "--strict", "changelogs/changelog.yaml", cwd=installed)


def test_ansible_builder_accepts_the_collections_requirements(installed, tmp_path):
    galaxy = {"collections": [{"name": "unstuck.k8s"}]}
    (tmp_path / "execution-environment.yml").write_text(str({"version": 3, "dependencies": {"galaxy": galaxy}}))
    run(BIN / "ansible-builder", "create", cwd=tmp_path)
    introspect = [sys.executable, tmp_path / "context/_build/scripts/introspect.py", "introspect", installed.parents[2]]
    found = run(*introspect, cwd=tmp_path)
    assert "kubernetes" in found and "hyperscan" in found


OFFLINE_SANITY = (
    "action-plugin-docs compile empty-init ignores line-endings no-assert no-get-exception "
    "no-illegal-filenames no-smart-quotes replace-urlopen shebang symlinks use-argspec-type-path use-compat-six"
)


def test_the_sanity_tests_that_need_no_download_pass(installed, tmp_path):
    copy = shutil.copytree(installed, tmp_path / "ansible_collections/unstuck/k8s")
    (copy / "tests").mkdir()
    shutil.copy(CHECKOUT / "tests/config.yml", copy / "tests")
    tests = [f"--test={name}" for name in OFFLINE_SANITY.split()]
    version = "{}.{}".format(*sys.version_info)
    run(BIN / "ansible-test", "sanity", "--local", "--python", version, *tests, cwd=copy)
