---
lab_own_folder: >-
  /tmp/unstuck-lab-{{ lookup('ansible.builtin.env', 'MOLECULE_EPHEMERAL_DIRECTORY') | hash('sha1') | truncate(8, true, '') }}
# tests/run_all.py starts some labs itself, for several suites, and takes them down.
lab_folder: "{{ lookup('ansible.builtin.env', 'UNSTUCK_SHARED_LAB') or lab_own_folder }}"
lab_words: "{{ lookup('ansible.builtin.env', 'LAB').split() }}"
lab: "{{ lookup('ansible.builtin.file', lab_folder ~ '/lab.json') | from_json }}"
# Followed by a function of the component, and NAME=VALUE options.
lab_call: "{{ ansible_playbook_python }} -m lab call {{ lab_words[0] }} {{ lab_folder }}"
unstuck_report_dir: "{{ lab_own_folder }}/report"
