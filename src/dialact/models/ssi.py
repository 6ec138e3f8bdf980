"""Supervised semantic indexing (Bai et al., 2010): W = UᵀV + I is learned, so that one act's utterances rank first."""

from typing import Literal

import torch
from torch import Tensor, nn

from dialact.models.similarity import Similarity
from dialact.settings import Settings, Size


class SSI(Similarity):
    class Config(Settings):
        dimension: Size = 100
        # W is UᵀV + I, UᵀU + I, or a diagonal matrix.
        variant: Literal["low_rank", "symmetric", "diagonal"] = "low_rank"

    def __init__(self, config: Config, features: int) -> None:
        super().__init__()

        def factor() -> nn.Parameter:
            return nn.Parameter(0.02 * torch.randn(config.dimension, features))

        self.diagonal = nn.Parameter(torch.ones(features)) if config.variant == "diagonal" else None
        self.u = factor() if config.variant != "diagonal" else None
        self.v = factor() if config.variant == "low_rank" else None

    def forward(self, queries: Tensor) -> Tensor:
        if self.u is None:
            assert self.diagonal is not None
            return queries * self.diagonal
        return (queries @ self.u.T) @ (self.u if self.v is None else self.v) + queries
