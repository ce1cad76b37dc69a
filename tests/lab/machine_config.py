# SPDX-License-Identifier: GPL-3.0-or-later
"""A stand-in for what the machine-config daemon leaves on a node: its current configuration, and the files."""

import base64
import gzip
import json
from pathlib import Path
from urllib.parse import quote

CONFIG = "/etc/machine-config-daemon/currentconfig"
NAME = "rendered-worker-7c2a"
CHRONY, SECRET, BINARY = "/etc/chrony.conf", "/var/lib/kubelet/config.json", "/usr/local/bin/site tool"
CRIO, UNIT = "/etc/crio/crio.conf.d/00-default", "/etc/systemd/system/var-a\\x2db.mount"
TIMEOUT = "/etc/systemd/system/ostree-finalize-staged.service.d/timeout.conf"
PASSWORD = "cm9ib3Q6aHVudGVyMg"
FILES = {
    CHRONY: (b"pool time.example.com iburst # a+b, 100%\n", 0o644),
    SECRET: (json.dumps({"auths": {"registry.invalid": {"auth": PASSWORD}}}).encode(), 0o600),
    BINARY: (bytes(range(256)) * 2000, 0o555),
    CRIO: (b'[crio.runtime]\nlog_level = "info"\n', 0o644),
    UNIT: (b"[Mount]\nWhat=tmpfs\nWhere=/var/a-b\n", 0o644),
    TIMEOUT: (b"[Service]\nTimeoutStopSec=6min\n", 0o644),
}


def configuration(*more_files):
    def packed(content):
        return f"data:text/plain;charset=utf-8;base64,{base64.b64encode(content).decode()}"

    files = [
        {"path": CHRONY, "contents": {"source": f"data:,{quote(FILES[CHRONY][0], safe='+,')}"}},
        {"path": SECRET, "mode": 0o600, "contents": {"source": packed(FILES[SECRET][0]), "compression": ""}},
        {
            "path": BINARY,
            "mode": 0o555,
            "user": {"name": "core"},
            "contents": {"source": packed(gzip.compress(FILES[BINARY][0])), "compression": "gzip"},
        },
        {"path": CRIO, "mode": 0o644, "contents": {"source": packed(FILES[CRIO][0])}},
        {"path": "/etc/kubernetes/kubelet-ca.crt", "contents": {"source": "data:,renewed"}},
        *more_files,
    ]
    drop_ins = [{"name": "timeout.conf", "contents": FILES[TIMEOUT][0].decode()}, {"name": "empty.conf"}]
    units = [
        {"name": Path(UNIT).name, "contents": FILES[UNIT][0].decode()},
        {"name": "ostree-finalize-staged.service", "dropins": drop_ins},
        {"name": "unwanted.service", "contents": "[Unit]\n", "mask": True},
    ]
    config = {"ignition": {"version": "3.4.0"}, "storage": {"files": files}, "systemd": {"units": units}}
    return json.dumps({"metadata": {"name": NAME}, "spec": {"config": config}}, separators=(",", ":"))


def put(node, path, content, mode=0o644):
    text = base64.b64encode(content).decode()
    node.run(f'p=\'{path}\'; mkdir -p "${{p%/*}}"; rm -f "$p"; echo \'{text}\' | base64 -d >"$p"; chmod {mode:o} "$p"')


def apply(node):
    """Make the node match its configuration."""
    put(node, CONFIG, configuration().encode())
    for path, (content, mode) in FILES.items():
        put(node, path, content, mode)
    node.run("ln -sf /dev/null /etc/systemd/system/unwanted.service")


def daemon_says(node, message):
    """As the daemon's logSystem does."""
    node.run(f"echo 'machine-config-daemon[2210]: \"{message}\"' | logger; journalctl --sync")
