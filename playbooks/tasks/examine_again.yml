---
- name: Read the files again
  unstuck.k8s.internal_examine:
    subject: paths
    options:
      paths: "{{ __unstuck_scope.paths }}"
  when: __unstuck_scope.paths | length > 0
  run_once: true

- name: Read the rest again
  ansible.builtin.import_tasks: examine.yml
