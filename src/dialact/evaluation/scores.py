"""Scores of predicted classes against true ones."""

import numpy as np
import pandas as pd

from dialact.dialogue import Integers, LabelSet


def accuracy(true: Integers, predicted: Integers) -> float:
    return float(np.mean(true == predicted))


def confusion(true: Integers, predicted: Integers, classes: int) -> Integers:
    """Counts, with a row for each true class and a column for each predicted one."""
    return np.bincount(true * classes + predicted, minlength=classes**2).reshape(classes, classes)


def per_class(true: Integers, predicted: Integers, labels: LabelSet) -> pd.DataFrame:
    """Precision, recall and F1 of each class that occurs in `true`. A class never predicted has precision 0."""
    counts = confusion(true, predicted, len(labels))
    right, support, guesses = counts.diagonal(), counts.sum(axis=1), counts.sum(axis=0)
    scores = {
        "support": support,
        "precision": right / np.maximum(guesses, 1),
        "recall": right / np.maximum(support, 1),
        "f1": 2 * right / np.maximum(support + guesses, 1),
    }
    return pd.DataFrame(scores, index=labels.codes)[support > 0]


def macro_f1(true: Integers, predicted: Integers, labels: LabelSet) -> float:
    return float(per_class(true, predicted, labels)["f1"].mean())
