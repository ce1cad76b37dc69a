---
- name: Watch the upgrade
  unstuck.k8s.upgrade_watch:
    kubeconfig: "{{ upgrade_watch_kubeconfig }}"
    context: "{{ upgrade_watch_context }}"
    target_version: "{{ upgrade_watch_target_version }}"
    stall: "{{ upgrade_watch_stall }}"
    limit: "{{ upgrade_watch_limit }}"
    api_limit: "{{ upgrade_watch_api_limit }}"
    start_limit: "{{ upgrade_watch_start_limit }}"
    interval: "{{ upgrade_watch_interval }}"
    diagnose_interval: "{{ upgrade_watch_diagnose_interval }}"
    retry: "{{ upgrade_watch_retry }}"
  register: upgrade_watch_result
  run_once: true
