"""The only code that decides which utterances are another's context."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from dialact.dialogue import UNKNOWN_SPEAKER, Integers, Talk

PADDING = -1

SAME_SPEAKER, OTHER_SPEAKER, SPEAKER_NOT_KNOWN, ABSENT = range(4)


def conversation_spans(conversations: Integers) -> list[range]:
    """The rows of each conversation."""
    edges = [0, *(np.flatnonzero(np.diff(conversations)) + 1).tolist(), len(conversations)]
    return [range(start, stop) for start, stop in pairwise(edges) if stop > start]


def window_rows(conversations: Integers, context: int) -> Integers:
    """[utterances, context + 1] rows, oldest first and the utterance itself last.

    Places before a conversation's start hold PADDING.
    """
    first_row = np.empty(len(conversations), dtype=np.int64)
    for span in conversation_spans(conversations):
        first_row[span.start : span.stop] = span.start
    rows = np.arange(len(conversations))[:, None] + np.arange(-context, 1)
    return np.where(rows >= first_row[:, None], rows, PADDING)


def speaker_relation(speaker: object, previous: object) -> int:
    """How a speaker relates to the one before. None is a speaker who is not known."""
    if speaker is None:
        return SPEAKER_NOT_KNOWN
    return SAME_SPEAKER if speaker == previous else OTHER_SPEAKER


def speaker_relations(conversations: Integers, speakers: Integers) -> Integers:
    """`speaker_relation` for every utterance."""
    known = [None if speaker == UNKNOWN_SPEAKER else speaker for speaker in speakers.tolist()]
    previous = window_rows(conversations, 1)[:, 0].tolist()
    relations = [
        speaker_relation(speaker, None if row == PADDING else known[row])
        for speaker, row in zip(known, previous, strict=True)
    ]
    return np.array(relations, dtype=np.int64)


def window_relations(talk: Talk, reach: int) -> Integers:
    """[utterances, reach]: how each speaker relates to those of the utterances before, the latest first."""
    rows, speakers = window_rows(talk.conversations, reach)[:, -2::-1], talk.speakers[:, None]
    relations = np.where(talk.speakers[rows] == speakers, SAME_SPEAKER, OTHER_SPEAKER)
    return np.where(rows == PADDING, ABSENT, np.where(speakers == UNKNOWN_SPEAKER, SPEAKER_NOT_KNOWN, relations))


def shuffled_runs(
    conversations: Integers, run_length: int, runs_per_batch: int, rng: np.random.Generator
) -> Iterator[list[range]]:
    """One epoch of batches, each a few runs of consecutive utterances, with every row once.

    Neighbouring windows share most of their utterances, so a run encodes each about once. The number
    of batches is the same in every epoch, so that a learning-rate schedule can be planned.
    """
    runs = []
    for span in conversation_spans(conversations):
        # Moving the short run about moves every cut, so that no utterance always lacks its context.
        lengths = [run_length] * (len(span) // run_length)
        if remainder := len(span) % run_length:
            lengths.insert(int(rng.integers(len(lengths) + 1)), remainder)
        stops = span.start + np.cumsum(lengths)
        runs += [range(stop - length, stop) for stop, length in zip(stops.tolist(), lengths, strict=True)]
    order = rng.permutation(len(runs))
    for start in range(0, len(runs), runs_per_batch):
        yield [runs[i] for i in order[start : start + runs_per_batch]]
