# SPDX-License-Identifier: GPL-3.0-or-later
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence, Note
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.settings import Settings
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.selection import Selection


def notes(**variables):
    return Selection.of(Settings(variables)).diagnose(Evidence(Note("A reader's note."))).notes


def test_a_run_that_looks_for_some_causes_only_says_so():
    assert notes() == (Note("A reader's note."),)
    assert notes(unstuck_only="etcd-no-space,swap-enabled") == (
        Note("This run looked only for etcd-no-space, swap-enabled. There may be other faults."),
        Note("A reader's note."),
    )
