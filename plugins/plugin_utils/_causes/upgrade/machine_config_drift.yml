---
id: machine-config-drift
title: A file on a node differs from its MachineConfig
severity: blocker
symptom: 'A pool is Degraded with `unexpected on-disk state` and `content mismatch for file`.'
explanation: >-
  The machine-config daemon compares the files and units that it manages with the node's current configuration. When a
  person or a program has changed or removed one, it stops, and does not update the node.
check: >-
  `oc describe mcp` names the node and the first file that differs. Given the node as a host, `diagnose` compares all
  its files with `/etc/machine-config-daemon/currentconfig`.
fix: >-
  Put back the content and mode that the MachineConfig gives: `ansible-playbook unstuck.k8s.repair -i INVENTORY -b -e
  unstuck_hosts=NODE -e unstuck_only=machine-config-drift` does that, with a backup. The daemon then goes on with an
  update that waits, which may reboot the node. Make a change that you need with a MachineConfig.
  As a last step, `touch /run/machine-config-daemon-force` on the node makes the daemon
  write every managed file again and reboot the node; all changes by hand to those files are lost.
sources:
  - 'openshift/machine-config-operator: pkg/daemon/on_disk_validation.go, docs/MachineConfigDaemon.md'
explains: [operator-unhealthy, upgrade-progress]
remedy: unstuck.k8s.machine_config_files

signatures:
  - name: file
    contains: ['content mismatch for file', 'mode mismatch for file', 'could not stat file']
    pattern:
      - '(?P<why>(?:content|mode) mismatch for file):? \\*"?(?P<path>/[^\s"\\]{1,300})'
      - 'validating against \S{1,200} (?P<why>could not stat file):? \\*"?(?P<path>/[^\s"\\]{1,300})'
    confidence: confirmed
    cleared_by: [validated]
    summary: 'A node differs from its MachineConfig: {why} {path}.'
    matches:
      - 'Node worker4 is reporting: "unexpected on-disk state validating against rendered-worker-5e1f: content mismatch for file \"/etc/chrony.conf\""'
      - 'Marking Degraded due to: mode mismatch for file: "/etc/crio/crio.conf.d/00-default"; expected: -rw-r--r--/420/0644; received: -rwxr-xr-x/493/0755'
      - 'Marking Degraded due to: unexpected on-disk state validating against rendered-worker-5e1f: could not stat file "/etc/motd.d/site": lstat /etc/motd.d/site: no such file or directory'
    lookalikes:
      - 'could not stat file "/tmp/report"'
  - name: unnamed
    contains: ['unexpected on-disk state validating against']
    pattern: 'validating against (?P<config>rendered-[\w.-]{1,200})(?:\\*"|$)'
    unless: 'osImageURL|kernel arguments|mismatch for file'
    confidence: possible
    cleared_by: [validated]
    summary: 'A node''s files or OS image differ from {config}. The log of its machine-config daemon says which.'
    matches:
      - 'Node worker4 is reporting: "unexpected on-disk state validating against rendered-worker-5e1f"'
    lookalikes:
      - 'unexpected on-disk state validating against rendered-worker-5e1f: expected target osImageURL "a", have "b"'

clues:
  - name: validated
    contains: ['Validated on-disk state', 'In desired config']
    matches:
      - 'I0303 09:40:12 daemon.go:1102] Validated on-disk state'
