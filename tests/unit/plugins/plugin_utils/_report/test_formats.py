# SPDX-License-Identifier: GPL-3.0-or-later
import json
import re
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ansible_collections.unstuck.k8s.plugins.module_utils._errors import UnstuckError
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.diagnosis import Diagnosis
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.evidence import Note, Skipped
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.findings import Finding, Latency, Quote
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.outcome import Outcome
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.settings import Settings
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report import anonymize
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.chains import chains
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.document import document
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.junit import junit
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.markdown import markdown
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.page.page import page
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.publish import publish
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.report import Report
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.terminal import summary
from support.diagnosing import diagnose_text
from support.sample_log import LOG, MARKUP, NAMES, SECRETS


@pytest.fixture
def published(tmp_path, monkeypatch):
    """Every output of a log, by name."""
    monkeypatch.setattr(anonymize.constants, "ANSIBLE_HOME", str(tmp_path / "home"))

    def outputs(log, **settings):
        said, folder = [], tmp_path / "report"
        publish(Report(diagnose_text(log)), Settings({"unstuck_report_dir": str(folder), **settings}), said.append)
        return {"terminal": "\n".join(said)} | {path.name: path.read_text() for path in folder.iterdir()}

    return outputs


def finding(id_, *caused_by, **fields):
    given = {
        "subject": "a",
        "severity": "blocker",
        "confidence": "likely",
        "summary": "S.",
        "evidence": (),
        "advice": "A.",
    }
    return Finding(id_, caused_by=caused_by, **given | fields)


def report_of(text):
    """With this text in every place that a log or a cluster can reach."""
    quote, point = Quote(text, 1, text, (text,), (text,), "2024-04-02T08:00:00Z"), Latency(text, 5, 1, text)
    found = finding("etcd-slow-disk", subject=text, summary=text, evidence=(quote,), advice=text, latencies=(point,))
    diagnosis = Diagnosis((found,), (Skipped(text, text),), notes=(Note(text),))
    outcome = Outcome("failed", text, text, command=text)
    return document(Report(diagnosis, (outcome,), (found,), {(found.id, text): text}))


def tags_of(html):
    tags, parser = set(), HTMLParser()
    parser.handle_starttag = lambda name, attributes: tags.update([name, *(f"{name} {key}" for key, _ in attributes)])
    parser.feed(html)
    return tags


ANY_TEXT = st.lists(st.sampled_from([*MARKUP.split(), '"', "\n", "`", "\x00", "\ud800"]) | st.text(max_size=3)).map(
    "".join
)


@given(ANY_TEXT)
def test_text_stays_text_in_html_and_xml(text):
    content = report_of(text)
    html = page(content)
    assert tags_of(html) <= tags_of(page(report_of("plain `code`")))
    assert html.count("<script") == 1
    assert ElementTree.fromstring(junit(content).encode()).get("tests") == "4"


@pytest.mark.parametrize("text", [*MARKUP.split(" "), MARKUP, "<b>`<b>", "see https://192.0.2.1/x and #12"])
def test_text_stays_text_in_markdown(text):
    without_blocks = re.sub(r"(?ms)^(`{3,})\n.*?\n\1$", "", markdown(report_of(text)))
    outside_code = re.sub(r"\\.|(`+)(?!`).*?(?<!`)\1(?!`)", "", without_blocks)
    assert not re.search(r"[<\[`]|@\w|://|#\d", outside_code)


def test_no_output_holds_a_secret(published):
    outputs = published("\n".join(line if "no space" in line else f"error: {line}" for line in LOG.splitlines()))
    assert set(outputs) == {"terminal", "report.json", "report.html", "report.md", "junit.xml"}
    assert outputs["report.html"].count("[redacted]") >= len(SECRETS)
    assert [(name, secret) for name, text in outputs.items() for secret in SECRETS if secret in text] == []


@pytest.mark.parametrize("secret_line", [line for line in LOG.splitlines() if any(s in line for s in SECRETS)])
def test_nor_does_a_quoted_line_or_a_last_error(published, secret_line):
    for start in ("error:", "error: cni config uninitialized", "Bootstrap failed to complete: " + "and so on " * 45):
        assert [s for text in published(f"{start} {secret_line}").values() for s in SECRETS if s in text] == []


def test_a_password_in_a_sentence_goes_and_the_sentence_stays(published):
    text = published("error: password authentication failed; the password is Tr0ub4dor-x")["report.md"]
    assert "password authentication failed; the password is [redacted]" in text


def test_anonymize_replaces_names_and_addresses_everywhere_with_stable_tokens(published):
    log = LOG.replace("kubeadm join", "error: kubeadm join")
    assert all(name in published(log)["report.json"] for name in NAMES)
    outputs = published(log, unstuck_anonymize="true")
    assert [(file, name) for file, text in outputs.items() for name in NAMES if name in text] == []
    assert published(log, unstuck_anonymize=True) == outputs
    tokens = set(re.findall(r"(public-ip-\w+) port 22", "".join(outputs.values())))
    assert len(tokens) == 1
    other = published("ssh: connect to host 198.51.100.7 port 22: No route to host", unstuck_anonymize=True)
    assert tokens.pop() in other["report.md"]


