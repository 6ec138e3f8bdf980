"""The task that teaches the judge: first its windows alone, which is cheap, and then its encoder with them."""

from typing import Any, NamedTuple

import numpy as np
import torch
from sklearn.metrics import average_precision_score
from torch import Tensor, nn
from torch.nn import functional

from dialact import hardware
from dialact.dialogue import UNLABELLED, Flags, Integers
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import spelt_out
from dialact.dialogue.windows import PADDING, conversation_spans
from dialact.findings.evidence import BEFORE, windows
from dialact.models.judge import JudgeEncoder, WindowJudge
from dialact.models.packing import Packed, pack
from dialact.settings import Count, Settings, Size
from dialact.training.judging.examples import CLASSES, LINK, POINTERS, Examples
from dialact.training.task import Schedule, Task

WEIGHTS = {"kind": 0.5, "outcome": 2, "commits": 1.5, "fits": 1, "responses": 0.5, "likeness": 0.3, "due": 0.3}
POINTER_WEIGHT, SHARPNESS = 0.4, 12
# Of the utterances that the tagger is sure open and promise nothing, one in so many is drawn, and weighs for all.
PLAIN_ROWS = 3
ROWS_AT_ONCE = 256


class Phase(Settings):
    # In a batch: about how many labelled rows, in runs of up to what length, and how many swaps and linked questions.
    rows: Size
    run_length: Size
    swaps: Count
    links: Count = 0
    # The rate is that of the windows. With an `encoder_rate`, the encoder is read and learned too.
    schedule: Schedule
    encoder_rate: float = 0


class Network(nn.Module):
    def __init__(self, encoder: JudgeEncoder, judge: WindowJudge) -> None:
        super().__init__()
        self.encoder, self.judge = encoder, judge


class Batch(NamedTuple):
    packed: Packed | None
    sequences: Tensor  # [rows], of `packed`
    inputs: dict[str, Tensor]
    targets: dict[str, Tensor]
    weights: Tensor  # [windows]
    due: Tensor  # [2, pieces]: a place in the flattened rows, and whether it says by when


