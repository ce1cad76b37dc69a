# SPDX-License-Identifier: GPL-3.0-or-later
import base64
from dataclasses import replace

import pytest
from cryptography import x509

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import Refused, UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._causes.bootstrap._node_requests import Request
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.mandate import Mandate
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.facts import Cluster
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.node_csrs.approve import approve_nodes
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.node_csrs.expected import expected_nodes
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.node_csrs.round import Round
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.node_csrs.vet import objection
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.diagnosis import diagnose
from lab.csrs import BOOTSTRAPPER, SERVING, definition
from support.diagnosing import task_context

EXPECTED = expected_nodes([{"name": "W0", "addresses": ["192.0.2.20", "2001:DB8:0::20"]}, "w1"], lambda _name: [])
READY = {"metadata": {"name": "w0"}, "status": {"conditions": [{"type": "Ready", "status": "True"}]}}


def request(node="w0", *arguments, by=BOOTSTRAPPER, group="system:nodes", minute=0, state=None, **options):
    content = definition(f"csr-{minute}", node, *arguments, **options)
    content["metadata"] |= {"creationTimestamp": f"2025-03-03T10:{minute:02}:00Z", "resourceVersion": "1"}
    content["spec"] |= {"username": by, "groups": [group]}
    return content | {"status": {"conditions": [{"type": state}] if state else []}}


def serving(*names, by="system:node:w0", **options):
    return request("w0", SERVING, by=by, names=names, **options)


def with_bytes(content, change):
    lines = base64.b64decode(content["spec"]["request"]).splitlines()
    der = change(base64.b64decode(b"".join(lines[1:-1])))
    content["spec"]["request"] = base64.b64encode(lines[0] + b"\n" + base64.encodebytes(der) + lines[-1]).decode()
    return content


@pytest.mark.parametrize(
    "content",
    [
        request(),
        request(by="system:bootstrap:abcdef", group="system:bootstrappers"),
        request("w1", by="system:node:w1"),
        serving("w0", "192.0.2.20", "2001:db8::20", usages=["server auth", "digital signature", "key encipherment"]),
    ],
)
def test_what_a_kubelet_asks_for_passes(content):
    assert objection(Request.of(content), EXPECTED, taken=["w1"]) is None


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (request("w00"), "not in `node_csrs_nodes`"),
        (request("w1"), "exists already"),
        (request(by="system:node:w1"), "not from the node bootstrapper"),
        (request(by="system:bootstrap:abcdef"), "not from the node bootstrapper"),
        (request("w0", "kubernetes.io/kube-apiserver-client"), "not a kubelet's"),
        (request(organization="system:masters"), "not that of a node"),
        (request(organization="system:nodes,O=system:masters"), "not that of a node"),
        (request("w0,CN=admin"), "not that of a node"),
        (request(names=["w0"]), "no alternative names"),
        (request(usages=["client auth", "server auth"]), "where a kubelet asks"),
        (request(extensions=[x509.BasicConstraints(True, None)]), "authority"),
        (with_bytes(request("w7"), lambda der: der.replace(b"node:w7", b"node:w0")), "signature"),
        (with_bytes(request(), lambda der: der[:-20]), "cannot be decoded"),
        (serving("w0", by="system:node:w1"), "not from w0 itself"),
        (serving("w0", group="others"), "not from w0 itself"),
        (serving("w0", "kubernetes.default"), "names kubernetes.default"),
        (serving("w0", "192.0.2.1"), "names 192.0.2.1"),
        (serving(), "has host names"),
        (serving(extensions=[x509.SubjectAlternativeName([x509.RFC822Name("w0")])]), "has host names"),
    ],
)
def test_anything_else_meets_an_objection(content, why):
    assert why in objection(Request.of(content), EXPECTED, taken=["w1"])


@pytest.mark.parametrize("entry", [{"addresses": []}, {"name": "w0", "ip": "192.0.2.20"}, 7, ""])
def test_a_malformed_node_is_named(entry):
    with pytest.raises(UnstuckError, match="Each of `node_csrs_nodes`"):
        expected_nodes([entry], lambda _name: [])


def preview(folder, requests, nodes=(), expected=EXPECTED, rejoin=False, addresses=None, ignored=()):
    reading = {"server": "api", "requests": requests, "nodes": nodes, "addresses": addresses or {}}
    task = replace(task_context(folder, check_mode=True), module=lambda _name, _options: reading)
    mandate = Mandate(is_ignored=lambda id_, node: id_ == "csr-pending" and node in ignored)
    outcomes = approve_nodes({"limit": 0, "rejoin": rejoin, "serving": True}, expected, task, mandate)
    return [diff.name for outcome in outcomes for diff in outcome.diffs]