def test_anonymize_keeps_what_identifies_nobody(published):
    kept = ("quay.io", "keepalived.service", "127.0.0.1", "v1.30.1", "08:22:00", "kubelet.go", "openshift-install")
    text = published(f"{LOG}Bootstrap failed to complete: {' '.join(kept)}", unstuck_anonymize=True)["report.json"]
    assert [word for word in kept if word not in text] == []


def test_when_nothing_matches_no_output_says_healthy(published):
    outputs = published("starting\nerror: the flux capacitor is cold\n")
    for name in ("terminal", "report.html", "report.md"):
        assert all(words in outputs[name] for words in ("No known cause", "flux capacitor", "Collect next", "Read"))
    assert not [name for name, text in outputs.items() if "healthy" in text.lower()]
    assert json.loads(outputs["report.json"])["findings"] == []
    assert ElementTree.fromstring(outputs["junit.xml"].encode()).get("failures") == "0"


def test_junit_counts_what_it_lists():
    findings = (finding("a"), finding("b", severity="warning"), finding("c", severity="info"))
    report = Report(Diagnosis(findings, (Skipped("x", "Gone."),)), (Outcome("failed", "a", "No."),))
    root = ElementTree.fromstring(junit(document(report)).encode())
    assert root.attrib == {"tests": "5", "failures": "2", "errors": "1", "skipped": "1"}
    assert [failure.get("type") for failure in root.iter("failure")] == ["blocker", "warning"]


def test_a_verification_is_not_called_a_repair():
    outcome = Outcome("unneeded", "api", "3/3 nodes Ready.", remedy="unstuck.k8s.cluster_verify")
    assert "## Verification\n\n- **passed**" in markdown(document(Report(Diagnosis(()), (outcome,))))


def test_the_chain_of_the_first_finding_comes_first():
    findings = (finding("a"), finding("x"), finding("b", "a"), finding("c", "a", "x", "b"))
    assert chains(document(Report(Diagnosis(findings)))) == [["a", "b", "c"], ["x", "c"]]


def test_errors_that_cleared_share_one_line_of_the_terminal():
    cleared = (finding(id_, severity="info", summary=f"On {id_}; success followed.") for id_ in "aab")
    text = summary(document(Report(Diagnosis((*cleared, finding("c", severity="info"))))))
    assert "For information\n   c on a: S.\n   Errors that success followed: a, b.\n" in text + "\n"


def test_chains_leave_out_shortcuts_and_survive_a_cycle():
    findings = (finding("a", "c"), finding("b", "a"), finding("x"), finding("c", "a", "b", "x"), finding("alone"))
    assert chains(document(Report(Diagnosis(findings)))) == [["a", "b", "c"], ["x", "c"]]


def test_a_report_for_many_hosts_still_fits_in_a_bug_report():
    quotes = [Quote(f"node{number}", 1, "x " * 900) for number in range(300)]
    findings = (finding("ssh-refused", subject=q.source, summary=q.source, evidence=(q,)) for q in quotes)
    assert len(markdown(document(Report(Diagnosis(tuple(findings)))))) < 6000


def test_a_folder_that_cannot_be_written_costs_only_the_files(tmp_path):
    (tmp_path / "taken").write_text("")
    said = []
    with pytest.raises(UnstuckError, match="it is not a folder"):
        publish(Report(diagnose_text(LOG)), Settings({"unstuck_report_dir": str(tmp_path / "taken")}), said.append)
    assert "live-iso-tmpfs-full" in said[0]


STOPPED = 'TASK [Wind the spring] ***\nfatal: [lathe7]: FAILED! => {"msg": "<b>snapped</b> with token=Qw8x7Zk2Lp9v"}\n'


def test_the_failures_lead_when_no_cause_matches_and_follow_one_that_does(published):
    alone, explained = published(STOPPED), published(f"{STOPPED}\n{LOG}")
    assert json.loads(alone["report.json"])["failures"][0] | {"source": ""} == {
        "source": "",
        "line": 2,
        "host": "lathe7",
        "hosts": ["lathe7"],
        "step": "Wind the spring",
        "reason": "<b>snapped</b> with token=[redacted]",
    }
    assert "<b>snapped" not in alone["report.html"]
    for name in ("terminal", "report.html", "report.md"):
        assert alone[name].index("Wind the spring") < alone[name].rindex("Collect next")
        assert explained[name].index("Next step") < explained[name].rindex("Where it stopped")


def test_anonymize_covers_the_hosts_of_a_failure(published):
    assert [name for name, text in published(STOPPED, unstuck_anonymize=True).items() if "lathe7" in text] == []
