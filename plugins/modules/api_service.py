#!/usr/bin/python
# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: api_service
short_description: Save and remove an APIService whose Service is gone
description:
  - Saves and removes each such APIService, and waits for the namespaces that it kept Terminating.
  - Leaves an APIService alone while its Service exists, or when the API server manages it. It strips no finalizer.
  - Run it once, on a host that reaches the API.
version_added: 1.1.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._remedy
  - unstuck.k8s._kube_connection
options:
  names:
    description: The APIServices that may be removed. Empty means all whose Service is gone.
    type: list
    elements: str
    default: []
  timeout:
    description: Seconds for the namespaces to finish.
    type: int
    default: 180
notes:
  - Undo registers the APIService again. It cannot bring back a namespace that has finished.
"""

EXAMPLES = r"""
- name: Remove what is left of a metrics adapter
  unstuck.k8s.api_service:
    kubeconfig: auth/kubeconfig
    names: [v1beta1.custom.metrics.k8s.io]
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
  sample: No APIService has lost its Service.
outcomes:
  description: How it ended for each thing that was looked at.
  returned: always
  type: list
  elements: dict
  contains:
    subject:
      description: The APIService, or a namespace that waited for it.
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
