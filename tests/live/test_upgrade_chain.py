# SPDX-License-Identifier: GPL-3.0-or-later
"""A real budget holds a real eviction. OpenShift's kinds are stand-ins, and the test writes what kubelets would."""

import re
import shlex

import pytest

from lab import cluster as lab_cluster
from lab import sandbox, wait_for
from lab.cluster_api import Cluster
from lab.cluster_objects import IMAGE
from support.diagnosing import diagnose_paths
from support.kube import diagnose_cluster
from support.upgrades import node, pool, state, upgrading

POD = "/api/v1/namespaces/ledger/pods/ledger-0"
BUDGET = "/apis/policy/v1/namespaces/ledger/poddisruptionbudgets/ledger"
GAVE_UP = "failed to drain node: w1 after 1 hour. Please see machine-config-controller logs for more information"


@pytest.fixture
def cluster():
    with sandbox.scratch() as folder:
        lab_cluster.up(folder, node="none")
        yield Cluster(folder)


def heartbeat(cluster):
    cluster.patch("/api/v1/nodes/w1/status", {"status": {"conditions": [state("Ready", True, 0)]}})
    cluster.patch(f"{POD}/status", {"status": {"phase": "Running", "conditions": [state("Ready", True, 0)]}})


def allows(cluster, disruptions):
    heartbeat(cluster)
    budget = cluster.get(BUDGET)
    status = budget["status"]
    is_current = status.get("observedGeneration") == budget["metadata"]["generation"] and status["currentHealthy"]
    return is_current and status["disruptionsAllowed"] == disruptions


def evict(cluster):
    eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": "ledger-0"}}
    cluster.request("POST", f"{POD}/eviction", eviction | {"deleteOptions": {"gracePeriodSeconds": 0}})


def loud(diagnosis):
    return [(finding.id, finding.subject) for finding in diagnosis.findings if finding.severity != "info"]


def test_the_chain_ends_at_the_budget_and_its_advice_frees_the_drain(cluster, tmp_path):
    cluster.create_namespace("ledger")
    labels = {"app": "ledger"}
    pod = {"nodeName": "w1", "containers": [{"name": "db", "image": IMAGE}]}
    budget = {"metadata": {"namespace": "ledger", "name": "ledger"}}
    budget["spec"] = {"minAvailable": 1, "selector": {"matchLabels": labels}}
    cluster.apply(node("w1", "draining", GAVE_UP), *upgrading(state("Degraded", True, 10, "pool worker is not ready")))
    cluster.apply(pool("worker", state("NodeDegraded", True, 15), total=1))
    owner = {"selector": {"matchLabels": labels}, "template": {"metadata": {"labels": labels}, "spec": pod}}
    cluster.apply({"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": budget["metadata"], "spec": owner})
    wait_for("the pod", lambda: cluster.get(POD))
    cluster.apply({"apiVersion": "policy/v1", "kind": "PodDisruptionBudget", **budget})
    wait_for("the budget to count its pod", lambda: allows(cluster, 0))
    with pytest.raises(RuntimeError, match="disruption budget"):
        evict(cluster)

    live = diagnose_cluster(tmp_path, cluster.kubeconfig)
    chain = [("drain-blocked-by-pdb", "ledger/ledger"), ("node-drain-failed", "w1")]
    assert loud(live) == [*chain, ("operator-unhealthy", "machine-config"), ("upgrade-progress", "upgrade")]
    assert "the budget ledger/ledger does not let the pod ledger/ledger-0 go" in live.findings[1].summary
    kinds = "clusterversions,clusteroperators,machineconfigpools,nodes,pods,pdb"
    (dump := tmp_path / "dump.yaml").write_text(cluster.kubectl("get", kinds, "-A", "-o", "yaml"))
    assert loud(diagnose_paths(dump)) == loud(live)

    relax, restore = (shlex.split(words) for words in re.findall(r"`kubectl ([^`]+)`", live.findings[0].advice))
    cluster.kubectl(*relax)
    wait_for("the controller to see the new budget", lambda: allows(cluster, 1))
    uid = cluster.get(POD)["metadata"]["uid"]
    evict(cluster)
    assert (cluster.get(POD) or {}).get("metadata", {}).get("uid") != uid
    cluster.kubectl(*restore)
    assert cluster.get(BUDGET)["spec"] == budget["spec"]

    cluster.delete("/apis/apps/v1/namespaces/ledger/statefulsets/ledger")
    cluster.apply(node("w1", "rebooting"), *upgrading(), pool("worker", total=1))
    after = diagnose_cluster(tmp_path, cluster.kubeconfig)
    assert loud(after) == []
    assert "advancing: wait" in after.findings[0].summary
