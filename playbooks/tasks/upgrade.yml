---
- name: Read what the target version would break
  unstuck.k8s.internal_examine:
    subject: upgrade
    options:
      kubeconfig: "{{ __unstuck_scope.kubeconfig }}"
      context: "{{ unstuck_context | default(omit) }}"
  run_once: true
  delegate_to: localhost
  vars:
    ansible_become: false
    ansible_connection: local
    ansible_python_interpreter: "{{ ansible_playbook_python }}"
