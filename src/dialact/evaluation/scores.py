"""Scores of predicted classes against true ones."""

import numpy as np
import pandas as pd

from dialact.dialogue import Floats, Integers, LabelSet
from dialact.dialogue.layers import Layer, allows, as_sets, is_labelled
from dialact.evaluation.counts import class_scores, confusion


def accuracy(true: Integers, predicted: Integers) -> float:
    return float(np.mean(true == predicted))


def share_allowed(layer: Layer, probabilities: Floats) -> float:
    """Accuracy over the labelled rows, where a row may allow several values."""
    return float(allows(layer, probabilities.argmax(axis=1))[is_labelled(layer)].mean())


def log_loss(layer: Layer, probabilities: Floats) -> float:
    """The mean of -log of the probability given to a row's allowed values, over the rows that allow any."""
    allowed = as_sets(layer, probabilities.shape[1])
    given = (probabilities * allowed).sum(axis=1)[allowed.any(axis=1)]
    return float(-np.log(np.maximum(given, np.finfo(np.float32).tiny)).mean())


def per_class(true: Integers, predicted: Integers, labels: LabelSet) -> pd.DataFrame:
    """Support, precision, recall and F1 of each class that occurs in `true`."""
    return pd.DataFrame(class_scores(confusion(true, predicted, len(labels))), index=labels.codes).query("support > 0")


def macro_f1(true: Integers, predicted: Integers, labels: LabelSet) -> float:
    return float(per_class(true, predicted, labels)["f1"].mean())
