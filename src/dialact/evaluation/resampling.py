"""Uncertainty from resampling whole conversations, since the errors within one are not independent."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue import Integers

RESAMPLES = 10_000


def interval(values: NDArray[Any], conversations: Integers) -> tuple[float, float]:
    """The 95% percentile bootstrap interval of the mean of one value for each utterance."""
    totals, sizes = _by_conversation(values, conversations)
    drawn = np.random.default_rng(0).integers(len(totals), size=(RESAMPLES, len(totals)))
    low, high = np.percentile(totals[drawn].sum(axis=1) / sizes[drawn].sum(axis=1), [2.5, 97.5])
    return float(low), float(high)


def paired_p_value(differences: NDArray[Any], conversations: Integers) -> float:
    """A two-sided permutation test that swaps the two systems within each conversation."""
    totals, _ = _by_conversation(differences, conversations)
    signs = np.random.default_rng(0).choice([-1, 1], size=(RESAMPLES, len(totals)))
    as_extreme = np.abs(signs @ totals) >= abs(totals.sum()) - 1e-9
    return float((as_extreme.sum() + 1) / (RESAMPLES + 1))


def _by_conversation(values: NDArray[Any], conversations: Integers) -> tuple[NDArray[Any], NDArray[Any]]:
    _, number = np.unique(conversations, return_inverse=True)
    return np.bincount(number, weights=values), np.bincount(number)
