"""A turn as the splitter reads it, in training and in use: its words, and their pieces."""

import re
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from dialact.dialogue import Integers
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import has_words, plain

Span = tuple[int, int]

PIECES_PER_WORD = 8


class TurnWords(NamedTuple):
    spans: list[Span]  # of each word, in characters
    ids: list[int]
    last_pieces: Integers  # where each word ends in `ids`


def word_spans(text: str) -> list[Span]:
    """Every non-space character belongs to a word, so that no cut leaves a mark on its own."""
    tokens = list(re.finditer(r"\S+", text))
    if not tokens:
        return []
    firsts = [0, *[i for i, token in enumerate(tokens) if has_words(token[0])][1:]]
    lasts = [*(first - 1 for first in firsts[1:]), -1]
    return [(tokens[first].start(), tokens[last].end()) for first, last in zip(firsts, lasts, strict=True)]


def read_turns(texts: Sequence[str], pieces: Pieces) -> list[TurnWords]:
    spans = [word_spans(text) for text in texts]
    words = [[text[start:stop] for start, stop in found] for text, found in zip(texts, spans, strict=True)]
    distinct = list(dict.fromkeys(word for turn in words for word in turn))
    # The space matters to byte-level tokenizers. Every word needs a piece to read its boundary from.
    bare = pieces.bare([f" {plain(word) or word}" for word in distinct])
    ids = {word: found[-PIECES_PER_WORD:] or pieces.closing for word, found in zip(distinct, bare, strict=True)}
    return [
        TurnWords(
            found,
            [piece for word in turn for piece in ids[word]],
            np.fromiter(accumulate(len(ids[word]) for word in turn), np.int64) - 1,
        )
        for found, turn in zip(spans, words, strict=True)
    ]


def turn_rows(conversations: Integers, speakers: Integers) -> list[Integers]:
    """The rows of each stretch of utterances by one speaker."""
    changes = np.flatnonzero((np.diff(conversations) != 0) | (np.diff(speakers) != 0)) + 1
    return np.split(np.arange(len(speakers)), changes)
