# SPDX-License-Identifier: GPL-3.0-or-later
import base64
import gzip
import json

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import Refused
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.machine_config.compare import compared
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.machine_config.ignition import (
    MAX_BYTES,
    wanted_files,
)
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.machine_config.packed import PACK, unpacked
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies._files.exact import Exact
from ansible_collections.unstuck.k8s.plugins.plugin_utils._remedies.machine_config_files.shown import diff_of
from support.diagnosing import local_shell

UNIT = "/etc/systemd/system/a.service"


def config(*files, units=(), version="3.2.0"):
    return {"ignition": {"version": version}, "storage": {"files": files}, "systemd": {"units": units}}


def file(source=None, compression=None, **fields):
    return {"path": "/etc/a", "contents": {"source": source, "compression": compression}, **fields}


def zipped(content):
    return f"data:;base64,{base64.b64encode(gzip.compress(content, 1)).decode()}"


@pytest.mark.parametrize(
    ("entry", "content", "mode", "owner"),
    [
        (file("data:,a+b,%20c%0A%FF"), b"a+b, c\n\xff", 0o644, "0:0"),
        (file("data:text/plain;charset=utf-8;base64,YW\nJj", mode=0), b"abc", 0, "0:0"),
        (file(zipped(b"abc"), "gzip", mode=0o755), b"abc", 0o755, "0:0"),
        (file(user={"name": "core"}, group={"id": 7}), b"", 0o644, "core:7"),
    ],
)
def test_a_file_is_decoded_as_the_daemon_does(entry, content, mode, owner):
    (one,) = wanted_files(config(entry)).values()
    assert (one.content, one.mode, one.owner, one.doubt) == (content, mode, owner, None)


@pytest.mark.parametrize(
    ("entry", "why"),
    [
        (file("https://files.invalid/a,b"), "remote source"),
        (file("data:;base64,a*b"), "cannot be decoded"),
        (file("data:,abc", "gzip"), "cannot be decoded"),
        (file("data:,abc", "xz"), "not with gzip"),
        (file(zipped(bytes(MAX_BYTES + 1)), "gzip"), "larger than"),
        (file(append=[{"source": "data:,a"}]), "appends"),
        (file(mode=0o4755), "cannot set its mode"),
        (file(path="/etc/a&b"), "unusual"),
        (file(path="/etc/../a"), "unusual"),
        (file("data:,other", path=UNIT), "twice"),
    ],
)
def test_what_cannot_be_compared_says_why(entry, why):
    assert why in wanted_files(config(entry, units=[{"name": "a.service", "contents": "x"}]))[entry["path"]].doubt


def test_the_versions_of_ignition_differ_in_repeats_and_empty_drop_ins():
    units = [{"name": "a.service", "enabled": True, "dropins": [{"name": "b.conf"}]}]
    old = wanted_files(config(file("data:,1"), file("data:,2"), units=units, version="2.2.0"))
    assert [(one.content, one.may_be_absent) for one in old.values()] == [(b"2", False), (b"", False)]
    assert [(one.path, one.may_be_absent) for one in wanted_files(config(units=units)).values()] == [
        (f"{UNIT}.d/b.conf", True)
    ]


def packed(folder, content):
    (folder / "file").write_bytes(content)
    return local_shell().check("pack", f'{PACK}\npack "$path"', path=str(folder / "file"))


def test_a_packed_file_arrives_whole_or_not_at_all(tmp_path):
    answer = packed(tmp_path, b"hunter2" * 99)
    assert (unpacked(answer), unpacked(answer[:-9]), unpacked("")) == (b"hunter2" * 99, None, None)
    assert unpacked(packed(tmp_path, b"")) == b""


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b"", "damaged"),
        (b'{"spec": {"config": {"storage": {"fil', "damaged"),
        (b"[]", "damaged"),
        (json.dumps({"spec": {"config": config(file(), version="4.0.0")}}).encode(), "version is 4.0.0"),
    ],
)
def test_a_configuration_that_cannot_be_read_is_no_sign_of_health(tmp_path, content, why):
    sections = {"user": "0", "before": "", "after": "", "config": packed(tmp_path, content)}
    with pytest.raises(Refused, match=why):
        compared("w1", {f"managed.{name}": text for name, text in sections.items()})


@pytest.mark.parametrize(
    ("path", "old", "new_mode", "is_shown"),
    [
        ("/etc/motd", Exact(b"hunter2", 0o644), 0o644, True),
        ("/etc/motd", Exact(b"hunter2", 0o644), 0o640, False),
        ("/etc/motd", Exact(b"hunter2", 0o600), 0o644, False),
        ("/etc/motd", Exact(b"hunter2\0", 0o644), 0o644, False),
        ("/var/lib/kubelet/config.json", Exact(b"hunter2", 0o644), 0o644, False),
        ("/etc/chrony.keys", Exact(b"hunter2", 0o644), 0o644, False),
    ],
)
def test_a_diff_shows_only_text_that_everyone_on_the_node_may_read(path, old, new_mode, is_shown):
    diff = diff_of(path, old, Exact(b"hunter3", new_mode))
    assert ("hunter" in diff.before, "hunter" in diff.after, diff.before != diff.after) == (is_shown, is_shown, True)
