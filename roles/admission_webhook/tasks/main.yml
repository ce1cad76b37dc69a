---
- name: Let requests pass the dead webhooks
  unstuck.k8s.admission_webhook:
    kubeconfig: "{{ admission_webhook_kubeconfig }}"
    context: "{{ admission_webhook_context }}"
    names: "{{ admission_webhook_names }}"
    timeout: "{{ admission_webhook_timeout }}"
  register: admission_webhook_result
  run_once: true
