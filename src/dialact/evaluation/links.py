"""Scoring links from an utterance to the one that it answers. A link is a distance back, and 0 is none."""

import numpy as np

from dialact.dialogue import Integers, Talk
from dialact.dialogue.windows import conversation_spans


def last_by_another_speaker(talk: Talk) -> Integers:
    distances = np.zeros(len(talk), dtype=np.int64)
    for span in conversation_spans(talk.conversations):
        for row in span[1:]:
            if talk.speakers[row] != talk.speakers[row - 1]:
                distances[row] = 1
            elif distances[row - 1]:
                distances[row] = distances[row - 1] + 1
    return distances


def link_scores(true: Integers, predicted: Integers) -> dict[str, float]:
    right, made, wanted = (int(np.sum(rows)) for rows in ((true == predicted) & (true > 0), predicted > 0, true > 0))
    return {
        "accuracy": float(np.mean(true == predicted)),
        "precision": right / max(1, made),
        "recall": right / max(1, wanted),
        "f1": 2 * right / max(1, made + wanted),
    }
