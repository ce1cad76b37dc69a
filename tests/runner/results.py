# SPDX-License-Identifier: GPL-3.0-or-later
"""What became of each suite, and whether the run as a whole has passed."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

# Not ours: ansible-core 2.16.20 warns about the task that it adds itself to validate a role's arguments, and 2.19 and
# later about their own callbacks when molecule dumps the configuration.
OUR_DEPRECATION = re.compile(r"\[DEPRECATION WARNING\]: (?!Using a mapping for|(?:oneline|tree) has been deprecated)")
SLOWEST = 10


@dataclass(frozen=True)
class Result:
    name: str
    passed: int = 0
    failed: int = 0
    left_out: Mapping[str, str] = field(default_factory=dict)  # the suite, or tests of it, and why
    seconds: float = 0
    output: str = ""

    @property
    def line(self) -> str:
        if self.name in self.left_out:
            return f"left out        {self.name}"
        if self.failed:
            return f"{self.output}\nFAILED   {self.seconds:4.0f} s {self.name}"
        return f"ok       {self.seconds:4.0f} s {self.name}"


def left_out(name: str, reasons: Sequence[str]) -> Result:
    return Result(name, left_out={name: " ".join(reasons)})


def judged(name: str, status: int, output: str, seconds: float, junit: Path | None = None) -> Result:
    """With pytest's `junit` file each test counts. Without it, the command counts as one."""
    is_bad = bool(status or OUR_DEPRECATION.search(output))
    if junit is None or not junit.exists():
        return Result(name, int(not is_bad), int(is_bad), {}, seconds, output)
    passed, failed, skipped = 0, 0, defaultdict(list)
    for case in ElementTree.parse(junit).iter("testcase"):
        if case.find("failure") is not None or case.find("error") is not None:
            failed += 1
        elif (skip := case.find("skipped")) is not None and skip.get("type") != "pytest.xfail":
            skipped[skip.get("message", "")].append(case.get("name", "").partition("[")[0])
        else:
            passed += 1
    reasons = {f"{name}::{test}": reason for reason, tests in skipped.items() for test in tests}
    return Result(name, passed, max(failed, is_bad), reasons, seconds, output)


def is_strict(environment: Mapping[str, str]) -> bool:
    return environment.get("CI", "").lower() not in ("", "0", "false")


def has_passed(results: Sequence[Result], strict: bool) -> bool:
    if any(result.failed or (strict and result.left_out) for result in results):
        return False
    return any(result.passed for result in results)


def omissions(results: Sequence[Result]) -> list[str]:
    """Each reason once, with all that it kept from running."""
    names = defaultdict(list)
    for result in results:
        for name, reason in result.left_out.items():
            names[reason].append(name)
    return [f"Left out: {', '.join(sorted(names[reason]))}\n  Why: {reason}" for reason in sorted(names)]


def summary(results: Sequence[Result], strict: bool) -> str:
    slowest = sorted((result for result in results if result.seconds), key=lambda result: -result.seconds)[:SLOWEST]
    lines = [f"Slowest: {', '.join(f'{result.name} {result.seconds:.0f} s' for result in slowest)}"] if slowest else []
    lines += omissions(results)
    if failures := [result.name for result in results if result.failed]:
        lines.append(f"Failed: {', '.join(failures)}")
    missing = sum(len(result.left_out) for result in results)
    if missing and strict:
        lines.append("CI is set, so the run fails because something was left out.")
    counts = f"{sum(result.passed for result in results)} passed, {sum(result.failed for result in results)} failed"
    return "\n".join([*lines, counts + (f", {missing} left out" if missing else "")])
