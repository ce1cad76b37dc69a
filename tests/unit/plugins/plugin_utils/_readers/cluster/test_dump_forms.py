# SPDX-License-Identifier: GPL-3.0-or-later
"""The same objects give the same result, however they are wrapped and wherever the stream is cut into chunks."""

import gzip
import json
import textwrap

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.module_utils._kube.trim import read_fields, trimmed
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Evidence, Skipped
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.dump import Dump
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.dump_yaml import UNREAD_IN_A_POD
from support.diagnosing import diagnose_paths
from support.kube import pod, served, service

TYPO, POD = service({"app": "wbe"}), pod("web-1", {"app": "web"})
TYPO["spec"]["sessionAffinity"] = "None"
ITEMS = [POD, TYPO]


def as_yaml(value, **style):
    return yaml.dump(json.loads(json.dumps(value)), Dumper=yaml.CSafeDumper, **style)


def as_json(value, indent=2):
    return json.dumps(value, indent=indent, sort_keys=True) + "\n"


def compact(value):
    return json.dumps(value, separators=(",", ":")) + "\n"


def listed(items):
    return {"apiVersion": "v1", "items": items, "kind": "List"}


def unnamed(item):
    return {key: item[key] for key in ("metadata", "spec", "status", "data") if key in item}


def raw_lists(items):
    by_kind = {}
    for item in items:
        by_kind.setdefault(item["kind"], []).append(unnamed(item))
    return [{"kind": f"{kind}List", "apiVersion": "v1", "metadata": {}, "items": by_kind[kind]} for kind in by_kind]


WRAPPINGS = {
    "yaml list": lambda items: as_yaml(listed(items)),
    "json list": lambda items: as_json(listed(items), 4),
    "yaml array": as_yaml,
    "indented yaml array": lambda items: textwrap.indent(as_yaml(items), "  "),
    "json array": as_json,
    "compact array": compact,
    "stream": lambda items: "".join(map(as_json, items)),
    "compact stream": lambda items: "".join(map(compact, items)),
    "documents": lambda items: "---\n".join(map(as_yaml, items)),
    "arrays between prompts": lambda items: f"$ a\n{as_json(items[:-1])}$ b\n{as_yaml(items[-1:])}$ ",
    "array of lists": lambda items: as_json([listed(items[:-1]), listed(items[-1:])]),
    "raw": lambda items: "".join(map(compact, raw_lists(items))),
    "raw, kind last": lambda items: "".join(map(as_json, raw_lists(items))),
    "raw as yaml": lambda items: "".join(map(as_yaml, raw_lists(items))),
    "raw as yaml, kind first": lambda items: "".join(as_yaml(one, sort_keys=False) for one in raw_lists(items)),
}
WITHOUT_KINDS = ("yaml array", "json array", "compact array", "stream", "compact stream", "documents")
LEADS = {
    "nothing": [],
    "other kinds": [served("Lease", f"lease-{number}") for number in range(1500)],
}


def assert_names_the_label(path):
    diagnosis = diagnose_paths(path)
    (finding,) = diagnosis.findings
    assert "app=web in place of app=wbe" in finding.summary
    assert not diagnosis.skipped


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_every_wrapping_names_the_label(tmp_path, wrapping, lead):
    (tmp_path / "dump.yaml").write_text(WRAPPINGS[wrapping]([*LEADS[lead], *ITEMS]))
    assert_names_the_label(tmp_path / "dump.yaml")


@pytest.mark.parametrize("name", ["dump.yaml", "dump.txt"])
@pytest.mark.parametrize("wrapping", ["yaml list", "json list", "yaml array", "json array", "documents", "stream"])
@pytest.mark.parametrize("place", ["data", "annotations"])
def test_a_first_item_may_be_larger_than_the_head(tmp_path, wrapping, name, place):
    large = served("ConfigMap", "dashboards")
    (large if place == "data" else large["metadata"])[place] = {"a": "x" * 70_000}
    (tmp_path / name).write_text(WRAPPINGS[wrapping]([large, *ITEMS]))
    assert_names_the_label(tmp_path / name)


@pytest.mark.parametrize("wrapping", WITHOUT_KINDS)
def test_items_taken_out_of_a_raw_list_are_told_by_their_fields(tmp_path, wrapping):
    (tmp_path / "dump").write_text(WRAPPINGS[wrapping](list(map(unnamed, ITEMS))))
    assert_names_the_label(tmp_path / "dump")


def test_items_whose_kind_nothing_tells_are_not_passed_over_in_silence(tmp_path):
    (tmp_path / "dump").write_text(as_json([unnamed(served("ReplicaSet", name)) for name in "ab"]))
    assert "does not name its kind, nor do 1 more" in diagnose_paths(tmp_path / "dump").skipped[0].reason


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_an_error_that_an_object_quotes_is_no_failure_of_a_run(tmp_path, wrapping):
    quoting = pod("old", {})
    quoting["metadata"]["annotations"] = {"note": "Error: dial tcp: lookup db.example.com: no such host"}
    (tmp_path / "dump").write_text(WRAPPINGS[wrapping]([quoting]))
    diagnosis = diagnose_paths(tmp_path / "dump")
    assert not diagnosis.failures
    assert not diagnosis.findings


@pytest.mark.parametrize("start", ["Error from server (Forbidden):", "[ERROR]", "[2025-03-04 10:00:00] Error:"])
def test_an_error_in_the_terminal_beside_a_dump_is_a_failure(tmp_path, start):
    refused = f"{start} nodes is forbidden: no access"
    (tmp_path / "paste").write_text(f"$ kubectl get pod -o yaml\n{as_yaml(POD)}$ kubectl get nodes\n{refused}\n")
    (failure,) = diagnose_paths(tmp_path / "paste").failures
    assert "nodes is forbidden" in failure.reason


