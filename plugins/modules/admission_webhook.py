#!/usr/bin/python
# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: admission_webhook
short_description: Let requests pass an admission webhook that has no backend
description:
  - Sets the C(failurePolicy) of each dead hook to C(Ignore). Its policy is then off until undo restores it.
  - Leaves a hook alone when it answers, when its backend is starting, or when it is called by a URL.
  - Run it once, on a host that reaches the API.
version_added: 1.1.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._remedy
  - unstuck.k8s._kube_connection
options:
  names:
    description: The hooks that may be touched, as C(configuration/hook) or either name. Empty means all.
    type: list
    elements: str
    default: []
  timeout:
    description: Seconds for a dry run to pass after the change.
    type: int
    default: 60
notes:
  - Undo sets the policy back to C(Fail), and leaves the hook's other fields as they are.
"""

EXAMPLES = r"""
- name: Let requests pass one dead hook
  unstuck.k8s.admission_webhook:
    kubeconfig: auth/kubeconfig
    names: [image-policy/check.example.com]
"""

RETURN = r"""
outcome:
  description:
    - The worst of RV(outcomes). From worst to best, V(failed), V(refused), V(pending), V(fixed) or V(unneeded).
    - A change in check mode is V(pending).
  returned: always
  type: str
  sample: fixed
msg:
  description: What was done, or why nothing was.
  returned: always
  type: str
  sample: No webhook that fails closed is known to lack a backend.
outcomes:
  description: How it ended for each thing that was looked at.
  returned: always
  type: list
  elements: dict
  contains:
    subject:
      description: The hook, as C(configuration/hook).
      type: str
    outcome:
      description: One of the values of RV(outcome).
      type: str
    message:
      description: What was done, or why nothing was.
      type: str
    command:
      description: The command that is still due, or null.
      type: str
"""
