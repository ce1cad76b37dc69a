---
- name: Run preflight for {{ target }}
  ansible.builtin.command: >-
    ansible-playbook unstuck.k8s.preflight -i {{ lab.inventory_file }} -b -e unstuck_target_version={{ target }}
    -e unstuck_kubeconfig={{ lab.kubeconfig }} -e unstuck_report_dir={{ lab_folder }}/preflight
    -e unstuck_hosts=all -e unstuck_skip=etcd-slow-disk
  register: preflight
  changed_when: false
  failed_when: false

- name: It fails exactly when there is a blocker, and names those
  ansible.builtin.assert:
    that:
      - (preflight.rc != 0) == (blockers | length > 0)
      - found | reject('in', of_the_machine | default([])) | unique | sort == blockers
      - report.examined | selectattr('source', 'eq', 'node1') | list | length > 0
    fail_msg: "{{ preflight.stdout }}"
  vars:
    report: "{{ lookup('ansible.builtin.file', lab_folder ~ '/preflight/report.json') | from_json }}"
    found: "{{ report.findings | selectattr('severity', 'eq', 'blocker') | map(attribute='id') }}"
