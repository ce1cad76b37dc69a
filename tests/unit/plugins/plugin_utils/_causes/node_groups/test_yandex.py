# SPDX-License-Identifier: GPL-3.0-or-later
import json
import pickle
import re

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.paths import read_paths
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.readings import new_reading
from support.diagnosing import diagnose_paths, ids
from support.terraform import FORMS, Id, hcl, write
from support.yandex import (
    ACCOUNT,
    AGENT,
    CLUSTER,
    GROUP,
    MASTER,
    NETWORK,
    NODES,
    NODES_IN,
    NODES_OUT,
    PUBLIC,
    ROUTES,
    SHARED,
    SUBNET,
    changed,
    correct,
    rule,
)  # fmt: skip

TEMPLATE = (GROUP, "instance_template")
INTERFACE = (*TEMPLATE, "network_interface")
SIZE = (GROUP, "scale_policy", "fixed_scale", "size")
NO_GROUPS = [(CLUSTER, "master", "security_group_ids", None), (*INTERFACE, "security_group_ids", None)]
CILIUM = (CLUSTER, "network_implementation", [{"cilium": [{}]}])
TWO_ZONES = [
    ("yandex_vpc_subnet.b", correct()[SUBNET] | {"zone": "ru-central1-b", "v4_cidr_blocks": ["10.2.0.0/24"]}),
    (*INTERFACE, "subnet_ids", [Id(SUBNET), Id("yandex_vpc_subnet.b")]),
    (GROUP, "allocation_policy", "location", [{"zone": "ru-central1-a"}, {"zone": "ru-central1-b"}]),
]
UPPER_PORTS = rule("TCP", "loadbalancer_healthchecks") | {"from_port": 1000, "direction": "ingress"}
AUTO_SCALE = (GROUP, "scale_policy", [{"auto_scale": [{"min": 1, "initial": 1, "max": 9}]}])

FAULTS = {
    "no route table": ("no-egress", "possible", "no route to 0.0.0.0/0", [(SUBNET, "route_table_id", None)]),
    "other route": ("no-egress", "possible", SUBNET, [(ROUTES, "static_route", "destination_prefix", "10.9.0.0/16")]),
    "health checks": ("security-group", "likely", "health checks", [(SHARED, "ingress", 0, None)]),
    "self ingress": ("security-group", "likely", "ingress of the master for traffic", [(SHARED, "ingress", 1, None)]),
    "self only TCP": ("security-group", "likely", "traffic with", [(SHARED, "ingress", 1, "protocol", "TCP")]),
    "self some ports": ("security-group", "likely", "traffic with", [(SHARED, "ingress", 1, "to_port", 1024)]),
    "ICMP": ("security-group", "possible", "ICMP", [(SHARED, "ingress", 2, None)]),
    "self egress": ("security-group", "likely", "egress of the master for traffic", [(SHARED, "egress", 0, None)]),
    "egress to pods": ("security-group", "possible", "the pod range", [(SHARED, "egress", 1, None)]),
    "API": ("security-group", "possible", "port 6443", [(MASTER, "ingress", 1, None)]),
    "NTP": ("security-group", "possible", "NTP", [(MASTER, "egress", 1, None)]),
    "pods in": ("security-group", "likely", "pod and service ranges", [(NODES_IN, None)]),
    "nodes out": ("security-group", "likely", "0.0.0.0/0 or the master's", [(NODES_OUT, None)]),
    "unshared group": ("security-group", "likely", "with the nodes", [(*INTERFACE, "security_group_ids", None)]),
    "locked default group": (
        "security-group", "likely", "traffic with",
        [*NO_GROUPS, ("yandex_vpc_default_security_group.main", {"network_id": Id(NETWORK)})],
    ),
    "agent": ("missing-role", "likely", "k8s.clusters.agent", [(AGENT, None)]),
    "public master": ("missing-role", "possible", "vpc.publicAdmin", [(PUBLIC, None)]),
    "public nodes": ("missing-role", "likely", "vpc.publicAdmin", [(PUBLIC, None), (*INTERFACE, "nat", True)]),
    "tunnel agent": ("missing-role", "likely", "k8s.tunnelClusters.agent", [CILIUM]),
    "role in another folder": ("missing-role", "likely", "clusters.agent", [(CLUSTER, "folder_id", "folder2")]),
    "network in another folder": (
        "missing-role", "likely", "vpc.bridgeAdmin", [(CLUSTER, "folder_id", "folder1"), (NETWORK, "folder_id", "f2")],
    ),
    "puller": ("missing-role", "possible", "images.puller", [("yandex_container_registry.main", {"name": "main"})]),
    "zone": ("zone", "likely", "ru-central1-d", [(GROUP, "allocation_policy", "location", "zone", "ru-central1-d")]),
    "network": (
        "zone", "likely", "not in the cluster's network",
        [("yandex_vpc_network.old", {"name": "old"}), (SUBNET, "network_id", Id("yandex_vpc_network.old"))],
    ),
    "scaling in two zones": ("zone", "likely", "one zone", [*TWO_ZONES, AUTO_SCALE]),
    "overlap": ("range", "likely", f"overlaps {SUBNET}", [(SUBNET, "v4_cidr_blocks", ["10.96.4.0/24"])]),
    "pods over services": ("range", "likely", "overlaps the pod", [(CLUSTER, "service_ipv4_range", "10.112.0.0/20")]),
    "public range": ("range", "likely", "not private", [*NO_GROUPS, (CLUSTER, "service_ipv4_range", "11.0.0.0/16")]),
    "pod capacity": ("range", "likely", "room for 128 nodes", [(*SIZE, 129)]),
    "subnet capacity": ("range", "likely", "12 addresses", [(SUBNET, "v4_cidr_blocks", ["10.1.0.0/28"]), (*SIZE, 13)]),
    "newer": ("version-skew", "likely", "newer than", [(GROUP, "version", "1.31")]),
    "older": ("version-skew", "likely", "3 minor versions behind", [(GROUP, "version", "1.27")]),
    "fraction": ("resources", "likely", "fraction of 5", [(*TEMPLATE, "resources", "core_fraction", 5)]),
    "odd cores": ("resources", "likely", "3 cores", [(*TEMPLATE, "resources", "cores", 3)]),
    "memory": ("resources", "likely", "5 GB with 2 cores", [(*TEMPLATE, "resources", "memory", 5)]),
    "disk": ("resources", "likely", "has 10 GB", [(*TEMPLATE, "boot_disk", "size", 10)]),
}  # fmt: skip

