---
- name: Stop the lab
  hosts: localhost
  gather_facts: false
  vars_files: [vars/lab.yml]
  tasks:
    - name: End its processes and remove its folder
      ansible.builtin.command:
        argv: ["{{ ansible_playbook_python }}", -m, lab, down, "{{ lab_own_folder }}"]
        removes: "{{ lab_own_folder }}"
