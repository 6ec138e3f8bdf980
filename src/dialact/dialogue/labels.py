"""Acts, and the sets that they come in."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from dialact.dialogue.arrays import Integers


@dataclass(frozen=True)
class Act:
    """One class of a label set."""

    code: str
    name: str
    group: str = ""
    example: str = ""


@dataclass(frozen=True)
class LabelSet:
    """The classes of a corpus in a fixed order, whichever of them a split happens to hold."""

    acts: tuple[Act, ...]

    def __len__(self) -> int:
        return len(self.acts)

    @property
    def codes(self) -> list[str]:
        return [act.code for act in self.acts]

    def encode(self, codes: Iterable[str]) -> Integers:
        position = {code: i for i, code in enumerate(self.codes)}
        return np.array([position[code] for code in codes], dtype=np.int64)

    def decode(self, classes: Iterable[int]) -> list[str]:
        return [self.acts[i].code for i in classes]
