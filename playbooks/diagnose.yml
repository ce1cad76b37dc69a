---
# --limit would skip a play on localhost alone. This one has a single task, which runs once.
- name: Choose what to examine
  hosts: all:localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Start
      ansible.builtin.import_tasks: tasks/scope.yml

- name: Diagnose
  hosts: "{{ lookup('unstuck.k8s.internal_needed_hosts') }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Examine
      ansible.builtin.import_tasks: tasks/examine.yml

    - name: Finish
      ansible.builtin.import_tasks: tasks/report.yml
      vars:
        __unstuck_fail_on: "{{ unstuck_fail_on | default('') }}"