CORRECT = {
    "as documented": [],
    "public nodes": [(SUBNET, "route_table_id", None), (*INTERFACE, "nat", True)],
    "no groups at all": NO_GROUPS,
    "editor": [(AGENT, "role", "editor"), (PUBLIC, None)],
    "private master": [(CLUSTER, "master", "public_ip", False), (PUBLIC, None)],
    "Cilium": [CILIUM, (AGENT, "role", "k8s.tunnelClusters.agent"), (SHARED, "egress", 1, None), (*SIZE, 200)],
    "older health checks": [(SHARED, "ingress", 0, rule("TCP", ["198.18.235.0/24", "198.18.248.0/24"]))],
    "subnets for self": [(SHARED, "ingress", 1, rule("ANY", ["10.1.0.0/16"]))],
    "ports split over groups": [
        (SHARED, "ingress", 0, "to_port", 999),
        (f"{NODES_IN}_a", UPPER_PORTS | {"security_group_binding": Id(NODES)}),
        (f"{NODES_IN}_b", UPPER_PORTS | {"security_group_binding": Id(MASTER)}),
    ],
    "two versions behind": [(GROUP, "version", "1.28")],
    "the master's version": [(GROUP, "version", None)],
    "128 nodes": [(*SIZE, 128)],
    "two zones": TWO_ZONES,
    "deprecated attributes": [
        (*TEMPLATE, "network_interface", None), (*TEMPLATE, "nat", True), (SUBNET, "route_table_id", None),
        (GROUP, "allocation_policy", "location", "subnet_id", Id(SUBNET)), NO_GROUPS[0],
    ],
}  # fmt: skip


def unchecked(diagnosis):
    return {re.search(r"node-group-([\w-]+)", item.reason)[1] for item in diagnosis.skipped} - {"quota"}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_configuration_gives_no_finding_and_is_checked_in_full(tmp_path, name, form):
    diagnosis = diagnose_paths(write(tmp_path, form, changed(*CORRECT[name])))
    assert not diagnosis.findings
    assert not unchecked(diagnosis)


@pytest.mark.parametrize("form", FORMS[:3])
@pytest.mark.parametrize("name", FAULTS)
def test_a_single_fault_gives_exactly_its_own_finding(tmp_path, name, form):
    id_, confidence, words, edits = FAULTS[name]
    (finding,) = diagnose_paths(write(tmp_path, form, changed(*edits))).findings
    assert (finding.id, finding.subject, finding.confidence) == (f"node-group-{id_}", GROUP, confidence)
    assert words in finding.summary
    assert "```hcl" in finding.advice
    assert all(quote.line and quote.text.startswith("yandex_") for quote in finding.evidence)


