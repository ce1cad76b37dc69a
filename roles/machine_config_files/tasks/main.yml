---
- name: Restore the files that differ from the MachineConfig
  unstuck.k8s.machine_config_files:
    paths: "{{ machine_config_files_paths }}"
  register: machine_config_files_result
