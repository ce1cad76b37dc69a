---
admission_webhook_kubeconfig: "{{ unstuck_kubeconfig | default('') }}"
admission_webhook_context: "{{ unstuck_context | default('') }}"
admission_webhook_names: []
admission_webhook_timeout: 60
