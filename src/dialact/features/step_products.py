"""A recurrence's products with one matrix, whose gradient is then one large product instead of one for each step."""

from typing import Any

import torch
from torch import Tensor


class StepProducts:
    """The nth call gives `added[n] + inputs @ weights`. Call it once for each step of `added`."""

    def __init__(self, weights: Tensor, added: Tensor) -> None:
        self._inputs: list[Tensor] = []
        self._added = _WeightGradient.apply(added, weights, self._inputs).unbind()
        self._weights = weights.detach()

    def __call__(self, inputs: Tensor) -> Tensor:
        self._inputs.append(inputs.detach())
        return torch.addmm(self._added[len(self._inputs) - 1], inputs, self._weights)


class _WeightGradient(torch.autograd.Function):
    """What is added to the products has their gradient, and gets it when every step has been run backwards."""

    @staticmethod
    def forward(ctx: Any, added: Tensor, weights: Tensor, inputs: list[Tensor]) -> Tensor:
        ctx.inputs = inputs
        return added.view_as(added)

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> tuple[Tensor, Tensor, None]:
        return gradient, torch.cat(ctx.inputs).to(gradient.dtype).T @ gradient.flatten(0, 1), None
