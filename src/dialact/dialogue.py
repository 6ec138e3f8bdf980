"""The data that every part of dialact shares: acts, and talk without its labels."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float32]

UNKNOWN_SPEAKER = -1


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


class Vectors(Protocol):
    """One vector for each utterance: an array, or a view of files too large for memory."""

    @property
    def shape(self) -> tuple[int, ...]: ...

    def __getitem__(self, rows: Integers, /) -> NDArray[Any]: ...


@dataclass(frozen=True)
class Talk:
    """Utterances in spoken order, each conversation in one stretch.

    This is all that a system is given to predict from, so it has no place for a label.
    """

    conversations: Integers
    speakers: Integers
    texts: Sequence[str]
    vectors: Vectors | None = None

    def __len__(self) -> int:
        return len(self.conversations)

    def take(self, rows: Integers) -> Talk:
        return Talk(
            self.conversations[rows],
            self.speakers[rows],
            [self.texts[row] for row in rows],
            None if self.vectors is None else self.vectors[rows],
        )

    def with_texts(self, texts: Sequence[str]) -> Talk:
        return replace(self, texts=texts)


@dataclass(frozen=True)
class LabelledTalk:
    """Talk with the class of each utterance, for training and scoring."""

    talk: Talk
    acts: Integers


@dataclass(frozen=True)
class Prediction:
    probabilities: Floats  # [utterances, classes]
    attention: Floats | None = None  # [utterances, window], the utterance itself first
