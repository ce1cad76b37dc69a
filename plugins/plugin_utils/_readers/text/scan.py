# SPDX-License-Identifier: GPL-3.0-or-later
"""Finds the catalogue's signatures in text, as a stream."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from ..._model.evidence import Evidence
from ..._model.signature_index import MAX_CONTEXT, SignatureIndex
from ..._model.signatures import Signature
from .. import limits
from ..contract import Reading
from . import unwrap
from .clean import clean, excerpt
from .decode import as_utf8, blocks
from .failures import ansible_json
from .failures.failed_units import SIGNS as UNIT_SIGNS
from .failures.log import PASTE_LINES, FailureLog
from .in_failures import hits_in
from .last_errors import last_errors
from .matcher import picker_of
from .mend import mend
from .playbook import SIGNS, Playbook, Result
from .prefilter import thinned
from .renumber import renumbered, renumbered_recovery
from .secret_values import HINTS, SecretValues
from .series import Series
from .sighting import CONTEXT_LENGTH, LINE_LENGTH, Sighting, last_part, shortened, values_of
from .stamps import journal_origin

CHUNK_BYTES = 1 << 20
PASTE_BYTES = 100_000  # below this, it is worth a second try at wrapped lines
SERIES_SIZE = 64
MAX_SERIES = 2000  # in one source; further hosts share a series
GENEROUS_HITS = 10_000  # after so many, a series keeps little more than its first and last line
FLOOD_LINES = 5000  # after so many candidates in one source, lines that differ only in numbers are sampled
MAX_LAST_ERRORS = 60

_NO_RESULT = Result()
# What -vvv prints of a task's commands and their answers. The task's result says what came of them.
_CONNECTION_TRACE = re.compile(r"<[\w.:-]{1,253}> (?:EXEC |SSH: |PUT |\(\d{1,3}, b?['\"])")


def scan_text(source: str, text: str, reading: Reading, *, live_host: str | None = None) -> None:
    """Add a hit for each matching line. With `live_host`, that host is the subject and the target."""
    content = text.encode("utf-8", "replace")
    chunks = (content[start : start + CHUNK_BYTES] for start in range(0, len(content), CHUNK_BYTES))
    Scanner(reading.evidence, reading.signatures).scan(source, chunks, live_host)


class Scanner:
    """Scans one source after another, and remembers between them which shapes of line hold no needle."""

    def __init__(self, evidence: Evidence, signatures: SignatureIndex) -> None:
        self._evidence = evidence
        self._signatures = signatures
        self.prefilter = picker_of(frozenset((*signatures.in_lines, *SIGNS, *UNIT_SIGNS, *HINTS)))
        self.only_hints = HINTS - signatures.in_lines.keys()
        self.secrets = SecretValues(evidence)
        self.hits = 0
        self._errors = 0

    def scan(
        self,
        source: str,
        chunks: Iterable[bytes],
        live_host: str | None = None,
        *,
        paste_lines: int = PASTE_LINES,
        numbers: Sequence[int] = (),
        is_untouched: bool = False,
        is_dump: bool = False,
    ) -> None:
        """What was found is kept even when `chunks` raises halfway. Up to `paste_lines`, the text is a paste.

        For a text that was made from another form, `numbers` gives each line's number in the user's file.
        A text that `is_untouched` has been through no terminal, so it is no paste and has no wrapped lines.
        A text that `is_dump` has no last errors, since its last lines are not the newest.
        """
        log = _Log(self, may_be_wrapped=not is_untouched)
        paste_lines = 0 if is_untouched else paste_lines
        long_lines: set[int] = set()
        try:
            for block in blocks(as_utf8(chunks), lambda ahead: long_lines.add(log.next_number + ahead)):
                log.read(mend(block))
        finally:
            # This comes first, since it marks what was rescued.
            failures = list(log.failures.failures(source, live_host, paste_lines, is_dump=is_dump))
            hits = [sighting.hit(source, live_host, repeats) for sighting, repeats in log.kept()]
            found = [*hits, *hits_in(failures, self._signatures)]
            self._evidence.add(*renumbered(found, numbers), *renumbered(failures, numbers))
            self._evidence.add(*(renumbered_recovery(one, numbers) for one in log.failures.recoveries(source)))
            self.hits += len(hits)
            if not is_dump and self._errors < MAX_LAST_ERRORS:
                errors = last_errors(source, log.lines, log.next_number - len(log.lines), log.playbook)
                self._evidence.add(*renumbered(errors, numbers))
                self._errors += len(errors)
        if log.failures.is_document_too_long:
            limit = limits.size(ansible_json.MAX_BYTES)
            self._evidence.skip(
                source, f"Its failed tasks were not listed: Ansible's JSON output is read up to {limit}."
            )
        if long_lines:
            more = f", as are {len(long_lines) - 1} more" if len(long_lines) > 1 else ""
            limit = f"the line length limit of {limits.size(limits.LINE_BYTES)}"
            self._evidence.skip(source, f"Line {min(long_lines)} is past {limit}{more}; the excess was not read.")

    def matches(self, line: str, needles: Iterable[str] | None = None) -> dict[str, tuple[Signature, re.Match[str]]]:
        found = {}
        for needle in self._signatures.in_lines if needles is None else needles:
            if needle in line:
                for signature in self._signatures.with_needle(needle):
                    if signature.key not in found and (match := signature.search(line)):
                        found[signature.key] = signature, match
        return found


def _holding(wanted: frozenset[str], candidates: list[tuple[int, list[str]]]) -> list[int]:
    return [index for index, needles in candidates if not wanted.isdisjoint(needles)] if wanted else []


class _Log:
    """The state of one source's scan."""

    def __init__(self, scanner: Scanner, *, may_be_wrapped: bool) -> None:
        self._scanner, self._may_be_wrapped = scanner, may_be_wrapped
        self._series: dict[tuple[str, str | None], Series[Sighting]] = {}
        self._earlier: list[bytes] = []
        self._short_of_context: list[Sighting] = []
        self._candidates = 0
        self.playbook = Playbook()
        self.failures = FailureLog()
        self.lines: list[bytes] = []
        self.next_number = 1

    def read(self, block: bytes) -> None:
        if len(block) > PASTE_BYTES and block.isspace():
            self.next_number += block.count(b"\n") + 1
            self.lines = []
            return
        self._earlier = (self._earlier + self._context(len(self.lines) - 1, -1, MAX_CONTEXT)[::-1])[-MAX_CONTEXT:]
        self.lines = block.split(b"\n")
        if self._unwrap(block):
            block = b"\n".join(self.lines)
        for sighting in self._short_of_context:
            sighting.after += self._context(0, 1, sighting.signature.after - len(sighting.after))
        self._short_of_context = [s for s in self._short_of_context if len(s.after) < s.signature.after]
        candidates = self._scanner.prefilter.candidates(block, self.lines)
        seen = {needle for _, needles in candidates for needle in needles}
        hinted = _holding(HINTS & seen, candidates)
        self._scanner.secrets.note_lines(block, self.lines, hinted)
        if hinted:
            candidates = [one for one in candidates if not self._scanner.only_hints.issuperset(one[1])]
        is_playbook = not seen.isdisjoint(SIGNS)
        self.playbook.follow(self.lines, is_playbook)
        marks = _holding(UNIT_SIGNS & seen, candidates)
        self.failures.read(block, self.lines, self.next_number, self.playbook, marks)
        # In Ansible's output a number may be all that tells the one host that failed.
        is_flood = self._candidates > FLOOD_LINES and len(candidates) > len(self.lines) // 50 and not is_playbook
        self._candidates += len(candidates)
        for index, needles, count in thinned(candidates, self.lines) if is_flood else ((*one, 1) for one in candidates):
            line = clean(self.lines[index])
            for signature, match in self._scanner.matches(line, needles).values():
                self._keep(signature, match, index, line, count)
        self.next_number += len(self.lines)

    def kept(self) -> Iterator[tuple[Sighting, int]]:
        kept = (entry for series in self._series.values() for entry in series.kept())
        return iter(sorted(kept, key=lambda entry: entry[0].number))

    def _unwrap(self, block: bytes) -> bool:
        if not self._may_be_wrapped:
            return unwrap.unfold_yaml(block, self.lines)
        runs = unwrap.wrapped_runs(self.lines)
        certain, doubtful = (runs, []) if unwrap.is_certain(runs) else ([], runs)
        if len(block) < PASTE_BYTES:
            doubtful = unwrap.wrapped_runs(self.lines, spare_layout=False)
        telling = [(run, text) for run, text in doubtful if self._says_more(text, self.lines[run.start : run.stop])]
        # A doubtful run covers the certain ones within it, so it is joined last.
        runs = certain + telling
        unwrap.join(self.lines, runs)
        return bool(runs) or unwrap.unfold_yaml(block, self.lines)

    def _says_more(self, joined: bytes, pieces: list[bytes]) -> bool:
        apart = {key for piece in pieces for key in self._scanner.matches(clean(piece))}
        return self._scanner.matches(clean(joined)).keys() > apart

    def _context(self, start: int, step: int, count: int) -> list[bytes]:
        if not count:
            return []
        found = self.lines[start : start + step * count : step] if min(start, start + step * count) >= 0 else []
        if len(found) == count and unwrap.JOINED not in found and sum(map(len, found)) <= CONTEXT_LENGTH:
            return found  # nearly always
        found = []
        while len(found) < count and 0 <= start < len(self.lines):
            if (line := self.lines[start]) != unwrap.JOINED:
                found.append(line if len(line) <= CONTEXT_LENGTH else shortened(line))
            start += step
        return found

    def _keep(self, signature: Signature, match: re.Match[str], index: int, line: str, count: int) -> None:
        host, program = journal_origin(line)
        result = self.playbook.result_at(index)
        if result.task and (_CONNECTION_TRACE.match(line) or self.playbook.announces_failure(index, line)):
            return
        if host and result.host and line[0] not in ' \t"' and " => " not in line:
            result = _NO_RESULT  # a journal pasted below a playbook's output
        before = self._context(index - 1, -1, signature.before)[::-1]
        if len(before) < signature.before:
            before = (self._earlier + before)[-signature.before :]
        after = self._context(index + 1, 1, signature.after)
        values, matched = values_of(match), match[0][:60]
        line = excerpt(line, LINE_LENGTH, matched)
        part = last_part(signature, self.lines[index])
        sighting = Sighting(
            signature, self.next_number + index, line, matched, values, host, program, result, before, after, part
        )
        if len(after) < signature.after:
            self._short_of_context.append(sighting)
        key = (signature.key, result.host or host)
        if key not in self._series:
            key = key if len(self._series) < MAX_SERIES else (signature.key, None)
            is_generous = self._scanner.hits + len(self._series) * SERIES_SIZE < GENEROUS_HITS
            self._series.setdefault(key, Series(SERIES_SIZE if is_generous else 2))
        self._series[key].add(sighting, (result.task, *values.values()), count)
