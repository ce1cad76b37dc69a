# SPDX-License-Identifier: GPL-3.0-or-later
"""Small project folders, for the tests of what in a folder is evidence."""

SWAP = "[ERROR Swap]: running with swap on is not supported\n"
JOURNAL = f"Mar 04 10:00:01 a kubeadm[7]: starting\nMar 04 10:00:02 a kubeadm[7]: {SWAP}"
NO_WORKERS = "a ansible_host=10.0.0.1\n[kube_control_plane]\na\n[etcd]\na\n[kube_node]\n"
SOUND = f"{NO_WORKERS}a\n"
BEHIND_NAT = SOUND.replace("10.0.0.1", "51.250.1.2 ip=10.0.0.1 access_ip=51.250.1.2")
UNUSED_SAMPLE = "[kube_control_plane]\n# a ansible_host=10.0.0.1\n[etcd]\n# a\n[kube_node]\n# a\n"
KUBESPRAY = {
    "playbooks/ansible_version.yml": "- vars:\n    minimal_ansible_version: 2.9.0\n",
    "roles/etcd/tasks/main.yml": "- debug: {}\n",
}


def project(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def passed_over(diagnosis):
    return {item.reason: item.count for item in diagnosis.passed_over}