@pytest.mark.parametrize("form", ["tf", "state"])
def test_evidence_points_at_the_line(tmp_path, form):
    path = write(tmp_path, form, changed((GROUP, "version", "1.31")))
    quote = diagnose_paths(path).findings[0].evidence[0]
    assert quote.text == f'{GROUP}: version = "1.31"'
    assert '"1.31"' in (path / "main.tf" if form == "tf" else path).read_text().splitlines()[quote.line - 1]


@pytest.mark.parametrize(
    "name", [name for name, fault in FAULTS.items() if fault[0] in ("security-group", "missing-role")]
)
def test_adding_the_advised_hcl_cures_the_fault(tmp_path, name):
    write(tmp_path, "tf", changed(*FAULTS[name][3]))
    text = (tmp_path / "main.tf").read_text()
    for place, snippet in re.findall(
        r"(?:to `(\S+)`)?:\n```hcl\n(.*?)```", diagnose_paths(tmp_path).findings[0].advice, re.S
    ):
        head = 'resource "{}" "{}" {{\n'.format(*place.split(".")) if place else None
        text = text.replace(head, head + snippet) if head else text + snippet
    (tmp_path / "main.tf").write_text(text)
    diagnosis = diagnose_paths(tmp_path)
    assert not diagnosis.findings
    assert not unchecked(diagnosis)


@pytest.mark.parametrize(
    ("id_", "edits", "old", "new"),
    [
        ("no-egress", [], f"{ROUTES}.id", "data.yandex_vpc_route_table.out.id"),
        ("no-egress", [(SUBNET, "route_table_id", None), (*INTERFACE, "nat", False)], "nat = false", "nat = var.nat"),
        ("security-group", [(NODES_OUT, None)], f"{NODES}.id]", f'{NODES}.id, "enp123"]'),
        ("security-group", [], 'direction = "egress"', 'direction = "egress"\ncount = var.open ? 1 : 0'),
        ("missing-role", [(AGENT, None)], f"  service_account_id = {ACCOUNT}.id", 'service_account_id = "aje1"'),
        ("missing-role", [], '"k8s.clusters.agent"', "each.key\nfor_each = var.roles"),
        ("version-skew", [], 'version = "1.30"\n  instance', 'version = file("version")\n  instance'),
        ("zone", [], f"subnet_ids = [{SUBNET}.id]", "subnet_ids = var.subnets"),
    ],
)
def test_what_cannot_be_worked_out_is_skipped(tmp_path, id_, edits, old, new):
    text = hcl(changed(*edits))
    assert old in text
    (tmp_path / "main.tf").write_text(text.replace(old, new))
    diagnosis = diagnose_paths(tmp_path)
    assert not diagnosis.findings
    assert id_ in unchecked(diagnosis)


@pytest.mark.parametrize(
    "other",
    [
        f'module "roles" {{\n  source = "acme/roles/yandex"\n  account = {ACCOUNT}.id\n}}\n',
        'resource "yandex_resourcemanager_folder_iam_member" "broken" {\n',
    ],
)
def test_a_role_is_not_missing_when_something_unread_may_grant_it(tmp_path, other):
    write(tmp_path, "tf", changed((AGENT, None), (GROUP, "version", "1.31")))
    (tmp_path / "other.tf").write_text(other)
    assert ids(diagnose_paths(tmp_path)) == {"node-group-version-skew"}


@pytest.mark.parametrize(
    ("name", "content", "is_old"),
    [
        (".terraform.lock.hcl", 'provider "registry.terraform.io/yandex-cloud/yandex" {\n version = "0.61.0"\n}', True),
        (
            ".terraform.lock.hcl",
            'provider "registry.terraform.io/yandex-cloud/yandex" {\n version = "0.150.0"\n}',
            False,
        ),
        *(
            ("v.tf", f'terraform {{\n required_providers {{\n yandex = {{ version = "{text}" }}\n}}\n}}', is_old)
            for text, is_old in {"~> 0.61.0": True, "~> 0.61": False, ">= 0.5, < 0.101": True, ">= 0.47": False}.items()
        ),
    ],
)
def test_an_old_provider(tmp_path, name, content, is_old):
    (write(tmp_path, "tf", correct()) / name).write_text(content)
    assert ids(diagnose_paths(tmp_path)) == ({"node-group-old-provider"} if is_old else set())


