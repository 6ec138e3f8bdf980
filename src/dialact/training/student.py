"""The small model that users get. It starts from the first layers of an encoder, from a teacher or from a bundle."""

import logging
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from pydantic import Field

from dialact.bundle.manifest import MANIFEST
from dialact.dialogue import Floats, LabelledTalk
from dialact.dialogue.conditions import Condition, View
from dialact.dialogue.layers import as_sets, is_labelled
from dialact.errors import DialactError
from dialact.features.pretrained import blank_encoder
from dialact.run import Run
from dialact.settings import Count, Share, Size
from dialact.training.batches import ADVICE
from dialact.training.everyday import with_everyday_exchange
from dialact.training.export import restore
from dialact.training.finetuned import FineTuned
from dialact.training.lookup import Lookup

log = logging.getLogger(__name__)


class Student(FineTuned):
    class Config(FineTuned.Config):
        # None keeps every layer of what it starts from.
        layers: Size | None = 2
        # A bundle to start from, and the labels that mean there what they mean here.
        start: Path | None = None
        shared_acts: list[str] = Field(default=[])
        # The shares of each target that are the teacher's prediction and the lookup rule's; the rest is the label.
        teacher_weight: Share = 0.7
        teacher_view: View = "plain"
        # In a mix, the sources whose kind of talk the teacher knows. With none, it knows them all.
        teacher_sources: list[str] = Field(default=[])
        lookup_weight: Share = 0
        # The share of runs that get an everyday exchange.
        everyday_rate: Share = 0
        turns_per_batch: Count = 24

        def watched_files(self) -> list[Path]:
            return [self.start / MANIFEST] if self.start else []

    teacher: FineTuned | None = None

    def begin(self, train: LabelledTalk) -> None:
        source = self.teacher or self
        if self.config.start:
            source = restore(self.config.start, schedule=self.config.schedule)
        elif source is self:
            super().begin(train)
        shape, weights = source.encoder_configuration(), source.module.state_dict()
        layers = self.config.layers or shape["num_hidden_layers"]
        alike = (source.config.encoder, source.config.units) == (self.config.encoder, self.config.units)
        if not alike or layers > shape["num_hidden_layers"]:
            raise DialactError("Give the student the `encoder` and `units` that it starts from, and no more `layers`.")
        if self.config.start:
            mix = torch.from_numpy(self._mix_of_acts(source, train))
            weights |= {name: mix @ weights[name].cpu() for name in weights if name.startswith("context.classify.2.")}
        encoder = blank_encoder(shape | {"num_hidden_layers": layers})
        self.assemble(encoder, source.pieces.tokenizer, self.head_sizes(train))
        self.module.load_state_dict({name: weights.get(name, own) for name, own in self.module.state_dict().items()})

    def _mix_of_acts(self, base: FineTuned, train: LabelledTalk) -> Floats:
        """[new acts, old acts]: each new one starts as the mix of old ones that the base finds in its rows."""
        rows, shared = as_sets(train.acts, len(self.labels)), self.config.shared_acts
        found = base.predict(train.talk, exact=False).probabilities
        mix = (rows.T @ found / np.maximum(1, rows.sum(axis=0))[:, None]).astype(np.float32)
        mix[self.labels.encode(shared)] = np.eye(len(base.labels))[base.labels.encode(shared)]
        return mix

    def prepared(self, train: LabelledTalk, validation: LabelledTalk) -> LabelledTalk:
        advice = np.zeros((len(train.talk), len(self.labels)), dtype=np.float32)
        if self.teacher:
            advice = self.config.teacher_weight * self._taught(self.teacher, train)
        if self.config.lookup_weight:
            advice += (1 - advice.sum(axis=1, keepdims=True)) * self._looked_up(train, validation)
        return replace(train, others={**train.others, ADVICE: advice})

    def _taught(self, teacher: FineTuned, train: LabelledTalk) -> Floats:
        """On talk that it does not know, the teacher only chooses among the acts that a row's label allows.

        Left free, a network comes to give one rare act of a set to all such talk, since any of them costs nothing.
        """
        log.info("Asking the teacher about %s utterances", f"{len(train.talk):,}")
        talk = Condition(view=self.config.teacher_view).apply(train.talk, np.random.default_rng(0))
        found = teacher.predict(talk, exact=False).probabilities
        if self.config.teacher_sources and train.sources is not None:
            foreign = ~np.isin(train.sources, self.config.teacher_sources)
            allowed = found[foreign] * as_sets(train.acts, len(self.labels))[foreign]
            found[foreign] = allowed / allowed.sum(axis=1, keepdims=True).clip(np.finfo(np.float32).tiny)
        return found

    def _looked_up(self, train: LabelledTalk, validation: LabelledTalk) -> Floats:
        """From few rows a network learns their noise. The lookup steadies the classes that it mostly gets right."""
        lookup = Lookup(Lookup.Config(), self.labels)
        lookup.fit(train, validation, Run())
        found, rows = lookup.predict(train.talk).probabilities, as_sets(train.acts, len(self.labels))
        right = rows & as_sets(found.argmax(axis=1), len(self.labels))
        steady = is_labelled(rows[:, right.sum(axis=0) > rows.sum(axis=0) / 2])
        return self.config.lookup_weight * found * steady[:, None]

    def augment(self, run: LabelledTalk, rng: np.random.Generator) -> LabelledTalk:
        return with_everyday_exchange(run, self.labels, rng) if rng.random() < self.config.everyday_rate else run
