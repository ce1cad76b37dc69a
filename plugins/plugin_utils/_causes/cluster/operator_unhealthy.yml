---
id: operator-unhealthy
title: A cluster operator is unavailable or degraded
severity: blocker
symptom: 'An install ends with `failed to initialize the cluster`, or an upgrade stays at the same percentage.'
explanation: >-
  This is a symptom: the cause is in the operator's message or in its pods. The cluster version operator waits for each
  operator in turn. Operators depend on each other, so several fail together: the console needs authentication, which
  needs ingress, which needs workers and DNS.
check: '`oc get clusteroperators` and `oc get clusterversion`.'
fix: 'Read `oc describe clusteroperator NAME`, then the pods that are not Ready in the namespaces it lists.'
sources:
  - 'openshift/machine-config-operator: pkg/operator/sync.go'
  - 'openshift/cluster-version-operator: pkg/cvo/status.go, pkg/cvo/internal/operatorstatus.go'
  - 'openshift/installer: cmd/openshift-install/create.go'
explains: [upgrade-progress]
is_symptom: true

signatures:
  - name: not-initialized
    last_resort: true
    contains:
      - 'failed to initialize the cluster'
      - 'openshift-console URL'
    summary: 'The installer stopped waiting for the cluster operators: {reason}.'
    fix: >-
      The install goes on without the installer. Run `oc get clusteroperators`, `oc get nodes` and `oc get csr` to see
      what is missing. Then resume with `openshift-install wait-for install-complete --dir INSTALL_DIR`.
    matches:
      - 'FATAL failed to initialize the cluster: Working towards 4.8.2: 651 of 676 done (96% complete)'
      - 'FATAL could not get openshift-console URL'
    lookalikes:
      - 'INFO Waiting up to 40m0s for the cluster to initialize...'
  - name: update-waits
    contains:
      - 'wait has exceeded 40 minutes for these operators'
    pattern: 'these operators: (?P<name>[a-z0-9-]{1,63})'
    summary: 'The update has waited more than 40 minutes for the operator {name}.'
    subject: '{name}'
    matches:
      - 'Unable to apply 4.12.3: wait has exceeded 40 minutes for these operators: network'
    lookalikes:
      - 'Working towards 4.12.3: waiting up to 40 minutes on network'
  - name: pool-degraded
    in_failure: true
    contains:
      - 'pool degraded: true'
    pattern: '[pP]ool (?P<pool>[\w-]{1,63}) is not ready, retrying'
    summary: 'The operator machine-config waits for the pool {pool}, which is degraded.'
    subject: 'machine-config'
    fix: >-
      Run `oc describe machineconfigpool {pool}`. Its condition NodeDegraded names the node and the reason.
    matches:
      - 'Failed to resync 4.12.3 because: error pool infra is not ready, retrying. Status: (pool degraded: true total: 2, ready 1, updated: 1, unavailable: 1)'
    lookalikes:
      - 'Failed to resync 4.12.3 because: error pool infra is not ready, retrying. Status: (pool degraded: false total: 2, ready 1, updated: 1, unavailable: 1)'
  - name: pool-behind
    last_resort: true
    contains:
      - 'during syncRequiredMachineConfigPools'
    summary: 'The operator machine-config stopped waiting for a pool of nodes: {reason}.'
    subject: 'machine-config'
    fix: >-
      Run `oc get machineconfigpools` and `oc get nodes`. Then read the log of the `machine-config-daemon` pod on the
      node that is not updated.
    matches:
      - 'error: timed out waiting for the condition during syncRequiredMachineConfigPools: pool master has not progressed to latest configuration'
    lookalikes:
      - 'Working towards 4.12.3: waiting on machine-config'
  - name: still-initializing
    last_resort: true
    contains:
      - 'Still waiting for the cluster to initialize: '
      - 'Cluster initialization failed because'
    pattern: 'initialize: .{0,200}?(?:waiting on |Multiple errors)|Cluster initialization failed because'
    summary: 'The installer waits for cluster operators that are not ready: {reason}.'
    cleared_by: [done]
    fix: >-
      Run `oc get clusteroperators`, `oc get nodes` and `oc get csr` to see what is missing. Then resume with
      `openshift-install wait-for install-complete --dir INSTALL_DIR`.
    matches:
      - 'ERROR Cluster initialization failed because one or more operators are not functioning properly.'
    lookalikes:
      - 'DEBUG Still waiting for the cluster to initialize: Working towards 4.8.2: 12% complete'
  - name: pool-table
    contains:
      - ' rendered-'
    pattern: '^\W{0,8}(?P<pool>[a-z][\w-]{0,62}) {1,40}rendered-[\w-]{1,100} {1,60}False {1,20}(?:True|False) {1,20}True {1,20}\d'
    summary: 'The machine config pool {pool} is degraded.'
    subject: 'machine-config'
    fix: >-
      Run `oc describe machineconfigpool {pool}`. Its condition NodeDegraded names the node and the reason.
    matches:
      - 'infra   rendered-infra-51c0   False   True   True   2   1   1   1   9d'
    lookalikes:
      - 'infra   rendered-infra-51c0   False   True   False   2   1   1   0   9d'

clues:
  - name: condition
    contains: [' Degraded is True', ' Available is False', ' is Degraded=True', ' is Available=False']
    pattern: '[Cc]luster operator (?P<name>[a-z0-9-]+) (?:is )?(?P<type>Degraded|Available)(?: is |=)(?:True|False)(?: with |: )?(?P<why>.*)'
    matches:
      - 'ERROR Cluster operator console Degraded is True with RouteHealth_FailedGet: timeout'
      - 'level=error msg=Cluster operator ingress Available is False with IngressUnavailable: The "default" ingress controller reports Available=False'
  - name: verdict
    contains: ["luster operator"]
    pattern:
      - '[Cc]luster operators? (?P<names>[a-z][a-z0-9-]*(?:, [a-z][a-z0-9-]*)*) (?:is|are|has) (?P<fault>not available|degraded|reporting a failure|not yet reported success|not yet successfully rolled out|still updating)'
      - 'operators are still updating: [a-z][a-z0-9-]*(?:, [a-z][a-z0-9-]*)*'
    matches:
      - 'level=error msg=failed to initialize the cluster: Cluster operators console, ingress are not available'
  # Columns AVAILABLE, PROGRESSING, DEGRADED and SINCE. A machine config pool's row has counts in place of the age.
  - name: row
    contains: ['False  ', 'True  ', "False False", "False True", "True True", "True False"]
    pattern: '(?:^|[\s\"''/])(?P<name>[a-z][a-z0-9-]+)\s+(?:\d\.\d+\.\d\S*\s+)?(?P<available>(?:True|False|Unknown))\s+(?:True|False|Unknown)\s+(?P<degraded>(?:True|False|Unknown))\s+(?:\d+[smhdy])+(?:\s+(?P<why>.*))?$'
    before: 0
    after: 0
    matches:
      - dns              4.15.0-0.okd-2024-03-10-010116   True        False         False      50m
    lookalikes:
      - worker   rendered-worker-1   False     True       False      3              2                   90m
  - name: done
    contains: ['Install complete!', "Cluster is initialized", 'Cluster version is ']
    matches:
      - 'INFO Install complete!'
      - DEBUG Cluster is initialized
