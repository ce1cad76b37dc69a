---
# The preflight playbook runs this too, once it has read the hosts and the inventory.
- name: Check the clock and etcd's disk
  unstuck.k8s.internal_examine:
    subject: kubespray
    options:
      # The test's writes would compete with those of a running etcd.
      disk_test: "{{ false if __kubespray_preflight_is_running | default(false) | bool else kubespray_preflight_disk_test }}"

- name: Read the checkout
  unstuck.k8s.internal_examine:
    subject: checkout
    options:
      path: "{{ kubespray_preflight_checkout }}"
  run_once: true
