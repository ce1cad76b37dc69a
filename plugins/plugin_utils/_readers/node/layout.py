# SPDX-License-Identifier: GPL-3.0-or-later
"""What tells a copy of a node's /etc/kubernetes."""

SIGNS = (
    *("manifests/kube-apiserver.yaml", "kubelet.conf", "admin.conf", "kubelet.env", "kubelet-config.yaml"),
    *("pki/ca.crt", "ssl/ca.crt", "pki/apiserver.crt", "ssl/apiserver.crt"),
)
ENTRIES_OF_A_COPY = tuple(dict.fromkeys(sign.partition("/")[0] for sign in SIGNS))
