# SPDX-License-Identifier: GPL-3.0-or-later
import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.module_utils._kube.errors import ApiError, Unavailable
from ansible_collections.unstuck.k8s.plugins.module_utils._kube.snapshot import LISTED, snapshot
from ansible_collections.unstuck.k8s.plugins.module_utils._kube.trim import trimmed
from support.controller import CHECKOUT


class Server:
    """In the client's place. `answers` holds a list or an error for each plural; the other lists are empty."""

    server, namespace = "https://api.example.com", "default"

    def __init__(self, groups=(), **answers):
        self.groups, self.answers, self.asked = groups, answers, {}

    def items(self, path, query, trim):
        plural = path.rpartition("/")[2]
        self.asked[plural] = query
        if isinstance(answer := self.answers.get(plural, []), Exception):
            raise answer
        return list(map(trim, answer))

    def get(self, _path):
        return None

    def request(self, _method, _path):
        return {"groups": [{"name": group} for group in self.groups]}


def test_the_example_role_lists_exactly_what_is_read():
    documents = yaml.safe_load_all((CHECKOUT / "examples/rbac/read.yml").read_text())
    role = next(one for one in documents if one["kind"] == "ClusterRole")
    rules = [rule for rule in role["rules"] if rule["verbs"] == ["list"]]
    granted = {(group, plural) for rule in rules for group in rule["apiGroups"] for plural in rule["resources"]}
    assert granted == {(resource.api_version.rpartition("/")[0], resource.plural) for resource in LISTED.values()}


def test_only_the_warnings_that_rules_read_are_asked_for_and_kept():
    server = Server(events=[{"type": "Warning", "reason": reason} for reason in ("FailedMount", "DNSConfigForming")])
    assert [event["reason"] for event in snapshot(server)["objects"]["Event"]] == ["FailedMount"]
    assert "type=Warning" in server.asked["events"]["fieldSelector"]


def test_routes_are_not_waited_for_when_their_server_is_known_to_be_down():
    status = {"conditions": [{"type": "Available", "status": "False"}]}
    server = Server(apiservices=[{"metadata": {"name": "v1.route.openshift.io"}, "status": status}])
    assert [kind for kind, _ in snapshot(server)["skipped"]] == ["Route"]
    assert "routes" not in server.asked


@pytest.mark.parametrize(
    ("error", "groups", "skipped"),
    [
        (Unavailable("HTTP 503"), ["route.openshift.io"], ["Route"]),
        (ApiError("forbidden", 403, {}), ["route.openshift.io"], ["Route"]),
        (ApiError("forbidden", 403, {}), [], []),
    ],
)
def test_routes_that_cannot_be_read_cost_nothing_else(error, groups, skipped):
    found = snapshot(Server(groups, routes=error))
    assert [kind for kind, _ in found["skipped"]] == skipped
    assert found["objects"].keys() >= LISTED.keys() - {"Route"}
    assert "failed" not in found


@pytest.mark.parametrize("status", [None, [], {"conditions": [3]}, {"conditions": [{}]}, {"containerStatuses": "x"}])
def test_a_pod_with_a_damaged_status_is_still_trimmed(status):
    assert trimmed("Pod", {"metadata": {"name": "web"}, "status": status})["metadata"] == {"name": "web"}
