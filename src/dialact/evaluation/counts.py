"""Scores from a confusion matrix. It needs NumPy alone, so the tagger's install can use it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue import Integers


def confusion(true: Integers, predicted: Integers, classes: int) -> Integers:
    """Counts, with a row for each true class and a column for each predicted one."""
    return np.bincount(true * classes + predicted, minlength=classes**2).reshape(classes, classes)


def class_scores(counts: Integers) -> dict[str, NDArray[Any]]:
    """Each class's support, precision, recall and F1. A class never predicted has precision 0."""
    right, support, guesses = counts.diagonal(), counts.sum(axis=1), counts.sum(axis=0)
    return {
        "support": support,
        "precision": right / np.maximum(guesses, 1),
        "recall": right / np.maximum(support, 1),
        "f1": 2 * right / np.maximum(support + guesses, 1),
    }


def kappa(counts: Integers) -> float | None:
    """Cohen's. It has no value where both sides only ever use one class."""
    shares = counts / counts.sum()
    chance = shares.sum(axis=0) @ shares.sum(axis=1)
    return None if chance == 1 else float((shares.trace() - chance) / (1 - chance))
