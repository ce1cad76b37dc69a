#!/usr/bin/python
# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: node_csrs
short_description: Approve the certificate requests of expected nodes
description:
  - Checks each decoded request, approves a node's client and then its serving request, and waits until it is Ready.
  - Any other request is refused, and stays pending.
  - Run it once, on a host that reaches the API.
version_added: 1.1.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._remedy
  - unstuck.k8s._kube_connection
options:
  nodes:
    description: >-
      The expected nodes, each a name or a dictionary with C(name) and C(addresses). A node with no addresses gets those
      of the inventory host of its name, or else those in DNS.
    type: list
    elements: raw
    default: []
  serving:
    description: Whether a node that joins also asks for a serving certificate, as on OKD.
    type: bool
    default: true
  rejoin:
    description:
      - Whether a node that exists and is not Ready may join again, as after its certificate expired.
      - Such a node may still have a valid serving certificate, so its serving request is awaited for only 90 seconds.
    type: bool
    default: false
  limit:
    description: Seconds for the nodes to become Ready.
    type: int
    default: 1200
  interval:
    description: Seconds between readings.
    type: int
    default: 10
notes:
  - The controller needs the Python library C(cryptography).
  - Undo cannot take an approval back.
"""

EXAMPLES = r"""
- name: Admit two workers
  unstuck.k8s.node_csrs:
    kubeconfig: auth/kubeconfig
    nodes:
      - worker0.okd.example.com
      - name: worker1.okd.example.com
        addresses: [192.0.2.21]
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
  sample: Approved csr-8b2xk, the client request of worker0.okd.example.com.
outcomes:
  description: How it ended for each thing that was looked at.
  returned: always
  type: list
  elements: dict
  contains:
    subject:
      description: The node, or C(nodes) for all that are Ready.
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
