"""Word vectors learned from the training split: an SVD of co-occurrence PPMI (Levy et al., 2015)."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from dialact.errors import DialactError
from dialact.features.resources import WordVectors
from dialact.features.word2vec import write_vectors
from dialact.features.words import tokenize
from dialact.run import Run
from dialact.settings import Size

CONTEXT_SMOOTHING = 0.75


class LearnedWordVectors(WordVectors):
    class Config(WordVectors.Config):
        dimension: Size = 300
        window: Size = 2
        min_count: Size = 2

    def make(self, folder: Path, training_texts: Sequence[str], run: Run) -> None:
        from sklearn.preprocessing import normalize
        from sklearn.utils.extmath import randomized_svd

        utterances = [[token.lower() for token in tokenize(text)] for text in training_texts]
        counts = Counter(token for tokens in utterances for token in tokens)
        vocabulary = [token for token, count in counts.most_common() if count >= self.config.min_count]
        if len(vocabulary) < self.config.dimension:
            raise DialactError(
                f"Only {len(vocabulary)} words occur {self.config.min_count} times or more, too few for "
                f"{self.config.dimension} dimensions. Lower `dimension` or `min_count`."
            )
        association = _positive_pmi(self._cooccurrences(utterances, vocabulary))
        left, singular, _ = randomized_svd(association, self.config.dimension, random_state=run.seed)
        folder.mkdir(parents=True, exist_ok=True)
        vectors = normalize(left * np.sqrt(singular))
        write_vectors(folder / "vectors.txt", dict(zip(vocabulary, vectors, strict=True)))

    def _cooccurrences(self, utterances: list[list[str]], vocabulary: list[str]) -> sparse.coo_array:
        index = {token: i for i, token in enumerate(vocabulary)}
        gap = [-1] * self.config.window
        stream = np.array([i for tokens in utterances for i in [index.get(t, -1) for t in tokens] + gap])
        pairs = np.concatenate([np.stack([stream[:-d], stream[d:]]) for d in range(1, self.config.window + 1)], axis=1)
        pairs = pairs[:, (pairs >= 0).all(axis=0)]
        counts = sparse.csr_array((np.ones(pairs.shape[1], np.float32), tuple(pairs)), (len(index), len(index)))
        return (counts + counts.T).tocoo()


def _positive_pmi(counts: sparse.coo_array) -> sparse.csr_array:
    totals = counts.sum(axis=1)
    context = totals**CONTEXT_SMOOTHING / (totals**CONTEXT_SMOOTHING).sum()
    pmi = np.log(counts.data / totals[counts.row] / context[counts.col])
    return sparse.csr_array((np.maximum(pmi, 0), (counts.row, counts.col)), counts.shape)