def test_a_refusal_of_the_api_is_a_failure(tmp_path):
    refusal = {"kind": "Status", "apiVersion": "v1", "status": "Failure", "message": "pods is forbidden: no access"}
    (tmp_path / "answer").write_text(compact(refusal))
    (failure,) = diagnose_paths(tmp_path / "answer").failures
    assert "pods is forbidden" in failure.reason


@pytest.mark.parametrize(
    "written",
    [
        "2025-03-04T10:00:00Z",
        "2025-03-04T10:00:00.123456Z",
        "2025-03-04 10:00:00+00:00",
        "2025-03-04 10:00:00",
        "2025-03-04T11:30:00+01:30",
        "2025-03-03T23:00:00.0000000-1100",
    ],
)
def test_a_time_is_read_however_a_tool_wrote_it_back(written):
    item = pod("web", {})
    item["metadata"]["creationTimestamp"] = written
    item["status"]["conditions"][0]["lastTransitionTime"] = written
    (kept,) = read(as_yaml(item), 9999)[0]["Pod"]
    assert kept["metadata"]["creationTimestamp"] == "2025-03-04T10:00:00Z"
    assert kept["status"]["conditions"][0]["lastTransitionTime"] == "2025-03-04T10:00:00Z"


def read(text, size):
    content, evidence = text.encode(), Evidence()
    dump = Dump("dump", evidence)
    assert b"".join(dump.reading(content[at : at + size] for at in range(0, len(content), size))) == content
    return dump.objects, evidence.of(Skipped)


def test_no_rule_reads_what_is_cut_out_of_a_pod():
    assert not [key for key in UNREAD_IN_A_POD if f"'{key}'" in repr(read_fields("Pod")["spec"])]


class Literal(yaml.SafeDumper):
    """It writes text of several lines as kubectl does."""

    def represent_scalar(self, tag, value, style=None):
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


@pytest.mark.parametrize("indent", [2, 4])
@pytest.mark.parametrize("has_aliases", [False, True])
def test_a_pod_keeps_all_that_is_read_around_what_is_cut_out(indent, has_aliases):
    ports = [{"name": "http", "containerPort": 80}]
    container = {
        "env": [{"name": "SCRIPT", "value": "one\n\nname: two\n"}, {"name": "P", "valueFrom": ports}],
        "name": "web",
        "ports": ports,
        "securityContext": {"runAsUser": 1},
        "volumeMounts": [{"name": "data"}],
    }
    volumes = [{"configMap": {"name": "a"}, "name": "a"}, {"name": "b", "persistentVolumeClaim": {"claimName": "b"}}]
    spec = {
        "containers": [container],
        "nodeSelector": {"env": "prod"},
        "tolerations": [{"key": "a"}],
        "volumes": volumes,
    }
    item = served("Pod", "web", spec=spec, status={"phase": "Failed", "message": "bad:\n  env:\n    a: b\n"})
    text = yaml.dump(item if has_aliases else json.loads(json.dumps(item)), Dumper=Literal, indent=indent)
    assert ("&id" in text) is has_aliases
    (kept,) = read(text, 9999)[0]["Pod"]
    assert kept == trimmed("Pod", item) | {"origin": ("dump", 1)}


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_chunks_may_end_anywhere(wrapping):
    text = WRAPPINGS[wrapping]([pod(f"web-{number}", {"app": "web"}) for number in range(20)])
    whole = read(text, len(text))
    assert len(whole[0]["Pod"]) == 20
    for size in (7, 64, 333, 1500):
        assert read(text, size) == whole


@pytest.mark.parametrize("wrapping", ["yaml list", "yaml array", "json list", "json array"])
def test_an_item_is_cited_at_its_own_line(wrapping):
    owner = pod("owner", {})
    owner["metadata"]["uid"] = "of-the-owner"
    owned = pod("owned", {})
    owned["metadata"] |= {"uid": "of-the-owned", "ownerReferences": [{"uid": "of-the-owner"}]}
    text = WRAPPINGS[wrapping]([owned, owner])
    mark = "- apiVersion" if "yaml" in wrapping else '"uid"'
    lines = [number for number, line in enumerate(text.splitlines(), 1) if mark in line]
    assert [item["origin"][1] for item in read(text, 100)[0]["Pod"]] == lines[-2:]


@pytest.mark.parametrize("wrapping", ["json list", "json array", "stream", "compact stream"])
def test_damage_in_json_costs_one_object(wrapping):
    text = WRAPPINGS[wrapping]([pod(name, {}) for name in ("one", "two", "three")])
    objects, (skipped,) = read(text.replace('"two"', '"two'), 100)
    assert [item["metadata"]["name"] for item in objects["Pod"]] == ["one", "three"]
    assert "cut short or damaged; it" in skipped.reason


@pytest.mark.parametrize("wrapping", ["json list", "json array", "compact array", "raw"])
def test_json_that_is_cut_anywhere_says_so(wrapping):
    text = WRAPPINGS[wrapping](ITEMS[:1] * 2).rstrip()
    for end in range(40, len(text), 7):
        assert "cut short or damaged" in read(text[:end], len(text))[1][0].reason


def test_a_compressed_dump_that_breaks_off_gives_what_came_before(tmp_path):
    packed = gzip.compress(as_yaml(listed([*ITEMS, *LEADS["other kinds"]])).encode())
    (tmp_path / "dump.gz").write_bytes(packed[:-100])
    diagnosis = diagnose_paths(tmp_path / "dump.gz")
    assert len(diagnosis.findings) == 1
    assert any("truncated or damaged" in one.reason for one in diagnosis.skipped)
