# SPDX-License-Identifier: GPL-3.0-or-later
"""Files among the other output of a terminal or a CI job."""

import json
from pathlib import Path

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers import limits
from support import saved_forms
from support.diagnosing import diagnose_paths, ids
from support.install_files import PULL_SECRET, install_config
from support.kube import pod, service
from support.saved_forms import INVENTORY, PREFIXED, SECOND

CHECKOUT = Path(__file__).parents[6]
BALANCER = (Path(__file__).parents[2] / "_causes/fixtures/lb-health-check-missing/match-tcp-only.cfg").read_text()
EDITABLE = {
    "hosts.ini": INVENTORY,
    "haproxy.cfg": BALANCER,
    "hosts.tftpl": (CHECKOUT / "tests/support/hosts.tftpl").read_text(),
}


@pytest.fixture(autouse=True)
def in_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def diagnosed(text, name="saved.txt"):
    Path(name).write_text(text)
    return diagnose_paths(name)


@pytest.mark.parametrize(
    "save", ["$ cat file\n{}".format, "{}ops@bastion:~$ ".format, PREFIXED["gitlab"], PREFIXED["mail"]]
)
@pytest.mark.parametrize("name", EDITABLE)
def test_no_repair_is_aimed_at_a_paste(name, save):
    clean = diagnosed(EDITABLE[name], name)
    assert any(finding.target for finding in clean.findings)
    pasted = diagnosed(save(EDITABLE[name]), name)
    assert ids(pasted) == ids(clean)
    assert not any(finding.target for finding in pasted.findings)
    assert any("No repair edits it" in note.text for note in pasted.notes)


@pytest.mark.parametrize("save", ["$ cat hosts.ini\n{}".format, "{}$ \n".format, PREFIXED["actions"]])
def test_a_pasted_inventory_in_a_folder(save):
    Path("hosts.ini").write_text(save(INVENTORY))
    found = {(finding.id, finding.subject, finding.target) for finding in diagnose_paths(".").findings}
    assert found == {("access-ip-nat", "cp-a", None), ("access-ip-nat", "node-a", None)}


def test_each_file_of_a_session_is_read_and_so_is_the_rest():
    text = f"$ cat hosts.ini\n{INVENTORY}$ cat haproxy.cfg\n{BALANCER}$ oc get csr\n{saved_forms.TABLE}"
    diagnosis = diagnosed(text)
    assert ids(diagnosis) == {"access-ip-nat", "lb-health-check-missing", "csr-pending"}
    lines = text.split("\n")
    assert all(quote.text.strip() in lines[quote.line - 1] for one in diagnosis.findings for quote in one.evidence)


def test_a_dump_at_the_end_of_a_long_job():
    steps = "".join(f"+ make step-{number}\n{'all is well ' * 9}\n" for number in range(900))
    dumps = "".join(
        f"+ kubectl get -o yaml\n{yaml.safe_dump(item)}" for item in (pod("w", {"app": "web"}), service({"app": "wbe"}))
    )
    assert ids(diagnosed(PREFIXED["actions"](steps + dumps))) == {"service-no-endpoints"}


def test_a_part_of_a_file_is_not_judged_for_what_it_lacks():
    start = INVENTORY.partition("[etcd]")[0].replace("access_ip", "note")
    assert ids(diagnosed(f"$ cat hosts.ini\n{start}"))
    assert not ids(diagnosed(f"$ head -n 6 hosts.ini\n{start}"))


def test_what_notes_in_a_folder_quote_is_no_evidence():
    assert ids(diagnosed(f"An example:\n```\n{INVENTORY}```\nChange the addresses before you use it.\n", "notes.txt"))
    assert not ids(diagnose_paths("."))


def test_past_the_limit_of_files_in_a_paste(monkeypatch):
    monkeypatch.setattr(limits, "FILES_IN_A_PASTE", 2)
    (skipped,) = diagnosed(f"$ cat haproxy.cfg\n{BALANCER}" * 3).skipped
    assert "more than 2 files" in skipped.reason


@pytest.mark.parametrize(("limit", "value"), [("OUTPUTS_IN_A_PASTE", 2), ("PASTE_BYTES", 200)])
def test_a_session_past_its_limits_says_so_and_is_still_a_log(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    diagnosis = diagnosed("$ make\nall is well with this step\n" * 9 + f"$ oc get csr\n{saved_forms.TABLE}")
    assert ids(diagnosis) == {"csr-pending"}
    assert "looked for only in" in diagnosis.skipped[0].reason


def test_a_line_that_would_stall_the_parser_of_inventories_is_refused():
    (skipped,) = diagnosed(INVENTORY.replace("\nnode-a ", f" note={'a' * 320_000}\nnode-a ")).skipped
    assert "Line 2 of saved.txt is past the limit of 128 KiB" in skipped.reason


def test_a_secret_that_a_ci_server_hid_is_no_fault():
    config = install_config().replace(f"'{PULL_SECRET}'", "***").replace("sshKey: ''", "sshKey: ***")
    diagnosis = diagnosed(PREFIXED["actions"](config))
    assert not ids(diagnosis)
    assert "pullSecret is hidden" in diagnosis.skipped[0].reason


@pytest.mark.parametrize(
    "text", ["Write this:\n{}", "cat > install-config.yaml <<EOF\n{}EOF\n", "{}publish: {{{{ publish }}}}\n"]
)
def test_what_only_quotes_an_install_config_is_not_one(text):
    assert not ids(diagnosed(text.format(install_config().replace("172.30.0.0", "10.128.0.0"))))


def test_a_line_that_gitlab_wrote_in_pieces():
    result = json.dumps({"msg": "E: Could not get lock /var/lib/dpkg/lock-frontend. It is held by process 7"})
    line, time = f"fatal: [node2]: FAILED! => {result}", f"{SECOND}.123456Z"
    diagnosis = diagnosed(f"{time} 01O TASK [Install] ***\n{time} 01O {line[:47]}\n{time} 01O+{line[47:]}\n")
    (failure,) = diagnosis.failures
    assert (failure.line, failure.reason) == (2, json.loads(result)["msg"])
