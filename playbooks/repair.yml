---
- name: Choose what to examine
  hosts: all:localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    __unstuck_keeps_peers: true
  tasks:
    - name: Start
      ansible.builtin.import_tasks: tasks/scope.yml

- name: Repair
  hosts: "{{ lookup('unstuck.k8s.internal_needed_hosts') }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    __unstuck_reports_outcomes: true
  tasks:
    - name: Examine
      ansible.builtin.import_tasks: tasks/examine.yml

    - name: Choose the repairs
      unstuck.k8s.internal_plan:
      register: __unstuck_plan
      run_once: true

    - name: Run each remedy
      ansible.builtin.include_tasks: tasks/remedy.yml
      loop: "{{ __unstuck_plan.steps }}"
      loop_control:
        loop_var: __unstuck_step
        label: "{{ __unstuck_step.role }}"

    - name: Examine again, to verify
      ansible.builtin.include_tasks: tasks/examine_again.yml
      when: __unstuck_plan.steps | length > 0 and not ansible_check_mode

    - name: Finish
      ansible.builtin.import_tasks: tasks/report.yml
