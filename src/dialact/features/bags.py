"""A window as one normalised bag of words."""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from scipy import sparse

from dialact.dialogue import Talk
from dialact.dialogue.windows import PADDING, window_rows
from dialact.features.words import tokenize

# Each utterance of the context counts this much of the one after it.
DECAY = 0.5


def commonest_tokens(texts: Sequence[str], limit: int) -> list[str]:
    counts = Counter(token for text in texts for token in tokenize(text.lower()))
    return [token for token, _ in counts.most_common(limit)]


def window_bags(talk: Talk, vocabulary: list[str], context: int, context_weight: float) -> sparse.csr_array:
    """[utterances, 2 vocabulary] of unit length: the utterance's own words, then the earlier ones' at their weight."""
    from sklearn.feature_extraction.text import CountVectorizer
    from sklearn.preprocessing import normalize

    counter = CountVectorizer(analyzer=lambda text: tokenize(text.lower()), vocabulary=vocabulary, dtype=np.float32)
    own = normalize(counter.transform(talk.texts))
    earlier = window_rows(talk.conversations, context)[:, :-1]
    rows, places = np.nonzero(earlier != PADDING)
    shares = (DECAY ** (context - 1 - places)).astype(np.float32)
    before = normalize(sparse.csr_array((shares, (rows, earlier[rows, places])), (len(talk), len(talk))) @ own)
    bags = sparse.csr_array(normalize(sparse.hstack([own, context_weight * before], format="csr")))
    bags.eliminate_zeros()
    return bags
