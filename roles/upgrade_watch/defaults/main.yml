---
upgrade_watch_kubeconfig: "{{ unstuck_kubeconfig | default('') }}"
upgrade_watch_context: "{{ unstuck_context | default('') }}"
upgrade_watch_target_version: "{{ unstuck_target_version | default('') }}"
upgrade_watch_stall: 0
upgrade_watch_limit: 43200
upgrade_watch_api_limit: 2700
upgrade_watch_start_limit: 120
upgrade_watch_interval: 20
upgrade_watch_diagnose_interval: 120
upgrade_watch_retry: 300
