# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: internal_report
short_description: Write the report and show its summary
description: Runs the rules on all that this run has read. Fails when a repair failed.
version_added: 1.0.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._internal
options:
  stats:
    description:
      - Publish the counts as M(ansible.builtin.set_stats) does.
      - Ansible drops those of a failed task, so a failure is only returned, for a second task with O(stop_with).
    type: bool
    default: false
  stop_with:
    description: Write nothing, and fail with this message. The callback C(explain) leaves such a failure alone.
    type: str
  fail_on:
    description: Also fail on a finding of this severity or a worse one, and on a source that could not be read.
    type: str
    choices: [blocker, warning, info]
  preflight:
    description: The run looked for faults before any showed, so a report without one says that it passed.
    type: bool
    default: false
  last:
    description: This ends a playbook or a role, so that what follows starts afresh.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Write the report and show its summary
  unstuck.k8s.internal_report:
    fail_on: blocker
"""
