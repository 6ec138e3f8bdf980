"""Talk as a model sees it, with and without its labels."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

from numpy.typing import NDArray

from dialact.dialogue.arrays import Floats, Integers

UNKNOWN_SPEAKER = -1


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
    # For a model with further heads: [utterances, reach + 1] and [utterances, 2].
    link: Floats | None = None
    finished: Floats | None = None
