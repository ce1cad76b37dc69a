# SPDX-License-Identifier: GPL-3.0-or-later
from __future__ import annotations

DOCUMENTATION = r"""
name: internal_needed_hosts
short_description: Give the hosts that a playbook's first play chose for its second
description:
  - Ansible starts a process for each host and task, also for a task that it then skips.
  - Where no first play has run, as with C(--list-hosts), it gives every host and the controller.
version_added: 1.1.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._internal
"""

EXAMPLES = r"""
- name: Diagnose
  hosts: "{{ lookup('unstuck.k8s.internal_needed_hosts') }}"
  tasks: []
"""

RETURN = r"""
_raw:
  description: One host pattern.
  type: list
  elements: str
"""

from typing import Any

from ansible.plugins.lookup import LookupBase

from ..plugin_utils._run.needed_hosts import pattern
from ..plugin_utils._runtime.spool import Spool


class LookupModule(LookupBase):
    def run(self, terms: list[Any], variables: dict[str, Any] | None = None, **options: Any) -> list[str]:
        return [pattern(Spool.of_this_run())]
