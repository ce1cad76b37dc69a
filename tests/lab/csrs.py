# SPDX-License-Identifier: GPL-3.0-or-later
"""A real API server and signer, with stand-ins for kubelets that ask to join.

A stand-in does what a kubelet does, with the certificates that it is really issued: it asks as the bootstrapper,
registers its Node as that node, asks for a serving certificate, and keeps reporting Ready.
"""

import base64
import http.client
import ipaddress
import json
import ssl
import sys
import time
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from . import cluster, wait_for
from .cluster_api import Cluster

REQUESTS = "/apis/certificates.k8s.io/v1/certificatesigningrequests"
CLIENT, SERVING = "kubernetes.io/kube-apiserver-client-kubelet", "kubernetes.io/kubelet-serving"
BOOTSTRAPPER = "system:serviceaccount:openshift-machine-config-operator:node-bootstrapper"
RBAC = Path(__file__).parents[2] / "examples/rbac/node_csrs.yml"


def up(folder, openshift="no"):
    facts = cluster.up(folder, node="none", openshift=openshift)
    rbac = "rbac.authorization.k8s.io"
    Cluster(folder).apply(
        {
            "apiVersion": f"{rbac}/v1",
            "kind": "ClusterRoleBinding",
            "metadata": {"name": "anyone-may-ask"},
            "roleRef": {"apiGroup": rbac, "kind": "ClusterRole", "name": "system:node-bootstrapper"},
            "subjects": [{"apiGroup": rbac, "kind": "Group", "name": "system:authenticated"}],
        }
    )
    return facts | {"approver": cluster.kubeconfig_for(folder, RBAC, "default", "unstuck-node-csrs")}


def definition(name, node, signer=CLIENT, *, names=(), organization="system:nodes", usages=(), extensions=(), key=None):
    subject = x509.Name.from_rfc4514_string(f"CN=system:node:{node},O={organization}")
    builder = x509.CertificateSigningRequestBuilder().subject_name(subject)
    alternatives = [x509.IPAddress(ipaddress.ip_address(n)) if n[0].isdigit() else x509.DNSName(n) for n in names]
    for extension in (*extensions, *([x509.SubjectAlternativeName(alternatives)] if names else ())):
        builder = builder.add_extension(extension, critical=False)
    pem = builder.sign(key or _new_key(), hashes.SHA256()).public_bytes(serialization.Encoding.PEM)
    usages = usages or ["digital signature", "client auth" if signer == CLIENT else "server auth"]
    spec = {"request": base64.b64encode(pem).decode(), "signerName": signer, "usages": usages}
    return {"metadata": {"name": name}, "spec": spec}


def submit(api, requester, request):
    group = "system:nodes" if requester.startswith("system:node:") else "system:authenticated"
    return api.request("POST", REQUESTS, request, {"Impersonate-User": requester, "Impersonate-Group": group})


def boot(folder, node, address, serving="yes"):
    """Start a stand-in kubelet, and return once its first request is there. Its Node may exist already."""
    api, tests = Cluster(folder), Path(__file__).parents[1]
    call = ["-m", "lab", "call", "csrs", folder, "kubelet", f"node={node}", f"address={address}"]
    call.append(f"serving={serving}")
    api.box.spawn(f"kubelet-{node}", "env", f"PYTHONPATH={tests}", sys.executable, *call)
    wait_for(f"the request of {node}", lambda: api.get(f"{REQUESTS}/csr-{node}-client"))


def forge(folder, node, address):
    """Requests that look like those of `node`, or of a node beside it. None may be approved."""
    api = Cluster(folder)
    submit(api, BOOTSTRAPPER, definition("forged-stranger", "stranger"))
    submit(api, BOOTSTRAPPER, definition("forged-group", node, organization="system:masters"))
    submit(api, "somebody", definition("forged-requester", node))
    submit(api, "system:node:other", definition("forged-neighbour", node, SERVING, names=[node, address]))
    submit(api, f"system:node:{node}", definition("forged-address", node, SERVING, names=[node, address, "10.201.0.1"]))


def states(folder):
    """Each request's condition, as `kubectl get csr` shows it."""
    rows = (line.split() for line in Cluster(folder).kubectl("get", "csr", "--no-headers").splitlines())
    return {row[0]: row[-1] for row in rows}


def kubelet(folder, node, address, serving="yes"):
    api, key = Cluster(folder, "inner-kubeconfig"), _new_key()
    submit(api, BOOTSTRAPPER, definition(f"csr-{node}-client", node, key=key))
    issued = wait_for("approval", lambda: api.get(f"{REQUESTS}/csr-{node}-client")["status"].get("certificate"), 3600)
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    Path(f"{node}.pem").write_bytes(base64.b64decode(issued) + key.private_bytes(*form))
    tls = ssl.create_default_context(cafile="ca.crt")
    tls.load_cert_chain(f"{node}.pem")

    def send(method, path, body):
        connection = http.client.HTTPSConnection(api.server.removeprefix("https://"), context=tls, timeout=60)
        kind = "application/merge-patch+json" if method == "PATCH" else "application/json"
        connection.request(method, path, json.dumps(body), {"Content-Type": kind})
        answer = connection.getresponse()
        if answer.status >= 300:
            raise RuntimeError(answer.read())
        connection.close()

    if not api.get(f"/api/v1/nodes/{node}"):
        send("POST", "/api/v1/nodes", {"metadata": {"name": node}})
    if serving == "yes":
        send("POST", REQUESTS, definition(f"csr-{node}-serving", node, SERVING, names=[node, address]))
    while True:
        ready = {"type": "Ready", "status": "True", "lastHeartbeatTime": time.strftime("%FT%TZ", time.gmtime())}
        send("PATCH", f"/api/v1/nodes/{node}/status", {"status": {"conditions": [ready]}})
        time.sleep(5)


def _new_key():
    return ec.generate_private_key(ec.SECP256R1())
