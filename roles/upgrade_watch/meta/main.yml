---
galaxy_info:
  author: unstuck.k8s maintainers
  description: Follow a running upgrade, and repair the faults that you allow.
  license: GPL-3.0-or-later
  min_ansible_version: "2.16"
dependencies: []
