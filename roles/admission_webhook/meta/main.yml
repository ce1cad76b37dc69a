---
galaxy_info:
  author: unstuck.k8s maintainers
  description: Let requests pass an admission webhook that has no backend.
  license: GPL-3.0-or-later
  min_ansible_version: "2.16"
dependencies: []
