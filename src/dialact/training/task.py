"""What the one training loop needs to know about a piece of learning."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from pydantic import NonNegativeFloat, PositiveFloat
from torch import Tensor, nn

from dialact.settings import Settings, Share, Size


class Schedule(Settings):
    """AdamW. The rate rises over the `warmup` share of the steps, then falls linearly to zero."""

    epochs: Size
    learning_rate: PositiveFloat
    warmup: Share = 0.03
    weight_decay: NonNegativeFloat = 0.0
    # Each check validates and saves a checkpoint. Training stops after `patience` checks with no gain.
    checks_per_epoch: Size = 1
    patience: Size = 5


class Task(ABC):
    module: nn.Module
    # The validation figure that picks the weights to keep. Higher is better.
    criterion = "accuracy"

    @abstractmethod
    def plan_epoch(self, rng: np.random.Generator) -> Sequence[Any]:
        """A light description of each batch. Every epoch has the same number of them."""

    @abstractmethod
    def collate(self, plan: Any) -> Any:
        """The tensors of one planned batch."""

    @abstractmethod
    def loss(self, batch: Any) -> Tensor: ...

    @abstractmethod
    def validate(self) -> dict[str, float]: ...

    def parameter_groups(self) -> list[dict[str, Any]]:
        return [{"params": list(self.module.parameters())}]
