# SPDX-License-Identifier: GPL-3.0-or-later
from itertools import pairwise

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.upgrade import versions
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.upgrade.removed_apis import (
    removal_of,
    removals,
    successor_in,
)


@pytest.mark.parametrize(
    ("written", "kubernetes", "okd", "patch"),
    [
        ("v1.34.3", (1, 34), None, 3),
        ("1.34", (1, 34), None, None),
        ("'1.30'", (1, 30), None, None),
        ("' V1.31.x '", (1, 31), None, None),
        ("v1.31.4+k3s1", (1, 31), None, 4),
        ("1.35.0-rc.1", (1, 35), None, 0),
        ("4.19.0-okd-scos.5", (1, 32), (4, 19), 0),
        ("4.15.0-0.okd-2024-03-10-010116", (1, 28), (4, 15), 0),
        ("4.9", (1, 22), (4, 9), None),
        ("5.0", (1, 36), (5, 0), None),
    ],
)
def test_a_version_as_people_write_it(written, kubernetes, okd, patch):
    target = versions.target_of(yaml.safe_load(written))
    assert (target.kubernetes, target.okd, target.patch) == (kubernetes, okd, patch)


@pytest.mark.parametrize(("value", "meant"), [(1.30, "1.30"), (4.20, "4.20"), (4.10, "4.10"), ("v1.3", "1.30")])
def test_a_number_that_lost_its_zero_is_refused(value, meant):
    with pytest.raises(UnstuckError, match=f'write "{meant}" in quotes'):
        versions.target_of(value)


@pytest.mark.parametrize("value", ["latest", "1", 1, True, ["1.34"], "1.34.3.1", "1,34", "3.11", "1.034", "1.3.0", " "])
def test_what_is_no_version_is_refused(value):
    with pytest.raises(UnstuckError, match="unstuck_target_version is"):
        versions.target_of(value)


def test_each_okd_release_has_the_next_kubernetes():
    assert {later[1] - earlier[1] for earlier, later in pairwise(versions.okd_releases().values())} == {1}
    assert max(versions.okd_releases().values()) <= versions.newest_kubernetes()


def test_the_data_names_its_sources_and_each_api_once():
    assert all(versions.data(name)["sources"] for name in ("releases", "removed_apis"))
    assert len({(one.api_version, one.kind) for one in removals()}) == len(removals())
    assert {one.kind for one in removals() if not one.successor} == {"PodSecurityPolicy"}


def test_a_successor_that_is_gone_too_is_passed_over():
    removal = removal_of("flowcontrol.apiserver.k8s.io/v1beta1", "flowschemas")
    assert [successor_in((1, minor), removal).rpartition("/")[2] for minor in (26, 29, 32)] == [
        "v1beta2",
        "v1beta3",
        "v1",
    ]
