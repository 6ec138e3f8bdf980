"""A pointer network (Vinyals et al., 2015): its attention is its output, so it takes any number of candidates."""

import torch
from torch import Tensor
from torch.nn import functional

from dialact.models.base import Output, WindowNetwork, Windows
from dialact.models.layers import AdditiveAttention, BothWays, ContextSettings, UtteranceInputs


class Pointer(WindowNetwork):
    """Logit k points k utterances back. An utterance that answers none points at itself."""

    Config = ContextSettings

    kind = "pointing"

    def __init__(self, config: ContextSettings, features: int, classes: int) -> None:
        super().__init__()
        self.context = config.context
        self.inputs = UtteranceInputs(config, features)
        self.encoder = BothWays("lstm", config.units, config.units)
        self.attend = AdditiveAttention(self.encoder.size, self.encoder.size, config.units)

    def forward(self, windows: Windows) -> Output:
        states = self.encoder.over_window(self.inputs(windows), windows.present)
        scores = self.attend.scores(self.attend.keys(states), states[:, -1]).float()
        return Output(scores.masked_fill(~windows.present, -torch.inf).flip(1))

    def loss(self, windows: Windows, distances: Tensor) -> Tensor:
        logits = self(windows).logits
        # An answer to something before the window teaches nothing.
        in_reach = distances[:, -1] < logits.shape[1]
        return (functional.cross_entropy(logits, distances[:, -1] * in_reach, reduction="none") * in_reach).mean()
