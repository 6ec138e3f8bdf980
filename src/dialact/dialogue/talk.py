"""Talk as a model sees it, with and without its labels."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

import numpy as np
from numpy.typing import NDArray

from dialact.dialogue.arrays import Floats, Integers
from dialact.dialogue.layers import ACT, LINK, Layer, is_labelled, links_among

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
    """Talk with its layers of annotation, for training and scoring. Any row may be unlabelled in any layer."""

    talk: Talk
    acts: Layer
    others: Mapping[str, Layer] = field(default_factory=dict)
    # In a mix of corpora, the name of each row's.
    sources: NDArray[Any] | None = None

    @property
    def layers(self) -> dict[str, Layer]:
        return {ACT: self.acts, **self.others}

    def take(self, rows: Integers) -> LabelledTalk:
        """The rows must be in rising order."""
        others = {
            name: links_among(layer, rows) if name == LINK else layer[rows] for name, layer in self.others.items()
        }
        return LabelledTalk(
            self.talk.take(rows), self.acts[rows], others, None if self.sources is None else self.sources[rows]
        )

    def labelled_only(self) -> LabelledTalk:
        """The rows that have an act, for a system that reads no context."""
        return self.take(np.flatnonzero(is_labelled(self.acts)))


@dataclass(frozen=True)
class Prediction:
    probabilities: Floats  # [utterances, classes]
    attention: Floats | None = None  # [utterances, window], the utterance itself first
    # For a model with further heads: [utterances, reach + 1] and [utterances, 2].
    link: Floats | None = None
    finished: Floats | None = None


def spoken_rows(texts: Sequence[str]) -> Integers:
    return np.flatnonzero([bool(text) for text in texts])
