---
- name: Report
  unstuck.k8s.internal_report:
    last: true
    stats: true
    preflight: "{{ __unstuck_is_preflight | default(false) }}"
    fail_on: "{{ __unstuck_fail_on | default('') }}"
  register: __unstuck_report
  run_once: true

# A task of its own, because Ansible drops the statistics of a task that fails.
- name: Fail if the report says so
  unstuck.k8s.internal_report:
    stop_with: "{{ __unstuck_report.msg }}"
  when: __unstuck_report.outcome | default('') == 'failed'
  run_once: true
