---
- name: Read and check
  block:
    - name: Start afresh
      unstuck.k8s.internal_scope:
        start_only: true
      run_once: true

    - name: Read the hosts
      unstuck.k8s.internal_examine:
        subject: host
      when: inventory_hostname in groups.all

    - name: Read the inventory, and test TCP between the nodes
      ansible.builtin.include_role:
        name: unstuck.k8s.kubespray_inventory
        tasks_from: examine.yml
      vars:
        __kubespray_inventory_thorough: true

    - name: Check the install
      ansible.builtin.import_tasks: check.yml
  rescue:
    - name: Stop, and leave the reason in the result
      unstuck.k8s.internal_report:
        stop_with: "{{ ansible_failed_result.msg | default('The checks did not finish: see the task that failed.', true) }}"
      register: kubespray_preflight_result

- name: Report
  unstuck.k8s.internal_report:
    preflight: true
    last: "{{ ansible_play_hosts | last in ansible_play_batch }}"
    fail_on: "{{ '' if kubespray_preflight_fail_on == 'never' else kubespray_preflight_fail_on }}"
  register: kubespray_preflight_result
  run_once: true
