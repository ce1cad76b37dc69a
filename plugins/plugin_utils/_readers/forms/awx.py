# SPDX-License-Identifier: GPL-3.0-or-later
"""A job's output from the API of AWX or Automation Controller: `stdout/?format=json`, or a page of `job_events/`."""

from __future__ import annotations

import base64
import json
from contextlib import suppress
from typing import Any

from ....module_utils._errors import UnstuckError
from ..._model.evidence import Evidence
from ..streams import Input

_WHOLE = "Save the job's output with `stdout/?format=txt_download`, and name that file."
_TOO_LARGE = b"Standard Output too large to display"  # awx/api/views: it stands in place of the output


def job_output(source: Input, evidence: Evidence) -> Input:
    """The JSON holds it all in one line, so evidence cites the lines of the output, as it does in an archive."""
    text = source.text()
    try:
        answer, _ = json.JSONDecoder().raw_decode(text, text.index("{"))
        field, output, is_whole = _of_stdout(answer) if "range" in answer else _of_events(answer)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UnstuckError(f"It is JSON from AWX, but cut short or damaged. {_WHOLE}") from None
    if not output.strip() or output.startswith(_TOO_LARGE):
        raise UnstuckError(f"It is JSON from AWX, but holds no output. {_WHOLE}")
    if not is_whole:
        evidence.skip(source.name, f"It holds only a part of the job's output. {_WHOLE}")
    return source.rewritten(iter([output]), f"{source.name}!{field}")


def _of_stdout(answer: dict[str, Any]) -> tuple[str, bytes, bool]:
    output, lines = answer["content"].encode("utf-8", "replace"), answer["range"]
    with suppress(ValueError):  # nothing in the answer says that `content_encoding=base64` was asked for
        output = base64.b64decode(output, validate=True)
    return "content", output, lines["start"] == 0 and lines["end"] >= lines.get("absolute_end", 0)


def _of_events(answer: dict[str, Any]) -> tuple[str, bytes, bool]:
    events = sorted(answer["results"], key=lambda event: event["counter"])
    output = "\n".join(event["stdout"] for event in events if event["stdout"])
    return "stdout", output.encode("utf-8", "replace"), len(events) >= answer["count"]
