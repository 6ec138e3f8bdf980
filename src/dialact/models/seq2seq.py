"""Sequence to sequence (Sutskever et al., 2014): one LSTM sums up the window, and another decodes its acts."""

import torch
from torch import Tensor, nn

from dialact.models.base import Output, Windows
from dialact.models.decoding import ActDecoder
from dialact.models.layers import UtteranceInputs


class Seq2Seq(ActDecoder):
    class Config(ActDecoder.Config):
        # Reversal brings the first act near its utterance, and takes the last, which is the one scored, far from it.
        reverse: bool = False

    def __init__(self, config: Config, features: int, classes: int) -> None:
        super().__init__(config, classes)
        self.reverse = config.reverse
        self.inputs = UtteranceInputs(config, features)
        self.encoder = nn.LSTMCell(config.units, config.units)
        self.decoder = nn.LSTMCell(self.cue_size + config.units, config.units)
        self.normalise = nn.LayerNorm(config.units)
        self.classify = nn.Sequential(nn.LayerNorm(config.units), nn.Linear(config.units, classes))

    def encode(self, windows: Windows) -> tuple[Tensor, Tensor]:
        inputs = self.inputs(windows)
        steps = list(zip(inputs.unbind(dim=1), windows.present[..., None].unbind(dim=1), strict=True))
        state = inputs.new_zeros(len(inputs), 2 * self.encoder.hidden_size)
        for utterance, real in reversed(steps) if self.reverse else steps:
            state = torch.where(real, torch.cat(self.encoder(utterance, state.chunk(2, dim=1)), dim=1), state)
        return self.normalise(state[:, None, : self.encoder.hidden_size]), state

    def step(self, summary: Tensor, state: Tensor, cue: Tensor) -> tuple[Output, Tensor]:
        # The one summary is given at every step (Cho et al., 2014): the last act comes a window after its utterance.
        read = torch.cat([cue, summary.expand(-1, cue.shape[1], -1)], dim=-1)
        hidden, cell = self.decoder(read.flatten(0, 1), state.flatten(0, 1).chunk(2, dim=1))
        logits = self.classify(hidden).unflatten(0, cue.shape[:2])
        return Output(logits), torch.cat([hidden, cell], dim=1).view_as(state)
