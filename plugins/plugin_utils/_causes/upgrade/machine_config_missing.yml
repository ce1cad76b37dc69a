---
id: machine-config-missing
title: A node names a rendered MachineConfig that does not exist
severity: blocker
symptom: 'A pool is Degraded with `machineconfig.machineconfiguration.openshift.io "rendered-..." not found`.'
explanation: >-
  Each node records the rendered configuration that it runs. During an install, the bootstrap machine and the cluster
  each render one, and their names differ if a manifest, the proxy or a certificate changed in between. Later, the cause
  is a rendered configuration that somebody deleted.
check: 'Compare `oc get mc` with the annotations `currentConfig` and `desiredConfig` in `oc describe node NAME`.'
fix: >-
  During an install, read `/etc/machine-config-daemon/bootstrapconfigdiff` on a control-plane node, or compare
  `/etc/mcs-machine-config-content.json` with the cluster's rendered configuration. Correct what differs, and install
  again from a clean folder. In a running cluster, create the missing MachineConfig again from
  `/etc/machine-config-daemon/currentconfig` on the node, if that file has the missing name.
sources:
  - 'openshift/machine-config-operator: pkg/daemon/daemon.go'
explains: [operator-unhealthy, upgrade-progress]

signatures:
  - name: not-found
    contains: ['"rendered-', 'missing MachineConfig rendered-', 'bootstrap generated MC']
    pattern:
      - '\bmachineconfig\.machineconfiguration\.openshift\.io \\*"(?P<config>rendered-[\w.-]{1,200})\\*" not found'
      - '(?:missing MachineConfig|bootstrap generated MC) (?P<config>rendered-[\w.-]+)'
    near: 'is reporting|Degraded|[Rr]eason|bootstrap generated MC|missing MachineConfig|syncing node'
    confidence: confirmed
    cleared_by: [validated]
    summary: 'A node runs {config}, which is not found in the cluster.'
    matches:
      - 'Node master1 is reporting: "machineconfig.machineconfiguration.openshift.io \"rendered-master-9d3c\" not found"'
      - 'Marking Degraded due to: missing MachineConfig rendered-worker-5e1f'
      - 'bootstrap generated MC rendered-master-9d3c and in-cluster generated MC rendered-master-77aa for this node do not match.'
    lookalikes:
      - 'Error from server (NotFound): machineconfigs.machineconfiguration.openshift.io "rendered-master-9d3c" not found'
  - name: alone
    in_failure: true
    contains:
      - 'machineconfig.machineconfiguration.openshift.io "rendered-'
    pattern: 'openshift\.io "(?P<config>rendered-[\w.-]{1,200})" not found'
    summary: 'The rendered config {config} does not exist.'
    matches:
      - 'error: machineconfig.machineconfiguration.openshift.io "rendered-infra-51c0" not found'
    lookalikes:
      - 'error: machineconfig.machineconfiguration.openshift.io "99-chrony" not found'

clues:
  - name: validated
    contains: ['Validated on-disk state', 'In desired config']
    matches:
      - 'I0303 09:40:12 daemon.go:1102] Validated on-disk state'
