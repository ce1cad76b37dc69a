---
- name: Choose what to examine
  hosts: all:localhost
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    __unstuck_takes_target: true
    __unstuck_file_variables: [okd_preflight_paths, okd_preflight_iso, kubespray_preflight_checkout]
  tasks:
    - name: Start
      ansible.builtin.import_tasks: tasks/scope.yml

- name: Check before an install or an upgrade
  hosts: "{{ lookup('unstuck.k8s.internal_needed_hosts') }}"
  gather_facts: false
  strategy: ansible.builtin.linear
  vars:
    __kubespray_inventory_thorough: "{{ not __unstuck_scope.is_upgrade }}"
    __unstuck_is_kubespray: >-
      {{ __unstuck_scope.inventory and groups | select('match', 'kube[-_](control_plane|master|node)$') | list | length > 0 }}
  tasks:
    - name: Examine
      ansible.builtin.import_tasks: tasks/examine.yml

    - name: Check for Kubespray
      ansible.builtin.include_role:
        name: unstuck.k8s.kubespray_preflight
        tasks_from: check.yml
      vars:
        __kubespray_preflight_is_running: "{{ __unstuck_scope.is_upgrade }}"
      when: __unstuck_is_kubespray | bool or kubespray_preflight_checkout is defined

    - name: Check for OKD
      ansible.builtin.include_role:
        name: unstuck.k8s.okd_preflight
        tasks_from: check.yml
      vars:
        __okd_preflight_hosts: "{{ __unstuck_scope.hosts }}"
      when: not __unstuck_is_kubespray | bool and not __unstuck_scope.is_upgrade

    - name: Check for the upgrade
      ansible.builtin.include_tasks: tasks/upgrade.yml
      when: __unstuck_scope.is_upgrade

    - name: Finish
      ansible.builtin.import_tasks: tasks/report.yml
      vars:
        __unstuck_is_preflight: true
        __unstuck_fail_on: "{{ unstuck_fail_on | default('blocker') }}"
