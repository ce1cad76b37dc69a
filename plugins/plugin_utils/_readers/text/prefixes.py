# SPDX-License-Identifier: GPL-3.0-or-later
"""Takes off what another program put before every line. It would hide the layout of tables, YAML and Ansible's output.

The number of lines never changes.
"""

from __future__ import annotations

import re

from .signs import Sign

SAMPLE_BYTES = 4096

_SECOND = rb"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d"
# actions/runner, Logging.cs. Each page of a job's log starts with a byte order mark.
_ACTIONS = rb"(?:\xef\xbb\xbf)?" + _SECOND + rb"\.\d{7}Z(?: |$)"
# cli/cli, pkg/cmd/run/view: the job and the step, before the runner's own line.
_JOB_AND_STEP = rb"[^\t\n]{1,300}\t[^\t\n]{1,300}\t"
# gitlab-runner, timestamper.go: the time, the stream, and then a space, or a plus to go on with the line above.
_GITLAB = _SECOND + rb"\.\d{6}Z [0-9a-f]{2}[OE]"
_KUBECTL = rb"\[pod/[\w.-]{1,253}/[\w.-]{1,63}\](?: |$)"
_MAIL = rb">(?: |$)"


def _at_line_start(pattern: bytes) -> re.Pattern[bytes]:
    return re.compile(b"^(?:" + pattern + b")", re.MULTILINE)


# What shows that a prefix is in use, and the prefix. The outermost comes first.
_PREFIXES = [
    (_at_line_start(sign), _at_line_start(prefix))
    for sign, prefix in (
        (_MAIL, _MAIL),
        (_JOB_AND_STEP + _ACTIONS, _JOB_AND_STEP),
        (_ACTIONS, _ACTIONS),
        (_GITLAB + rb"(?:[ +]|$)", _GITLAB + rb"(?:[ +]|$)"),
        (_KUBECTL, _KUBECTL),
    )
]
# Two quick searches spare an ordinary log all of those. A search is quick only if it starts with one fixed byte.
_ANY_MARK = re.compile(rb"\n(?:>|\[pod/)")
_ANY_TIME = re.compile(rb"Z(?:(?<=\.\d{7}Z)|(?<=\.\d{6}Z) [0-9a-f]{2}[OE])")
_GOES_ON = re.compile(_GITLAB + rb"\+")
# docker/compose, cmd/formatter/logs.go: the container's name, padded to one more than the longest.
_COMPOSE = _at_line_start(rb"[A-Za-z0-9][\w.-]{0,120} {2,120}\|(?: |$)")
_NUMBERED = _at_line_start(rb"[ \d]{5}\d(?:\t|$)")  # `cat -n` and `nl`
_PROVISIONER = _at_line_start(rb"[^ \n]{1,300} \((?:local|remote)-exec\): ?")
_PROVISIONED = Sign(b"-exec):")

# Jenkins, `kubectl logs --timestamps`, `docker logs -t` and `ts` write times as any log does.
_TIME = rb"(?:(?:\d{4}-\d\d-\d\d[T ]|[A-Z][a-z]{2} \d\d )?\d\d:\d\d:\d\d(?:\.\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?)"
_STAMP = rb"(?:\[" + _TIME + rb"\]|" + _TIME + rb")"
_STAMPED = _at_line_start(_STAMP + rb"(?: |$)")
_STAMPED_WIDELY = _at_line_start(_STAMP + rb"(?:  | ?$)")
_OUTPUT = re.compile(
    rb"\n *(?:\[Pipeline\] |(?:TASK|PLAY) \[|fatal: \[|NAME(?:SPACE)?  |Name:  |Filesystem  |\xe2\x95\xb7|\$ \w)"
)
_OUTPUT_WORDS = Sign(
    b"[Pipeline] ", b"TASK [", b"PLAY [", b"fatal: [", b"NAME", b"Name:  ", b"Filesystem  ", b"\xe2\x95\xb7", b"$ "
)
_STAMPS_AND_SPACES = re.compile(rb"\A(?:\s|" + _STAMP + rb")*")
_DOCUMENT = re.compile(
    rb" *(?:\+ \w|---$|#|[\[{]$|\[[\w:-]+\]$|[a-z]\w*:$|apiVersion: |kind: |\{\"|global$|defaults$"
    rb"|(?:resource|module|variable|data|output|provider|locals|terraform) (?:\"[\w-]+\" )*\{$"
    rb"|(?:frontend|backend|listen) \S+$|\S+ +ansible_host=)"
)


