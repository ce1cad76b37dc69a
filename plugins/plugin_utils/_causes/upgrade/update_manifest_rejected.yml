---
id: update-manifest-rejected
title: The API server refuses one of the release's manifests
severity: blocker
symptom: 'An update stays at one step with `Could not update ...: the object is invalid`.'
explanation: >-
  The cluster version operator applies the release's manifests in order, and cannot pass one that is refused. An object
  that was changed by hand, a stored version of a custom resource, or an admission policy is in the way.
check: >-
  `oc -n openshift-cluster-version logs deployment/cluster-version-operator` gives the API server's whole answer.
fix: >-
  Search that log for the object's name, and correct the field or the policy that the answer names. Read the release's
  upgrade notes first, because OKD 4.15 to 4.16 needs steps by hand here. Never delete a CustomResourceDefinition to get
  past this: all its objects are deleted with it.
sources:
  - 'openshift/cluster-version-operator: pkg/payload/task.go'
explains: [operator-unhealthy, upgrade-progress]

signatures:
  - name: refused
    contains: ['the object is invalid, possibly due to', 'the server has forbidden updates to this resource']
    pattern: 'Could not update (?P<kind>\w+) \\*"(?P<name>[^"\\]{0,300})\\*" \(\d+ of \d+\): (?P<why>the object is invalid|the server has forbidden updates)'
    unless: 'Still waiting for'
    cleared_by: [done]
    summary: 'The update cannot apply the {kind} {name}: {why}.'
    matches:
      - 'Message: Could not update customresourcedefinition "infrastructures.config.openshift.io" (47 of 903): the object is invalid, possibly due to local cluster configuration'
    lookalikes:
      - 'Could not update servicemonitor "openshift-dns-operator/dns-operator" (512 of 903): the server does not recognize this resource, check extension API servers'
  - name: version-object
    contains:
      - '.enabledCapabilities['
    pattern: 'status\.capabilities\.enabledCapabilities\[\d{1,3}\]: (?P<why>Unsupported value: \S{1,60}?):? supported'
    summary: 'The API server rejects the ClusterVersion''s status: {why}.'
    fix: >-
      The definition of ClusterVersion in the cluster is older than the operator that writes it. Compare `oc get crd
      clusterversions.config.openshift.io -o yaml` with the one in the target release (`oc adm release extract`), and
      read the log of the cluster-version-operator for why it was not updated.
    matches:
      - 'ClusterVersion.config.openshift.io "version" is invalid: status.capabilities.enabledCapabilities[3]: Unsupported value: "ImageRegistry": supported values: "Console"'
    lookalikes:
      - 'spec.enabledCapabilities[3]: Required value'

clues:
  - name: done
    contains: ['Install complete!', 'Cluster version is ']
    matches:
      - 'Cluster version is 4.16.2'
