---
- name: Predict what holds the upgrade up, and see it happen
  hosts: localhost
  gather_facts: false
  tasks:
    - name: The next minor version passes on a sound cluster
      ansible.builtin.import_tasks: tasks/preflight.yml
      vars:
        target: v1.34
        blockers: []

    - name: A skipped minor version is refused
      ansible.builtin.import_tasks: tasks/preflight.yml
      vars:
        target: v1.35
        blockers: [version-skew]
        of_the_machine: [cgroup-unsupported]  # the node has the cgroup version of the machine that runs the test

    - name: Install a webhook that has no backend
      ansible.builtin.command: >-
        {{ ansible_playbook_python }} -m lab call kubeadm_upgrade {{ lab_folder }}
        create path={{ playbook_dir }}/files/dead-webhook.yml
      changed_when: true

    - name: Give the kubelet a flag that 1.34 does not have
      ansible.builtin.raw: echo KUBELET_EXTRA_ARGS=--register-schedulable=true >/etc/default/kubelet
      delegate_to: node1
      changed_when: true

    - name: Both stop the upgrade
      ansible.builtin.import_tasks: tasks/preflight.yml
      vars:
        target: v1.34
        blockers: [kubelet-flag-removed, webhook-blocking]

    - name: Take the flag out, as the advice says
      ansible.builtin.raw: echo KUBELET_EXTRA_ARGS= >/etc/default/kubelet
      delegate_to: node1
      changed_when: true

    - name: Upgrade all the same
      ansible.builtin.command: "{{ ansible_playbook_python }} -m lab call kubeadm_upgrade {{ lab_folder }} apply"
      register: upgrade
      changed_when: false

    - name: It stops at its health check
      ansible.builtin.assert:
        that:
          - (upgrade.stdout | from_json).status != 0
          - "'[ERROR CreateJob]' in (upgrade.stdout | from_json).output"
        fail_msg: "{{ (upgrade.stdout | from_json).output }}"
