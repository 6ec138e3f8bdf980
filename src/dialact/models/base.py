"""The interface of a network that reads the window of an utterance: itself and those just before it."""

from typing import ClassVar, Literal, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional


class Windows(NamedTuple):
    """A batch of windows, oldest utterance first. An utterance in several windows is stored once."""

    # [distinct utterances, features], or [distinct utterances, words, features] with zeros after the last word
    vectors: Tensor
    rows: Tensor  # [batch, window], positions in `vectors`
    present: Tensor  # [batch, window], False before a conversation's start
    same_speaker: Tensor  # [batch, window], True where the speaker is the current one


class Output(NamedTuple):
    logits: Tensor  # [batch, classes]
    attention: Tensor | None = None  # [batch, window], oldest first


class WindowNetwork(nn.Module):
    """Built as `Network(config, features, classes)`; `forward` maps Windows to an Output."""

    # The kind of system that can run it: one that gives a vector for each utterance or for each word,
    # or one that asks which utterance is answered.
    kind: ClassVar[Literal["vectors", "words", "pointing"]] = "vectors"
    # How many preceding utterances it reads.
    context: int = 0

    def loss(self, windows: Windows, acts: Tensor) -> Tensor:
        """`acts` is [batch, window], and only its last column is sure to hold an act."""
        return functional.cross_entropy(self(windows).logits, acts[:, -1])


def masked_softmax(scores: Tensor, present: Tensor) -> Tensor:
    """Attention weights over the last axis, exactly zero where nothing is present."""
    return scores.float().masked_fill(~present, -torch.inf).softmax(dim=-1)
