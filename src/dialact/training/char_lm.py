"""A small mLSTM trained as a language model on the training split, in place of OpenAI's."""

import math
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch
from pydantic import Field
from torch import Tensor

from dialact import hardware
from dialact.dialogue import Integers
from dialact.features.mlstm import MLSTM, to_bytes
from dialact.features.resources import CharacterModel
from dialact.run import Run
from dialact.settings import Block, Size
from dialact.training.fit import fit
from dialact.training.task import Schedule, Task

HELD_OUT_SHARE = 0.01
VALIDATION_SAMPLES = 256


class TrainedMLSTM(CharacterModel):
    class Config(CharacterModel.Config):
        units: Size = 512
        embedding: Size = 64
        sample_bytes: Size = 64
        batch_size: Size = 64
        steps_per_epoch: Size = 1000
        schedule: Schedule
        # Their training splits are read too.
        other_corpora: list[Block] = Field(default=[])

    def make(self, folder: Path, training_texts: Sequence[str], run: Run) -> None:
        torch.manual_seed(run.seed)
        others = [text for corpus in self.config.other_corpora for text in _training_texts(corpus, run)]
        task = _NextByte(self.config, [*training_texts, *others])
        fit(task, self.config.schedule, run)
        run.notes["bits_per_byte"] = min(point["validation_bits_per_byte"] for point in run.curves)
        task.module.save(folder)


def _training_texts(block: Block, run: Run) -> list[str]:
    corpus = block.create()
    with TemporaryDirectory() as folder:
        corpus.fetch(Path(folder), run)
        return corpus.read(Path(folder)).query("split == 'train'")["text"].tolist()


class _NextByte(Task):
    """Samples start where an utterance does and from a zero state, as feature extraction will."""

    module: MLSTM
    criterion = "log_likelihood"

    def __init__(self, config: TrainedMLSTM.Config, texts: Sequence[str]) -> None:
        self.config = config
        self.module = MLSTM(config.units, config.embedding)
        utterances = [to_bytes(text) for text in dict.fromkeys(texts)]
        self.stream = np.frombuffer(b"".join(utterances), dtype=np.uint8)
        starts = np.cumsum([0, *map(len, utterances[:-1])])
        self.held_out, self.starts = np.split(starts, [math.ceil(HELD_OUT_SHARE * len(starts))])

    def plan_epoch(self, rng: np.random.Generator) -> list[Integers]:
        shape = (self.config.steps_per_epoch, self.config.batch_size)
        return list(np.resize(rng.permutation(self.starts), shape))

    def collate(self, plan: Integers) -> Tensor:
        positions = np.arange(self.config.sample_bytes + 1)[:, None] + plan
        return torch.from_numpy(self.stream.take(positions, mode="wrap")).long()

    def loss(self, batch: Tensor) -> Tensor:
        return self.module.loss(batch)

    def validate(self) -> dict[str, float]:
        nats = self.loss(self.collate(self.held_out[:VALIDATION_SAMPLES]).to(hardware.device())).item()
        return {"loss": nats, "log_likelihood": -nats, "bits_per_byte": nats / math.log(2)}
