# SPDX-License-Identifier: GPL-3.0-or-later
"""The facts about removed flags and gates, against the real kubelets of the lab."""

import subprocess

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.node import releases
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.node.kubelet_state import rejected_option
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.upgrade.versions import minor_of, written
from lab import CACHE

VERSIONS = ["1.23", "1.33", "1.34"]
NO_CONFIG = "/nonexistent/config.yaml"


def said(version, *arguments):
    """The kubelet reads its flags first. It then ends, for want of its configuration, before it touches the machine."""
    harmless = ["unshare", "--net", "setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"]
    command = [*harmless, CACHE / f"kubernetes-{version}/bin/kubelet", f"--config={NO_CONFIG}", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False).stderr.partition("Usage:")[0]


def changes(version):
    """The kind, the name and the refused value of each gate that changes in that version."""
    values = {"removed": "true", "locked_on": "false", "locked_off": "true"}
    gates = releases.gates()
    return [(table, name, value) for table, value in values.items() for name in gates[table].get(version, ())]


@pytest.mark.parametrize("version", VERSIONS)
def test_a_kubelet_refuses_what_went_in_its_version(version):
    for flag in releases.hosts()["removed_flags"].get(version, ()):
        assert f"unknown flag: --{flag}" in said(version, f"--{flag}=1")
    assert changes(version)
    for _, name, value in changes(version):
        assert rejected_option(said(version, f"--feature-gates={name}={value}")) == ("gate", name)


@pytest.mark.parametrize("version", VERSIONS)
def test_a_kubelet_accepts_what_goes_in_the_next(version):
    following = written((1, minor_of(version)[1] + 1))
    for flag in releases.hosts()["removed_flags"][following]:
        assert "unknown flag" not in said(version, f"--{flag}=1")
    for table, name, value in changes(following):
        text = said(version, f"--feature-gates={name}={value}")
        # A gate that is first seen when it is already locked has no version in which it was free.
        assert ("unrecognized" if table == "removed" else "is locked") not in text
        assert name in text or NO_CONFIG in text
