---
id: update-not-offered
title: The cluster is not offered the update
severity: warning
symptom: '`oc adm upgrade` says `Cannot display available updates`, or refuses the version that you name.'
explanation: >-
  The cluster asks an update service which releases may follow its own in its channel. It gets no list when it has no
  channel, cannot reach the service, or runs a version that the channel does not hold. The running cluster is not
  harmed.
check: 'Read `RetrievedUpdates`, `spec.channel` and `spec.upstream` in `oc get clusterversion version -o yaml`.'
fix: >-
  Set a channel that holds your version with `oc adm upgrade channel NAME`, and see that `spec.upstream` is your
  distribution's update service and that the cluster reaches it. Without such a service, take the next supported release
  from the release notes, and run `oc adm upgrade --allow-explicit-upgrade --to-image IMAGE@DIGEST`. Nothing then checks
  that this step was tested.
sources:
  - 'openshift/cluster-version-operator: pkg/cincinnati/cincinnati.go, pkg/cvo/availableupdates.go'
  - 'openshift/oc: pkg/cli/admin/upgrade/upgrade.go'

signatures:
  - name: not-in-channel
    contains: ['currently reconciling cluster version', 'currently installed version']
    pattern: 'version (?P<version>\d\S{1,80}) not found in the \\*"(?P<channel>[\w.-]+)'
    confidence: confirmed
    summary: 'The cluster''s version {version} is not found in the channel {channel}.'
    matches:
      - 'Message: Unable to retrieve available updates: currently reconciling cluster version 4.15.0-0.okd-2024-01-27-070424 not found in the "stable-4" channel'
      - 'Unable to retrieve available updates: currently installed version 4.4.3 not found in the "stable-4.3" channel'
    lookalikes:
      - 'Cluster version is 4.15.0'
  - name: no-graph
    contains: ['Unable to retrieve available updates']
    pattern: 'Unable to retrieve available updates: (?!currently )(?P<why>.{1,240})'
    summary: 'The cluster cannot get the list of updates: {why}'
    matches:
      - 'Message: Unable to retrieve available updates: unexpected HTTP status: 503 Service Unavailable'
    lookalikes:
      - 'Recommended updates:'
  - name: no-channel
    contains: ['The update channel has not been configured']
    pattern: 'Message: The update channel has not been configured'
    summary: The update channel has not been configured.
    matches:
      - |
        Reason: NoChannel
        Message: The update channel has not been configured.
    lookalikes:
      - 'Channel: stable-4'
  - name: refused
    contains:
      - 'not one of the recommended updates'
      - 'not one of the possible targets'
      - 'no recommended updates, specify'
    pattern: 'error: (?P<why>the update (?:\S{1,80} )?is not one of the (?:recommended updates|possible targets)|no recommended updates)'
    severity: blocker
    confidence: confirmed
    summary: 'oc refuses the request: {why}.'
    matches:
      - 'error: the update 4.16.9 is not one of the recommended updates, but is available as a conditional update.'
      - 'error: the update is not one of the possible targets: 4.16.7, 4.16.8. specify --to-image to continue with the update.'
      - 'error: no recommended updates, specify --to-image to continue with the update or wait for new updates to be available.'
    lookalikes:
      - 'warning: The requested upgrade image is not one of the available updates.'
  - name: reason
    contains:
      - 'Reason: VersionNotFound'
      - 'reason: VersionNotFound'
      - 'error: cannot refresh available updates'
      - 'error: No available updates, specify'
    pattern: '(?P<words>Reason: VersionNotFound|reason: VersionNotFound|error: cannot refresh available updates|error: No available updates, specify)'
    summary: 'The cluster is offered no update: {words}.'
    unless: 'not found in the|Unable to retrieve available updates: (?!currently)'
    matches:
      - '  Reason: VersionNotFound'
      - 'error: cannot refresh available updates:'
    lookalikes:
      - 'Reason: AsExpected'
  - name: none
    contains: ['No updates available. You may ']
    severity: info
    confidence: confirmed
    summary: No updates are available in the cluster's channel.
    fix: >-
      Nothing is wrong if this is the newest release of its channel. `oc adm upgrade --include-not-recommended` lists
      updates with known risks. For the next minor version, choose its channel with `oc adm upgrade channel NAME`. That
      changes only which updates are listed, and starts none.
    matches:
      - 'No updates available. You may still upgrade to a specific release image with --to-image or wait for new updates to be available.'
    lookalikes:
      - 'No updates available.'
