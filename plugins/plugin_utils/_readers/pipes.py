# SPDX-License-Identifier: GPL-3.0-or-later
"""Pipes that the user names, such as `<(journalctl -b)`. One can be read only once, so it is copied first."""

from __future__ import annotations

import hashlib
import multiprocessing
import os
import re
import select
import stat
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from ...module_utils._errors import UnstuckError
from . import limits
from .contract import Reading

WRITER_SECONDS = 5.0
PROGRESS_SECONDS = 5.0
_DESCRIPTOR = re.compile(r"/dev/stdin|/(?:dev|proc/self)/fd/(?P<number>\d+)")


def is_pipe(path: Path) -> bool:
    """Standard input counts even when it is a file: its name means something else in each process."""
    return bool(_DESCRIPTOR.fullmatch(str(path))) or (os.path.exists(path) and path.is_fifo())


@contextmanager
def copy_of(path: Path, reading: Reading) -> Iterator[IO[bytes]]:
    """With `reading.pipe_copies`, later tasks of the same run get the same content."""
    if not reading.pipe_copies:
        with tempfile.TemporaryFile() as unnamed:
            _copy(path, unnamed, reading)
            unnamed.seek(0)
            yield unnamed
        return
    kept = reading.pipe_copies / hashlib.sha256(os.fsencode(path)).hexdigest()
    if not kept.exists():
        kept.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with kept.with_suffix(".part").open("wb") as part:
            _copy(path, part, reading)
        kept.with_suffix(".part").replace(kept)
    with kept.open("rb") as file:
        yield file


def _copy(path: Path, copy: IO[bytes], reading: Reading) -> None:
    try:
        with open(os.open(_as_typed(path), os.O_RDONLY | os.O_NONBLOCK), "rb", buffering=0) as pipe:
            if not stat.S_ISFIFO(mode := os.fstat(pipe.fileno()).st_mode) and not stat.S_ISREG(mode):
                raise UnstuckError(f"Nothing is piped into {path}. Put the command and a `|` before ansible-playbook.")
            for part in _parts(path, pipe, reading):
                copy.write(part)
                if copy.tell() > limits.PIPE_BYTES:
                    limit = limits.size(limits.PIPE_BYTES)
                    raise UnstuckError(f"{path} is past the limit of {limit} for a pipe. Save it to a file instead.")
        copy.flush()
    except FileNotFoundError:
        raise UnstuckError(f"{path} is not open in this process. `sudo` closes it: use `-b`, or a file.") from None
    except OSError as error:
        raise UnstuckError(f"{path} cannot be read and copied: {error.strerror}. Use a file instead.") from None


def _as_typed(path: Path) -> Path:
    """A task runs in a worker, whose standard input newer releases of Ansible replace with /dev/null."""
    found, parent = _DESCRIPTOR.fullmatch(str(path)), multiprocessing.parent_process()
    if not (found and parent):
        return path
    of_parent = Path(f"/proc/{parent.pid}/fd")
    return of_parent / (found["number"] or "0") if of_parent.is_dir() else path


def _parts(path: Path, pipe: IO[bytes], reading: Reading) -> Iterator[bytes]:
    """A read gives None while a writer is silent, and nothing when there is no writer, or none yet."""
    started = said = time.monotonic()
    has_had_writer = bool(_DESCRIPTOR.fullmatch(str(path)))
    while True:
        part = pipe.read(limits.MIB)
        if part:
            yield part
        elif part is not None and has_had_writer:
            return
        elif part is not None and time.monotonic() - started > WRITER_SECONDS:
            raise UnstuckError(f"{path} is a pipe, and nothing wrote to it for {WRITER_SECONDS:g} seconds.")
        elif select.select([pipe], [], [], 0.1)[0]:
            has_had_writer = True
        has_had_writer = has_had_writer or part != b""
        if time.monotonic() - said > PROGRESS_SECONDS:
            reading.progress(f"Waiting for the end of {path}. A command with -f or --follow never ends.")
            said = time.monotonic()
