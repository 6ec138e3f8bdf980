"""Scoring links from an utterance to the one that it answers. A link is a distance back, and 0 is none."""

import numpy as np

from dialact.dialogue import Flags, Integers, Talk
from dialact.dialogue.windows import conversation_spans


def last_by_another_speaker(talk: Talk, among: Flags | None = None) -> Integers:
    """The distance to the last utterance by someone else, or to the last such one of `among`."""
    distances = np.zeros(len(talk), dtype=np.int64)
    for span in conversation_spans(talk.conversations):
        latest: dict[int, int] = {}
        for row in span:
            others = (earlier for speaker, earlier in latest.items() if speaker != talk.speakers[row])
            distances[row] = row - max(others, default=row)
            if among is None or among[row]:
                latest[talk.speakers[row]] = row
    return distances


def link_scores(true: Integers, predicted: Integers) -> dict[str, float]:
    right, made, wanted = (int(np.sum(rows)) for rows in ((true == predicted) & (true > 0), predicted > 0, true > 0))
    return {
        "accuracy": float(np.mean(true == predicted)),
        "precision": right / max(1, made),
        "recall": right / max(1, wanted),
        "f1": 2 * right / max(1, made + wanted),
    }
