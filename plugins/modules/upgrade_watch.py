#!/usr/bin/python
# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: upgrade_watch
short_description: Follow a running upgrade, and repair the faults that you allow
description:
  - Follows an upgrade of OKD, or one by kubeadm or Kubespray, and prints a line when something changes.
  - Ends when the upgrade has finished. Fails on a stall, with its diagnosis. Writes the report in both cases.
  - Run it once, on a host that reaches the API and does not reboot in the upgrade.
version_added: 1.1.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._kube_connection
attributes:
  check_mode:
    description: Looks once, says what it would repair, and does not wait.
    support: full
  diff_mode:
    description: Shows what the repairs have changed, or would change in check mode, with secrets masked.
    support: full
options:
  target_version:
    description:
      - The version to wait for, as text, such as V(1.34.3) or V(4.20.0-okd-scos.9). V(1.34) means any of its patches.
      - Without it, the watch follows the upgrade that is under way, or that begins within O(start_limit).
    type: raw
  stall:
    description: >-
      Seconds without a step forward after which the upgrade counts as stalled. With V(0), it is 40 minutes, or 90
      while OKD updates its nodes.
    type: int
    default: 0
  limit:
    description: Seconds after which the watch fails, although the upgrade still advances.
    type: int
    default: 43200
  api_limit:
    description: Seconds for which the API may be away at a time. They do not count as a stall.
    type: int
    default: 2700
  start_limit:
    description: Seconds to wait for an upgrade to begin, when no target version is given.
    type: int
    default: 120
  interval:
    description: Seconds between polls.
    type: int
    default: 20
  diagnose_interval:
    description: The least number of seconds between two diagnoses, which find the faults to repair.
    type: int
    default: 120
  retry:
    description: >-
      Seconds before a repair that failed or was refused is tried again. The pause doubles each time, up to an hour.
    type: int
    default: 300
notes:
  - It repairs only the faults whose ids are in the variable C(unstuck_only), and only those that need no node's shell.
  - A repair takes its options from its role's variables, such as C(single_node_pods_timeout).
  - Each change is recorded first, in the folder C(unstuck_report_dir). The playbook C(unstuck.k8s.undo) takes it back.
"""

EXAMPLES = r"""
- name: Wait until Kubespray has brought every node to 1.34.3
  unstuck.k8s.upgrade_watch:
    kubeconfig: artifacts/admin.conf
    target_version: 1.34.3

- name: Follow an upgrade of OKD on one node, and place the console's pods at each rollout
  unstuck.k8s.upgrade_watch:
    kubeconfig: auth/kubeconfig
  vars:
    unstuck_only: [anti-affinity-unschedulable]
"""

RETURN = r"""
verdict:
  description:
    - V(finished), or V(idle) when no target was given and no upgrade began. In check mode also V(under_way).
    - The task fails with V(stalled), V(not_started), V(unreachable) and V(timed_out).
  returned: unless an option or the kubeconfig is wrong
  type: str
  sample: finished
outcome:
  description:
    - V(failed) when the task fails. V(pending) when the upgrade or a repair is still due.
    - Otherwise V(fixed) if the watch repaired something, and V(unneeded) if not.
  returned: always
  type: str
  sample: fixed
msg:
  description: How the watch ended.
  returned: always
  type: str
  sample: The upgrade to 1.34.3 has finished, after 52 min of watching.
progress:
  description: The last line about how far the upgrade is.
  returned: with RV(verdict)
  type: str
seconds:
  description: How long the watch took.
  returned: with RV(verdict)
  type: int
ids:
  description: The ids of the blockers and warnings in the last diagnosis, causes first. The report has the rest.
  returned: with RV(verdict)
  type: list
  elements: str
outcomes:
  description: How the last 100 repairs ended.
  returned: with RV(verdict)
  type: list
  elements: dict
  contains:
    subject:
      description: What was repaired.
      type: str
    outcome:
      description: V(failed), V(refused), V(pending), V(fixed) or V(unneeded).
      type: str
    message:
      description: What was done, or why nothing was.
      type: str
    command:
      description: The command that is still due, or null.
      type: str
"""
