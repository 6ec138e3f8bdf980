"""The small model that users get: the first layers of a teacher, taught to tag and to split turns."""

import logging
from typing import Any, NamedTuple

import numpy as np
import torch
from pydantic import NonNegativeFloat
from torch import Tensor
from torch.nn import functional

from dialact.dialogue import LabelledTalk
from dialact.dialogue.conditions import Condition, View
from dialact.dialogue.turn_words import read_turns, turn_rows, word_spans
from dialact.errors import DialactError
from dialact.features.pretrained import blank_encoder
from dialact.run import Run
from dialact.settings import Count, Share, Size
from dialact.training.everyday import everyday_exchange
from dialact.training.finetuned import ActLearning, FineTuned, Runs, Sample
from dialact.training.fit import fit

log = logging.getLogger(__name__)


class Student(FineTuned):
    class Config(FineTuned.Config):
        layers: Size = 2
        # The share of each target that is the teacher's prediction; the rest is the corpus's label.
        teacher_weight: Share = 0.7
        teacher_view: View = "plain"
        # The share of runs that get an everyday exchange. Those have SwDA's classes.
        everyday_rate: Share = 0
        turns_per_batch: Count = 24
        boundary_weight: NonNegativeFloat = 2

    # With none, it starts from the pre-trained encoder and learns from the labels alone.
    teacher: FineTuned | None = None

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        torch.manual_seed(run.seed)
        self._inherit()
        run.notes["parameters"] = sum(weight.numel() for weight in self.module.parameters())
        task = ActAndBoundaryLearning(self, train, validation)
        if self.teacher:
            log.info("Asking the teacher about %s utterances", f"{len(train.talk):,}")
            talk = Condition(view=self.config.teacher_view).apply(train.talk, np.random.default_rng(0))
            taught = self.teacher.predict(talk, exact=False).probabilities
            task.targets += self.config.teacher_weight * (taught - task.targets)
        fit(task, self.config.schedule, run)

    def _inherit(self) -> None:
        source = self.teacher or self
        if source is self:
            self.start_from_pretrained()
        shape, weights = source.encoder_configuration(), source.module.state_dict()
        alike = (source.config.encoder, source.config.units) == (self.config.encoder, self.config.units)
        if not alike or self.config.layers > shape["num_hidden_layers"]:
            raise DialactError("Give the student its teacher's `encoder` and `units`, and no more `layers`.")
        self.assemble(blank_encoder(shape | {"num_hidden_layers": self.config.layers}), source.pieces.tokenizer)
        self.module.load_state_dict({name: weights[name] for name in self.module.state_dict()})


class _Batch(NamedTuple):
    runs: Runs
    places: Tensor  # [words], in the flattened rows
    ends_utterance: Tensor  # [words]


class ActAndBoundaryLearning(ActLearning):
    def sample(self, run: range, rng: np.random.Generator) -> Sample:
        sample = super().sample(run, rng)
        if rng.random() >= self.config.everyday_rate:
            return sample
        speakers, texts, acts = zip(*everyday_exchange(rng), strict=True)
        labels = self.system.labels
        targets = np.eye(len(labels), dtype=np.float32)[labels.encode(acts)]
        exchange = Sample(list(texts), np.array(speakers) ^ rng.integers(2), targets)
        # At one end or the other, so that real utterances keep their real neighbours.
        first, second = (sample, exchange) if rng.random() < 0.6 else (exchange, sample)
        return Sample(
            first.texts + second.texts,
            np.concatenate([first.speakers, second.speakers]),
            np.concatenate([first.targets, second.targets]),
        )

    def collate(self, plan: tuple[list[range], int]) -> _Batch:
        rng = np.random.default_rng(plan[1])
        samples = [self.shown(self.sample(run, rng), rng) for run in plan[0]]
        pieces = self.system.pieces
        turns = [
            [sample.texts[row] for row in rows]
            for sample in samples
            for rows in turn_rows(np.zeros_like(sample.speakers), sample.speakers)
        ]
        turns = [turn for turn in turns if sum(len(text.split()) for text in turn) > 1]
        turns = [turns[i] for i in rng.permutation(len(turns))[: self.config.turns_per_batch]]

        windows: list[list[int]] = []
        words = []
        for utterances, turn in zip(turns, read_turns([" ".join(turn) for turn in turns], pieces), strict=True):
            ends = np.cumsum([len(word_spans(text)) for text in utterances]) - 1
            start = int(rng.integers(max(1, len(turn.ids) - pieces.room + 1)))
            # A turn's last word ends an utterance anyway.
            for word, piece in enumerate(turn.last_pieces[:-1] - start):
                if 0 <= piece < pieces.room:
                    words.append((len(windows), len(pieces.opening) + piece, word in ends))
            windows.append(pieces.wrap(turn.ids[start : start + pieces.room]))

        runs = self.runs(samples, also=windows)
        window, offset, ends_utterance = torch.tensor(words, dtype=torch.int64).view(-1, 3).T
        return _Batch(runs, runs.packed.starts[window - len(windows)] + offset, ends_utterance.float())

    def loss(self, batch: Any) -> Tensor:
        vectors, boundaries = self.module.read(batch.runs.packed)
        errors = functional.binary_cross_entropy_with_logits(
            boundaries[batch.places].float(), batch.ends_utterance, reduction="sum"
        )
        return self.act_loss(vectors, batch.runs) + self.config.boundary_weight * errors / max(1, len(batch.places))