class Judging(Task):
    module: Network
    criterion = "average_precision"

    def __init__(
        self, module: Network, pieces: Pieces, phase: Phase, train: Examples, validation: Examples, telling: Flags
    ) -> None:
        """`telling` marks the acts that may open or promise something."""
        self.module, self.pieces, self.phase, self.train, self.validation = module, pieces, phase, train, validation
        targets, told = train.targets, train.evidence.acts[:, telling].sum(axis=1)
        self.plain = (targets["kind"] == 0) & (targets["commits"] == 0) & (told < 0.1)
        self.swaps = np.flatnonzero(targets["fits"] != UNLABELLED).reshape(-1, 2)
        self.linked = np.flatnonzero((targets[LINK] != UNLABELLED) & (told > 0.6))
        spans = [np.arange(span.start, span.stop) for span in conversation_spans(train.evidence.conversations)]
        read = [rows for span in spans if len(rows := span[targets["kind"][span] != UNLABELLED])]
        self.runs = [run for rows in read for run in np.array_split(rows, -(-len(rows) // phase.run_length))]

    def parameter_groups(self) -> list[dict[str, Any]]:
        encoder = [weight for weight in self.module.encoder.encoder.parameters() if weight.requires_grad]
        heads = [*self.module.judge.parameters(), *self.module.encoder.due.parameters()]
        return [{"params": heads}, {"params": encoder, "lr": self.phase.encoder_rate}]

    def plan_epoch(self, rng: np.random.Generator) -> list[Integers]:
        runs = [self.runs[i] for i in rng.permutation(len(self.runs))]
        # A run also costs the talk around it.
        ends = np.cumsum([len(run) + 3 for run in runs])
        cuts = np.searchsorted(ends, np.linspace(0, ends[-1], max(1, ends[-1] // self.phase.rows) + 1)[1:-1])
        plans = []
        for part in np.split(np.arange(len(runs)), cuts):
            rows = np.concatenate([runs[i] for i in part if len(part)] or [runs[0]])
            drawn = [rows[~self.plain[rows] | (rng.random(len(rows)) < 1 / PLAIN_ROWS)], rows[:1]]
            drawn += [rng.choice(pool, count).ravel() for pool, count in self._pools() if len(pool)]
            plans.append(np.unique(np.concatenate(drawn)))
        return plans

    def _pools(self) -> list[tuple[Integers, int]]:
        return [(self.swaps, self.phase.swaps), (self.linked, self.phase.links)]

    def collate(self, centres: Integers) -> Batch:
        data = self.train
        rows, slots, inputs = _inputs(data, centres)
        targets = {name: data.targets[name][centres] for name in CLASSES}
        for name in POINTERS:
            found = slots == (centres + data.targets[name][centres])[:, None]
            targets[name] = np.where(found.any(axis=1), found.argmax(axis=1), UNLABELLED)
        links = np.where(slots > centres[:, None], data.targets[LINK][slots], UNLABELLED)
        targets["responses"] = np.where(links == UNLABELLED, UNLABELLED, slots - links == centres[:, None])

        numbers = {text: number for number, text in enumerate(dict.fromkeys(data.texts[row] for row in rows))}
        packed = pack(self.pieces.utterances(list(numbers))) if self.phase.encoder_rate else None
        due = [
            (int(packed.starts[numbers[data.texts[row]]]) + place, says)
            for row in rows
            if packed and (words := data.due[row]) is not None
            for place, says in _due_pieces(self.pieces, data.texts[row], words)
        ]
        return Batch(
            packed,
            torch.tensor([numbers[data.texts[row]] for row in rows]),
            inputs,
            {name: torch.from_numpy(values) for name, values in targets.items()},
            torch.from_numpy(np.where(self.plain[centres], PLAIN_ROWS, 1)),
            torch.tensor(due, dtype=torch.int64).view(-1, 2).T,
        )

    def loss(self, batch: Batch) -> Tensor:
        targets, own, losses = batch.targets, torch.zeros_like(batch.inputs["tagged"]), {}
        if batch.packed:
            vectors, due = self.module.encoder(batch.packed)
            own, losses["due"] = vectors[batch.sequences].float(), _surprise(due[batch.due[0]], batch.due[1]).sum()
            losses["likeness"] = _unlikeness(own, batch.inputs["rows"], targets)
        logits = self.module.judge(own=own, **batch.inputs)
        for name in (*CLASSES, *POINTERS):
            losses[name] = (batch.weights * _surprise(logits[name], targets[name])).sum()
        losses["responses"] = _surprise(logits["responses"].flatten(), targets["responses"].flatten()).sum()
        total = sum(WEIGHTS.get(name, POINTER_WEIGHT) * loss for name, loss in losses.items())
        return torch.as_tensor(total) / (self.phase.rows / 2)

    @torch.no_grad()
    def judged(self, data: Examples) -> tuple[Integers, dict[str, Tensor]]:
        """The labelled rows, and their logits."""
        device, own = hardware.device(), torch.zeros(data.evidence.vectors.shape)
        for start in range(0, len(own) if self.phase.encoder_rate else 0, ROWS_AT_ONCE):
            packed = pack(self.pieces.utterances(data.texts[start : start + ROWS_AT_ONCE]))
            own[start : start + ROWS_AT_ONCE] = self.module.encoder(Packed(*(p.to(device) for p in packed)))[0].cpu()
        centres, parts = np.flatnonzero(data.targets["kind"] != UNLABELLED), []
        for part in np.split(centres, range(ROWS_AT_ONCE, len(centres), ROWS_AT_ONCE)):
            rows, _, inputs = _inputs(data, part)
            parts.append(self.module.judge(**{name: x.to(device) for name, x in (inputs | {"own": own[rows]}).items()}))
        return centres, {name: torch.cat([part[name].float().cpu() for part in parts]) for name in parts[0]}

    def validate(self) -> dict[str, float]:
        rows, logits = self.judged(self.validation)
        kind, outcome, commits = (self.validation.targets[name][rows] for name in ("kind", "outcome", "commits"))
        listed = logits["kind"].softmax(dim=1)[:, 1] * logits["unanswered"].sigmoid()
        scores = {
            "unanswered": float(average_precision_score((kind == 1) & (outcome >= 2), listed)),
            "commitments": float(average_precision_score(commits == 1, logits["commits"])),
        }
        return scores | {self.criterion: float(np.mean(list(scores.values())))}


def _inputs(data: Examples, centres: Integers) -> tuple[Integers, Integers, dict[str, Tensor]]:
    """The rows that the windows hold, the row in each slot, and the network's inputs but for its own vectors."""
    found = windows(data.evidence, centres)
    rows, places = found.among_their_rows()
    arrays = {"tagged": data.evidence.vectors[rows].astype(np.float32), "cues": data.evidence.cues(rows)}
    inputs = arrays | {"rows": places, "relations": found.relations}
    return rows, np.where(found.rows == PADDING, -1, found.rows), {k: torch.from_numpy(v) for k, v in inputs.items()}


def _due_pieces(pieces: Pieces, text: str, words: str) -> list[tuple[int, bool]]:
    offsets, start = pieces.tokenizer.encode(text, add_special_tokens=False).offsets, text.lower().find(words.lower())
    if start < 0 or len(offsets) > pieces.room or spelt_out(text) != text:
        return []
    places = enumerate(offsets, len(pieces.opening))
    return [(place, at < start + len(words) and stop > start) for place, (at, stop) in places]


def _surprise(logits: Tensor, targets: Tensor) -> Tensor:
    """Of each row, and 0 for one with no target. One logit a row is for a yes or a no."""
    if logits.ndim == 2:
        return functional.cross_entropy(logits.float(), targets, ignore_index=UNLABELLED, reduction="none")
    surprises = functional.binary_cross_entropy_with_logits(logits.float(), targets.float(), reduction="none")
    return surprises * (targets != UNLABELLED)


def _unlikeness(vectors: Tensor, rows: Tensor, targets: dict[str, Tensor]) -> Tensor:
    """An answered question should be more like its answer than like any other line of the batch."""
    answered = (targets["kind"] == 1) & (targets["outcome"] == 0) & (targets["reply"] != UNLABELLED)
    questions, answers = rows[answered, BEFORE], rows[answered].gather(1, targets["reply"][answered, None])[:, 0]
    units = functional.normalize(functional.layer_norm(vectors, vectors.shape[-1:]), dim=1)
    likeness = (SHARPNESS * units[questions] @ units.T).scatter(1, questions[:, None], -1e4)
    return functional.cross_entropy(likeness.float(), answers, reduction="sum")
