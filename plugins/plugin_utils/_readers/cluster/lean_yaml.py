# SPDX-License-Identifier: GPL-3.0-or-later
"""Builds only the wanted fields of an object from libyaml's events. Most of `yaml.load`'s time goes into the rest."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import yaml
from yaml import MappingEndEvent, MappingStartEvent, ScalarEvent, SequenceEndEvent, SequenceStartEvent

from .kube_yaml import Loader

NextEvent = Callable[[], Any]


class _Unusual(Exception):
    """An alias, a tag, or a key that is repeated or is no text. No server writes these."""


def load(text: str, shape: Any) -> Any:
    """As `yaml.load`, but it may leave out the keys that `shape` does not name."""
    loader = Loader(text)
    next_event = loader.get_event
    try:
        next_event()  # the start of the stream
        if loader.check_event(yaml.DocumentStartEvent):
            next_event()
            value = _value(next_event(), next_event, shape)
            next_event()  # the end of the document
            if loader.check_event(yaml.StreamEndEvent):
                return value
    except _Unusual:
        pass
    finally:
        loader.dispose()
    return yaml.load(text, Loader)


def _value(event: Any, next_event: NextEvent, shape: Any) -> Any:
    kind = type(event)
    if kind is yaml.AliasEvent or event.tag:
        raise _Unusual
    if kind is ScalarEvent:
        return event.value if event.style else _plain(event.value)
    if kind is MappingStartEvent:
        return _mapping(next_event, shape if isinstance(shape, dict) and "*" not in shape else None)
    items, inner = [], shape[0] if isinstance(shape, list) else None
    while type(event := next_event()) is not SequenceEndEvent:
        items.append(_value(event, next_event, inner))
    return items


def _mapping(next_event: NextEvent, shape: dict[str, Any] | None) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    keys = set()
    while type(event := next_event()) is ScalarEvent:
        key = event.value
        if key in keys or key == "<<" or event.tag:
            raise _Unusual
        keys.add(key)
        if shape is None:
            if _value(event, next_event, None) != key:
                raise _Unusual
            mapping[key] = _value(next_event(), next_event, None)
        elif key in shape:
            mapping[key] = _value(next_event(), next_event, shape[key])
        elif type(event := next_event()) is not ScalarEvent:
            _skip(event, next_event)
    if type(event) is not MappingEndEvent:
        raise _Unusual
    return mapping


def _skip(start: Any, next_event: NextEvent) -> None:
    depth = 0 if type(start) is yaml.AliasEvent else 1
    while depth:
        kind = type(next_event())
        if kind is ScalarEvent:
            continue
        if kind is MappingStartEvent or kind is SequenceStartEvent:
            depth += 1
        elif kind is not yaml.AliasEvent:
            depth -= 1


def _plain(text: str) -> Any:
    for tag, pattern in Loader.yaml_implicit_resolvers.get(text[:1], ()):
        if pattern.match(text):
            return _constructed(tag, text)
    return text


@lru_cache(1024)
def _constructed(tag: str, text: str) -> Any:
    return Loader("").construct_object(yaml.ScalarNode(tag, text))
