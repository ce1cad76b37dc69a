# SPDX-License-Identifier: GPL-3.0-or-later
import re

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import Refused
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.settings import Settings
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies._reboot import drain, quorum
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.scope import Scope

IDS = {"bootID": "boot", "machineID": "machine", "systemUUID": "board"}


@pytest.mark.parametrize(
    ("different", "is_same"),
    [((), True), (("bootID",), True), (("bootID", "systemUUID"), False), (("bootID", "machineID"), False)],
)
def test_a_clone_or_an_earlier_install_is_another_machine(different, is_same):
    node = {"status": {"nodeInfo": IDS | dict.fromkeys(different, "other")}}
    assert drain._is_this_machine(node, IDS) == is_same


def test_ids_that_could_not_be_read_match_nothing():
    blank = dict.fromkeys(IDS, "")
    assert not drain._is_this_machine({"status": {"nodeInfo": blank}}, blank)


def test_a_kubelet_that_has_just_left_its_loop_may_be_ready():
    looping = {"kubelet restarts": "40", "kubelet ages": "70"}
    drain.check_drained("node", looping, None)
    with pytest.raises(Refused, match="may be Ready"):
        drain.check_drained("node", looping | {"kubelet listens": ""}, None)


def test_the_advice_to_add_a_kubeconfig_keeps_the_host_in_the_run():
    with pytest.raises(Refused) as refusal:
        drain.check_drained("node", {"kubelet listens": ""}, None)
    advised = Settings(dict(re.findall(r"-e (\w+)=(\w+)", str(refusal.value))))
    scope = Scope.of(advised, ["node"])
    assert scope.kubeconfig
    assert scope.hosts == ["node"]


def test_a_distant_member_is_not_asked_at_a_loopback_address():
    member = {"peerURLs": ["http://192.0.2.7:2380"], "clientURLs": ["http://localhost:2379"]}
    assert quorum._client_url(member) is None
    member["clientURLs"].append("http://192.0.2.7:2379")
    assert quorum._client_url(member) == "http://192.0.2.7:2379"
