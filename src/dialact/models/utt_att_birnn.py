"""The utterance-level attention-based BiRNN (Bothe et al., 2018, equations 1 to 6)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialact.models.base import Output, WindowNetwork, Windows, masked_softmax
from dialact.models.cells import CELLS, CellName
from dialact.settings import Count, Settings, Share, Size


class UttAttBiRNN(WindowNetwork):
    class Config(Settings):
        context: Count = 4
        units: Size = 64
        cell: CellName = "lstm"
        speaker_flag: bool = True
        projection: Size | None = 300
        dropout: Share = 0.2

    def __init__(self, config: Config, features: int, classes: int) -> None:
        super().__init__()
        self.context, self.units = config.context, config.units
        self.cell, blocks = CELLS[config.cell]
        gates = blocks * config.units
        self.project = nn.Sequential()
        if config.projection:
            self.project.extend([nn.Linear(features, config.projection), nn.ReLU()])
        self.dropout = nn.Dropout(config.dropout)
        # Both directions side by side: W_u and b_h of equations 1 and 2, then their W_h.
        self.input = nn.Linear(config.projection or features, 2 * gates)
        self.speaker = nn.Parameter(torch.zeros(2 * gates)) if config.speaker_flag else None
        self.recurrent = nn.Parameter(torch.empty(2, config.units, gates).uniform_(-1, 1) * config.units**-0.5)
        self.attend = nn.Linear(2 * config.units, 2 * config.units, bias=False)
        self.score = nn.Linear(2 * config.units, 1, bias=False)
        self.classify = nn.Linear(2 * config.units, classes)

    def forward(self, windows: Windows) -> Output:
        states = self.states(windows)
        m = self.attend(states).tanh()  # (4)
        attention = masked_softmax(self.score(m).squeeze(-1), windows.present)  # (5)
        final = (states * attention.unsqueeze(-1)).sum(dim=1).tanh()  # (6)
        return Output(self.classify(self.dropout(final)), attention)  # (3)

    def states(self, windows: Windows) -> Tensor:
        """Equations 1 and 2: [batch, window, 2 units], the forward state before the backward one."""
        # Most of the work is here, and it is done once for an utterance however many windows hold it.
        inputs = self.input(self.dropout(self.project(windows.vectors)))
        rows = windows.rows
        if self.speaker is not None:
            rows = rows + len(inputs) * windows.same_speaker
            inputs = torch.cat([inputs, inputs + self.speaker.to(inputs.dtype)])

        # From here on tensors are [window, direction, batch, ...], each direction in its reading order.
        order = torch.stack([2 * rows.T, 2 * rows.T.flip(0) + 1], dim=1)
        present = torch.stack([windows.present.T, windows.present.T.flip(0)], dim=1)
        projected = functional.embedding(order, inputs.view(2 * len(inputs), -1))
        recurrent = self.recurrent.to(inputs.dtype)
        hidden = cell = inputs.new_zeros(*order.shape[1:], self.units)
        states = []
        for step, real in zip(projected, present[..., None].to(inputs.dtype), strict=True):
            hidden, cell = self.cell(step, hidden @ recurrent, (hidden, cell))
            hidden, cell = hidden * real, cell * real
            states.append(hidden)
        forward, backward = torch.stack(states).unbind(dim=1)
        return torch.cat([forward, backward.flip(0)], dim=-1).transpose(0, 1)
