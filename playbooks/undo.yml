---
- name: Choose what to take back
  hosts: all:localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  tasks:
    - name: Start afresh
      unstuck.k8s.internal_scope:
        start_only: true
      run_once: true

    - name: Read the change records
      unstuck.k8s.internal_plan:
        undo: true
      register: __unstuck_plan
      run_once: true

- name: Undo
  hosts: "{{ lookup('unstuck.k8s.internal_needed_hosts') }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    __unstuck_reports_outcomes: true
  tasks:
    - name: Take back each change, newest first
      ansible.builtin.include_tasks: tasks/undo.yml
      loop: "{{ __unstuck_plan.steps }}"
      loop_control:
        loop_var: __unstuck_step
        label: change {{ __unstuck_step.number }}

    - name: Finish
      ansible.builtin.import_tasks: tasks/report.yml
      when: __unstuck_plan.steps | length > 0
