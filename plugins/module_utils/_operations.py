# SPDX-License-Identifier: GPL-3.0-or-later
"""The operations of the module `internal_api`. Each is a function `operate(options, check_mode)` in its own file."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from ._errors import UnstuckError


def run(options: dict[str, Any], check_mode: bool = False) -> dict[str, Any]:
    """An operation gets the connection options and its `arguments` as one dictionary."""
    # Ansible ships only what an import statement names, and the host compiles only the one that runs.
    operation = options["operation"]
    operate: Callable[[dict[str, Any], bool], dict[str, Any]]
    if operation == "bootstrap_state":
        from ._kube.bootstrap_state import operate
    elif operation == "certificate_requests":
        from ._kube.certificate_requests import operate
    elif operation == "checks":
        from ._kube.checks import operate
    elif operation == "objects":
        from ._kube.steps import operate
    elif operation == "single_node_pods":
        from ._single_node.steps import operate
    elif operation == "snapshot":
        from ._kube.snapshot import operate
    elif operation == "api_services":
        from ._kube.api_services import operate
    elif operation == "upgrade_readiness":
        from ._kube.upgrade_readiness import operate
    elif operation == "upgrade_state":
        from ._kube.upgrade_state import operate
    elif operation == "webhooks":
        from ._kube.webhooks import operate
    else:
        raise UnstuckError(f"There is no operation {operation}.")
    return operate({**options, **options["arguments"]}, check_mode)
