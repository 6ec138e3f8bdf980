"""Layers of annotation: what is known of each utterance in one respect, such as its act or what it responds to.

A layer is an array with a row for each utterance. It holds one value a row, with UNLABELLED where there is none, or
it is [utterances, values] and True for each value that a row allows.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue.arrays import Flags, Integers

Layer = NDArray[Any]

UNLABELLED = -1

ACT = "act"
# How many utterances back the one is that this responds to, or 0 for none.
LINK = "link"
# 1 where the speaker completed the utterance, and 0 where it breaks off.
FINISHED = "finished"
# 1 where a row is known to be one utterance, and not a whole message. Without this layer, every row is.
SINGLE = "single"


def is_labelled(layer: Layer) -> Flags:
    return np.asarray(layer != UNLABELLED if layer.ndim == 1 else layer.any(axis=1))


def count_values(layer: Layer) -> int:
    return int(layer.max()) + 1 if layer.ndim == 1 else layer.shape[1]


def as_sets(layer: Layer, values: int) -> Flags:
    """[utterances, values], whichever form the layer has. A row whose value is beyond them allows none."""
    return layer[:, None] == np.arange(values) if layer.ndim == 1 else layer


def allows(layer: Layer, predicted: Integers) -> Flags:
    return layer == predicted if layer.ndim == 1 else layer[np.arange(len(layer)), predicted]


def links_among(links: Integers, rows: Integers) -> Integers:
    """The links of some rising rows, counted among those rows. One that points at any other row is unlabelled."""
    targets = rows - links[rows]
    places = np.minimum(np.searchsorted(rows, targets), len(rows) - 1)
    return np.where((links[rows] != UNLABELLED) & (rows[places] == targets), np.arange(len(rows)) - places, UNLABELLED)
