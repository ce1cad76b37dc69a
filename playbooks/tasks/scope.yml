---
- name: Say what will be examined, and read the files
  unstuck.k8s.internal_scope:
    matching_hosts: "{{ query('ansible.builtin.inventory_hostnames', unstuck_hosts | default('all', true)) }}"
    needs_cluster: "{{ __unstuck_needs_cluster | default(false) }}"
    keeps_peers: "{{ __unstuck_keeps_peers | default(false) }}"
    takes_target: "{{ __unstuck_takes_target | default(false) }}"
    file_variables: "{{ __unstuck_file_variables | default([]) }}"
  register: __unstuck_scope
  run_once: true
