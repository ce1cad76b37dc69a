---
- name: Upgrade, and watch it
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Start the upgrade of the control plane, and then of the kubelet
      ansible.builtin.command: "{{ ansible_playbook_python }} -m lab call kubeadm_upgrade {{ lab_folder }} complete"
      async: 1500
      poll: 0
      register: started
      changed_when: true

    - name: Follow it across the restart of the API server
      ansible.builtin.import_role:
        name: unstuck.k8s.upgrade_watch
      vars:
        upgrade_watch_kubeconfig: "{{ lab.kubeconfig }}"
        upgrade_watch_target_version: v1.34
        upgrade_watch_interval: 3
        upgrade_watch_start_limit: 600
        upgrade_watch_limit: 1200

    - name: Read the versions at the moment that the watch ended
      ansible.builtin.raw: >-
        kubectl --kubeconfig /etc/kubernetes/admin.conf version;
        kubectl --kubeconfig /etc/kubernetes/admin.conf get node node1 -o 'jsonpath=Kubelet: {.status.nodeInfo.kubeletVersion}'
      delegate_to: node1
      register: versions
      changed_when: false

    - name: Wait until the upgrade's own commands have ended
      ansible.builtin.async_status:
        jid: "{{ started.ansible_job_id }}"
      register: upgrade
      until: upgrade is finished
      retries: 200
      delay: 3

    - name: It has completed, and the watch did not end before
      ansible.builtin.assert:
        that:
          - "'[upgrade] SUCCESS!' in upgrade.stdout"
          - upgrade_watch_result.verdict == 'finished'
          - "'Server Version: v1.34.' in versions.stdout"
          - "'Kubelet: v1.34.' in versions.stdout"

- name: Undo the repair
  ansible.builtin.import_playbook: unstuck.k8s.undo
  vars:
    unstuck_kubeconfig: "{{ lab.kubeconfig }}"

- name: Show that the policy is back
  hosts: node1
  gather_facts: false
  tasks:
    - name: A new pod is refused again
      ansible.builtin.raw: kubectl --kubeconfig /etc/kubernetes/admin.conf run proof --image={{ lab.image }} --dry-run=server 2>&1
      register: refused
      changed_when: false
      failed_when: false
      until: "'failed calling webhook' in refused.stdout"
      retries: 30
      delay: 1

    - name: The webhook refused it
      ansible.builtin.assert:
        that: "'pods.rules.lab.test' in refused.stdout"
