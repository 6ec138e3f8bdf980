"""The task of saying which earlier utterance the current one answers."""

from dialact.dialogue.layers import LINK
from dialact.training.vector_system import VectorSystem


class PointingSystem(VectorSystem):
    """Its targets and its predictions' columns are distances back, with 0 for "none", and it has no classes."""

    class Config(VectorSystem.Config):
        kind = "pointing"

    task = "pairs"
    layer = LINK
