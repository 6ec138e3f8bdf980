"""An encoder fine-tuned under a context layer that reads the whole past."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import torch
from pydantic import Field, PositiveFloat
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from dialact import hardware
from dialact.dialogue import Floats, Integers, LabelledTalk, Prediction, Talk
from dialact.dialogue.conditions import Condition, Speakers, View, recast
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import VIEWS
from dialact.dialogue.windows import conversation_spans, shuffled_runs, speaker_relations
from dialact.features.pretrained import blank_encoder, configuration_of, load_for_fine_tuning
from dialact.models.hierarchical import Hierarchical
from dialact.models.packing import Packed, pack
from dialact.progress import Progress
from dialact.run import Run
from dialact.settings import Share, Size
from dialact.training.fit import fit
from dialact.training.system import System
from dialact.training.task import Schedule, Task

WEIGHTS, TOKENIZER, ENCODER = "weights.safetensors", "tokenizer.json", "encoder.json"
UTTERANCES_PER_BLOCK = 128


class FineTuned(System):
    class Config(System.Config):
        encoder: str
        max_pieces: Annotated[Size, Field(ge=8)] = 64
        units: Size = 256
        dropout: Share = 0.1
        # How often a training run is shown in each view, and with its speakers in each way.
        views: Annotated[dict[View, PositiveFloat], Field(min_length=1)] = Field(default={"raw": 1})
        speakers: Annotated[dict[Speakers, PositiveFloat], Field(min_length=1)] = Field(default={"known": 1})
        validation_view: View = "raw"
        # The class of an utterance that a view leaves empty. It is no one's context.
        wordless_act: str | None = None
        run_length: Size = 32
        runs_per_batch: Size = 6
        # The schedule's rate is the encoder's.
        head_learning_rate: PositiveFloat = 1.5e-3
        schedule: Schedule

    reads = "tokens"

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        torch.manual_seed(run.seed)
        self.start_from_pretrained()
        run.notes["parameters"] = sum(weight.numel() for weight in self.module.parameters())
        fit(ActLearning(self, train, validation), self.config.schedule, run)

    def start_from_pretrained(self) -> None:
        self.assemble(*load_for_fine_tuning(self.config.encoder, self.config.max_pieces))

    def assemble(self, encoder: Any, tokenizer: Tokenizer) -> None:
        config = self.config
        # Dropout in the encoder is slow on a CPU. Frozen word embeddings keep unseen words comparable to seen ones.
        for part in encoder.modules():
            if isinstance(part, torch.nn.Dropout):
                part.p = 0
        encoder.get_input_embeddings().requires_grad_(False)
        self.pieces = Pieces(tokenizer, config.max_pieces)
        self.module = Hierarchical(encoder, encoder.config.hidden_size, config.units, len(self.labels), config.dropout)

    def predict(self, talk: Talk, *, exact: bool = True) -> Prediction:
        """`exact` is float32, in which a result does not depend on what shares its batch."""
        probabilities = np.zeros((len(talk), len(self.labels)), dtype=np.float32)
        if self.config.wordless_act:
            probabilities[:, self.labels.encode([self.config.wordless_act])] = 1
        if len(spoken := spoken_rows(talk.texts)):
            talk = talk.take(spoken)
            relations = torch.from_numpy(speaker_relations(talk.conversations, talk.speakers)).to(hardware.device())
            with torch.no_grad():
                vectors = self._vectors(talk.texts, exact)
                for span in conversation_spans(talk.conversations):
                    rows = slice(span.start, span.stop)
                    logits = self.module.context(vectors[None, rows], relations[None, rows])[0]
                    probabilities[spoken[rows]] = logits.softmax(dim=1).cpu().numpy()
        return Prediction(probabilities)

    def _vectors(self, texts: Sequence[str], exact: bool) -> Tensor:
        distinct = {text: number for number, text in enumerate(sorted(dict.fromkeys(texts), key=len))}
        sequences, blocks = self.pieces.utterances(list(distinct)), []
        progress = Progress("Encoding", len(sequences))
        for start in range(0, len(sequences), UTTERANCES_PER_BLOCK):
            packed = pack(sequences[start : start + UTTERANCES_PER_BLOCK])
            with torch.no_grad() if exact else hardware.fast_precision():
                blocks.append(self.module.read(Packed(*(part.to(hardware.device()) for part in packed)))[0].float())
            progress.advance(len(packed.lengths))
        return torch.cat(blocks)[[distinct[text] for text in texts]]

    def encoder_configuration(self) -> dict[str, Any]:
        return configuration_of(self.module.encoder)

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        save_file({name: weight.cpu() for name, weight in self.module.state_dict().items()}, folder / WEIGHTS)
        self.pieces.tokenizer.save(str(folder / TOKENIZER), pretty=False)
        (folder / ENCODER).write_text(json.dumps(self.encoder_configuration(), indent=1))

    def load(self, folder: Path) -> None:
        encoder = blank_encoder(json.loads((folder / ENCODER).read_text()))
        self.assemble(encoder, Tokenizer.from_file(str(folder / TOKENIZER)))
        self.module.load_state_dict(load_file(folder / WEIGHTS))
        self.module.to(hardware.device()).eval()


class Sample(NamedTuple):
    """A run of consecutive utterances as it is shown to the model."""

    texts: list[str]
    speakers: Integers
    targets: Floats  # [utterances, classes]


class Runs(NamedTuple):
    packed: Packed
    rows: Tensor  # [runs, utterances], sequences of `packed`
    relations: Tensor  # [runs, utterances]
    targets: Tensor  # [runs, utterances, classes], zero at padding


class ActLearning(Task):
    module: Hierarchical

    def __init__(self, system: FineTuned, train: LabelledTalk, validation: LabelledTalk) -> None:
        self.system, self.config, self.module = system, system.config, system.module
        self.talk, self.validation = train.talk, validation
        self.targets = np.eye(len(system.labels), dtype=np.float32)[train.acts]
        self.validation_talk = Condition(view=self.config.validation_view).apply(
            validation.talk, np.random.default_rng(0)
        )

    def parameter_groups(self) -> list[dict[str, Any]]:
        head = [*self.module.context.parameters(), *self.module.boundary.parameters()]
        encoder = [weight for weight in self.module.encoder.parameters() if weight.requires_grad]
        return [{"params": encoder}, {"params": head, "lr": self.config.head_learning_rate}]

    def plan_epoch(self, rng: np.random.Generator) -> list[tuple[list[range], int]]:
        batches = list(shuffled_runs(self.talk.conversations, self.config.run_length, self.config.runs_per_batch, rng))
        return list(zip(batches, rng.integers(2**32, size=len(batches)).tolist(), strict=True))

    def collate(self, plan: tuple[list[range], int]) -> Any:
        rng = np.random.default_rng(plan[1])
        return self.runs([self.shown(self.sample(run, rng), rng) for run in plan[0]])

    def sample(self, run: range, rng: np.random.Generator) -> Sample:
        return Sample([self.talk.texts[row] for row in run], self.talk.speakers[run], self.targets[run])

    def shown(self, sample: Sample, rng: np.random.Generator) -> Sample:
        view = VIEWS[_draw(self.config.views, rng)]
        texts = [view(text) for text in sample.texts]
        if not len(spoken := spoken_rows(texts)):
            return Sample(texts, sample.speakers, np.zeros_like(sample.targets))
        speakers = recast(sample.speakers[spoken], _draw(self.config.speakers, rng), rng)
        return Sample([texts[row] for row in spoken], speakers, sample.targets[spoken])

    def runs(self, samples: list[Sample], also: Sequence[list[int]] = ()) -> Runs:
        """`also` are further sequences, packed after the utterances."""
        number = {text: i for i, text in enumerate(dict.fromkeys(text for run in samples for text in run.texts))}

        def padded(arrays: list[Any]) -> Tensor:
            return pad_sequence([torch.as_tensor(array) for array in arrays], batch_first=True)

        return Runs(
            pack([*self.system.pieces.utterances(list(number)), *also]),
            padded([[number[text] for text in run.texts] for run in samples]),
            padded([speaker_relations(np.zeros_like(run.speakers), run.speakers) for run in samples]),
            padded([run.targets for run in samples]),
        )

    def loss(self, batch: Any) -> Tensor:
        return self.act_loss(self.module.read(batch.packed)[0], batch)

    def act_loss(self, vectors: Tensor, batch: Runs) -> Tensor:
        logits = self.module.context(functional.embedding(batch.rows, vectors), batch.relations)
        # A fixed divisor gives every utterance the same weight, however full its batch is.
        full = self.config.run_length * self.config.runs_per_batch
        return -(batch.targets * logits.float().log_softmax(dim=-1)).sum() / full

    def validate(self) -> dict[str, float]:
        predicted = self.system.predict(self.validation_talk, exact=False).probabilities.argmax(axis=1)
        return {"accuracy": float(np.mean(predicted == self.validation.acts))}


def spoken_rows(texts: Sequence[str]) -> Integers:
    return np.flatnonzero([bool(text) for text in texts])


def _draw(weights: dict[Any, float], rng: np.random.Generator) -> Any:
    shares = np.array(list(weights.values()))
    return list(weights)[rng.choice(len(shares), p=shares / shares.sum())]
