# SPDX-License-Identifier: GPL-3.0-or-later
"""`preflight` with a target version, without Ansible's machinery; and Helm's records."""

import base64
import gzip
import json
import tempfile
from pathlib import Path

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.examining import examine
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.selection import Selection

from .kube import kube_task


def check_upgrade(target, *paths, kubeconfig=None, facts=()):
    paths = [str(path) for path in paths]
    connection = {"kubeconfig": str(kubeconfig)} if kubeconfig else {}
    with tempfile.TemporaryDirectory() as folder:
        task = kube_task(Path(folder), unstuck_target_version=target, unstuck_paths=paths)
        task.spool.put_evidence("facts", Evidence(*facts))
        examine("upgrade_target", {}, task)
        examine("paths", {"paths": paths}, task)
        if kubeconfig:
            examine("cluster", connection, task)
        examine("upgrade", connection, task)
        return Selection.of(task.settings).diagnose(task.spool.evidence())


def blockers(diagnosis):
    return {(finding.id, finding.subject) for finding in diagnosis.findings if finding.severity == "blocker"}


def helm_record(kind, name, revision, status, manifest, *, pack=gzip.compress, namespace="default"):
    """As Helm's storage drivers write it."""
    release = {"name": name, "version": revision, "manifest": manifest, "config": {"word": "a-private-value"}}
    stored = base64.b64encode(pack(json.dumps(release).encode()))
    labels = {"owner": "helm", "name": name, "status": status, "version": str(revision)}
    return {
        "apiVersion": "v1",
        "kind": kind,
        "metadata": {"name": f"sh.helm.release.v1.{name}.v{revision}", "namespace": namespace, "labels": labels},
        "data": {"release": (base64.b64encode(stored) if kind == "Secret" else stored).decode()},
    }
