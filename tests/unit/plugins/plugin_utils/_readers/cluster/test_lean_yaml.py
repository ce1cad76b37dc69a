# SPDX-License-Identifier: GPL-3.0-or-later
from random import Random

import pytest
import yaml

from ansible_collections.unstuck.k8s.plugins.module_utils._kube.trim import SHAPES, read_fields, trimmed
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster import lean_yaml
from ansible_collections.unstuck.k8s.plugins.plugin_utils._readers.cluster.kube_yaml import Loader

KEYS = ("name", "app.io/x", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "y", ".")
ODD_KEYS = ("on", "80", "<<", "a b", "f:x", "é", "", "null")
SCALARS = (
    *(None, True, 0, -3, 1.5, "", "web", "0755", "1e3", "12:30", "2024-04-02T08:00:00Z", "no", "~", "=", "--v=2", "-"),
    *("a: b", "a #b", "a#b", "it's", 'say "x"', "back\\slash", "tab\t", " lead", "*x", "&x", "é", "[a]", "{}", "..."),
    *("one\ntwo\n", "one\n\n  key: two", "kept\n\n", "sh -c 'a && b >&2'", "word " * 30 + "end", "- a: b " * 20),
)
EDITS = (
    *(" ", "  ", "\n", "\t", "- ", "-", ":", ": ", "#", " #", '"', "'", "|", ">", "|+", "&a ", "*a", "!!str ", "? "),
    *("{", "}", "[", "]", "\\", "\n---\n", "\n...\n", "\n\n", "\n  ", "\x07", "\x85", "\u2028", "\r", "<<: ", "%", ","),
)


def tree(random, depth):
    size, choice = random.randrange(4), random.random()
    if depth and choice < 0.45:
        keys = (random.choice(ODD_KEYS if random.random() < 0.02 else KEYS) for _ in range(size))
        return {key: tree(random, depth - 1) for key in keys}
    return [tree(random, depth - 1) for _ in range(size)] if depth and choice < 0.7 else random.choice(SCALARS)


def document(random):
    style = {"indent": random.choice((2, 2, 4)), "width": random.choice((30, 80)), "allow_unicode": True}
    return yaml.dump({"spec": tree(random, 4), "status": tree(random, 3)}, Dumper=yaml.SafeDumper, **style)


def edited(random, text):
    for _edit in range(random.randint(1, 2)):
        lines = text.splitlines(keepends=True)
        at = random.randrange(len(text))
        if random.random() < 0.3:
            lines.insert(random.randrange(len(lines)), random.choice(lines))
            text = "".join(lines)
        else:
            text = text[:at] + random.choice(("", *EDITS)) + text[at + random.randrange(3) :]
    return text


def outcome(load, text):
    """As text, since 1 equals True."""
    try:
        return repr(load(text))
    except (yaml.YAMLError, ValueError, TypeError):
        return "refused"


def in_full(text):
    return yaml.load(text, Loader)


def test_without_a_shape_the_result_is_that_of_pyyaml():
    random = Random(1)
    texts = [document(random) for _ in range(300)]
    for text in (*texts, *(edited(random, text) for text in texts for _ in range(5))):
        assert outcome(lambda text: lean_yaml.load(text, None), text) == outcome(in_full, text), text


def filled(random, shape):
    """Every field of a shape, among others that nobody reads. Now and then one has a wrong type."""
    if random.random() < 0.05 or shape is dict:
        return tree(random, 2)
    if isinstance(shape, dict):
        return {"unread": tree(random, 3), **{key: filled(random, part) for key, part in shape.items()}}
    if isinstance(shape, list):
        return [filled(random, shape[0]) for _ in range(2)]
    return {int: 3, bool: True}.get(shape) or random.choice(SCALARS)


@pytest.mark.parametrize("kind", SHAPES)
def test_the_fields_that_rules_read_are_those_of_pyyaml(kind):
    random, shape = Random(kind), read_fields(kind)
    for _ in range(3):
        item = {key: filled(random, part) for key, part in (SHAPES[kind] | shape).items()}
        text = yaml.dump(item, Dumper=yaml.CSafeDumper)
        assert repr(trimmed(kind, lean_yaml.load(text, shape))) == repr(trimmed(kind, in_full(text))), text


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("unread: {a: [1, {b: 2}]}\nname: web", {"name": "web"}),
        ("unread: &a web\nname: *a", {"unread": "web", "name": "web"}),
        ("unread: &a {name: web}\n<<: *a", {"name": "web", "unread": {"name": "web"}}),
        ("name: &a web\nunread: *a\nother: [*a]", {"name": "web"}),
        ("name: !!str 3", {"name": "3"}),
    ],
)
def test_unread_fields_are_left_out_unless_a_read_one_needs_them(text, wanted):
    assert lean_yaml.load(text, {"name": str}) == wanted


@pytest.mark.parametrize("text", ["name: a\nname: b", "name: a\nunread: [1", "name: a\n---\nname: b"])
def test_damage_is_refused(text):
    with pytest.raises(yaml.YAMLError):
        lean_yaml.load(text, {"name": str})
