"""The parts that the memory and attention models share, so that they differ in their mechanisms alone.

The models normalise what passes between recurrent layers. Without that, a stack of them takes epochs to begin learning.
"""

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialact.models.base import Windows, masked_softmax
from dialact.models.cells import CELLS, CellName
from dialact.settings import Count, Settings, Share, Size


class ContextSettings(Settings):
    context: Count = 4
    units: Size = 128
    projection: Size = 300
    dropout: Share = 0.1


def marks(count: int, size: int, spread: float = 0.1) -> nn.Embedding:
    """Learned vectors to add to others. By default they start small, so as not to drown the words."""
    table = nn.Embedding(count, size)
    nn.init.normal_(table.weight, std=spread)
    return table


class UtteranceInputs(nn.Module):
    """Windows to [batch, window, units]: what each utterance says, and whether the current speaker said it."""

    def __init__(self, config: ContextSettings, features: int) -> None:
        super().__init__()
        self.project = nn.Sequential(
            nn.Linear(features, config.projection),
            nn.ReLU(),
            nn.Dropout(config.dropout),
            nn.Linear(config.projection, config.units),
            nn.LayerNorm(config.units),
        )
        self.speaker = marks(2, config.units)

    def forward(self, windows: Windows) -> Tensor:
        said = functional.embedding(windows.rows, self.project(windows.vectors))
        return said + self.speaker(windows.same_speaker.long())


class BothWays(nn.Module):
    """A bidirectional recurrent layer that does no work for padding. On a CPU it is far faster than packing."""

    def __init__(self, cell: CellName, inputs: int, size: int) -> None:
        super().__init__()
        (self.cell, blocks), units = CELLS[cell], (size + 1) // 2
        self.size = 2 * units
        self.input = nn.Linear(inputs, 2 * blocks * units)
        self.recurrent = nn.Parameter(torch.empty(2, units, blocks * units).uniform_(-1, 1) * units**-0.5)

    def forward(self, items: Tensor, present: Tensor) -> Tensor:
        """`items` has a row for each True of `present`, [batch, places]. The states are [batch, places, size]."""
        lengths = present.sum(dim=1)
        longest_first = lengths.argsort(descending=True, stable=True)
        going_on = torch.arange(present.shape[1], device=present.device)[:, None] < lengths[longest_first]
        step, rank = going_on.nonzero().unbind(dim=1)
        last, length = lengths.cumsum(dim=0)[longest_first[rank]] - 1, lengths[longest_first[rank]]
        # The item that each direction reads at each step, for the sequences that are still going on.
        order = torch.stack([last - length + 1 + step, last - step])
        direction = torch.arange(2, device=present.device)[:, None]
        inputs = functional.embedding(2 * order + direction, self.input(items).view(2 * len(items), -1))

        recurrent, states = self.recurrent.to(inputs.dtype), []
        hidden = cell = inputs.new_zeros(2, len(present), self.size // 2)
        for read in inputs.split(step.bincount().tolist(), dim=1):
            hidden, cell = hidden[:, : read.shape[1]], cell[:, : read.shape[1]]
            hidden, cell = self.cell(read, hidden @ recurrent, (hidden, cell))
            states.append(hidden)
        places = 2 * present.flatten().nonzero()[order, 0] + direction
        padded = hidden.new_zeros(2 * present.numel(), self.size // 2)
        return padded.index_copy_(0, places.flatten(), torch.cat(states, dim=1).flatten(0, 1)).view(*present.shape, -1)

    def over_window(self, inputs: Tensor, present: Tensor) -> Tensor:
        return self(inputs.flatten(0, 1).index_select(0, present.flatten().nonzero()[:, 0]), present)


class WordStates(nn.Module):
    """Each utterance's words, read both ways: [utterances, words, size], and which of them are real."""

    def __init__(self, cell: CellName, config: ContextSettings, features: int) -> None:
        super().__init__()
        self.project = nn.Sequential(nn.Linear(features, config.projection), nn.ReLU(), nn.Dropout(config.dropout))
        self.read = BothWays(cell, config.projection, config.units)
        self.size = self.read.size

    def forward(self, words: Tensor) -> tuple[Tensor, Tensor]:
        present = words.any(dim=-1)
        # An utterance with no known word is read as one blank.
        present[:, 0] = True
        return self.read(self.project(words[present]), present), present


class AdditiveAttention(nn.Module):
    """Scores v · tanh(W item + U query). `keys` is apart because one set of items serves many queries."""

    def __init__(self, item_size: int, query_size: int, units: int) -> None:
        super().__init__()
        self.keys = nn.Linear(item_size, units)
        self.query = nn.Linear(query_size, units, bias=False)
        self.score = nn.Linear(units, 1, bias=False)

    def scores(self, keys: Tensor, query: Tensor) -> Tensor:
        return self.score((keys + self.query(query).unsqueeze(-2)).tanh()).squeeze(-1)

    def forward(self, keys: Tensor, query: Tensor, present: Tensor) -> Tensor:
        return masked_softmax(self.scores(keys, query), present)


def weighted_sum(weights: Tensor, items: Tensor) -> Tensor:
    """[batch, items] and [batch, items, size] to [batch, size]."""
    return (weights.unsqueeze(-1).to(items.dtype) * items).sum(dim=-2)


def memories(inputs: Tensor, nothing: Tensor) -> Tensor:
    """The earlier utterances, and in the current one's place a learned "nothing", which is always there to read."""
    return torch.cat([inputs[:, :-1], nothing.expand(len(inputs), 1, -1)], dim=1)
