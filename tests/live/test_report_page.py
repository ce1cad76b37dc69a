# SPDX-License-Identifier: GPL-3.0-or-later
"""report.html in Chromium."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.settings import Settings
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.publish import publish
from ansible_collections.unstuck.k8s.plugins.plugin_utils._report.report import Report
from lab import wait_for
from support.browser import chromium
from support.crowded_report import CAUSES, MANY, crowded_report
from support.diagnosing import diagnose_text
from support.sample_log import LOG, MARKUP

COMMAND = "ansible-playbook unstuck.k8s.repair -i 'a <b> & c.yml'"


@pytest.fixture(scope="module")
def tab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("page")
    report = Report(diagnose_text(LOG), commands={("unit-failing", "pasted.log"): COMMAND})
    publish(report, Settings({"unstuck_report_dir": str(folder)}), print)
    with chromium(folder / "profile") as tab:
        tab.open(folder / "report.html")
        yield tab


def test_it_loads_nothing_and_shows_markup_as_text(tab):
    assert len(tab.seen("Network.requestWillBeSent")) == 1
    assert not tab.seen("Log.entryAdded") + tab.seen("Runtime.exceptionThrown")
    assert [line for line in tab.each("mark", "e.innerText") if line.endswith(MARKUP)]
    assert tab.each("img, script", "e.tagName") == ["SCRIPT"]


def test_the_chain_runs_from_cause_to_symptom_and_every_link_leads_somewhere(tab):
    assert tab.each(".chain:first-of-type code") == ["live-iso-tmpfs-full", "unit-failing", "bootstrap-timeout"]
    assert all(tab.each("a", "!!document.querySelector(e.hash)"))


def test_the_timeline_is_in_order(tab):
    times = tab.each(".timeline time")
    assert times == sorted(times)
    assert (times[0], times[-1]) == ("2024-04-02 08:00:00", "2024-04-02 08:50:00")


def test_slow_syncs_are_drawn_above_their_threshold_in_the_order_of_time(tab):
    (threshold,) = tab.each("line.threshold", "e.getBBox().y")
    across, heights = zip(*tab.each("circle", "[e.cx.baseVal.value, e.cy.baseVal.value]"), strict=True)
    assert list(across) == sorted(set(across))
    assert (len(heights), heights.index(min(heights))) == (5, 3)
    assert 0 < min(heights) < max(heights) < threshold


@pytest.mark.parametrize(("control", "text"), [(".command button", ".command pre"), ("code.copy", "code.copy")])
def test_a_command_is_copied_exactly(tab, control, text):
    assert tab.each(".command pre") == [COMMAND]
    tab.click(control)
    wait_for("the copy", lambda: tab.value("navigator.clipboard.readText()") == tab.each(text)[-1], 30)


@pytest.mark.parametrize("width", [380, 1400])
def test_nothing_runs_off_the_side(tab, width):
    tab.call("Emulation.setDeviceMetricsOverride", width=width, height=800, deviceScaleFactor=1, mobile=False)
    assert tab.value("document.documentElement.scrollWidth") <= width


@pytest.fixture
def crowded(tab, tmp_path):
    first = tab.value("location.href")
    publish(crowded_report(), Settings({"unstuck_report_dir": str(tmp_path)}), print)
    tab.call("Emulation.setDeviceMetricsOverride", width=1100, height=800, deviceScaleFactor=1, mobile=False)
    tab.open(tmp_path / "report.html")
    yield tab
    tab.open(Path(url2pathname(urlparse(first).path)))


def test_hundreds_of_findings_fit_a_few_screens_and_a_click_shows_the_rest(crowded):
    def shown(selector):
        return sum(crowded.each(selector, "e.checkVisibility()"))

    assert crowded.value("document.documentElement.scrollHeight") < 15 * 800
    assert (shown("#findings h3"), shown("article.stop"), shown("#repairs .failed")) == (CAUSES, 3, 1)
    crowded.click("#where-it-stopped > .more > summary")
    crowded.click("#ignored .more > summary")
    assert shown("article.stop") == 20
    assert crowded.each("#ignored", "e.innerText")[0].count("ignored-") == MANY
    assert all(crowded.each("a", "!!document.querySelector(e.hash)"))


def test_a_link_opens_the_card_that_it_leads_to(crowded):
    card = f"#cause-{CAUSES - 1} > .card"
    assert crowded.each(card, "e.open") == [False]
    crowded.click(".timeline a")
    assert crowded.each(card, "e.open") == [True]
