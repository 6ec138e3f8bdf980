"""What the readers of Hermann et al. (2015) share: earlier words are the document, and current ones the query."""

from abc import ABC, abstractmethod
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from dialact.models.base import Output, WindowNetwork, Windows
from dialact.models.layers import ContextSettings, WordStates, marks
from dialact.settings import Size


class Text(NamedTuple):
    # The document ends with a learned "nothing", which is always there to read.
    document: Tensor  # [batch, context * words + 1, document units]
    in_document: Tensor
    query: Tensor  # [batch, words, size]
    in_query: Tensor
    whole_query: Tensor  # [batch, size], the last state in each direction


class Reader(WindowNetwork, ABC):
    class Config(ContextSettings):
        document_units: Size = 48
        attention_units: Size = 32

    kind = "words"

    def __init__(self, config: Config, features: int, classes: int) -> None:
        super().__init__()
        self.context = config.context
        self.words = WordStates("lstm", config, features)
        self.narrow = nn.Linear(self.words.size, config.document_units)
        self.place_and_speaker = marks(2 * config.context, config.document_units)
        self.nothing = nn.Parameter(torch.zeros(config.document_units))
        self.classify = nn.Sequential(
            nn.LayerNorm(config.document_units + self.words.size),
            nn.Linear(config.document_units + self.words.size, config.units),
            nn.Tanh(),
            nn.Dropout(config.dropout),
            nn.Linear(config.units, classes),
        )

    @abstractmethod
    def read(self, text: Text) -> tuple[Tensor, Tensor]:
        """What was read, [batch, document units], and the last weights over the document."""

    def text(self, windows: Windows) -> Text:
        # Each utterance is encoded once, not once in every document that holds it, and is then marked with its place.
        states, real = self.words(windows.vectors)
        earlier, now = windows.rows[:, :-1], windows.rows[:, -1]
        places = 2 * torch.arange(self.context, device=now.device) + windows.same_speaker[:, :-1]
        narrow = self.narrow(states)
        document = functional.embedding(earlier, narrow.flatten(1)).unflatten(-1, narrow.shape[1:])
        document = (document + self.place_and_speaker(places).to(narrow.dtype)[:, :, None]).flatten(1, 2)
        in_document = (real[earlier] & windows.present[:, :-1, None]).flatten(1)

        half = states.shape[-1] // 2
        ends = torch.cat([states[torch.arange(len(states)), real.sum(dim=1) - 1, :half], states[:, 0, half:]], dim=1)
        return Text(
            torch.cat([document, self.nothing.to(narrow.dtype).expand(len(now), 1, -1)], dim=1),
            functional.pad(in_document, (0, 1), value=True),
            states.index_select(0, now),
            real[now],
            ends.index_select(0, now),
        )

    def forward(self, windows: Windows) -> Output:
        text = self.text(windows)
        read, weights = self.read(text)
        by_utterance = weights[:, :-1].unflatten(1, (self.context, text.query.shape[1])).sum(dim=-1)
        logits = self.classify(torch.cat([read, text.whole_query], dim=1))
        return Output(logits, torch.cat([by_utterance, weights[:, -1:]], dim=1))
