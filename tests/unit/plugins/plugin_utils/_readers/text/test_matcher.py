# SPDX-License-Identifier: GPL-3.0-or-later
"""A scan finds the same with `hyperscan` as without it."""

import json

import pytest

from ansible_collections.unstuck.k8s.plugins.plugin_utils._catalogue import built_in
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.private import Private
from ansible_collections.unstuck.k8s.plugins.plugin_utils._model.signatures import Hit
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.text import scan
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.text.matcher import Matcher, Picker
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.text.prefilter import Prefilter
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.text.signs import WORTH_COMPILING_A_SIGN, Sign
from ansible_collections.unstuck.k8s.plugins.plugin_utils._run.samples import scanned

AREAS = sorted({path.parent.name for path in built_in.files().values()})


@pytest.mark.parametrize("area", AREAS)
def test_every_sample_gives_the_same_hits_plain_and_inside_json(area, monkeypatch):
    causes = built_in.causes()
    signatures = (one for id_ in causes if built_in.area_of(id_) == area for one in causes[id_].signatures.values())
    samples = [sample for signature in signatures for sample in (*signature.matches, *signature.lookalikes)]
    quoted = [json.dumps(sample) for sample in samples]
    text = "\n".join(
        [*samples, *quoted, *(one.replace("/", "\\/") for one in quoted[::5]), "login --password=kept-0ut-of-sight"]
    )
    seen = []
    for kind in (Matcher, Prefilter):
        monkeypatch.setattr(scan, "picker_of", kind)
        evidence = scanned(text, causes)
        seen.append((sorted((hit.key, hit.quote.line) for hit in evidence.of(Hit)), Private.of(evidence).secrets))
    assert seen[0] == seen[1]
    assert "kept-0ut-of-sight" in seen[0][1]


@pytest.mark.parametrize("text", [b"", b"plain", b"a \x00 [0m", b"[0", b"-exec): at the start"])
def test_a_sign_answers_the_same_before_and_after_it_is_compiled(text):
    sign, expected = Sign(b"[0m", b"-exec):"), b"[0m" in text or b"-exec):" in text
    assert sign.is_in(text) is expected
    assert not sign.is_in(b"x" * WORTH_COMPILING_A_SIGN)
    assert sign.is_in(text) is expected


def test_blocks_that_are_full_of_matches_and_those_after_them_lose_no_line():
    picker = Picker({"no space"})
    for step in (50, 1, 1, 50, 50):
        lines = [b"x" * 90 + (b"" if number % step else b"no space") for number in range(3000)]
        assert picker.candidates(b"\n".join(lines), lines) == [
            (number, ["no space"]) for number in range(0, 3000, step)
        ]


def test_a_needle_of_nothing_but_escapable_characters_is_found():
    lines = [b"first", "второй отказ".encode(), b"last"]
    found = dict(Matcher({"отказ", "last"}).candidates(b"\n".join(lines), lines))
    assert "отказ" in found[1]
    assert "last" in found[2]
