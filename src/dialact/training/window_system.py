"""Trains and runs any network that reads a window. A subclass says what the network is given for an utterance."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar

import numpy as np
import torch
from pydantic import field_validator
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from dialact import hardware
from dialact.dialogue import Integers, LabelledTalk, Prediction, Talk, Vectors
from dialact.dialogue.layers import is_labelled
from dialact.dialogue.windows import PADDING, shuffled_runs, window_rows
from dialact.evaluation.scores import log_loss, share_allowed
from dialact.models.base import Output, WindowNetwork, Windows
from dialact.run import Run
from dialact.settings import Block, Size
from dialact.training.fit import fit
from dialact.training.system import System
from dialact.training.task import Schedule, Task

WEIGHTS = "weights.safetensors"
ROWS_PER_BLOCK = 1024


class PreparedNetwork(nn.Module, ABC):
    """A network behind a step that is not trained."""

    def __init__(self, network: WindowNetwork) -> None:
        super().__init__()
        self.network = network

    @abstractmethod
    def prepare(self, windows: Windows) -> Windows: ...

    def forward(self, windows: Windows) -> Output:
        return self.network(self.prepare(windows))


class WindowSystem(System):
    class Config(System.Config):
        network: Block
        schedule: Schedule
        run_length: Size = 16
        runs_per_batch: Size = 16

        kind: ClassVar[str]

        @field_validator("network")
        @classmethod
        def _fits_this_system(cls, network: Block) -> Block:
            if not issubclass(network.target, WindowNetwork):
                raise ValueError(f"'{network.class_name}' is not a WindowNetwork. Name one that is.")
            if network.target.kind != cls.kind:
                raise ValueError(
                    f"'{network.class_name}' needs a system for {network.target.kind}, and this one is for "
                    f"{cls.kind}. Change the block's `class`."
                )
            return network

    module: PreparedNetwork

    @abstractmethod
    def new_module(self, train: Talk, run: Run) -> PreparedNetwork: ...

    @abstractmethod
    def module_for(self, weights: dict[str, Tensor]) -> PreparedNetwork:
        """One of the right shape to take these weights."""

    @abstractmethod
    def inputs(self, talk: Talk) -> Vectors:
        """A row for each utterance, which the module's `prepare` makes ready for the network."""

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        torch.manual_seed(run.seed)
        self.module = self.new_module(train.talk, run)
        run.notes["parameters"] = sum(weight.numel() for weight in self.module.parameters())
        fit(Classification(self, train, validation), self.config.schedule, run)

    def predict(self, talk: Talk) -> Prediction:
        return self.predict_windows(WindowSource(self, talk))

    def predict_windows(self, source: "WindowSource") -> Prediction:
        outputs = []
        with torch.no_grad():
            for rows in blocks(len(source.rows)):
                windows = Windows(*(part.to(hardware.device()) for part in source.windows(rows)))
                outputs.append(self.module(windows))
        probabilities = torch.cat([output.logits for output in outputs]).softmax(dim=1).cpu().numpy()
        if outputs[0].attention is None:
            return Prediction(probabilities)
        return Prediction(probabilities, torch.cat([out.attention for out in outputs]).flip(1).cpu().numpy())

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        save_file(self.module.state_dict(), folder / WEIGHTS)

    def load(self, folder: Path) -> None:
        weights = load_file(folder / WEIGHTS)
        self.module = self.module_for(weights)
        self.module.load_state_dict(weights)
        self.module.to(hardware.device()).eval()


class WindowSource:
    """Gathers the windows of chosen utterances, reading each vector once."""

    def __init__(self, system: WindowSystem, talk: Talk) -> None:
        self.vectors, self.speakers = system.inputs(talk), talk.speakers
        self.rows = window_rows(talk.conversations, system.module.network.context)

    def filled_rows(self, utterances: Integers) -> Integers:
        """Padding points at the utterance itself, so that nothing foreign is ever read."""
        rows = self.rows[utterances]
        return np.where(rows != PADDING, rows, utterances[:, None])

    def windows(self, utterances: Integers) -> Windows:
        rows, present = self.filled_rows(utterances), self.rows[utterances] != PADDING
        distinct, positions = np.unique(rows, return_inverse=True)
        same_speaker = self.speakers[rows] == self.speakers[utterances, None]
        return Windows(*map(torch.from_numpy, (self.vectors[distinct], positions, present, same_speaker)))


class Classification(Task):
    module: PreparedNetwork

    def __init__(self, system: WindowSystem, train: LabelledTalk, validation: LabelledTalk) -> None:
        self.system, self.train, self.validation = system, train, validation
        self.module, self.targets = system.module, train.layers[system.layer]
        # The others are context alone.
        self.labelled = np.flatnonzero(is_labelled(self.targets))
        self.source, self.validation_source = WindowSource(system, train.talk), WindowSource(system, validation.talk)

    def plan_epoch(self, rng: np.random.Generator) -> list[list[range]]:
        config = self.system.config
        return list(
            shuffled_runs(self.train.talk.conversations[self.labelled], config.run_length, config.runs_per_batch, rng)
        )

    def collate(self, plan: list[range]) -> tuple[Windows, Tensor]:
        rows = self.labelled[[place for run in plan for place in run]]
        return self.source.windows(rows), torch.from_numpy(self.targets[self.source.filled_rows(rows)])

    def loss(self, batch: tuple[Windows, Tensor]) -> Tensor:
        return self.module.network.loss(self.module.prepare(batch[0]), batch[1])

    def validate(self) -> dict[str, float]:
        probabilities = self.system.predict_windows(self.validation_source).probabilities
        layer = self.validation.layers[self.system.layer]
        return {"accuracy": share_allowed(layer, probabilities), "loss": log_loss(layer, probabilities)}


def blocks(count: int) -> list[Integers]:
    return np.split(np.arange(count), range(ROWS_PER_BLOCK, count, ROWS_PER_BLOCK))
