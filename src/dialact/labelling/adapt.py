"""A tagger trained on a user's few labels, starting from a bundle or from a bare encoder."""

from pathlib import Path

import numpy as np
import torch

from dialact.dialogue import UNLABELLED, LabelledTalk, LabelSet, Talk
from dialact.dialogue.windows import PADDING, window_rows
from dialact.labelling.start import Start
from dialact.run import Run
from dialact.training.export import restore
from dialact.training.finetuned import FineTuned
from dialact.training.fit import fit
from dialact.training.lookup import Lookup
from dialact.training.student import ActAndBoundaryLearning, Student
from dialact.training.task import Schedule

# Unlabelled rows further than this before a labelled one would cost time and teach nothing.
CONTEXT_ROWS = 8
ROWS_TO_SEE, FEWEST_EPOCHS, MOST_EPOCHS = 12_000, 2, 20
# A bundle has little to unlearn where the labels are its own.
KNOWN_ACTS_RATE, NEW_ACTS_RATE = 1e-4, 6e-4
ENCODER_RATE, ENCODER_WIDTH = 1e-4, 384
TURNS_PER_BATCH = 6
# The lookup's share of a target. Any more could outvote the row's own label.
LOOKUP_WEIGHT = 0.5


def adapt(
    start: Start, labels: LabelSet, train: LabelledTalk, validation: LabelledTalk, run: Run, *, splits_turns: bool
) -> Student:
    """Rows whose act is UNLABELLED are context. Each labelled row must have words."""
    torch.manual_seed(run.seed)
    train, validation = _near_labels(train), _near_labels(validation)
    epochs = int(np.clip(round(ROWS_TO_SEE / np.sum(train.acts != UNLABELLED)), FEWEST_EPOCHS, MOST_EPOCHS))
    rate = KNOWN_ACTS_RATE if start.shared_acts else NEW_ACTS_RATE
    schedule = Schedule(epochs=epochs, learning_rate=rate, warmup=0.1, weight_decay=0.05, patience=epochs)
    settings = {
        "views": {"plain": 1},
        "speakers": {"known": 0.9, "none": 0.1},
        "validation_view": "plain",
        "run_length": 16,
        "runs_per_batch": 2,
        "head_learning_rate": 1e-3,
        "turns_per_batch": TURNS_PER_BATCH if splits_turns else 0,
        "boundary_weight": 1,
        "schedule": schedule,
    }
    if isinstance(start.source, Path):
        base = restore(start.source, schedule=schedule)
        inherited = base.config.model_dump(include={"encoder", "max_pieces", "units"})
        system = Student(Student.Config.model_validate(inherited | settings), labels)
        _inherit(system, base, train, start.shared_acts)
    else:
        system = Student(Student.Config.model_validate({"encoder": start.source} | settings), labels)
        system.start_from_pretrained()
        # Wider encoders need smaller steps.
        narrowness = min(1, ENCODER_WIDTH / system.module.boundary.in_features)
        schedule = schedule.model_copy(update={"learning_rate": ENCODER_RATE * narrowness})
    task = _PartlyLabelled(system, train, validation)
    if not start.shared_acts:
        task.lean_on_lookup(train, validation)
    fit(task, schedule, run)
    return system


def _near_labels(data: LabelledTalk) -> LabelledTalk:
    """The labelled rows and those just before them. Each unbroken stretch becomes a conversation."""
    windows = window_rows(data.talk.conversations, CONTEXT_ROWS)[data.acts != UNLABELLED]
    rows = np.unique(windows[windows != PADDING])
    talk = data.talk.take(rows)
    breaks = (np.diff(rows, prepend=0) != 1) | (np.diff(talk.conversations, prepend=0) != 0)
    return LabelledTalk(Talk(np.cumsum(breaks), talk.speakers, talk.texts), data.acts[rows])


def _labelled(data: LabelledTalk) -> LabelledTalk:
    rows = np.flatnonzero(data.acts != UNLABELLED)
    return LabelledTalk(data.talk.take(rows), data.acts[rows])


def _inherit(system: Student, base: FineTuned, train: LabelledTalk, shared_acts: frozenset[str]) -> None:
    """Take every weight. Each new class starts as the mix of old ones that the base finds in its rows."""
    found = base.predict(train.talk, exact=False).probabilities
    mix = np.zeros((len(system.labels), len(base.labels)), dtype=np.float32)
    for act in np.unique(train.acts[train.acts != UNLABELLED]):
        mix[act] = found[train.acts == act].mean(axis=0)
    mix[system.labels.encode(shared_acts)] = np.eye(len(base.labels))[base.labels.encode(shared_acts)]

    weights = base.module.cpu().state_dict()
    for name in ("context.classify.2.weight", "context.classify.2.bias"):
        weights[name] = torch.from_numpy(mix) @ weights[name]
    system.assemble(base.module.encoder, base.pieces.tokenizer)
    system.module.load_state_dict(weights)


class _PartlyLabelled(ActAndBoundaryLearning):
    def __init__(self, system: Student, train: LabelledTalk, validation: LabelledTalk) -> None:
        super().__init__(system, train, validation)
        self.targets[train.acts == UNLABELLED] = 0

    def lean_on_lookup(self, train: LabelledTalk, validation: LabelledTalk) -> None:
        """From few rows a network learns their noise. The lookup steadies the classes that it mostly gets right."""
        lookup = Lookup(Lookup.Config(), self.system.labels)
        lookup.fit(_labelled(train), _labelled(validation), Run())
        looked_up = lookup.predict(train.talk).probabilities
        right = looked_up.argmax(axis=1) == train.acts
        rows = np.isin(train.acts, [act for act in np.unique(train.acts) if right[train.acts == act].mean() > 0.5])
        self.targets[rows] += LOOKUP_WEIGHT * (looked_up - self.targets)[rows]

    def validate(self) -> dict[str, float]:
        rows = np.flatnonzero(self.validation.acts != UNLABELLED)
        probabilities = self.system.predict(self.validation_talk, exact=False).probabilities[rows]
        return {"accuracy": float(np.mean(probabilities.argmax(axis=1) == self.validation.acts[rows]))}
