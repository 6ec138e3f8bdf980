"""Word features: the mean of an utterance's word vectors."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from scipy import sparse

from dialact.dialogue import Floats, Integers
from dialact.errors import DialactError
from dialact.features.base import Features
from dialact.features.resources import WordVectors
from dialact.features.word2vec import read_vectors
from dialact.run import Run

log = logging.getLogger(__name__)

TEXTS_PER_BLOCK = 20_000

# Markup and punctuation are tokens too. A vocabulary that lacks them leaves them out of the mean.
_TOKEN = re.compile(r"\{[A-Z](?!\w)|<\w+>|--|-\s?/|\w+(?:['-]\w+)*|\S")


def tokenize(text: str) -> list[str]:
    return [token.replace(" ", "") for token in _TOKEN.findall(text)]


def spellings(token: str) -> list[str]:
    """The forms under which a vocabulary may hold a token, best first. The last is Numberbatch's."""
    concept = token.lower().replace("-", "_")
    if re.search(r"\d\d", concept):
        concept = re.sub(r"\d", "#", concept)
    return [token, token.lower(), concept]


def look_up(resource: Path, tokens: list[str]) -> dict[str, Floats]:
    """The vectors that a resource has for these tokens."""
    (path,) = resource.glob("[!.]*")
    vectors = read_vectors(path, {form for token in tokens for form in spellings(token)})
    if not vectors:
        raise DialactError(f"{path.name} has none of the corpus's words. Use vectors for its language.")
    forms = {token: [form for form in spellings(token) if form in vectors] for token in tokens}
    return {token: vectors[found[0]] for token, found in forms.items() if found}


class WordFeatures(Features):
    Config = Features.Config

    needs = WordVectors

    def encode(self, texts: Sequence[str], run: Run) -> Iterator[tuple[Integers, Floats]]:
        counts = Counter(token for text in texts for token in tokenize(text))
        known = look_up(self.resource, list(counts))
        words = {token: count for token, count in counts.items() if token[0].isalnum()}
        missed = sum(count for token, count in words.items() if token not in known)
        run.notes["out_of_vocabulary"] = missed / sum(words.values())
        log.info("%.2f%% of running words are out of vocabulary", 100 * run.notes["out_of_vocabulary"])

        column = {token: i for i, token in enumerate(known)}
        matrix = np.stack(list(known.values()))
        for start in range(0, len(texts), TEXTS_PER_BLOCK):
            block = texts[start : start + TEXTS_PER_BLOCK]
            columns = [[column[token] for token in tokenize(text) if token in column] for text in block]
            weights = [1 / len(row) for row in columns for _ in row]
            offsets = np.cumsum([0, *map(len, columns)])
            means = sparse.csr_array(
                (weights, [i for row in columns for i in row], offsets), (len(block), len(column)), np.float32
            )
            yield start + np.arange(len(block)), means @ matrix