def without_prefixes(block: bytes) -> bytes:
    """For the prefixes that cannot be a log's own words. The block has LF line ends and no colours."""
    if _ANY_MARK.search(b"\n" + block[:SAMPLE_BYTES]) or _ANY_TIME.search(block, 0, SAMPLE_BYTES):
        for sign, prefix in _PREFIXES:
            if sign.search(block, 0, SAMPLE_BYTES):
                block = prefix.sub(b"", _with_pieces_joined(block))
    if b"  |" in block[:SAMPLE_BYTES] and _is_on_most_lines(_COMPOSE, block):
        block = _COMPOSE.sub(b"", block)
    if b"\t" in block[:SAMPLE_BYTES] and _is_on_most_lines(_NUMBERED, block):
        block = _NUMBERED.sub(b"", block)
    return _PROVISIONER.sub(b"", block) if _PROVISIONED.is_in(block) else block


def added_times(head: bytes) -> re.Pattern[bytes] | None:
    """The time before each line, if the rest is a document or output that has no times. A log keeps its own."""
    if not _may_be_a_document_or_output(head[: 4 * SAMPLE_BYTES]) or not _is_on_most_lines(_STAMPED, head):
        return None
    # Jenkins's page leaves two spaces after the time.
    is_wide = len(_STAMPED_WIDELY.findall(head, 0, SAMPLE_BYTES)) >= len(_STAMPED.findall(head, 0, SAMPLE_BYTES))
    stamp = _STAMPED_WIDELY if is_wide else _STAMPED
    # A prompt or a table with no time before it only stands beside a log. Jenkins leaves its own lines without one.
    lines = head[: 4 * SAMPLE_BYTES].split(b"\n")
    rest = stamp.sub(b"", b"\n".join(line for line in lines if _STAMPED.match(line) or line.startswith(b"[Pipeline] ")))
    return stamp if _DOCUMENT.match(rest.lstrip()[:300].partition(b"\n")[0]) or _OUTPUT.search(b"\n" + rest) else None


def _may_be_a_document_or_output(sample: bytes) -> bool:
    """A quick look, which most logs do not pass."""
    start = _STAMPS_AND_SPACES.sub(b"", sample[:1000], 1)
    return bool(_DOCUMENT.match(start[:300].partition(b"\n")[0]) or _OUTPUT_WORDS.is_in(sample) or not start)


def _is_on_most_lines(prefix: re.Pattern[bytes], block: bytes) -> bool:
    lines = [line for line in block[:SAMPLE_BYTES].split(b"\n", 20)[:20] if line]
    return sum(bool(prefix.match(line)) for line in lines) * 3 >= max(1, len(lines) * 2)


def _with_pieces_joined(block: bytes) -> bytes:
    """GitLab cuts a line that is written in parts. An empty line stands for each piece that is joined."""
    if b"O+" not in block and b"E+" not in block:
        return block
    lines: list[list[bytes]] = []
    for line in block.split(b"\n"):
        if lines and (piece := _GOES_ON.match(line)) and b"section_" not in lines[-1][0][:50]:
            lines[-1].append(line[piece.end() :])
        else:
            lines.append([line])
    return b"\n".join(b"".join(pieces) + b"\n" * (len(pieces) - 1) for pieces in lines)
