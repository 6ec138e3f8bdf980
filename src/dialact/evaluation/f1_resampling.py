"""The uncertainty of macro-F1. It is no mean over utterances, so each resample is scored from its own counts."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue import Integers
from dialact.evaluation.resampling import RESAMPLES

# [seeds, 3, conversations or resamples, classes]: the right predictions, the true utterances and all predictions.
Tallies = NDArray[Any]


def tally(true: Integers, predicted: Integers, conversations: Integers, classes: int) -> Tallies:
    """`predicted` is [seeds, utterances]."""
    _, number = np.unique(conversations, return_inverse=True)
    tallies = np.zeros((len(predicted), 3, number.max() + 1, classes))
    for (right, support, guesses), row in zip(tallies, predicted, strict=True):
        np.add.at(right, (number, true), row == true)
        np.add.at(support, (number, true), 1)
        np.add.at(guesses, (number, row), 1)
    return tallies


def f1_interval(system: Tallies, minus: Tallies | None = None) -> tuple[float, float]:
    """The 95% percentile bootstrap interval of a system's macro-F1, or of its gain over another on the same draws."""
    count = system.shape[2]
    times = np.random.default_rng(0).multinomial(count, np.full(count, 1 / count), RESAMPLES).astype(float)
    scores = _macro_f1(times @ system) - (0 if minus is None else _macro_f1(times @ minus))
    low, high = np.percentile(scores, [2.5, 97.5])
    return float(low), float(high)


def f1_p_value(first: Tallies, second: Tallies) -> float:
    """A two-sided permutation test that swaps the two systems within each conversation."""
    # Seeds are swapped in pairs, so a system with fewer has them repeated.
    seeds = np.lcm(len(first), len(second))
    first, second = (np.repeat(tallies, seeds // len(tallies), axis=0) for tallies in (first, second))
    swapped = np.random.default_rng(0).integers(2, size=(RESAMPLES + 1, first.shape[2])).astype(float)
    swapped[0] = 0
    kept = 1 - swapped
    gains = np.abs(_macro_f1(kept @ first + swapped @ second) - _macro_f1(kept @ second + swapped @ first))
    return float(np.mean(gains >= gains[0] - 1e-9))


def _macro_f1(tallies: Tallies) -> NDArray[Any]:
    """For each resample, over the classes that occur in it, and averaged over seeds."""
    right, support, guesses = tallies.swapaxes(0, 1)
    f1 = 2 * right / np.maximum(support + guesses, 1)
    return (f1.sum(axis=-1) / (support > 0).sum(axis=-1)).mean(axis=0)
