# SPDX-License-Identifier: GPL-3.0-or-later
# GNU General Public License v3.0+ (see LICENSE or https://www.gnu.org/licenses/gpl-3.0.txt)

from __future__ import annotations

DOCUMENTATION = r"""
module: diagnosis_info
short_description: Name the cause of a stuck install from logs or a live cluster
description:
  - Reads files and a cluster's API, runs the rules of the playbook C(unstuck.k8s.diagnose), and returns the findings.
  - It writes nothing, and succeeds whatever it finds.
  - A cluster is read when O(kubeconfig), O(kubeconfig_content), O(context) or O(host) is given, or when there are no
    O(paths) and E(K8S_AUTH_KUBECONFIG) or E(K8S_AUTH_HOST) is set. Manifests among O(paths) are compared with it.
version_added: 1.0.0
author: unstuck.k8s maintainers
extends_documentation_fragment:
  - unstuck.k8s._kube_connection
options:
  paths:
    description:
      - Files, archives and folders on the controller. The kind of each is told from its content.
      - A relative path starts where the command was typed. Addresses found inside are never contacted.
      - A path may be a glob, such as V(logs/**/*.log), or a pipe. A glob that matches nothing fails the task.
      - In a folder, documentation, source code and the like are passed over. A file that you name is always read.
    type: list
    elements: str
  exclude:
    description:
      - Globs of files and folders below O(paths) that are not read, such as V(old) or V(*.tar.gz).
      - Without this option, the variable C(unstuck_exclude) is used. An empty list excludes nothing.
    type: list
    elements: str
    version_added: 1.1.0
  rules:
    description:
      - Files or folders on the controller with your own rules. A bad rule fails the task.
      - Without this option, the variable C(unstuck_rules) is used. An empty list loads none.
    type: list
    elements: str
    version_added: 1.1.0
  ignore:
    description:
      - Known cases, which move from RV(findings) to RV(ignored).
      - Without this option, the variable C(unstuck_ignore) is used. An empty list ignores nothing.
    type: list
    elements: dict
    version_added: 1.1.0
    suboptions:
      id:
        description: The finding's id.
        type: str
        required: true
      subject:
        description: The finding's subject, or a glob such as V(worker-*). Without it, every subject is ignored.
        type: str
      reason:
        description: Why this case needs no action.
        type: str
        required: true
      until:
        description: The last day on which the entry holds, such as V(2031-01-25).
        type: raw
attributes:
  check_mode:
    description: Can run in check mode.
    support: full
  diff_mode:
    description: Shows what it changes in diff mode.
    support: N/A
    details: It changes nothing.
notes:
  - Ansible's test C(is skipped) reads RV(skipped), so it is true when some evidence is missing, although the task ran.
    To learn whether the task ran, test C(result.findings is defined).
seealso:
  - module: unstuck.k8s.exact_apply
  - module: unstuck.k8s.rules_info
"""

EXAMPLES = r"""
- name: Read an installer's log and its bundle
  unstuck.k8s.diagnosis_info:
    paths:
      - install/.openshift_install.log
      - install/log-bundle.tar.gz
  register: diagnosis

- name: Show the causes
  ansible.builtin.debug:
    msg: "{{ diagnosis.findings | rejectattr('caused_by') | map(attribute='summary') }}"

- name: Add the site's own rules, and leave out a known case
  unstuck.k8s.diagnosis_info:
    paths: [kubespray.log]
    rules: [rules]
    ignore:
      - id: swap-enabled
        subject: build-*
        reason: The build hosts need their swap.
  register: diagnosis

- name: Fail on a blocker in the cluster, whose kubeconfig is on the bastion
  unstuck.k8s.diagnosis_info:
    kubeconfig: /root/install/auth/kubeconfig
  delegate_to: bastion
  register: cluster
  failed_when: cluster is failed or 'blocker' in cluster.findings | map(attribute='severity')
"""

RETURN = r"""
findings:
  description: One for each id and subject, causes before their symptoms. An empty list does not prove health.
  returned: success
  type: list
  elements: dict
  contains:
    id:
      description: The cause.
      type: str
      sample: service-no-endpoints
    title:
      description: The cause in a few words.
      type: str
    subject:
      description: A host, C(namespace/name), a Terraform address, or else the source.
      type: str
      sample: shop/web
    severity:
      description: How much it holds up.
      type: str
      choices: [blocker, warning, info]
    confidence:
      description: Whether it was seen directly, is the usual explanation, or only fits.
      type: str
      choices: [confirmed, likely, possible]
    summary:
      description: One sentence with the measured values.
      type: str
    evidence:
      description: Each has C(source), C(line) and C(text), and may have C(before), C(after) and C(time).
      type: list
      elements: dict
    advice:
      description: What to do next.
      type: str
    remedy:
      description: The role that repairs it, or null.
      type: str
    is_symptom:
      description: Whether it only shows that something else is wrong, as a timeout does.
      type: bool
      version_added: 1.1.0
    caused_by:
      description: The ids of the findings that explain this one.
      type: list
      elements: str
    command:
      description: Always null here. A playbook's report has the command that runs the remedy.
      type: str
    latencies:
      description: The measurements behind a finding about a slow disk.
      type: list
      elements: dict
failures:
  description: Where each source stopped, the most telling first, whether or not a cause matched. At most 20.
  returned: success
  type: list
  elements: dict
  version_added: 1.1.0
  contains:
    source:
      description: The file, the member of an archive, or the pod.
      type: str
    line:
      description: The first line of the failure in that source.
      type: int
    host:
      description: The first of RV(failures[].hosts), or null.
      type: str
    hosts:
      description: Every host that failed in this way, as far as the output names them.
      type: list
      elements: str
    step:
      description: The task, phase, unit, resource or operator, or null.
      type: str
      sample: kubeadm phase preflight
    reason:
      description: The innermost reason, cut to 400 characters.
      type: str
      sample: "[ERROR Port-10250]: Port 10250 is in use"
ignored:
  description: The findings that O(ignore) names. Each has the keys of RV(findings), and two more.
  returned: success
  type: list
  elements: dict
  version_added: 1.1.0
  contains:
    reason:
      description: The entry's reason.
      type: str
    until:
      description: The entry's last day, or null.
      type: str
      sample: "2031-01-25"
notes:
  description: Sentences about things that are no fault, such as an entry of O(ignore) that has ended.
  returned: success
  type: list
  elements: str
  version_added: 1.1.0
passed_over:
  description: What lies in a folder or an archive and is no evidence, by kind. Unlike RV(skipped), nothing is missing.
  returned: success
  type: list
  elements: dict
  version_added: 1.1.0
  contains:
    reason:
      description: What these files are, such as V(Source code).
      type: str
    count:
      description: How many there are. A folder that was not entered counts as one.
      type: int
    examples:
      description: The first three of them.
      type: list
      elements: str
skipped:
  description: Evidence that is missing, such as a forbidden resource or a truncated archive.
  returned: success
  type: list
  elements: dict
  contains:
    source:
      description: What could not be read.
      type: str
    reason:
      description: Why not.
      type: str
skipped_sources:
  description: The same as RV(skipped). Use this name in the task's own C(failed_when) and C(until).
  returned: success
  type: list
  elements: dict
"""
