# SPDX-License-Identifier: GPL-3.0-or-later
"""A text as CI servers, containers and terminals save it."""

import json
import struct

SECOND = "2025-03-04T10:00:01"
INVENTORY = """\
[all]
cp-a ansible_host=203.0.113.20 ip=10.20.0.10 access_ip=203.0.113.20
node-a ansible_host=203.0.113.21 ip=10.20.0.11 access_ip=203.0.113.21

[kube_control_plane]
cp-a

[etcd]
cp-a

[kube_node]
node-a
"""
TABLE = """\
NAME        AGE   SIGNERNAME                      REQUESTOR            REQUESTEDDURATION   CONDITION
csr-4hb7c   52m   kubernetes.io/kubelet-serving   system:node:cp-a     <none>              Approved,Issued
csr-9zt2m   17m   kubernetes.io/kubelet-serving   system:node:node-a   <none>              Pending
"""


def _before_each_line(prefix):
    return lambda text: "".join(f"{prefix}{line}\n" for line in text.splitlines())


def _padded(text):
    width = max(80, *map(len, text.splitlines())) + 7
    return "".join(f"{line.ljust(width)}\n" for line in text.splitlines())


# Each keeps every line where it is.
PREFIXED = {
    "actions": lambda text: "\ufeff" + _before_each_line(f"{SECOND}.1234567Z ")(text),
    "gh": lambda text: _before_each_line(f"deploy (a)\tRun it\t{SECOND}.1234567Z ")(text).replace(
        "t\t2", "t\t\ufeff2", 1
    ),
    "gitlab": _before_each_line(f"{SECOND}.123456Z 01O "),
    "compose": _before_each_line("\x1b[36mrunner-1  | \x1b[0m"),
    "kubectl-prefix": _before_each_line("[pod/runner-5d9/main] "),
    "compose-in-actions": _before_each_line(f"{SECOND}.1234567Z runner-1  | "),
    "provisioner-in-gitlab": _before_each_line(f"{SECOND}.123456Z 01O null_resource.run (local-exec): "),
    "mail": _before_each_line("> "),
    "cat -n": lambda text: "".join(f"{number:6}\t{line}\n" for number, line in enumerate(text.splitlines(), 1)),
    "padded": _padded,
}
TIMED = {
    "jenkins": _before_each_line(f"[{SECOND}.123Z] "),
    "jenkins-page": _before_each_line("10:00:01  "),
    "kubectl-timestamps": _before_each_line(f"{SECOND}.123456789Z "),
    "kubectl-both": _before_each_line(f"[pod/runner-5d9/main] {SECOND}.123456789+03:00 "),
    "ts": _before_each_line("Mar 04 10:00:01 "),
}
# What stands above and below the text.
SESSIONS = {
    "dollar": ("$ cat file\n", "$ \n"),
    "debian": ("\x1b[01;32mops@bastion\x1b[00m:\x1b[01;34m~/k8s\x1b[00m$ cat file\n", "ops@bastion:~/k8s$ "),
    "root": ("[root@bastion ~]# ls\nfile  other\n[root@bastion ~]# cat file\n", "[root@bastion ~]# echo $?\n0\n"),
    "login": ("Welcome\n" * 20 + "ops@bastion:~$ cat file\n", ""),
    "only-below": ("", "(venv) ops@mac k8s % \n"),
    "powershell": ("PS C:\\work> type file\n", "PS C:\\work>\n"),
    "fence": ("```text\n", "```\n"),
    "jenkins": ("Started by user ops\n[Pipeline] sh\n+ cat file\n", "[Pipeline] }\nFinished: SUCCESS\n"),
    "actions": (
        "Current runner version: '2.322.0'\n##[group]Run cat file\ncat file\n"
        "shell: /usr/bin/bash -e {0}\n##[endgroup]\n",
        "Post job cleanup.\n",
    ),
}


def in_awx(text):
    count = text.count("\n")
    return json.dumps({"range": {"start": 0, "end": count, "absolute_end": count}, "content": text})


def journal_fields(message, second=0, program="bootkube.sh"):
    return {
        "__CURSOR": f"s={'a' * 32};i={second}",
        "__REALTIME_TIMESTAMP": str((1741082400 + second) * 10**6),
        "_HOSTNAME": "bootstrap",
        "MESSAGE": message,
        "SYSLOG_IDENTIFIER": program,
        "_PID": "2201",
    }


def exported(*entries):
    def field(name, value):
        if isinstance(value, bytes):
            return name.encode() + b"\n" + struct.pack("<Q", len(value)) + value + b"\n"
        return f"{name}={value}\n".encode()

    return b"".join(b"".join(field(*item) for item in entry.items()) + b"\n" for entry in entries)
