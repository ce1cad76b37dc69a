---
galaxy_info:
  author: unstuck.k8s maintainers
  description: Restore an OKD node's files from its current MachineConfig.
  license: GPL-3.0-or-later
  min_ansible_version: "2.16"
dependencies: []
