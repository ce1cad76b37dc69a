---
- name: Remove the APIServices whose Service is gone
  unstuck.k8s.api_service:
    kubeconfig: "{{ api_service_kubeconfig }}"
    context: "{{ api_service_context }}"
    names: "{{ api_service_names }}"
    timeout: "{{ api_service_timeout }}"
  register: api_service_result
  run_once: true
