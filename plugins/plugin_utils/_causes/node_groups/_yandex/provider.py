# SPDX-License-Identifier: GPL-3.0-or-later
"""A provider that is held at an old version."""

from __future__ import annotations

from collections.abc import Iterator

from ...._readers.terraform.versions import version_text
from .group import Group
from .verdicts import Fault, Verdict, block

_COMPLETE = (0, 101, 0)


def check(group: Group) -> Iterator[Verdict]:
    if (provider := group.stack.yandex_provider) and provider.newest < _COMPLETE:
        requirement = block("yandex =", source='"yandex-cloud/yandex"', version='">= 0.147"')
        yield Fault(
            "possible",
            f"the provider is held at {version_text(provider.newest)}, older than {version_text(_COMPLETE)}",
            (provider.quote,),
            "Require what the vendor's module does, and run `terraform init -upgrade`:",
            block("terraform", block("required_providers", requirement)),
            is_shared=True,
        )
