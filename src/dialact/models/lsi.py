"""Latent semantic indexing (as in Bai et al., 2010): the cosine under W = UᵀU + alpha I, with U from an SVD."""

import numpy as np
import torch
from pydantic import NonNegativeFloat
from scipy import sparse
from torch import Tensor, nn

from dialact.models.similarity import Similarity
from dialact.settings import Settings, Size


class LSI(Similarity):
    class Config(Settings):
        dimension: Size = 200
        alpha: NonNegativeFloat = 0

    def __init__(self, config: Config, features: int) -> None:
        super().__init__()
        self.alpha = config.alpha
        self.u = nn.Buffer(torch.zeros(config.dimension, features))

    def start(self, documents: sparse.csr_array, seed: int) -> None:
        from sklearn.utils.extmath import randomized_svd

        concepts = randomized_svd(documents, len(self.u), random_state=seed)[2]
        # A small corpus has fewer concepts than were asked for.
        self.u[: len(concepts)] = torch.from_numpy(concepts)

    def forward(self, queries: Tensor) -> Tensor:
        return (queries @ self.u.T) @ self.u + self.alpha * queries

    def lengths(self, bags: sparse.csr_array) -> Tensor:
        squares = np.square(bags @ self.u.T.cpu().numpy()).sum(axis=1) + self.alpha * bags.power(2).sum(axis=1)
        return torch.from_numpy(squares).sqrt().clamp(min=1e-6)
