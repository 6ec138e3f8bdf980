"""One vector for each utterance."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, ClassVar

import numpy as np

from dialact.dialogue import Floats, Integers
from dialact.dialogue.conditions import View
from dialact.features.resources import Resource
from dialact.run import Run
from dialact.settings import Settings, Size


class Features(ABC):
    class Config(Settings):
        resource: str | None = None
        view: View = "raw"
        threads: Size = 1

    # The kind of resource that it reads, if it reads one.
    needs: ClassVar[type[Resource] | None] = None

    def __init__(self, config: Any, resource: Path) -> None:
        self.config, self.resource = config, resource

    @abstractmethod
    def encode(self, texts: Sequence[str], run: Run) -> Iterator[tuple[Integers, Floats]]:
        """Yield positions in `texts` and their vectors, a block at a time, until each has had one.

        A vector depends on its own text alone.
        """


def positions_by_text(texts: Sequence[str]) -> dict[str, list[int]]:
    """A third of spoken utterances repeat an earlier one, and need encoding only once."""
    positions: dict[str, list[int]] = {}
    for position, text in enumerate(texts):
        positions.setdefault(text, []).append(position)
    return positions


def spread(positions: Sequence[list[int]], vectors: Floats) -> tuple[Integers, Floats]:
    """Repeat the vector of each distinct text for all its positions."""
    return np.concatenate(positions), np.repeat(vectors, [len(group) for group in positions], axis=0)
