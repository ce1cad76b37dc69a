# SPDX-License-Identifier: GPL-3.0-or-later
"""Terraform's version constraints."""

from __future__ import annotations

import re

ANY = 10**6  # stands for any number in that place
_CONSTRAINT = re.compile(r"(=|<=|<|~>)?\s*v?([0-9]{1,6}(?:\.[0-9]{1,6}){0,2})(?:-[\w.]+)?")


def newest_allowed(constraints: str | None) -> tuple[int, ...] | None:
    """None when nothing limits it from above."""
    bounds = []
    for constraint in (constraints or "").split(","):
        if found := _CONSTRAINT.fullmatch(constraint.strip()):
            numbers = [int(part) for part in found[2].split(".")]
            if found[1] == "~>":
                bounds.append(tuple([*(numbers[:-1] or numbers), ANY, ANY][:3]))
            else:
                major, minor, patch = [*numbers, 0, 0][:3]
                below = (
                    (major, minor, patch - 1) if patch else (major, minor - 1, ANY) if minor else (major - 1, ANY, ANY)
                )
                bounds.append(below if found[1] == "<" else (major, minor, patch))
    return min(bounds, default=None)


def version_text(version: tuple[int, ...]) -> str:
    return ".".join("x" if part == ANY else str(part) for part in version)
