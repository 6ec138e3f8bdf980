"""Classifies by ranking: the training utterances most like this one vote with their acts."""

import json
import warnings
from pathlib import Path
from typing import Self

import numpy as np
import torch
from pydantic import NonNegativeFloat, model_validator
from safetensors.torch import load_file, save_file
from scipy import sparse
from torch import Tensor
from torch.nn import functional

from dialact.dialogue import Integers, LabelledTalk, Prediction, Talk
from dialact.dialogue.layers import is_labelled
from dialact.errors import DialactError
from dialact.features.bags import commonest_tokens, window_bags
from dialact.models.similarity import Similarity
from dialact.progress import Progress
from dialact.run import Run
from dialact.settings import Block, Count, Size
from dialact.training.fit import fit
from dialact.training.system import System
from dialact.training.task import Schedule, Task

WEIGHTS, DOCUMENTS, LISTS = "weights.safetensors", "documents.npz", "lists.json"
QUERIES_PER_BLOCK = 128
MARGIN, SHARPNESS = 0.1, 10
# Utterances this near to the last neighbour share in the vote, so that neither order nor rounding settles a tie.
TIE = 0.005


class Ranker(System):
    class Config(System.Config):
        similarity: Block
        neighbours: Size = 30
        vocabulary: Size = 2000
        context: Count = 4
        context_weight: NonNegativeFloat = 0.3
        # For a similarity that is trained.
        schedule: Schedule | None = None
        batch_size: Size = 256

        @model_validator(mode="after")
        def _can_be_trained(self) -> Self:
            if not issubclass(self.similarity.target, Similarity):
                raise ValueError(f"'{self.similarity.class_name}' is not a Similarity. Name one that is.")
            if bool(list(self.similarity.create(1).parameters())) != bool(self.schedule):
                raise ValueError("a similarity takes a `schedule` if it is trained, and only then. Add or remove it.")
            return self

    reads = "tokens"

    def fit(self, train: LabelledTalk, validation: LabelledTalk, run: Run) -> None:
        torch.manual_seed(run.seed)
        self.vocabulary = commonest_tokens(train.talk.texts, self.config.vocabulary)
        if not self.vocabulary:
            raise DialactError("The training utterances have no words to rank by. Check the corpus's text.")
        self.documents, self.acts = self.labelled_bags(train)
        self.module = self.config.similarity.create(self.documents.shape[1])
        self.module.start(self.documents, run.seed)
        run.notes["parameters"] = sum(weight.numel() for weight in self.module.state_dict().values())
        if self.config.schedule:
            fit(_Ranking(self, validation), self.config.schedule, run)
            self.module.cpu()

    def bags(self, talk: Talk) -> sparse.csr_array:
        return window_bags(talk, self.vocabulary, self.config.context, self.config.context_weight)

    def labelled_bags(self, data: LabelledTalk) -> tuple[sparse.csr_array, Integers]:
        rows = np.flatnonzero(is_labelled(data.acts))
        return self.bags(data.talk)[rows], data.acts[rows]

    @torch.no_grad()
    def predict(self, talk: Talk) -> Prediction:
        queries, documents = self.bags(talk), _as_tensor(self.documents / self.module.lengths(self.documents)[:, None])
        lengths, ballots = self.module.lengths(queries), torch.eye(len(self.labels))[self.acts]
        # The classes' shares count as one vote, which settles a draw.
        votes, progress = ballots.mean(dim=0).repeat(len(talk), 1), Progress("Ranking", len(talk))
        for start in range(0, len(talk), QUERIES_PER_BLOCK):
            rows = slice(start, start + QUERIES_PER_BLOCK)
            asked = self.module(torch.from_numpy(queries[rows].toarray())) / lengths[rows, None]
            scores = (documents @ asked.T.contiguous()).T.contiguous()
            last = scores.topk(min(self.config.neighbours, len(ballots))).values[:, -1:]
            votes[rows] += scores.sub_(last - TIE).div_(TIE).clamp_(0, 1) @ ballots
            progress.advance(len(asked))
        return Prediction((votes / votes.sum(dim=1, keepdim=True)).numpy())

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        save_file(self.module.state_dict(), folder / WEIGHTS)
        sparse.save_npz(folder / DOCUMENTS, self.documents, compressed=False)
        (folder / LISTS).write_text(json.dumps([self.vocabulary, self.acts.tolist()]))

    def load(self, folder: Path) -> None:
        self.vocabulary, acts = json.loads((folder / LISTS).read_text())
        self.documents, self.acts = sparse.load_npz(folder / DOCUMENTS), np.array(acts)
        self.module = self.config.similarity.create(self.documents.shape[1])
        self.module.load_state_dict(load_file(folder / WEIGHTS))


def _as_tensor(bags: sparse.sparray) -> Tensor:
    bags = sparse.csr_array(bags).sorted_indices()
    with warnings.catch_warnings(action="ignore", category=UserWarning):  # that the layout is in beta
        return torch.sparse_csr_tensor(bags.indptr, bags.indices, bags.data, bags.shape, check_invariants=True)


class _Ranking(Task):
    """Within a batch, each utterance should be nearer to one of its own act than to any of another, by a margin."""

    criterion = "own_act_first"

    def __init__(self, ranker: Ranker, validation: LabelledTalk) -> None:
        self.ranker, self.module = ranker, ranker.module
        self.validation_bags, self.validation_acts = ranker.labelled_bags(validation)

    def plan_epoch(self, rng: np.random.Generator) -> list[Integers]:
        return self._batches(len(self.ranker.acts), rng)

    def collate(self, plan: Integers) -> tuple[Tensor, Tensor]:
        return torch.from_numpy(self.ranker.documents[plan].toarray()), torch.from_numpy(self.ranker.acts[plan])

    def loss(self, batch: tuple[Tensor, Tensor]) -> Tensor:
        return _margin_loss(self._leads(*batch))

    def validate(self) -> dict[str, float]:
        device, leads = next(self.module.parameters()).device, []
        for rows in self._batches(len(self.validation_acts), np.random.default_rng(0)):
            batch = (self.validation_bags[rows].toarray(), self.validation_acts[rows])
            leads.append(self._leads(*(torch.from_numpy(part).to(device) for part in batch)))
        every = torch.cat(leads)
        return {self.criterion: (every > 0).float().mean().nan_to_num().item(), "loss": _margin_loss(every).item()}

    def _batches(self, count: int, rng: np.random.Generator) -> list[Integers]:
        size = self.ranker.config.batch_size
        return np.split(rng.permutation(count), range(size, count, size))

    def _leads(self, bags: Tensor, acts: Tensor) -> Tensor:
        """f(q, d+) - f(q, d-), each a soft maximum. Random pairs would not teach the top ranks, which alone vote."""
        scores, same = SHARPNESS * (self.module(bags) @ bags.T).float(), acts[:, None] == acts
        right, wrong = same & ~torch.eye(len(acts), dtype=torch.bool, device=acts.device), ~same
        has_both = right.any(dim=1) & wrong.any(dim=1)
        best_right, best_wrong = (scores.where(kept, -torch.inf)[has_both].logsumexp(dim=1) for kept in (right, wrong))
        return (best_right - best_wrong) / SHARPNESS


def _margin_loss(leads: Tensor) -> Tensor:
    return functional.softplus(SHARPNESS * (MARGIN - leads)).sum() / max(1, len(leads))
