"""Whether a confidence of 80% is right 80% of the time."""

import numpy as np
import pandas as pd
from scipy.optimize import minimize_scalar
from scipy.special import log_softmax, logsumexp

from dialact.dialogue import Floats
from dialact.dialogue.layers import Layer, allows, as_sets

BINS = 15


def fit_temperature(probabilities: Floats, true: Layer) -> float:
    """The divisor of the logits that makes the true classes likeliest (Guo et al., 2017)."""
    logits = np.log(np.maximum(probabilities.astype(np.float64), 1e-30))

    def surprise(temperature: float) -> float:
        return -logsumexp(log_softmax(logits / temperature, axis=1), axis=1, b=as_sets(true, logits.shape[1])).mean()

    return float(minimize_scalar(surprise, bounds=(0.25, 4), method="bounded").x)


def reliability(probabilities: Floats, true: Layer) -> pd.DataFrame:
    """The mean confidence, accuracy and count in each occupied bin of confidence."""
    rows = pd.DataFrame(
        {"confidence": probabilities.max(axis=1), "accuracy": allows(true, probabilities.argmax(axis=1))}
    )
    bins = rows.groupby(np.minimum((rows["confidence"] * BINS).astype(int), BINS - 1).to_numpy())
    return bins.mean().assign(count=bins.size())


def expected_calibration_error(probabilities: Floats, true: Layer) -> float:
    bins = reliability(probabilities, true)
    return float(np.average((bins["confidence"] - bins["accuracy"]).abs(), weights=bins["count"]))
