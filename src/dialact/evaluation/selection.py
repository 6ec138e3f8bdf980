"""Choosing an ensemble's members on validation."""

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue import Floats, Integers

ROUNDS = 10


def choose_weights(candidates: Floats, true: Integers) -> NDArray[np.float64]:
    """Greedy selection with replacement (Caruana et al., 2004) from [systems, utterances, classes].

    It goes by the likelihood of the true classes, which is far less noisy than accuracy.
    """
    likelihoods = np.maximum(candidates[:, np.arange(len(true)), true], 1e-12)
    counts = np.zeros(len(candidates))
    for _ in range(ROUNDS):
        counts[np.log(counts @ likelihoods + likelihoods).mean(axis=1).argmax()] += 1
    return counts / ROUNDS
