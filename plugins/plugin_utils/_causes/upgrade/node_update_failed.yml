---
id: node-update-failed
title: The machine-config daemon has stopped a node's update
severity: blocker
symptom: 'A node has the state `Degraded`, for a reason that no other cause describes.'
explanation: >-
  The daemon on each node applies the pool's config. When a step fails, it marks the node Degraded and writes the reason
  in an annotation. That node counts as unavailable, so the pool updates no further node unless it allows more.
check: '`oc describe node NAME` shows the annotation `machineconfiguration.openshift.io/reason`.'
fix: >-
  Read the log of the `machine-config-daemon` pod on that node, and correct what it complains about. The daemon tries
  again by itself.
sources:
  - 'openshift/machine-config-operator: pkg/daemon/writer.go, pkg/daemon/daemon.go'
explains: [operator-unhealthy, upgrade-progress]
