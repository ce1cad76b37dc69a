# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: internal_scope
short_description: Say what a playbook will examine
description:
  - Checks the playbook's variables, and returns the files, hosts and cluster that they name.
  - It reads the files too, since a task of their own would cost more than reading a short log.
version_added: 1.0.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._internal
options:
  start_only:
    description: Only forget what earlier roles and playbooks of this run have read and done, as a role does first.
    type: bool
    default: false
  matching_hosts:
    description: The inventory hosts that match C(unstuck_hosts).
    type: list
    elements: str
  needs_cluster:
    description: Whether the playbook examines only a cluster, and so cannot go on without one.
    type: bool
    default: false
  keeps_peers:
    description: If any host is examined, keep all others in the next play too. A repair's guards may ask them.
    type: bool
    default: false
  file_variables:
    description: The names of further variables that hold files which this playbook examines.
    type: list
    elements: str
  takes_target:
    description: Whether the playbook checks an upgrade when C(unstuck_target_version) is set.
    type: bool
    default: false
"""

EXAMPLES = r"""
- name: Say what a playbook will examine
  unstuck.k8s.internal_scope:
    matching_hosts: [node1]
"""
