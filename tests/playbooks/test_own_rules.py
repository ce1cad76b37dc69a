# SPDX-License-Identifier: GPL-3.0-or-later
"""A user's own rules and known cases, with the files and commands of docs/rules.md."""

import json
import re

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.settings import Settings
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.commands import same_scope
from support.rules_page import CHECK, FILES, FIRE, IGNORE, PAGE, RULE, RULE_FILE

ID = "site-proxy-down"
FAILING = {"fail": {"msg": "squid[4]: gave up on parent p7"}}
EXPLAIN = {"ANSIBLE_CALLBACKS_ENABLED": "unstuck.k8s.explain"}


@pytest.fixture(autouse=True)
def saved(controller):
    for name, text in FILES.items():
        controller.write(name, text)


def test_a_new_user_writes_a_rule_breaks_it_and_ignores_a_host(controller):
    run = controller.run(*FIRE)
    assert re.search(r"(?m)^ +(site-proxy-down \(blocker.+)", PAGE)[1] in run.output
    assert [finding["summary"] for finding in run.findings()] == ["The proxy lost p7.", "The proxy lost p8."]

    controller.write(RULE_FILE, RULE.replace("pattern:", "patern:"))
    run = controller.run(*FIRE, fails=True)
    assert re.search(r"(?m)^> (.+)", PAGE)[1] in run.output
    assert (run.report, run.output.count("TASK [")) == (None, 1)

    controller.write(RULE_FILE, RULE)
    run = controller.run(*IGNORE)
    assert [finding["subject"] for finding in run.findings()] == ["node1"]
    assert f"Ignored\n   {ID} on node2: This host leaves the cluster soon. (until 2099-01-25)" in run.output


def test_repair_leaves_an_ignored_case_alone_and_so_does_the_printed_command(controller):
    node = "cp-a ip=10.0.0.11 access_ip=203.0.113.11 ansible_host=203.0.113.11 ansible_connection=local"
    text = f"[kube_control_plane]\n{node}\n[etcd]\ncp-a\n[kube_node]\ncp-a\n"
    inventory = controller.write("hosts.ini", text)
    entries = [{"id": "access-ip-nat", "reason": "Routed {{ 7*7 }}.", "until": "2099-01-25"}]
    scope = same_scope(Settings({"unstuck_paths": "hosts.ini", "unstuck_ignore": entries}), [], {})
    run = controller.run("repair", *scope)
    assert [(one["id"], one["reason"]) for one in run.report["ignored"]] == [("access-ip-nat", "Routed {{ 7*7 }}.")]
    assert (run.outcomes, inventory.read_text()) == ([], text)
    controller.run("repair", unstuck_paths="hosts.ini")
    assert inventory.read_text() != text


def test_check_rules_fails_on_a_wrong_sample(controller):
    assert f"passed: {ID} ({RULE_FILE}). 2 samples" in controller.run(*CHECK).output
    controller.write("rules/{{ 7*7 }}.yml", RULE.replace(ID, "other").replace('["gave up on parent "]', "[elsewhere]"))
    output = controller.run(*CHECK, fails=True).output
    assert f"passed: {ID} (" in output
    assert "failed: other (rules/{{ 7*7 }}.yml). Item 1 of matches" in output


def test_the_module_takes_options_before_variables_and_text_stays_text(controller):
    controller.write(RULE_FILE, RULE.replace("What to do.", "Set {{ 7*7 }}."))
    play = controller.write(
        "play.yml",
        """
        - hosts: localhost
          gather_facts: false
          tasks:
            - {unstuck.k8s.diagnosis_info: {paths: install.log}, register: variables}
            - {unstuck.k8s.diagnosis_info: {paths: install.log, rules: [], ignore: []}, register: neither}
            - unstuck.k8s.diagnosis_info:
                paths: install.log
                ignore: [{id: site-proxy-down, reason: Old., until: 2001-01-01}]
              register: ended
            - copy: {content: "{{ [variables, neither, ended] | to_json }}", dest: results.json}
        """,
    )
    controller.run(play, "-e", "@known.yml", unstuck_rules="rules")
    variables, neither, ended = json.loads((controller.folder / "results.json").read_text())
    assert [(one["subject"], one["until"]) for one in variables["ignored"]] == [("node2", "2099-01-25")]
    assert variables["findings"][0]["advice"] == "Set {{ 7*7 }}. Braces such as {.items[*]} are plain text."
    assert ID not in json.dumps(neither)
    assert (len(ended["findings"]), ended["ignored"]) == (2, [])
    assert "ended on 2001-01-01" in ended["notes"][0]


def test_the_callback_reads_both_variables_from_the_inventory(controller):
    controller.environment |= EXPLAIN | {"ANSIBLE_UNSTUCK_RULES": "absent"}
    controller.write("hosts.ini", "node1\nnode2\n")
    controller.write("group_vars/all.yml", FILES["known.yml"] + 'unstuck_rules: "{{ inventory_dir }}/rules"')
    output = controller.tasks([FAILING], "-i", "hosts.ini", "-c", "local", hosts="all", fails=True).output
    assert f"{ID} (blocker, confirmed) on node1\n" in output
    assert f"Ignored\n   {ID} on node2" in output


def test_the_callback_reads_its_settings_and_survives_a_bad_rule(controller):
    controller.environment |= EXPLAIN
    controller.write("ansible.cfg", "[unstuck]\nrules = rules\n")
    output = controller.tasks([FAILING], fails=True, unstuck_ignore=[{"id": ID, "reason": "Known."}]).output
    assert "apart from 1 ignored finding" in output

    controller.environment["ANSIBLE_UNSTUCK_RULES"] = str(controller.write("bad.yml", RULE.replace("{peer}", "{pier}")))
    task = {"fail": {"msg": "core@a: Permission denied (publickey)."}}
    output = controller.tasks([task], fails=True).output
    assert "The rule file bad.yml cannot be used: summary in signature 1 uses {pier}" in output
    assert "ssh-key-rejected (" in output
