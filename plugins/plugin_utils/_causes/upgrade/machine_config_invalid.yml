---
id: machine-config-invalid
title: A MachineConfig cannot be rendered or applied
severity: blocker
symptom: 'A pool shows `RenderDegraded`, or its nodes are `Unreconcilable`.'
explanation: >-
  The operator merges a pool's MachineConfigs into one, and applies the difference to each node. It refuses a config
  that it cannot parse, an unknown extension, and changes that only a new install can make, such as disks, file systems,
  FIPS and users other than `core`.
check: >-
  Read the conditions in `oc describe mcp NAME`, and list the newest configs with `oc get mc
  --sort-by=.metadata.creationTimestamp`.
fix: >-
  Save the MachineConfig that brought the change, and then correct or delete it. Never delete one whose name begins with
  `rendered-`. The pool renders again, and its nodes may reboot. If a node stays Unreconcilable, set its annotation
  `machineconfiguration.openshift.io/desiredConfig` to the pool's new rendered config.
sources:
  - 'openshift/machine-config-operator: pkg/controller/common/reconcile.go, pkg/controller/render/render_controller.go, pkg/daemon/update.go'
explains: [operator-unhealthy, upgrade-progress]

signatures:
  - name: unreconcilable
    contains: ['t reconcile config ', 'is not reconcilable against']
    pattern: '(?:can''t reconcile config \S{1,200} with|is not reconcilable against) \S{1,200}: (?P<why>[^"\\]{1,240})'
    confidence: confirmed
    cleared_by: [applied]
    summary: 'A MachineConfig asks for a change that cannot be made on a running node: {why}'
    matches:
      - 'Node worker4 is reporting: "can''t reconcile config rendered-worker-5e1f with rendered-worker-77aa: ignition disks section contains changes: unreconcilable"'
      - 'new machineconfig "rendered-worker-77aa" is not reconcilable against "rendered-worker-5e1f": ignition links section contains changes'
    lookalikes:
      - 'Checking Reconcilable for config rendered-worker-5e1f to rendered-worker-77aa'
  - name: render
    contains: ['Failed to render configuration for pool']
    pattern: 'Failed to render configuration for pool (?P<pool>[\w.-]+): (?P<why>.{0,200}?(?:parsing Ignition config failed|failed to parse Ignition|no MachineConfigs found|invalid|is not valid).{0,200})'
    confidence: confirmed
    summary: 'The configuration of the pool {pool} cannot be rendered: {why}'
    matches:
      - 'Message: Failed to render configuration for pool worker: parsing Ignition config failed: unknown version. Supported spec versions: 2.2, 3.0, 3.1, 3.2'
      - 'Message: Failed to render configuration for pool infra: no MachineConfigs found matching selector machineconfiguration.openshift.io/role=infra'
    lookalikes:
      - 'Failed to render configuration for pool worker: Operation cannot be fulfilled on machineconfigpools.machineconfiguration.openshift.io "worker": the object has been modified'
  - name: extension
    contains: ['invalid extensions found']
    pattern: 'invalid extensions found: \[(?P<names>[^\]]{0,200})'
    confidence: confirmed
    cleared_by: [applied]
    summary: 'A MachineConfig names extensions that this release does not have: {names}.'
    matches:
      - 'Marking Degraded due to: invalid extensions found: [htop]'
    lookalikes:
      - 'Applying extensions : ["update" "--install" "usbguard"]'

clues:
  - name: applied
    contains: ['Update completed for config', 'In desired config']
    matches:
      - 'I0303 09:40:12 daemon.go:1102] In desired config rendered-worker-5e1f'
