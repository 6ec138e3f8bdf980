"""The data that every part of dialact shares: labels, talk, and the ways that a model sees its text."""

from dialact.dialogue.arrays import Flags, Floats, Integers
from dialact.dialogue.labels import Act, LabelSet
from dialact.dialogue.layers import UNLABELLED
from dialact.dialogue.talk import UNKNOWN_SPEAKER, LabelledTalk, Prediction, Talk, Vectors

__all__ = [
    "UNKNOWN_SPEAKER",
    "UNLABELLED",
    "Act",
    "Flags",
    "Floats",
    "Integers",
    "LabelSet",
    "LabelledTalk",
    "Prediction",
    "Talk",
    "Vectors",
]
