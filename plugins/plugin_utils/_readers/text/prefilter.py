# SPDX-License-Identifier: GPL-3.0-or-later
"""Picks the lines that may hold a needle, without looking at each line in Python.

A line's outline is what remains without digits, hexadecimal letters, quotes and the marks of JSON escapes. Lines that
differ only in times and ids share an outline, which is searched once; and a needle's outline lies in the outline of
every line that holds the needle, however that line was escaped. New outlines are searched only for the needles whose
words occur among them. Most needles cost nothing: each sleeps until the text has shown its longest word.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress, count
from typing import AnyStr

_ESCAPABLE = re.compile(r"""["'\\/<>&]|[^\0-\x7f]""")
_DROPPED = b"0123456789abcdefu\"'\\/<>&" + bytes(range(128, 256))
MAX_REMEMBERED_BYTES = 16 << 20
MAX_MISSES = 400  # in one block; past that, one search of the block is cheaper than a look at each suspect


def outline(text: bytes) -> str:
    return text.translate(None, _DROPPED).decode("ascii")


def core(needle: str) -> bytes:
    """Its longest part that no escaping changes."""
    return max(_ESCAPABLE.split(needle), key=len).encode()


def _words(text: str) -> list[str]:
    """A hyphen parts words too, so that of a generated name only its short random part is new."""
    return text.replace("-", " ").split()


@cache
def _longest_word(needle: str) -> str:
    return max(_words(outline(needle.encode())), key=len, default="")


class _Needle:
    def __init__(self, text: str) -> None:
        self.text = text
        self.core = core(text)
        self.outline = outline(text.encode())
        self.whole_words = set(_words(f".{self.outline}.")[1:-1])  # its two ends may be parts of longer words
        self.longest_word = _longest_word(text)


class Prefilter:
    def __init__(self, needles: Iterable[str]) -> None:
        self._asleep: dict[str, list[str]] = {}  # by the word that wakes them
        for text in needles:
            self._asleep.setdefault(_longest_word(text), []).append(text)
        self._needles = [_Needle(text) for text in self._asleep.pop("", ())]
        # Those whose outlines proved too common to tell anything. One search serves all with the same first byte.
        self._direct: dict[bytes, list[_Needle]] = {}
        self._forget()

    def candidates(self, block: bytes, lines: list[bytes]) -> list[tuple[int, list[str]]]:
        """The index of each line that may hold needles, with those needles."""
        outlines = outline(block).split("\n")
        self._learn(outlines)
        found: dict[int, list[str]] = {}
        misses: dict[_Needle, int] = {}
        for index in compress(count(), map(self._suspects.__contains__, outlines)):
            line, held = lines[index], []
            for needle in self._suspects[outlines[index]]:
                if line.find(needle.core) >= 0:
                    held.append(needle.text)
                else:
                    misses[needle] = misses.get(needle, 0) + 1
            if held:
                found[index] = held
        for needles in self._direct.values():
            for index in _lines_with_any([needle.core for needle in needles], block):
                found.setdefault(index, []).extend(one.text for one in needles if lines[index].find(one.core) >= 0)
        if common := [needle for needle, missed in misses.items() if missed > MAX_MISSES]:
            for needle in common:
                self._direct.setdefault(needle.core[:1], []).append(needle)
                self._needles.remove(needle)
            self._forget()
        return sorted(found.items())

    def _forget(self) -> None:
        self._seen: set[str] = set()
        self._seen_words: set[str] = set()
        self._suspects: dict[str, list[_Needle]] = {}
        self._remembered = 0

    def _learn(self, outlines: list[str]) -> None:
        if self._remembered > MAX_REMEMBERED_BYTES:
            self._forget()
        fresh = list(set(outlines) - self._seen)
        if not fresh:
            return
        self._seen.update(fresh)
        text = "\n".join(fresh)
        self._remembered += len(text) + 100 * len(fresh)
        words = set(_words(text))
        self._wake(words - self._seen_words)
        vocabulary = " ".join(words)
        for needle in self._needles:
            if needle.whole_words <= words and needle.longest_word in vocabulary:
                for index in _lines_with(needle.outline, text, "\n"):
                    self._suspects.setdefault(fresh[index], []).append(needle)

    def _wake(self, new_words: set[str]) -> None:
        self._seen_words |= new_words
        text = " ".join(new_words)
        self._remembered += len(text) + 100 * len(new_words)
        spellable = filter(set(text).issuperset, self._asleep)  # generated names use only some letters
        for word in [word for word in spellable if word in text]:
            self._needles += map(_Needle, self._asleep.pop(word))


def thinned(candidates: list[tuple[int, list[str]]], lines: list[bytes]) -> list[tuple[int, list[str], int]]:
    """Of lines that share an outline and needles, the first and the last, each with how many it stands for."""
    alike: dict[tuple[bytes | str, ...], list[int]] = {}
    for index, needles in candidates:
        alike.setdefault((lines[index].translate(None, _DROPPED), *needles), []).append(index)
    held, kept = dict(candidates), []
    for first, *others in alike.values():
        kept.append((first, held[first], 1))
        if others:
            kept.append((others[-1], held[first], len(others)))
    return sorted(kept)


def _lines_with_any(parts: list[bytes], block: bytes) -> Iterator[int]:
    if len(parts) == 1:
        yield from _lines_with(parts[0], block, b"\n")  # faster than a regular expression
        return
    index = position = 0
    for found in re.finditer(b"(?:%s).*" % b"|".join(map(re.escape, parts)), block):
        index, position = index + block.count(b"\n", position, found.start()), found.start()
        yield index


def _lines_with(part: AnyStr, text: AnyStr, line_end: AnyStr) -> Iterator[int]:
    index = start = 0
    while (position := text.find(part, start)) >= 0:
        index += text.count(line_end, start, position)
        yield index
        index, start = index + 1, text.find(line_end, position) + 1
        if not start:
            return
