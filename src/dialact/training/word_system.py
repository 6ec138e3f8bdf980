"""Runs any network that reads each word's vector. The vectors stay as they are."""

import json
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from dialact.dialogue import Talk, Vectors
from dialact.errors import DialactError
from dialact.features.resources import WordVectors
from dialact.features.words import look_up, tokenize
from dialact.models.base import WindowNetwork, Windows
from dialact.run import Run
from dialact.settings import Size
from dialact.training.window_system import PreparedNetwork, WindowSystem

VOCABULARY = "vocabulary.json"
# A long utterance keeps its end too, where a question mark or a breaking-off shows.
TAIL_SHARE = 0.25


class Embedded(PreparedNetwork):
    """A network behind a table of word vectors, whose first row is padding."""

    def __init__(self, network: WindowNetwork, table: Tensor) -> None:
        super().__init__(network)
        self.table = nn.Buffer(table)

    def prepare(self, windows: Windows) -> Windows:
        return windows._replace(vectors=functional.embedding(windows.vectors, self.table))


class WordSystem(WindowSystem):
    class Config(WindowSystem.Config):
        resource: str
        max_words: Size = 16

        kind = "words"

    reads = "tokens"
    needs = WordVectors

    def new_module(self, train: Talk, run: Run) -> Embedded:
        if run.resource is None:
            raise DialactError("This system reads word vectors, and the run has none. Give it a `resource`.")
        known = look_up(run.resource, sorted({token for text in set(train.texts) for token in tokenize(text)}))
        self.vocabulary = {token: row for row, token in enumerate(known, 1)}
        table = torch.from_numpy(np.stack(list(known.values())))
        return self.module_for({"table": functional.pad(table / table.std(), (0, 0, 1, 0))})

    def module_for(self, weights: dict[str, Tensor]) -> Embedded:
        return Embedded(self.config.network.create(weights["table"].shape[1], len(self.labels)), weights["table"])

    def inputs(self, talk: Talk) -> Vectors:
        """Words with no vector are left out, as they are from the mean that other systems read."""
        limit, tail = self.config.max_words, int(TAIL_SHARE * self.config.max_words)
        rows = np.zeros((len(talk), limit), dtype=np.int32)
        for row, text in zip(rows, talk.texts, strict=True):
            words = [self.vocabulary[token] for token in tokenize(text) if token in self.vocabulary]
            row[: len(words)] = words if len(words) <= limit else words[: limit - tail] + words[len(words) - tail :]
        return rows

    def save(self, folder: Path) -> None:
        super().save(folder)
        (folder / VOCABULARY).write_text(json.dumps(self.vocabulary))

    def load(self, folder: Path) -> None:
        super().load(folder)
        self.vocabulary = json.loads((folder / VOCABULARY).read_text())
