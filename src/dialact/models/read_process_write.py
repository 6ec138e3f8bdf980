"""Read, process and write (Vinyals et al., 2016): the earlier utterances are a set, and their order is never seen."""

import torch
from torch import nn

from dialact.models.base import Output, WindowNetwork, Windows, masked_softmax
from dialact.models.layers import ContextSettings, UtteranceInputs, memories, weighted_sum
from dialact.settings import Size


class ReadProcessWrite(WindowNetwork):
    class Config(ContextSettings):
        steps: Size = 3

    def __init__(self, config: Config, features: int, classes: int) -> None:
        super().__init__()
        self.context, self.steps, units = config.context, config.steps, config.units
        self.read = UtteranceInputs(config, features)
        self.nothing = nn.Parameter(torch.zeros(units))
        self.process = nn.LSTMCell(units, units)
        self.write = nn.Sequential(nn.Linear(3 * units, units), nn.ReLU(), nn.Linear(units, classes))

    def forward(self, windows: Windows) -> Output:
        inputs = self.read(windows)
        members, current = memories(inputs, self.nothing), inputs[:, -1]
        # The current utterance is the first thing read. After it, the LSTM's only input is what it drew from the set.
        drawn, state, steps = current, None, []
        for _ in range(self.steps):
            state = self.process(drawn, state)
            steps.append(masked_softmax((members * state[0][:, None]).sum(dim=-1), windows.present))
            drawn = weighted_sum(steps[-1], members)
        assert state is not None
        return Output(self.write(torch.cat([current, state[0], drawn], dim=1)), torch.stack(steps).mean(dim=0))
