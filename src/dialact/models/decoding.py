"""Decoding a window's acts one after another. Only the last is scored, and no gold act is read to predict."""

from abc import ABC, abstractmethod
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

from dialact.dialogue import UNLABELLED
from dialact.models.base import Output, WindowNetwork, Windows
from dialact.models.layers import ContextSettings, marks
from dialact.settings import Size


class ActDecoder(WindowNetwork, ABC):
    class Config(ContextSettings):
        beam: Size = 4

    def __init__(self, config: Config, classes: int) -> None:
        super().__init__()
        self.context, self.beam, self.classes = config.context, config.beam, classes
        # What stands for the act before the first.
        self.start = classes
        self.cue_size = config.units // 2 + 1
        self.acts, self.places = marks(classes + 1, self.cue_size), marks(config.context + 1, self.cue_size, spread=1)

    @abstractmethod
    def encode(self, windows: Windows) -> tuple[Any, Tensor]:
        """What every step may read, and the decoder's first state, [batch, state]."""

    @abstractmethod
    def step(self, source: Any, state: Tensor, cue: Tensor) -> tuple[Output, Tensor]:
        """The next act and state. Every tensor in and out begins [batch, hypotheses]."""

    def cue(self, previous: Tensor, place: int) -> Tensor:
        """The act before, and the place to decode. Left to count places itself, a decoder takes epochs to begin."""
        return self.acts(previous) + self.places.weight[place]

    def loss(self, windows: Windows, acts: Tensor) -> Tensor:
        """The act that is scored weighs as much as the whole sequence."""
        each = self.log_likelihoods(windows, acts)
        return -(each.sum() / windows.present.sum() + each[:, -1].mean()) / 2

    def log_likelihoods(self, windows: Windows, acts: Tensor) -> Tensor:
        """Of each act, given those before it: [batch, window]."""
        source, state = self.encode(windows)
        state, previous = state[:, None], torch.full_like(acts[:, :1], self.start)
        each = []
        for place, (act, real) in enumerate(zip(acts.T, windows.present.T, strict=True)):
            output, moved = self.step(source, state, self.cue(previous, place))
            logits = output.logits[:, 0].float()
            each.append(-functional.cross_entropy(logits, act, reduction="none", ignore_index=UNLABELLED) * real)
            # Where the act is not known, the decoder goes on from its own guess, as it does when it predicts.
            act = act.where(act != UNLABELLED, logits.argmax(dim=1))
            state = torch.where(real[:, None, None], moved, state)
            previous = torch.where(real, act, self.start)[:, None]
        return torch.stack(each, dim=1)

    def forward(self, windows: Windows) -> Output:
        """Beam search. A class's logit is the log-likelihood of the best sequence found that ends in it."""
        source, state = self.encode(windows)
        each = torch.arange(len(state), device=state.device)[:, None]
        state, previous = state[:, None], torch.full_like(each, self.start)
        scores = state.new_zeros(len(state), 1, dtype=torch.float32)
        # Where no utterance is present, a hypothesis has one continuation, at no cost.
        waiting = functional.pad(scores.new_zeros(1), (0, self.classes - 1), value=-torch.inf)
        for place, real in enumerate(windows.present[:, :-1, None].unbind(dim=1)):
            output, moved = self.step(source, state, self.cue(previous, place))
            gains = torch.where(real[..., None], output.logits.float().log_softmax(dim=-1), waiting)
            totals = (scores[..., None] + gains).flatten(1)
            scores, chosen = totals.topk(min(self.beam, totals.shape[1]))
            state = torch.where(real[..., None], moved, state)[each, chosen // self.classes]
            previous = torch.where(real, chosen % self.classes, self.start)
        output, _ = self.step(source, state, self.cue(previous, self.context))
        totals = scores[..., None] + output.logits.float().log_softmax(dim=-1)
        best = totals.amax(dim=2).argmax(dim=1)
        return Output(totals.amax(dim=1), None if output.attention is None else output.attention[each[:, 0], best])