@pytest.mark.parametrize("form", FORMS[:3])
@pytest.mark.parametrize(
    ("quota", "limit", "usage", "confidence"),
    [
        ("compute.instanceCores.count", 6, 0, None),
        ("compute.instanceCores.count", 5, 0, "likely"),
        ("compute.instanceCores.count", 32, 28, "possible"),
        ("compute.ssdDisks.size.ru-central1-a", 100 * 2**30, 0, "likely"),
        ("compute.ssdDisks.size.ru-central1-b", 0, 0, None),
        ("compute.hddDisks.size", 0, 0, None),
    ],
)
def test_quota_from_the_output_of_yc(tmp_path, form, quota, limit, usage, confidence):
    (tmp_path / "yc.json").write_text(
        json.dumps({"quota_limits": [{"quota_id": quota, "limit": limit, "usage": usage}]})
    )
    findings = diagnose_paths(write(tmp_path / "root", form, correct()), tmp_path / "yc.json").findings
    assert [(f.id, f.confidence) for f in findings] == ([("node-group-quota", confidence)] if confidence else [])


def test_quota_from_limits_in_a_variable(tmp_path):
    write(tmp_path, "tf", correct())
    (finding,) = diagnose_paths(tmp_path, unstuck_yandex_quotas={"compute.ssdDisks.size": "150GB"}).findings
    assert "allows 150 GB, and the node groups need 192 GB" in finding.summary
    assert "size = 2" in finding.advice
    refused = diagnose_paths(tmp_path, unstuck_yandex_quotas={"compute.ssdDisks.size": 150})
    assert "a size as 200GB" in refused.skipped[0].reason


def test_the_differences_from_a_working_configuration_are_listed(tmp_path):
    works = write(tmp_path / "works", "state", changed((SUBNET, "route_table_id", None)))
    hangs = write(tmp_path / "hangs", "tf", changed((NODES_IN, None), (PUBLIC, None), (NETWORK, "name", "other")))
    diagnosis = diagnose_paths(hangs, works, unstuck_terraform_working=str(works))
    assert ids(diagnosis) == {"node-group-security-group", "node-group-missing-role"}
    (note,) = diagnosis.notes
    assert note.text.partition("input.json: ")[2].split("; ") == [
        "default route: yes here, no there",
        "ingress of the nodes for the pod and service ranges: no here, yes there",
        "roles of the cluster's account: vpc.publicAdmin only there",
        "roles of the nodes' account: vpc.publicAdmin only there.",
    ]


def test_the_hang_in_a_log_is_explained_by_the_configuration(tmp_path):
    (write(tmp_path, "tf", changed((NODES_IN, None))) / "apply.log").write_text(
        f"{GROUP}: Still creating... [59m50s elapsed]\n"
    )
    cause, symptom = diagnose_paths(tmp_path).findings
    assert (symptom.id, symptom.subject, symptom.caused_by) == ("node-group-timeout", GROUP, (cause.id,))


@pytest.mark.parametrize("form", FORMS)
def test_the_evidence_can_pass_between_tasks(tmp_path, form):
    reading = new_reading()
    read_paths([str(write(tmp_path, form, correct()))], reading)
    assert vars(pickle.loads(pickle.dumps(reading.evidence))) == vars(reading.evidence)


def three_groups(folder, *changes):
    resources = changed(*changes)
    resources |= {f"{GROUP}_{name}": resources[GROUP] for name in "bc"}
    (folder / "main.tf").write_text(hcl(resources))
    return [(finding.id, finding.subject) for finding in diagnose_paths(folder).findings]


@pytest.mark.parametrize(
    ("id_", "change"),
    [
        ("node-group-missing-role", (AGENT, "role", "viewer")),
        ("node-group-no-egress", (SUBNET, "route_table_id", None)),
        ("node-group-security-group", (SHARED, "ingress", 1, None)),
    ],
)
def test_a_fault_of_the_cluster_is_reported_once(tmp_path, id_, change):
    assert three_groups(tmp_path, change) == [(id_, CLUSTER)]


def test_a_fault_in_each_group_is_reported_for_each(tmp_path):
    found = three_groups(tmp_path, (GROUP, "allocation_policy", "location", [{"zone": "ru-central1-b"}]))
    assert sorted(subject for _, subject in found) == [GROUP, f"{GROUP}_b", f"{GROUP}_c"]
