"""A turn as the splitter reads it, in training and in use: its words, and their pieces."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from dialact.dialogue import Integers
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import (
    PAUSE_MARKS,
    SENTENCE_MARKS,
    UNSPACED,
    has_words,
    is_unspaced,
    plain,
    without_symbol_runs,
)

Span = tuple[int, int]

PIECES_PER_WORD = 8

_LETTER = f"[「『【“\uff08]?[{UNSPACED}]"
_TOKEN = re.compile(r"\S+")
_LETTER_OR_TOKEN = re.compile(rf"{_LETTER}[」』】”\uff09{SENTENCE_MARKS}{PAUSE_MARKS}]*|(?:(?!{_LETTER})\S)+")


class TurnWords(NamedTuple):
    spans: list[Span]  # of each word, in characters
    ids: list[int]
    last_pieces: Integers  # where each word ends in `ids`


def word_spans(text: str) -> list[Span]:
    """Every non-space character belongs to a word, so that no cut leaves a mark on its own.

    Where the script has no spaces, each letter counts as a word.
    """
    tokens = list((_LETTER_OR_TOKEN if is_unspaced(text) else _TOKEN).finditer(text))
    if not tokens:
        return []
    firsts = [0, *[i for i, token in enumerate(tokens) if has_words(token[0])][1:]]
    lasts = [*(first - 1 for first in firsts[1:]), -1]
    return [(tokens[first].start(), tokens[last].end()) for first, last in zip(firsts, lasts, strict=True)]


def read_turns(texts: Sequence[str], pieces: Pieces) -> list[TurnWords]:
    spaced = iter(_word_by_word([text for text in texts if not is_unspaced(text)], pieces))
    return [_whole(text, pieces) if is_unspaced(text) else next(spaced) for text in texts]


def _whole(text: str, pieces: Pieces) -> TurnWords:
    """With no spaces to go by, a word is the letters that the tokenizer keeps together."""
    encoded, letters = pieces.tokenizer.encode(without_symbol_runs(text), add_special_tokens=False), word_spans(text)
    ids, offsets = encoded.ids or pieces.closing, encoded.offsets
    piece_ending = {stop: piece for piece, ((_, stop), (after, _)) in enumerate(pairwise(offsets)) if after >= stop}
    lasts = [number for number, (_, stop) in enumerate(letters[:-1]) if stop in piece_ending]
    spans = [(letters[before + 1][0], letters[last][1]) for before, last in pairwise([-1, *lasts, -1])]
    return TurnWords(spans, ids, np.array([*(piece_ending[stop] for _, stop in spans[:-1]), len(ids) - 1]))


def _word_by_word(texts: Sequence[str], pieces: Pieces) -> list[TurnWords]:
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
