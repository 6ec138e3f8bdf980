"""Bags of words (Bai et al., 2010): W is the identity, so the similarity is the cosine and nothing is learned."""

from torch import Tensor

from dialact.models.similarity import Similarity
from dialact.settings import Settings


class BagOfWords(Similarity):
    Config = Settings

    def __init__(self, config: Settings, features: int) -> None:
        super().__init__()

    def forward(self, queries: Tensor) -> Tensor:
        return queries
