"""Trains and runs any network that reads a window of fixed utterance vectors."""

from pathlib import Path

import numpy as np
import torch
from pydantic import field_validator
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from dialact import hardware
from dialact.blocks import Block, Size
from dialact.dialogue import Integers, LabelledTalk, Prediction, Talk, Vectors
from dialact.errors import DialactError
from dialact.models.base import Output, WindowNetwork, Windows
from dialact.run import Run
from dialact.training.system import System
from dialact.training.task import Schedule, Task
from dialact.windows import PADDING, shuffled_runs, window_rows

WEIGHTS = "weights.safetensors"
ROWS_PER_BLOCK = 1024
# Keeps a feature that barely varies in training from being blown up.
SMALLEST_DEVIATION = 1e-4


class VectorSystem(System):
    class Config(System.Config):
        network: Block
        schedule: Schedule
        run_length: Size = 16
        runs_per_batch: Size = 16

        @field_validator("network")
        @classmethod
        def _reads_windows(cls, network: Block) -> Block:
            if not issubclass(network.target, WindowNetwork):
                raise ValueError(f"'{network.class_name}' is not a WindowNetwork. Name one that is.")
            return network

    reads = "vectors"

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        torch.manual_seed(run.seed)
        self._build(*_moments(_vectors_of(train.talk)))
        run.notes["parameters"] = sum(weight.numel() for weight in self.module.parameters())
        _Classification(self, train, validation).learn(self.config.schedule, run)

    def predict(self, talk: Talk) -> Prediction:
        source = WindowSource(talk, self.module.network.context)
        return self.predict_windows(source)

    def predict_windows(self, source: "WindowSource") -> Prediction:
        outputs = []
        with torch.no_grad():
            for rows in _blocks(len(source.rows)):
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
        self._build(weights["mean"], weights["deviation"])
        self.module.load_state_dict(weights)
        self.module.to(hardware.device()).eval()

    def _build(self, mean: Tensor, deviation: Tensor) -> None:
        self.module = _Standardised(self.config.network.create(len(mean), len(self.labels)), mean, deviation)


class WindowSource:
    """Gathers the windows of chosen utterances, reading each vector once."""

    def __init__(self, talk: Talk, context: int) -> None:
        self.vectors, self.speakers = _vectors_of(talk), talk.speakers
        self.rows = window_rows(talk.conversations, context)

    def windows(self, utterances: Integers) -> Windows:
        rows = self.rows[utterances]
        present = rows != PADDING
        # Padding points at the utterance itself, so that nothing foreign is ever read.
        rows = np.where(present, rows, utterances[:, None])
        distinct, positions = np.unique(rows, return_inverse=True)
        same_speaker = self.speakers[rows] == self.speakers[utterances, None]
        return Windows(*map(torch.from_numpy, (self.vectors[distinct], positions, present, same_speaker)))


class _Standardised(nn.Module):
    """A network behind the training split's means and deviations."""

    def __init__(self, network: WindowNetwork, mean: Tensor, deviation: Tensor) -> None:
        super().__init__()
        self.network = network
        self.mean, self.deviation = nn.Buffer(mean), nn.Buffer(deviation)

    def standardise(self, windows: Windows) -> Windows:
        return windows._replace(vectors=(windows.vectors.float() - self.mean) / self.deviation)

    def forward(self, windows: Windows) -> Output:
        return self.network(self.standardise(windows))


class _Classification(Task):
    module: _Standardised

    def __init__(self, system: VectorSystem, train: LabelledTalk, validation: LabelledTalk) -> None:
        self.system, self.train, self.validation = system, train, validation
        self.module = system.module
        self.source = WindowSource(train.talk, self.module.network.context)

    def plan_epoch(self, rng: np.random.Generator) -> list[list[range]]:
        config = self.system.config
        return list(shuffled_runs(self.train.talk.conversations, config.run_length, config.runs_per_batch, rng))

    def collate(self, plan: list[range]) -> tuple[Windows, Tensor]:
        rows = np.array([row for run in plan for row in run])
        return self.source.windows(rows), torch.from_numpy(self.train.acts[rows])

    def loss(self, batch: tuple[Windows, Tensor]) -> Tensor:
        return self.module.network.loss(self.module.standardise(batch[0]), batch[1])

    def validate(self) -> dict[str, float]:
        predicted = self.system.predict(self.validation.talk).probabilities.argmax(axis=1)
        return {"accuracy": float(np.mean(predicted == self.validation.acts))}


def _vectors_of(talk: Talk) -> Vectors:
    if talk.vectors is None:
        raise DialactError("This system reads utterance vectors, and the talk has none. Give it `features`.")
    return talk.vectors


def _blocks(count: int) -> list[Integers]:
    return np.split(np.arange(count), range(ROWS_PER_BLOCK, count, ROWS_PER_BLOCK))


def _moments(vectors: Vectors) -> tuple[Tensor, Tensor]:
    count, features = vectors.shape
    sums = torch.zeros(2, features, dtype=torch.float64)
    for rows in _blocks(count):
        block = torch.from_numpy(vectors[rows]).double()
        sums += torch.stack([block.sum(dim=0), block.square().sum(dim=0)])
    mean, square = sums / count
    return mean.float(), (square - mean**2).clamp(min=SMALLEST_DEVIATION**2).sqrt().float()
