"""The interface of a network that classifies an utterance from the vectors of its window."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional


class Windows(NamedTuple):
    """A batch of windows, oldest utterance first. An utterance in several windows is stored once."""

    vectors: Tensor  # [distinct utterances, features]
    rows: Tensor  # [batch, window], positions in `vectors`
    present: Tensor  # [batch, window], False before a conversation's start
    same_speaker: Tensor  # [batch, window], True where the speaker is the current one


class Output(NamedTuple):
    logits: Tensor  # [batch, classes]
    attention: Tensor | None = None  # [batch, window], oldest first


class WindowNetwork(nn.Module):
    """Built as `Network(config, features, classes)`; `forward` maps Windows to an Output."""

    # How many preceding utterances it reads.
    context: int = 0

    def loss(self, windows: Windows, acts: Tensor) -> Tensor:
        return functional.cross_entropy(self(windows).logits, acts)


def masked_softmax(scores: Tensor, present: Tensor) -> Tensor:
    """Attention weights over the last axis, exactly zero where nothing is present."""
    return scores.float().masked_fill(~present, -torch.inf).softmax(dim=-1)
