---
id: pool-paused
title: A paused MachineConfigPool holds an update
severity: blocker
symptom: Nodes stay on their old configuration, and the machine-config operator does not finish.
explanation: >-
  While a pool has `spec.paused: true`, none of its nodes is updated. A paused control-plane pool stops the whole
  upgrade. A pool of workers is often paused on purpose, but it must follow before long.
check: '`oc get mcp -o custom-columns=NAME:.metadata.name,PAUSED:.spec.paused`'
fix: >-
  Find out why the pool was paused. When its nodes may restart, run `oc patch mcp NAME --type merge -p
  '{"spec":{"paused":false}}'`. They are then drained and rebooted in turn, which cannot be undone.
sources:
  - 'openshift/machine-config-operator: pkg/controller/node/status.go, pkg/operator/sync.go'
explains: [operator-unhealthy, upgrade-progress]

signatures:
  - name: required
    contains: ['is paused and cannot sync', 'was paused with no pending updates']
    pattern: 'required MachineConfigPool (?P<pool>[\w.-]+) (?:is|was) paused'
    confidence: confirmed
    summary: 'The required pool {pool} is paused, so the machine-config operator cannot finish.'
    matches:
      - 'error during syncRequiredMachineConfigPools: required MachineConfigPool master is paused and cannot sync until it is unpaused'
      - 'the required MachineConfigPool master was paused with no pending updates; no further syncing will occur until it is unpaused'
    lookalikes:
      - 'required MachineConfigPool master is not ready, retrying.'
  - name: waiting
    contains: ['Pool is paused; will not update to']
    pattern: 'will not update to (?:MachineConfig )?(?P<config>[\w.-]+)'
    severity: warning
    confidence: confirmed
    summary: 'A pool is paused, and will not update to {config}.'
    matches:
      - 'Message:  Pool is paused; will not update to rendered-worker-5e1f'
    lookalikes:
      - 'Message:  All nodes are updating to rendered-worker-5e1f'
