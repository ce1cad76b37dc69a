---
- name: Read the live hosts and cluster
  ansible.builtin.include_tasks: examine_live.yml
  when: __unstuck_scope.inventory or __unstuck_scope.kubeconfig | length > 0
