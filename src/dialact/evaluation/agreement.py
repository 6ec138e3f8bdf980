"""How well a model's acts agree with a person's."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue import Floats, Integers
from dialact.evaluation.counts import class_scores, confusion, kappa
from dialact.evaluation.folds import units
from dialact.evaluation.resampling import interval

NO_ACT = "(none)"
FEWEST_UNITS, MOST_UNITS = 8, 1000
_Z = 1.96


@dataclass(frozen=True)
class Agreement:
    utterances: int
    accuracy: float
    accuracy_interval: tuple[float, float]
    macro_f1: float
    kappa: float | None
    classes: list[dict[str, Any]]
    confusion: dict[str, dict[str, int]]  # by true act, then by predicted act


def agreement(true: Integers, probabilities: Floats, conversations: Integers, codes: Sequence[str]) -> Agreement:
    """`codes` may go on past the model's classes, with labels that it does not know."""
    predicted = np.where(probabilities.any(axis=1), probabilities.argmax(axis=1), len(codes))
    codes = [*codes, NO_ACT]
    counts = confusion(true, predicted, len(codes))
    scores = class_scores(counts)
    order = np.argsort(-scores["support"], kind="stable")
    occurring = [i for i in order if scores["support"][i]]
    used = [i for i in order if scores["support"][i] or counts[:, i].any()]
    return Agreement(
        len(true),
        float(np.mean(true == predicted)),
        _interval(true == predicted, conversations),
        float(scores["f1"][occurring].mean()),
        kappa(counts),
        [{"act": codes[i], **{name: values[i].item() for name, values in scores.items()}} for i in occurring],
        {codes[i]: {codes[j]: int(counts[i, j]) for j in used} for i in occurring},
    )


def _interval(right: NDArray[np.bool_], conversations: Integers) -> tuple[float, float]:
    """Resampling alone gives no width to a few rows that are all right, so it is widened to Wilson's."""
    low, high = interval(right, units(conversations, FEWEST_UNITS) % MOST_UNITS)
    count, hits = len(right), int(right.sum())
    middle = (hits + _Z**2 / 2) / (count + _Z**2)
    half = _Z * (hits * (count - hits) / count + _Z**2 / 4) ** 0.5 / (count + _Z**2)
    return max(0.0, min(low, middle - half)), min(1.0, max(high, middle + half))
