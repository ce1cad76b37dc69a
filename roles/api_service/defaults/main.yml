---
api_service_kubeconfig: "{{ unstuck_kubeconfig | default('') }}"
api_service_context: "{{ unstuck_context | default('') }}"
api_service_names: []
api_service_timeout: 180
