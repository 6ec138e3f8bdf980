"""The task that teaches an encoder and its heads every layer at once, for the pipeline and `dialact train` alike."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from dialact.dialogue import LabelledTalk, Prediction, Talk
from dialact.dialogue.conditions import Condition
from dialact.dialogue.layers import ACT, FINISHED, LINK, is_labelled
from dialact.dialogue.pieces import Pieces
from dialact.errors import DialactError
from dialact.evaluation.scores import log_loss, share_allowed
from dialact.models.hierarchical import Hierarchical
from dialact.training.batches import Batch, collate
from dialact.training.recipe import Recipe
from dialact.training.samples import near_labels, plan_runs, shown
from dialact.training.task import Task

Plan = tuple[list[range], int]


class LayerLearning(Task):
    """A row with no label in a layer teaches that layer nothing, and is still context for the rows after it."""

    module: Hierarchical

    def __init__(
        self,
        module: Hierarchical,
        pieces: Pieces,
        recipe: Recipe,
        train: LabelledTalk,
        validation: LabelledTalk,
        predict: Callable[[Talk], Prediction],
        augment: Callable[[LabelledTalk, np.random.Generator], LabelledTalk] = lambda run, rng: run,
    ) -> None:
        self.module, self.pieces, self.recipe, self.predict, self.augment = module, pieces, recipe, predict, augment
        self.sizes = module.context.sizes
        self.train = near_labels(train, np.any([is_labelled(train.layers[name]) for name in self.sizes], axis=0))
        self.validation = near_labels(validation, is_labelled(validation.acts))
        if not len(self.validation.talk):
            raise DialactError("No validation row has an act. Label some, or hold out other conversations.")
        self.validation_talk = Condition(view=recipe.validation_view).apply(
            self.validation.talk, np.random.default_rng(0)
        )

    def parameter_groups(self) -> list[dict[str, Any]]:
        head = [*self.module.context.parameters(), *self.module.boundary.parameters()]
        encoder = [weight for weight in self.module.encoder.parameters() if weight.requires_grad]
        return [{"params": encoder}, {"params": head, "lr": self.recipe.head_learning_rate}]

    def plan_epoch(self, rng: np.random.Generator) -> list[Plan]:
        batches = plan_runs(self.train, self.recipe, rng)
        return list(zip(batches, rng.integers(2**32, size=len(batches)).tolist(), strict=True))

    def collate(self, plan: Plan) -> Batch | None:
        rng = np.random.default_rng(plan[1])
        runs = [shown(self.augment(self.train.take(np.array(run)), rng), self.recipe, rng) for run in plan[0]]
        runs = [run for run in runs if len(run.talk)]
        return collate(runs, self.sizes, self.pieces, self.recipe, rng) if runs else None

    def loss(self, batch: Batch | None) -> Tensor:
        if batch is None:
            return 0 * self.module.boundary.bias.sum()
        vectors, boundaries = self.module.read(batch.packed)
        context = self.module.context
        logits, states = context.over_runs(functional.embedding(batch.rows, vectors), batch.relations, batch.earlier)
        surprises = {name: _surprise(logits[name], allowed) for name, allowed in batch.allowed.items()}
        if batch.advice is not None:
            advised = -(batch.advice * logits[ACT].float().log_softmax(dim=-1)).sum(dim=-1)
            surprises[ACT] = (1 - batch.advice.sum(dim=-1)) * surprises[ACT] + advised
        # A fixed divisor gives every utterance the same weight, however full its batch is.
        full = self.recipe.run_length * self.recipe.runs_per_batch
        losses = {name: surprise.sum() / full for name, surprise in surprises.items()}

        run, place, sequence = batch.cuts
        if len(run):
            # A cut-off utterance is read after the same past as its whole, as a partial hypothesis is.
            before = functional.pad(states, (0, 0, 1, 0))[run, place]
            cut = context.heads[FINISHED](context.advance(before, vectors[sequence], batch.relations[run, place])[0])
            # The cuts weigh as much as the utterances that they were drawn from.
            weight = batch.cuttable / full
            losses[FINISHED] = losses[FINISHED] + weight * functional.cross_entropy(cut.float(), torch.zeros_like(run))

        cutting = functional.binary_cross_entropy_with_logits(
            boundaries[batch.word_ends].float(), batch.ends_utterance, reduction="sum"
        )
        total = losses.pop(ACT) + self.recipe.boundary_weight * cutting / max(1, len(batch.word_ends))
        return total + sum(self.recipe.heads.get(name, 1) * loss for name, loss in losses.items())

    def validate(self) -> dict[str, float]:
        prediction, layers = self.predict(self.validation_talk), self.validation.layers
        scores = {"accuracy": share_allowed(layers[ACT], prediction.probabilities)}
        scores["loss"] = log_loss(layers[ACT], prediction.probabilities)
        if prediction.link is not None and is_labelled(layers[LINK]).any():
            scores["link_accuracy"] = share_allowed(layers[LINK], prediction.link)
        return scores


def _surprise(logits: Tensor, allowed: Tensor) -> Tensor:
    """-log of the probability of the allowed values. A row that allows none counts as allowing all, and costs 0."""
    allowed = allowed | ~allowed.any(dim=-1, keepdim=True)
    return -logits.float().log_softmax(dim=-1).masked_fill(~allowed, -torch.inf).logsumexp(dim=-1)