def test_only_the_latest_valid_request_is_approved_and_the_client_s_first(tmp_path):
    requests = [request(minute=1), request(minute=16), request(minute=17, by="somebody"), serving("w0", minute=18)]
    assert preview(tmp_path, requests) == ["csr-16"]
    requests[1] = request(minute=16, state="Approved")
    assert preview(tmp_path, requests, [READY]) == ["csr-18"]


def test_only_a_node_that_is_not_ready_may_join_again(tmp_path):
    down = READY | {"status": {}}
    assert preview(tmp_path, [request()], [down]) == []
    assert preview(tmp_path, [request()], [down], rejoin=True) == ["csr-0"]
    assert preview(tmp_path, [request()], [READY], rejoin=True) == []


def test_dns_supplies_the_addresses_that_were_not_given(tmp_path):
    arguments = tmp_path, [serving("w0", "192.0.2.20")], [READY], {"w0": frozenset()}
    assert preview(*arguments) == []
    assert preview(*arguments, addresses={"w0": ["192.0.2.20"]}) == ["csr-0"]


def test_an_ignored_node_is_not_admitted(tmp_path):
    assert preview(tmp_path, [request()], ignored=["w1"]) == ["csr-0"]
    assert preview(tmp_path, [request()], ignored=["w0"]) == []


def test_without_expected_nodes_it_says_who_is_asking(tmp_path):
    with pytest.raises(Refused, match="Asking now: w0"):
        preview(tmp_path, [request()], expected={})


@pytest.mark.parametrize(
    ("requests", "nodes", "expected"),
    [
        ([request()], [], [("w0", "blocker")]),
        ([serving("w0")], [READY], [("w0", "warning")]),
        ([request(), request(minute=15, state="Approved")], [], []),
        ([request(state="Denied")], [], []),
        ([request()], [READY], []),
    ],
)
def test_a_pending_request_is_a_finding_while_a_node_needs_it(requests, nodes, expected):
    cluster = Cluster("api", True, {"CertificateSigningRequest": requests, "Node": nodes})
    found = diagnose(Evidence(cluster), only=["csr-pending"]).findings
    assert [(finding.subject, finding.severity) for finding in found if finding.target] == expected


def old_node(status, heard="2025-01-20T08:00:00Z"):
    ready = {"type": "Ready", "status": status, "lastHeartbeatTime": heard}
    return {"metadata": {"name": "w0", "creationTimestamp": "2025-01-01T00:00:00Z"}, "status": {"conditions": [ready]}}


JOINED = request(minute=5, state="Approved")


@pytest.mark.parametrize(
    ("requests", "node", "rejoin", "lacks"),
    [
        ([request()], old_node("Unknown"), False, "only with `node_csrs_rejoin`"),
        ([request(by="somebody")], old_node("Unknown"), False, "w0 is not Ready."),
        ([request()], old_node("Unknown"), True, "waits for approval"),
        ([request()], old_node("True"), True, "from before it went off"),
        ([request()], old_node("True"), False, "nothing"),
        ([request()], old_node("True", "2025-03-03T09:56:00Z"), True, "nothing"),
        ([JOINED], old_node("Unknown"), True, "w0 is not Ready."),
        ([JOINED], old_node("True"), True, "may still ask"),
        ([serving("w0", state="Approved"), JOINED], old_node("True"), True, "may still ask"),
        ([JOINED, serving("w0", minute=6, state="Approved")], old_node("True"), True, "nothing"),
        ([JOINED, serving("w0", "192.0.2.99", minute=6)], old_node("True"), True, "no valid request for a serving"),
        ([JOINED], READY, True, "no valid request for a serving certificate"),
    ],
)
def test_what_a_node_lacks_after_the_cluster_was_off(requests, node, rejoin, lacks):
    found = Round({"requests": requests, "nodes": [node]}, EXPECTED, rejoin)
    assert lacks in f"w0 {found.awaited(True).get('w0', 'nothing')}."
    assert bool(found.due) == (lacks == "waits for approval")


@pytest.mark.parametrize(("nodes", "is_named"), [([old_node("Unknown")], True), ([], False)])
def test_a_node_that_must_join_again_is_told_from_a_new_one(nodes, is_named):
    cluster = Cluster("api", True, {"CertificateSigningRequest": [request()], "Node": nodes})
    (found,) = diagnose(Evidence(cluster), only=["csr-pending"]).findings
    assert ("expired while the cluster was off" in found.summary) == is_named
    assert ("node_csrs_rejoin=true" in found.target.details["needs"]) == is_named


@pytest.mark.parametrize(("source", "is_named"), [("dump/nodes.yaml", True), ("other/nodes.yaml", False)])
def test_a_dump_of_requests_goes_with_the_nodes_beside_it(source, is_named):
    requests = Cluster("dump/csr.yaml", False, {"CertificateSigningRequest": [request()]})
    nodes = Cluster(source, False, {"Node": [old_node("Unknown")]})
    (found,) = diagnose(Evidence(requests, nodes), only=["csr-pending"]).findings
    assert ("asks to join again" in found.summary) == is_named
