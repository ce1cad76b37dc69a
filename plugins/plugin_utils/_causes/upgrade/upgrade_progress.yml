---
id: upgrade-progress
title: An upgrade is under way
severity: blocker
symptom: An upgrade has run for a long time, and you do not know whether to wait.
explanation: >-
  An upgrade takes an hour or more, and each node adds a drain and a reboot. While it advances, this finding is only
  information. It is stuck when a pool is degraded, paused or has no node to spare, when an operator stays unwell, or when
  nothing has moved for an hour (90 minutes while a node updates). That is a symptom, and the cause is listed before it.
check: '`oc adm upgrade`, `oc get clusteroperators` and `oc get mcp`; on other clusters, `kubectl get nodes`.'
fix: >-
  Start with the findings above this one. If there is none, read `oc describe clusteroperator NAME` for the operator that
  it waits for, or the log of the `machine-config-daemon` pod on the node that is updating. The upgrade goes on by itself
  once the cause is gone. Do not force it, and do not ask for the old version.
sources:
  - 'openshift/oc: pkg/cli/admin/upgrade/status'
  - 'openshift/cluster-version-operator: pkg/cvo/status.go'
  - 'openshift/machine-config-operator: pkg/controller/node'
is_symptom: true
