---
id: node-drain-failed
title: The machine-config operator cannot drain a node
severity: blocker
symptom: 'A node stays `SchedulingDisabled`, and its pool is Degraded with `failed to drain node`.'
explanation: >-
  A node is emptied before its update. One pod that cannot be evicted, or that never ends, holds the whole pool. The
  usual reasons are a disruption budget, a dead webhook, a finalizer, and a volume that does not unmount.
check: >-
  `oc -n openshift-machine-config-operator logs deployment/machine-config-controller` names the pod. Before 4.11, read
  the log of the node's machine-config-daemon.
fix: >-
  Find the pod in `oc -n openshift-machine-config-operator logs deployment/machine-config-controller`. If a budget holds
  it, add a replica or relax the budget. If it stays Terminating, look at its finalizers and volumes in `oc describe
  pod`. The operator tries again by itself. Deleting a pod by force can damage the data that it writes.
sources:
  - 'openshift/machine-config-operator: pkg/daemon/drain.go, pkg/controller/drain/drain_controller.go'
explains: [operator-unhealthy, upgrade-progress]

signatures:
  - name: gave-up
    contains: ['failed to drain node', 'Drain has been failing for more than']
    pattern:
      - '(?P<why>failed to drain node(?: ?: \S{1,253} after 1 hour| \(\d+ tries\).{0,240}))'
      - '(?P<why>(?:node [\w.-]{1,253}: )?Drain failed\. Drain has been failing for more than \d+ minutes)'
    cleared_by: [drained]
    summary: 'A node''s update waits for its drain: {why}.'
    matches:
      - 'Node worker4 is reporting: "failed to drain node: worker4 after 1 hour. Please see machine-config-controller logs for more information"'
      - 'E0304 10:00:01.000000 2712 writer.go:135] Marking Degraded due to: failed to drain node (5 tries): timed out waiting for the condition'
      - 'I0304 10:00:01.000000 1 drain_controller.go:173] node worker4: Drain failed. Drain has been failing for more than 10 minutes. Waiting 5 minutes then retrying.'
    lookalikes:
      - 'I0304 10:00:01.000000 1 drain_controller.go:173] node worker4: Drain failed. Waiting 1 minute then retrying.'

clues:
  - name: drained
    contains: ['Successful drain took', 'drain complete', 'operation successful; applying completion']
    matches:
      - 'I0304 11:00:01.000000 2712 drain.go:90] Successful drain took 41.2 seconds'
