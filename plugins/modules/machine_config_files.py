# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: machine_config_files
short_description: Restore an OKD node's files from its current MachineConfig
description:
  - Gives each file, unit and drop-in that differs from C(/etc/machine-config-daemon/currentconfig) its bytes and mode
    back. Needs root, and no Python.
  - The backup is in the change record, on the controller. Nothing is restarted or rebooted.
  - Refuses during an update. Leaves alone a link, content from a remote source, and a raised finalization timeout.
version_added: 1.1.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._remedy
options:
  paths:
    description: The files to restore. The default is all that differ.
    type: list
    elements: str
    default: []
notes:
  - When all files match, the daemon goes on with an update that waits. That may drain and reboot the node.
"""

EXAMPLES = r"""
- name: Restore the time servers
  unstuck.k8s.machine_config_files:
    paths: [/etc/chrony.conf]
  become: true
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
  sample: Restored /etc/chrony.conf from rendered-worker-5e1f.
outcomes:
  description: How it ended for each thing that was looked at.
  returned: always
  type: list
  elements: dict
  contains:
    subject:
      description: The host and the file, as C(HOST:PATH), or the host alone.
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
