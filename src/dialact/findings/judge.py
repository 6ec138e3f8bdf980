"""Runs a bundle's judge, which finds the openings, their outcomes and the commitments of whole conversations."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import Any

import numpy as np

from dialact.bundle import Bundle
from dialact.bundle.encoding import Encoding
from dialact.bundle.manifest import ENCODER, JUDGE, JUDGE_ENCODER, read_part
from dialact.bundle.named import DEFAULT, MODELS
from dialact.bundle.protos import with_weights_of
from dialact.bundle.runtime import open_session, usable_threads
from dialact.dialogue import Floats, Integers
from dialact.dialogue.language import ENGLISH
from dialact.dialogue.text import UNSPACED, plain
from dialact.dialogue.windows import PADDING
from dialact.findings.commitments import Commitment, commitments
from dialact.findings.evidence import BEFORE, SLOTS, Evidence, gather, windows
from dialact.findings.exchanges import Exchange, exchanges
from dialact.findings.given import Given
from dialact.findings.verdicts import NONE, Verdicts
from dialact.tagging.models import multilingual
from dialact.tagging.utterance import Utterance

_ROWS_AT_ONCE, _WINDOWS_AT_ONCE = 4000, 128
_SPACED_WORD = re.compile(rf"[^\W_{UNSPACED}]+(?:(?<=\d)[:./]\d+)*")

Findings = tuple[list[Exchange], list[Commitment]]


def judge_for(bundle: Bundle, language: str | None = None) -> Judge:
    """A model with no judge of its own borrows that of the shipped model for the language."""
    if JUDGE in bundle.manifest.sha256:
        return _judge_of(bundle)
    return _judge_of(None if language in (None, ENGLISH) else multilingual())


@lru_cache(maxsize=3)
def _judge_of(bundle: Bundle | None) -> Judge:
    return Judge(bundle or Bundle(MODELS[DEFAULT].folder))


class Judge:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        tagger, own, judge = (read_part(bundle.folder, bundle.manifest, f) for f in (ENCODER, JUDGE_ENCODER, JUDGE))
        self._encoder = open_session(with_weights_of(tagger, own), without=["SkipLayerNormFusion"])
        self._judge = open_session(judge)

    def findings(
        self, talks: Sequence[Sequence[Utterance]], vectors: Mapping[str, Floats | None] | None = None
    ) -> Iterator[Findings]:
        """Those of each conversation. `vectors` are any that this bundle has made already, by their texts."""
        due = cache(self._due)
        for group in _grouped(talks):
            for talk, verdicts in zip(group, self._verdicts(group, vectors or {}), strict=True):
                found = exchanges(verdicts)
                yield found, commitments(talk, verdicts, found, due)

    def _verdicts(self, talks: Sequence[Sequence[Utterance]], known: Mapping[str, Floats | None]) -> Iterator[Verdicts]:
        views = {text: plain(text) for text in {utterance.text for talk in talks for utterance in talk}}
        places = [(n, at) for n, talk in enumerate(talks) for at, utterance in enumerate(talk) if views[utterance.text]]
        conversations, positions = np.array(places, np.int64).reshape(-1, 2).T
        said = self._read([talks[n][at] for n, at in places], conversations, views, known) if places else {}
        edges = np.searchsorted(conversations, np.arange(len(talks) + 1))
        for talk, start, stop in zip(talks, edges, edges[1:], strict=False):
            # An utterance with no words opens nothing and promises nothing.
            its = Verdicts.empty(len(talk))
            for name, values in said.items():
                rows = values[start:stop]
                is_pointer = values.dtype == np.int64
                getattr(its, name)[positions[start:stop]] = np.append(positions, NONE)[rows] if is_pointer else rows
            yield its

    def _read(
        self,
        spoken: list[Utterance],
        conversations: Integers,
        views: dict[str, str],
        known: Mapping[str, Floats | None],
    ) -> dict[str, Any]:
        texts = [utterance.text for utterance in spoken]
        with Encoding(self._encoder, self.bundle.pieces, usable_threads()) as encoding:
            own = encoding.begin(texts)
            new = [text for text in views if text not in known]
            fresh = dict(zip(new, self.bundle.encode(new), strict=True))
            tagged = np.array([fresh[text] if text in fresh else known[text] for text in texts])
            names = [utterance.speaker for utterance in spoken]
            evidence = gather(self.bundle, conversations, names, [views[text] for text in texts], tagged)
            given, vectors = Given(spoken, evidence, self.bundle.labels), np.array(own())
        blocks = np.split(np.arange(len(spoken)), range(_WINDOWS_AT_ONCE, len(spoken), _WINDOWS_AT_ONCE))
        with ThreadPoolExecutor(usable_threads()) as pool:
            parts = list(pool.map(lambda centres: self._windows(evidence, vectors, centres), blocks))
        said = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
        given.settle(said["kind"], said["commits"])
        return said

    def _windows(self, evidence: Evidence, own: Floats, centres: Integers) -> dict[str, Any]:
        """The graph's outputs, with each pointer as the row that it chooses, or NONE."""
        found = windows(evidence, centres)
        rows, places = found.among_their_rows()
        inputs = {"tagged": evidence.vectors[rows], "own": own[rows], "cues": evidence.cues(rows), "rows": places}
        names = [output.name for output in self._judge.get_outputs()]
        said = dict(zip(names, self._judge.run(names, inputs | {"relations": found.relations}), strict=True))
        slots, same = np.arange(SLOTS), found.relations[..., 0] > 0
        possible = {"reply": (slots > BEFORE) & ~same, "what": slots <= BEFORE}
        possible |= dict.fromkeys(("best_opening", "best_commitment"), same | (slots == BEFORE))
        for name, may in possible.items():
            may = may & (found.rows != PADDING)
            chosen = found.rows[np.arange(len(centres)), np.where(may, said[name], -np.inf).argmax(axis=1)]
            said[name] = np.where(may.any(axis=1), chosen, NONE)
        return said

    def _due(self, text: str) -> str | None:
        pieces = self.bundle.pieces
        encoded = pieces.tokenizer.encode(text, add_special_tokens=False)
        ids = np.array([pieces.wrap(encoded.ids[: pieces.room])], np.int64)
        logits = self._encoder.run(["boundaries"], {"ids": ids})[0][0, len(pieces.opening) : -len(pieces.closing)]
        if not (logits > 0).any():
            return None
        runs = np.cumsum(logits <= 0)
        chosen = np.flatnonzero((logits > 0) & (runs == runs[logits.argmax()]))
        start, stop = encoded.offsets[chosen[0]][0], encoded.offsets[chosen[-1]][1]
        # Whole words, however the tokenizer cut them.
        words = [word.span() for word in _SPACED_WORD.finditer(text) if word.start() < stop and word.end() > start]
        edges = [start, stop, *(edge for word in words for edge in word)]
        return text[min(edges) : max(edges)].strip() or None


def _grouped(talks: Sequence[Sequence[Utterance]]) -> Iterator[Sequence[Sequence[Utterance]]]:
    start = rows = 0
    for stop, talk in enumerate(talks, 1):
        rows += len(talk)
        if rows >= _ROWS_AT_ONCE or stop == len(talks):
            yield talks[start:stop]
            start, rows = stop, 0
