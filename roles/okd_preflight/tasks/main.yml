---
- name: Read and check
  block:
    - name: Start afresh
      unstuck.k8s.internal_scope:
        start_only: true
      run_once: true

    - name: Read the files
      unstuck.k8s.internal_examine:
        subject: paths
        options:
          paths: "{{ okd_preflight_paths }}"
      when: okd_preflight_paths | length > 0
      run_once: true

    # The implicit localhost is in no group, and is not examined.
    - name: Read the hosts
      unstuck.k8s.internal_examine:
        subject: host
      when: inventory_hostname in groups.all

    - name: Check the install
      ansible.builtin.import_tasks: check.yml
      vars:
        __okd_preflight_hosts: "{{ ansible_play_hosts_all | intersect(groups.all) }}"
  rescue:
    - name: Stop, and leave the reason in the result
      unstuck.k8s.internal_report:
        stop_with: "{{ ansible_failed_result.msg | default('The checks did not finish: see the task that failed.', true) }}"
      register: okd_preflight_result

- name: Report
  unstuck.k8s.internal_report:
    preflight: true
    last: "{{ ansible_play_hosts | last in ansible_play_batch }}"
    fail_on: "{{ '' if okd_preflight_fail_on == 'never' else okd_preflight_fail_on }}"
  register: okd_preflight_result
  run_once: true
