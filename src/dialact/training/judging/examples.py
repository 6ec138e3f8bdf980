"""Stretches of talk as the judge's evidence, with what it should say of each utterance."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from dialact.bundle import Bundle
from dialact.dialogue import UNLABELLED, Floats, Integers
from dialact.dialogue.conditions import View
from dialact.dialogue.text import VIEWS, plain
from dialact.findings.evidence import Evidence, gather
from dialact.findings.kinds import COMMITMENT, KINDS, Outcome
from dialact.training.judging.stretches import LOOK_ALIKE, Stretch

# Classes, and then pointers as the number of rows forward.
CLASSES = ("kind", "outcome", "commits", "fits")
POINTERS = ("reply", "what", "best_opening", "best_commitment")
NOWHERE = 10**6
LINK = "link"


@dataclass(frozen=True)
class Examples:
    evidence: Evidence
    names: list[str | None]
    texts: list[str]
    targets: dict[str, Integers]
    # The words that say by when, or "", for the utterances of commitments. None for any other.
    due: list[str | None]

    @classmethod
    def joined(cls, parts: Sequence[Examples]) -> Examples:
        return cls(
            Evidence.joined([part.evidence for part in parts]),
            [name for part in parts for name in part.names],
            [text for part in parts for text in part.texts],
            {name: np.concatenate([part.targets[name] for part in parts]) for name in parts[0].targets},
            [due for part in parts for due in part.due],
        )

    @classmethod
    def unlabelled(
        cls, bundle: Bundle, conversations: Integers, names: list[str | None], texts: list[str], vectors: Floats
    ) -> Examples:
        targets = {name: np.full(len(texts), UNLABELLED) for name in (*CLASSES, LINK)}
        targets |= {name: np.full(len(texts), NOWHERE) for name in POINTERS}
        evidence = gather(bundle, conversations, names, texts, vectors)
        return cls(replace(evidence, vectors=vectors.astype(np.float16)), names, texts, targets, [None] * len(texts))


def examples(bundle: Bundle, stretches: Sequence[Stretch], view: View = "plain", *, speakers: bool = True) -> Examples:
    spoken = [
        (number, place, shown)
        for number, stretch in enumerate(stretches)
        for place, text in enumerate(stretch.texts)
        if plain(shown := VIEWS[view](text))
    ]
    texts = [text for _, _, text in spoken]
    names = [stretches[number].speakers[place] if speakers else None for number, place, _ in spoken]
    made = Examples.unlabelled(bundle, np.array([s[0] for s in spoken]), names, texts, np.array(bundle.encode(texts)))
    rows: list[dict[int, int]] = [{} for _ in stretches]
    for row, (number, place, _) in enumerate(spoken):
        rows[number][place] = row
    for stretch, its_rows in zip(stretches, rows, strict=True):
        for name, row, value in _targets(stretch, its_rows):
            made.targets[name][row] = value
        for row, words in _due(stretch, its_rows):
            made.due[row] = words
    return made


def _targets(stretch: Stretch, rows: dict[int, int]) -> Iterator[tuple[str, int, int]]:
    """`rows` has the row of each place in the stretch that has words."""
    for place, row in rows.items():
        if place in range(*stretch.read):
            yield from (("kind", row, 0), ("commits", row, 0 if stretch.has_commitments else UNLABELLED))
        if stretch.links and (back := stretch.links[place]) is not None:
            yield LINK, row, row - rows.get(place - back, row)
    for finding in stretch.findings:
        its = [rows[place] for place in finding.rows if place in rows and finding.kind != LOOK_ALIKE]
        other = None if finding.other is None else rows.get(finding.other)
        for row in its:
            if finding.kind == COMMITMENT:
                yield from (("commits", row, 1), ("best_commitment", row, its[0] - row))
                yield "what", row, (its[0] if other is None else other) - row
            elif finding.outcome:
                yield from (("kind", row, 1 + KINDS.index(finding.kind)), ("best_opening", row, its[0] - row))
                yield "outcome", row, list(Outcome).index(finding.outcome)
                yield "reply", row, NOWHERE if other is None or other <= row else other - row


def _due(stretch: Stretch, rows: dict[int, int]) -> Iterator[tuple[int, str]]:
    for finding in stretch.findings if stretch.has_dues else ():
        if finding.kind == COMMITMENT and finding.due:
            place, start, stop = finding.due
            if place in rows:
                yield rows[place], stretch.texts[place][start:stop]
        elif finding.kind == COMMITMENT:
            yield from ((rows[place], "") for place in (finding.rows[0], finding.other) if place in rows)
