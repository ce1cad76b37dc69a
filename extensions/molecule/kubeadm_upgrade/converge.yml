---
- name: Repair
  ansible.builtin.import_playbook: unstuck.k8s.repair
  vars:
    unstuck_kubeconfig: "{{ lab.kubeconfig }}"
    unstuck_only: [webhook-blocking]
