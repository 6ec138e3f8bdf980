"""An end-to-end memory network (Sukhbaatar et al., 2015): the current utterance queries the earlier ones in hops."""

import torch
from torch import nn

from dialact.models.base import Output, WindowNetwork, Windows, masked_softmax
from dialact.models.layers import ContextSettings, UtteranceInputs, marks, memories, weighted_sum
from dialact.settings import Size


class MemN2N(WindowNetwork):
    class Config(ContextSettings):
        hops: Size = 3

    def __init__(self, config: Config, features: int, classes: int) -> None:
        super().__init__()
        self.context, self.hops, units = config.context, config.hops, config.units
        self.inputs = UtteranceInputs(config, features)
        self.nothing = nn.Parameter(torch.zeros(units))
        # The paper's layer-wise tying: every hop has the same A and C, with their temporal encodings, and the same H.
        self.a_and_c = nn.Linear(units, 2 * units, bias=False)
        self.temporal = marks(config.context + 1, 2 * units)
        self.h = nn.Linear(units, units, bias=False)
        self.classify = nn.Sequential(nn.ReLU(), nn.Linear(units, classes))

    def forward(self, windows: Windows) -> Output:
        inputs = self.inputs(windows)
        keys, values = (self.a_and_c(memories(inputs, self.nothing)) + self.temporal.weight).chunk(2, dim=-1)
        query, hops = inputs[:, -1], []
        for _ in range(self.hops):
            matches = (keys * query[:, None]).sum(dim=-1) * keys.shape[-1] ** -0.5
            hops.append(masked_softmax(matches, windows.present))
            query = self.h(query) + weighted_sum(hops[-1], values)
        return Output(self.classify(query), torch.stack(hops).mean(dim=0))
