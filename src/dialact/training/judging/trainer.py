"""Trains a judge for a bundle, and saves the two together."""

import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor

from dialact.bundle import Bundle
from dialact.bundle.manifest import ENCODER, JUDGE, JUDGE_ENCODER, read_part
from dialact.downloads import sha256
from dialact.features.pretrained import blank_encoder, load_pretrained
from dialact.findings.evidence import BEFORE, CUES_BESIDE_ACTS, NOBODY, RELATIONS, SLOTS
from dialact.models.judge import JudgeEncoder, WindowJudge
from dialact.run import Run
from dialact.settings import Count, Settings, Share, Size
from dialact.training.export import Part, export_graph, input_ranges
from dialact.training.fit import fit
from dialact.training.judging.examples import Examples, examples
from dialact.training.judging.excerpts import excerpts
from dialact.training.judging.stretches import Stretch
from dialact.training.judging.swaps import swapped
from dialact.training.judging.task import Judging, Network, Phase
from dialact.training.starting import freeze, network_of
from dialact.training.storage import PREFIX, leave_to, shrink

TELLING_GROUPS = ("question", "directive", "offer", "agreement")


class JudgeTrainer:
    class Config(Settings):
        # How many layers of the bundle's own pre-trained encoder the judge gets, and the width of its windows.
        layers: Size = 3
        units: Size = 96
        # How many of those layers are the tagger's as they stand, so that the bundle holds them once.
        shared_layers: Count = 0
        # The shares of the labelled stretches that are shown again: as a recogniser gives them, and with no speakers.
        unpunctuated: Share = 0.12
        speakerless: Share = 0.03
        # The share in which a name is not known to be a speaker's, as when that person never speaks.
        strangers: Share = 0.15
        # How many findings are also shown with only a few lines around them.
        excerpts: Size = 6000
        phases: list[Phase]
        threads: Size = 1

    def __init__(self, config: Config, bundle: Bundle) -> None:
        self.config, self.bundle = config, bundle
        self._ranges: dict[str, np.ndarray] = {}

    def fit(
        self, labelled: Sequence[Stretch], others: Sequence[Stretch], held_out: Sequence[Stretch], run: Run
    ) -> None:
        """`others` have no findings, and teach by their links and by swapped replies."""
        torch.manual_seed(run.seed)
        bundle, config = self.bundle, self.config
        train, validation = (
            self._examples(labelled, others, np.random.default_rng(run.seed)),
            examples(bundle, held_out),
        )
        encoder = self._encoder()
        cues = len(bundle.labels) + CUES_BESIDE_ACTS
        judge = WindowJudge(bundle.dimension, cues, RELATIONS, SLOTS, BEFORE, config.units)
        self.module = Network(JudgeEncoder(encoder, bundle.dimension), judge)
        telling = np.array([act.group in TELLING_GROUPS for act in bundle.labels.acts])
        for number, phase in enumerate(config.phases):
            task = Judging(self.module, bundle.pieces, phase, train, validation, telling)
            fit(task, phase.schedule, replace(run, checkpoints=run.checkpoints and run.checkpoints / str(number)))
        with input_ranges(encoder) as self._ranges:
            rows, logits = task.judged(validation)
        outcome, commits = validation.targets["outcome"][rows], validation.targets["commits"][rows]
        opened = torch.from_numpy(outcome >= 0)
        fitted = [_platt(logits["unanswered"][opened], outcome[outcome >= 0] >= 2), _platt(logits["commits"], commits)]
        judge.calibration.copy_(torch.tensor(fitted))
        run.notes["calibration"] = fitted

    def _encoder(self) -> Any:
        """Pre-trained, on top of what it shares with the tagger: always the word embeddings."""
        manifest, layers = self.bundle.manifest, self.config.layers
        no_dropout = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
        encoder = blank_encoder(manifest.encoder | no_dropout | {"num_hidden_layers": layers})
        freeze(encoder, self.config.shared_layers)
        taggers = network_of(self.bundle, 0).encoder.state_dict()
        pretrained = load_pretrained(manifest.encoder_name, num_hidden_layers=layers)[0].state_dict()
        encoder.load_state_dict(
            {name: (pretrained if own.requires_grad else taggers)[name] for name, own in encoder.named_parameters()}
        )
        return encoder

    def _examples(self, labelled: Sequence[Stretch], others: Sequence[Stretch], rng: np.random.Generator) -> Examples:
        bundle, config = self.bundle, self.config

        def some(share: float) -> list[Stretch]:
            return [labelled[i] for i in rng.permutation(len(labelled))[: max(1, round(share * len(labelled)))]]

        plain, unlabelled = examples(bundle, labelled), examples(bundle, others)
        forgotten = (rng.random(len(labelled)) < config.strangers)[plain.evidence.conversations]
        plain.evidence.named[forgotten] = NOBODY
        again = (
            examples(bundle, some(config.unpunctuated), "asr"),
            examples(bundle, some(config.speakerless), speakers=False),
        )
        short = examples(bundle, list(excerpts(labelled, config.excerpts, rng)))
        return Examples.joined([plain, *again, short, unlabelled, swapped(bundle, unlabelled, rng)])

    def save(self, folder: Path) -> None:
        """A copy of the bundle, with the judge."""
        bundle, module = self.bundle, self.module.cpu().eval()
        shutil.copytree(bundle.folder, folder, dirs_exist_ok=True)
        encoder = export_graph(
            Part(module.encoder, module.encoder.read_unpadded),
            {"ids": torch.ones(3, 7, dtype=torch.int64)},
            ["vectors", "boundaries"],
            dynamic_shapes=(({0: "sequences", 1: "length"},),),
        )
        shrink(encoder, bundle.manifest.encoder["vocab_size"], self._ranges)
        shared = {PREFIX + name for name, weight in module.encoder.named_parameters() if not weight.requires_grad}
        leave_to(onnx.load_from_string(read_part(bundle.folder, bundle.manifest, ENCODER)), encoder, shared)
        onnx.save(encoder, folder / JUDGE_ENCODER)
        onnx.save(_window_graph(module.judge, bundle), folder / JUDGE)
        hashes = bundle.manifest.sha256 | {file: sha256(folder / file) for file in (JUDGE_ENCODER, JUDGE)}
        bundle.manifest.model_copy(update={"sha256": hashes}).write(folder)


def _window_graph(judge: WindowJudge, bundle: Bundle) -> onnx.ModelProto:
    inputs = {name: torch.zeros(5, bundle.dimension) for name in ("tagged", "own")}
    inputs |= {"cues": torch.zeros(5, judge.cues.in_features), "rows": torch.zeros(3, SLOTS, dtype=torch.int64)}
    inputs |= {"relations": torch.ones(3, SLOTS, RELATIONS)}
    shapes = (*[{0: "utterances"}] * 3, *[{0: "windows"}] * 2)
    return export_graph(Part(judge, judge.verdicts), inputs, list(judge.verdicts(**inputs)), dynamic_shapes=(shapes,))


def _platt(logits: Tensor, truth: np.ndarray) -> list[float]:
    """The slope and offset that make the logits honest at the natural rates. Too few cases leave them as they are."""
    if min(np.sum(truth == 0), np.sum(truth == 1)) < 20:
        return [1.0, 0.0]
    fitted = LogisticRegression(C=100).fit(logits.numpy()[:, None], truth)
    return [round(float(fitted.coef_[0, 0]), 4), round(float(fitted.intercept_[0]), 4)]
