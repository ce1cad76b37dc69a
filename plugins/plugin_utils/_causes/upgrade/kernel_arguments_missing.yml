---
id: kernel-arguments-missing
title: A node booted without the kernel arguments of its MachineConfig
severity: blocker
symptom: 'A pool is Degraded with `missing expected kernel arguments`.'
explanation: >-
  Kernel arguments belong to an OS deployment. They are lost when the deployment that had them was not finalized, when
  the node booted an older one, or when an image was staged by hand without them.
check: 'On the node, compare `cat /proc/cmdline` and `rpm-ostree kargs` with the arguments in the message.'
fix: >-
  On the node, look in `journalctl -b -1 -u ostree-finalize-staged.service` for a failure, and correct that first. Add
  each missing argument with `rpm-ostree kargs --append-if-missing=ARGUMENT`. Then drain the node and reboot it.
sources:
  - 'openshift/machine-config-operator: pkg/daemon/daemon.go'
explains: [operator-unhealthy, upgrade-progress]

signatures:
  - name: missing
    contains: ['issing expected kernel arguments']
    pattern: 'issing expected kernel arguments: \[?(?P<arguments>[^\]]{0,400})'
    confidence: confirmed
    cleared_by: [validated]
    summary: 'The node booted with missing expected kernel arguments: {arguments}.'
    matches:
      - 'Node worker4 is reporting: "unexpected on-disk state validating against rendered-worker-5e1f: missing expected kernel arguments: [hugepages=16 nosmt]"'
      - 'Marking Degraded due to: Missing expected kernel arguments: [nosmt]'
    lookalikes:
      - |
        Marking Degraded due to: missing expected kernel arguments: [nosmt]
        I0303 09:40:12 daemon.go:1102] Validated on-disk state

clues:
  - name: validated
    contains: ['Validated on-disk state', 'In desired config']
    matches:
      - 'I0303 09:40:12 daemon.go:1102] Validated on-disk state'
