"""The rule to beat: a short utterance gets the act that it had in training, and any other that of its final mark."""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np

from dialact.dialogue import LabelledTalk, Prediction, Talk
from dialact.dialogue.conditions import View
from dialact.dialogue.text import VIEWS, words
from dialact.run import Run
from dialact.settings import Size
from dialact.training.system import System

TABLES = "tables.json"


class Lookup(System):
    class Config(System.Config):
        view: View = "plain"
        # Validation chooses how many words are short, up to this.
        most_words: Size = 6

    reads = "tokens"

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        train, validation = train.labelled_only(), validation.labelled_only()
        self.prior = np.bincount(train.acts, minlength=len(self.labels)).tolist()
        self.marks: dict[str, list[int]] = defaultdict(lambda: [0] * len(self.labels))
        short: dict[str, list[int]] = defaultdict(lambda: [0] * len(self.labels))
        for text, act in zip(self._texts(train.talk), train.acts, strict=True):
            self.marks[_final_mark(text)][act] += 1
            if len(words(text)) <= self.config.most_words:
                short[text][act] += 1

        def keep(most_words: int) -> int:
            self.short = {text: counts for text, counts in short.items() if len(words(text)) <= most_words}
            return int(np.sum(self.predict(validation.talk).probabilities.argmax(axis=1) == validation.acts))

        run.notes["short_words"] = max(range(1, self.config.most_words + 1), key=keep)
        keep(run.notes["short_words"])

    def predict(self, talk: Talk) -> Prediction:
        texts, unseen = self._texts(talk), [0] * len(self.labels)
        shares = np.array([self.prior]) / sum(self.prior)
        # Each table counts the one before it as a single observation, which settles ties and gaps.
        for table, keys in ((self.marks, map(_final_mark, texts)), (self.short, texts)):
            counts = shares + [table.get(key, unseen) for key in keys]
            shares = counts / counts.sum(axis=1, keepdims=True)
        return Prediction(shares.astype(np.float32))

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / TABLES).write_text(json.dumps([self.prior, self.marks, self.short]))

    def load(self, folder: Path) -> None:
        self.prior, self.marks, self.short = json.loads((folder / TABLES).read_text())

    def _texts(self, talk: Talk) -> list[str]:
        return [VIEWS[self.config.view](text).lower() for text in talk.texts]


def _final_mark(text: str) -> str:
    return "" if text[-1:].isalnum() else text[-1:]
