"""RNNsearch (Bahdanau et al., 2015): a decoder that chooses, for each act, which utterances to read."""

from typing import NamedTuple

import torch
from torch import Tensor, nn

from dialact.models.base import Output, Windows
from dialact.models.decoding import ActDecoder
from dialact.models.layers import AdditiveAttention, BothWays, UtteranceInputs, marks, weighted_sum


class _Source(NamedTuple):
    annotations: Tensor  # [batch, 1, window, size]
    keys: Tensor  # [batch, 1, window, units]
    present: Tensor  # [batch, 1, window]


class RNNSearch(ActDecoder):
    def __init__(self, config: ActDecoder.Config, features: int, classes: int) -> None:
        super().__init__(config, classes)
        units = config.units
        self.inputs = UtteranceInputs(config, features)
        self.encoder = BothWays("gru", units, units)
        self.normalise = nn.LayerNorm(self.encoder.size)
        self.first_state = nn.Linear(self.encoder.size, units)
        self.attend = AdditiveAttention(self.encoder.size, units + self.cue_size, units // 2 + 1)
        self.source_places = marks(config.context + 1, units // 2 + 1, spread=1)
        read = self.encoder.size + self.cue_size
        self.decoder = nn.GRUCell(read, units)
        self.classify = nn.Sequential(nn.Linear(units + read, units), nn.ReLU(), nn.Linear(units, classes))

    def encode(self, windows: Windows) -> tuple[_Source, Tensor]:
        annotations = self.normalise(self.encoder.over_window(self.inputs(windows), windows.present))
        oldest = annotations[torch.arange(len(annotations)), (~windows.present).sum(dim=1)]
        keys = self.attend.keys(annotations) + self.source_places.weight
        source = _Source(annotations[:, None], keys[:, None], windows.present[:, None])
        return source, self.first_state(oldest).tanh().float()

    def step(self, source: _Source, state: Tensor, cue: Tensor) -> tuple[Output, Tensor]:
        alignment = self.attend(source.keys, torch.cat([state, cue], dim=-1), source.present)
        read = torch.cat([weighted_sum(alignment, source.annotations), cue], dim=-1)
        state = self.decoder(read.flatten(0, 1), state.flatten(0, 1)).view_as(state)
        return Output(self.classify(torch.cat([state, read], dim=-1)), alignment), state
