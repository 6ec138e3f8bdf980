"""Dividing labelled rows so that neighbours, whose contexts overlap, stay together."""

import numpy as np

from dialact.dialogue import Integers
from dialact.dialogue.windows import conversation_spans

STRETCHES_PER_FOLD = 3


def units(conversations: Integers, fewest: int) -> Integers:
    """Each row's conversation or, where they are too few or one dwarfs the rest, its stretch of one."""
    spans = conversation_spans(conversations)
    if len(spans) < fewest or max(map(len, spans)) > 2 * len(conversations) / max(fewest, 3):
        longest = max(1, len(conversations) // (STRETCHES_PER_FOLD * fewest))
        spans = [span[start : start + longest] for span in spans for start in range(0, len(span), longest)]
    return np.repeat(np.arange(len(spans)), [len(span) for span in spans])


def deal(conversations: Integers, folds: int, seed: int) -> Integers:
    """Each row's fold. Whole units are dealt in random order, each to the fold with the fewest rows."""
    unit = units(conversations, folds)
    sizes, totals = np.bincount(unit), np.zeros(folds)
    fold = np.empty_like(sizes)
    for number in np.random.default_rng(seed).permutation(len(sizes)):
        fold[number] = totals.argmin()
        totals[fold[number]] += sizes[number]
    return fold[unit]
