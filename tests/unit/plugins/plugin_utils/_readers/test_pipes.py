# SPDX-License-Identifier: GPL-3.0-or-later
import gzip
import os
import threading

import pytest

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers import limits, pipes
from support.diagnosing import diagnose_paths, ids
from support.projects import NO_WORKERS, SWAP


@pytest.fixture
def pipe(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    return tmp_path / "pipe"


def through(pipe, content):
    writer = threading.Thread(target=pipe.write_bytes, args=(content,), daemon=True)
    writer.start()
    return diagnose_paths(pipe)


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (b"quiet\n" * 50_000 + SWAP.encode(), "swap-enabled"),
        (gzip.compress(SWAP.encode()), "swap-enabled"),
        (NO_WORKERS.encode(), "inventory-group-empty"),
    ],
    ids=["longer than the pipe's buffer", "compressed", "inventory"],
)
def test_a_pipe_is_read_like_a_file(pipe, content, expected):
    assert ids(through(pipe, content)) == {expected}


def test_a_command_that_printed_nothing_is_missing_evidence(pipe):
    diagnosis = through(pipe, b"")
    assert diagnosis.unread == (str(pipe),)
    assert diagnosis.skipped[0].reason == "It is empty."


def test_a_pipe_without_a_writer_is_refused(pipe, monkeypatch):
    monkeypatch.setattr(pipes, "WRITER_SECONDS", 0.05)
    with pytest.raises(UnstuckError, match="nothing wrote to it"):
        diagnose_paths(pipe)


def test_a_pipe_past_the_limit_is_refused(pipe, monkeypatch):
    monkeypatch.setattr(limits, "PIPE_BYTES", 10)
    with pytest.raises(UnstuckError, match="past the limit"):
        through(pipe, SWAP.encode())


def test_a_descriptor_that_was_closed_on_the_way_is_explained():
    with pytest.raises(UnstuckError, match="`sudo` closes it"):
        diagnose_paths("/dev/fd/987")
