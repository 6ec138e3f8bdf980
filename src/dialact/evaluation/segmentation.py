"""Errors in splitting turns into utterances (Zimmermann et al., 2005)."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from dialact.dialogue import Integers, LabelledTalk, Talk
from dialact.dialogue.layers import allows, is_labelled
from dialact.dialogue.turn_words import Span, turn_rows

Splitter = Callable[[Sequence[str]], list[list[Span]]]


def splitting_at(marks: str) -> Splitter:
    utterance = re.compile(rf"\S.*?(?:[{re.escape(marks)}](?=\s)|$)")
    return lambda turns: [[found.span() for found in utterance.finditer(turn)] for turn in turns]


def segmentation_errors(spoken: LabelledTalk, split: Splitter, tag: Callable[[Talk], Integers]) -> dict[str, float]:
    """Join each turn, split it again and tag the parts.

    DSER is the share of true utterances whose two ends are not both found with no cut between them.
    DER also counts those that are found but get the wrong class.
    """
    talk = spoken.talk
    rows = turn_rows(talk.conversations, talk.speakers)
    turns = [" ".join(talk.texts[row] for row in turn) for turn in rows]
    parts = [(number, start, stop) for number, spans in enumerate(split(turns)) for start, stop in spans]
    first_rows = np.array([rows[number][0] for number, _, _ in parts])
    texts = [turns[number][start:stop] for number, start, stop in parts]
    predicted = dict(zip(parts, tag(replace(talk.take(first_rows), texts=texts)).tolist(), strict=True))

    found = right = 0
    for number, turn in enumerate(rows):
        start = 0
        for row in turn:
            part = (number, start, start + len(talk.texts[row]))
            if part in predicted:
                found += 1
                right += int(allows(spoken.acts[[row]], np.array([predicted[part]]))[0])
            start = part[2] + 1
    return {"dser": 1 - found / len(talk), "der": 1 - right / int(is_labelled(spoken.acts).sum())}
