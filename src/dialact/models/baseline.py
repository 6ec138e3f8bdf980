"""The paper's baseline (Bothe et al., 2018, figure 1a): a feed-forward network that sees no context."""

from itertools import pairwise

from torch import nn

from dialact.models.base import Output, WindowNetwork, Windows
from dialact.settings import Settings, Share, Size


class Baseline(WindowNetwork):
    class Config(Settings):
        hidden: tuple[Size, ...] = (300, 100)
        dropout: Share = 0.2

    def __init__(self, config: Config, features: int, classes: int) -> None:
        super().__init__()
        sizes = [features, *config.hidden]
        self.layers = nn.Sequential()
        for inputs, outputs in pairwise(sizes):
            self.layers.extend([nn.Linear(inputs, outputs), nn.ReLU(), nn.Dropout(config.dropout)])
        self.layers.append(nn.Linear(sizes[-1], classes))

    def forward(self, windows: Windows) -> Output:
        return Output(self.layers(windows.vectors[windows.rows[:, -1]]))
