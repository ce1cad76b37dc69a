---
galaxy_info:
  author: unstuck.k8s maintainers
  description: Save and remove an APIService whose Service is gone.
  license: GPL-3.0-or-later
  min_ansible_version: "2.16"
dependencies: []
