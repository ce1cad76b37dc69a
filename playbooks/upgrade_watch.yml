---
- name: Watch an upgrade
  hosts: all:localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    __unstuck_needs_cluster: true
    __unstuck_reports_outcomes: true
  tasks:
    - name: Start
      ansible.builtin.import_tasks: tasks/scope.yml

    - name: Watch from the controller
      ansible.builtin.import_role:
        name: unstuck.k8s.upgrade_watch
      run_once: true
      delegate_to: localhost
      vars:
        ansible_become: false
        ansible_connection: local
        ansible_python_interpreter: "{{ ansible_playbook_python }}"

    # A task of its own, because Ansible drops the statistics of a task that fails.
    - name: Fail if the upgrade did not finish
      unstuck.k8s.internal_report:
        stop_with: "{{ upgrade_watch_result.msg }}"
      when: upgrade_watch_result.outcome == 'failed'
      run_once: true
