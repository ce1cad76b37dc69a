---
id: os-update-failed
title: rpm-ostree cannot stage the new OS image
severity: blocker
symptom: >-
  A pool is Degraded with `failed to update OS` or `error running rpm-ostree`, or a new node never reboots into its
  image.
explanation: >-
  The machine-config daemon has rpm-ostree pull the release's OS image and add the extensions and layered packages to
  it. This fails when a package does not fit the new image, a repository or the registry does not answer, or another
  transaction is running.
check: >-
  On the node, run `rpm-ostree status` and `journalctl -b -u rpm-ostreed -u machine-config-daemon-firstboot`.
fix: >-
  Read the reason in `journalctl -b -u rpm-ostreed` on the node. Remove a layered package that conflicts with
  `rpm-ostree uninstall NAME`; the node loses that package. Set `enabled=0` for a repository in `/etc/yum.repos.d` that
  you do not need. For a failed pull, try `podman pull --authfile /var/lib/kubelet/config.json IMAGE`. The daemon tries
  again by itself.
sources:
  - 'openshift/machine-config-operator: pkg/daemon/update.go, pkg/daemon/rpm-ostree.go'
  - 'coreos/rpm-ostree: src/libpriv/rpmostree-core.cxx, src/daemon'
explains: [bootstrap-timeout, operator-unhealthy, ostree-stale-deployment, node-not-ready, upgrade-progress]

signatures:
  - name: transaction
    contains: ['Transaction in progress: ']
    pattern: 'error: Transaction in progress: (?P<what>[^"\\]{0,160})'
    confidence: confirmed
    cleared_by: [staged]
    summary: 'rpm-ostree is busy with another transaction: {what}'
    fix: >-
      See with `rpm-ostree status` on the node whether the transaction still makes progress. If it does not, run
      `rpm-ostree cancel`, and then `systemctl restart rpm-ostreed`. The running system is not changed, and the daemon
      tries again by itself.
    matches:
      - 'error: Transaction in progress: rebase --experimental ostree-unverified-registry:registry.example.com/os@sha256:22'
    lookalikes:
      - 'Transaction complete; bootconfig swap: yes'
  - name: packages
    contains:
      - 'error: Checkout '
      - 'error: Packages not found'
      - 'Could not depsolve transaction'
      - 'Updating rpm-md repo'
      - 'Some base packages would be replaced'
      - 'is not currently requested'
      - 'is already provided by:'
    pattern: 'error: (?P<why>(?:Checkout \S{1,200}: |Packages not found|Could not depsolve transaction|Updating rpm-md repo|Some base packages would be replaced|Package/capability \S{1,200} is not currently requested|\S{1,200} is already provided by:).{0,260})'
    confidence: confirmed
    cleared_by: [staged]
    summary: 'rpm-ostree cannot add the packages to the OS image: {why}'
    matches:
      - 'error: Checkout libtool-ltdl-2.4.7-6.fc38.x86_64: Hardlinking 1a/2b.file to libltdl.so.7: File exists'
      - 'error: Packages not found: site-agent'
      - 'error: Could not depsolve transaction; 1 problem detected:'
      - 'error: Updating rpm-md repo ''updates'': cannot update repo ''updates'''
      - 'error: Package/capability ''usbguard'' is not currently requested'
    lookalikes:
      - 'Updating metadata for ''updates''... done'
  - name: command
    contains:
      - 'failed to execute rpm-ostree'
      - 'error running rpm-ostree'
      - 'failed to update OS to'
      - 'failed to run pivot'
    pattern: '(?P<what>failed to execute rpm-ostree|error running rpm-ostree (?:rebase|update|upgrade|install|override|kargs|cleanup|deploy)|failed to update OS|failed to run pivot)(?:.{0,700}(?=: error: ))?(?P<why>.{0,240})'
    unless: '\(will retry\)'
    cleared_by: [staged]
    summary: 'The node''s OS was not updated: {what}{why}'
    matches:
      - 'Node worker4 is reporting: "failed to execute rpm-ostree [\"update\" \"--install\" \"usbguard\"] : exit status 1"'
      - 'Marking Degraded due to: failed to update OS to registry.example.com/os@sha256:22 : error running rpm-ostree rebase --experimental ostree-unverified-registry:registry.example.com/os@sha256:22: error: Importing: unexpected end of file'
      - 'Marking Degraded due to: failed to run pivot: exit status 1'
    lookalikes:
      - 'W0304 10:00:01.000000 2712 update.go:2890] Failed to update OS to registry.example.com/os@sha256:22 (will retry): error running rpm-ostree rebase: EOF'
  - name: os-content
    contains: [mco-machine-os-content, mco-extensions, rpm-ostree, machine-config-daemon-firstboot, machine-config-daemon-pull]
    pattern:
      - '(?:is reporting: |Marking Degraded due to: ).{0,600}?(?:mco-machine-os-content|mco-extensions|rpm-ostree)'
      - '^(?:machine-config-daemon-(?:firstboot|pull)|rpm-ostreed)\.service\n'
    last_resort: true
    summary: "The node's OS was not updated: {reason}."
    matches:
      - 'Node w1 is reporting: "failed to run command nice: image extract --path /:/run/mco-machine-os-content/os-content-1 failed: exit status 1"'
    lookalikes:
      - 'Node w1 is reporting: "failed to write the file /etc/motd"'
  - name: import
    in_failure: true
    contains:
      - 'Unencapsulating base: '
    pattern: '(?P<why>Unencapsulating base: .{1,200})'
    summary: 'rpm-ostree cannot import the OS image: {why}.'
    unless: 'space left|min-free-space|dial tcp|x509|nauthorized'
    matches:
      - 'error: Importing: Unencapsulating base: Importing commit: invalid object'
    lookalikes:
      - 'Unencapsulating base: done'

clues:
  - name: staged
    contains:
      - 'Validated on-disk state'
      - 'Changes queued for next boot'
      - 'initiating reboot:'
      - 'Created new deployment'
    matches:
      - 'Changes queued for next boot. Run "systemctl reboot" to start a reboot'
