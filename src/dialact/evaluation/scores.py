"""Scores of predicted classes against true ones."""

import numpy as np
import pandas as pd

from dialact.dialogue import Integers, LabelSet
from dialact.evaluation.counts import class_scores, confusion


def accuracy(true: Integers, predicted: Integers) -> float:
    return float(np.mean(true == predicted))


def per_class(true: Integers, predicted: Integers, labels: LabelSet) -> pd.DataFrame:
    """Support, precision, recall and F1 of each class that occurs in `true`."""
    return pd.DataFrame(class_scores(confusion(true, predicted, len(labels))), index=labels.codes).query("support > 0")


def macro_f1(true: Integers, predicted: Integers, labels: LabelSet) -> float:
    return float(per_class(true, predicted, labels)["f1"].mean())
