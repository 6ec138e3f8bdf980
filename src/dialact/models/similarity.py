"""The interface of a ranker's similarity, q · W d, between normalised bags of words (Bai et al., 2010)."""

from abc import ABC, abstractmethod

import torch
from scipy import sparse
from torch import Tensor, nn


class Similarity(nn.Module, ABC):
    """Built as `Similarity(config, features)`. One that has parameters is trained to rank."""

    def start(self, documents: sparse.csr_array, seed: int) -> None:
        """Learn what needs no label and no gradient."""

    @abstractmethod
    def forward(self, queries: Tensor) -> Tensor:
        """q · W, as [queries, features]. Its product with a document is their similarity."""

    def lengths(self, bags: sparse.csr_array) -> Tensor:
        """What each bag is divided by, on either side of the product."""
        return torch.ones(bags.shape[0])
