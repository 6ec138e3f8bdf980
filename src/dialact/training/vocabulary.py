"""Keeps only the word pieces that some languages use. Most of a multilingual encoder's weights are for the others."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import torch
from tokenizers import Regex, Tokenizer, normalizers

from dialact.dialogue import Floats
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import UNSPACED
from dialact.errors import DialactError

WORDS_OF_A_LANGUAGE = 150_000
# The weights of a word's frequency with a capital, and of the training talk beside one language's list.
CAPITALISED, TALK = 0.3, 1.0
# Latin-1, and quotation marks and dashes.
_ALWAYS = set(map(chr, [*range(0x100), *range(0x2010, 0x2027)]))
UNSPACED_LANGUAGES = frozenset({"ja", "zh"})
_UNSPACED_PIECE = re.compile(f"[{UNSPACED}、-〜]")
# What a recogniser puts between the words of a script that has no spaces must not change how it is read.
_SPACES = Regex(f"(?<! ) +(?=[{UNSPACED}])|(?<=[{UNSPACED}。、]) +")


def with_fewer_pieces(
    encoder: Any, tokenizer: Tokenizer, count: int, languages: Sequence[str], talk: Sequence[str]
) -> Tokenizer:
    """The encoder is changed to match. The pieces are in order of use, after the special ones."""
    stored = json.loads(Pieces(tokenizer, 0).tokenizer.to_str())
    if stored["model"]["type"] != "Unigram" or not languages:
        raise DialactError("`vocabulary` needs `languages`, and an encoder with XLM-R's kind of tokenizer.")
    pieces = stored["model"]["vocab"]
    use = np.zeros(len(pieces))
    for texts, weights in _samples([code for code in languages if code not in UNSPACED_LANGUAGES], talk):
        for encoded, weight in zip(tokenizer.encode_batch_fast(texts, add_special_tokens=False), weights, strict=True):
            np.add.at(use, encoded.ids, weight)
    # A word list cuts these languages far finer than the tokenizer does, so they go by its own frequencies.
    own = np.array([np.exp(score) * bool(_UNSPACED_PIECE.search(piece)) for piece, score in pieces])
    use += len(UNSPACED_LANGUAGES.intersection(languages)) * own / max(own.sum(), 1e-9)
    special = [token for number, token in enumerate(stored["added_tokens"]) if token["id"] == number]
    use[: len(special)] = np.inf
    spelling = _for_spelling([piece for piece, _ in pieces], use, _ALWAYS.union(*talk))  # type: ignore[arg-type]
    kept = np.argsort(-(use + spelling), kind="stable")[:count]
    kept = kept[np.argsort(-use[kept], kind="stable")]

    stored["model"]["vocab"] = [[pieces[number][0], round(pieces[number][1], 3)] for number in kept]
    smaller = Tokenizer.from_str(json.dumps(stored | {"added_tokens": special}))
    smaller.normalizer = normalizers.Sequence([smaller.normalizer, normalizers.Replace(_SPACES, "")])
    encoder.set_input_embeddings(
        torch.nn.Embedding.from_pretrained(encoder.get_input_embeddings().weight[kept].detach())
    )
    encoder.config.vocab_size = len(kept)
    return smaller


def _for_spelling(pieces: Sequence[str], use: Floats, needed: set[str]) -> Floats:
    """A piece that goes is spelt out, so a single letter is worth all the pieces that hold it."""
    letters: defaultdict[str, float] = defaultdict(float, dict.fromkeys(needed, 1))
    for piece, share in zip(pieces, use.clip(max=1), strict=True):
        for letter in piece:
            letters[letter] += share
    return np.array([letters.get(piece, 0) for piece in pieces])


def _samples(languages: Sequence[str], talk: Sequence[str]) -> Iterator[tuple[list[str], list[float]]]:
    """Texts with their weights. Each language's add up to about one."""
    from wordfreq import get_frequency_dict

    for language in languages:
        common = dict(islice(get_frequency_dict(language).items(), WORDS_OF_A_LANGUAGE))
        for form, weight in ((str.lower, 1), (str.capitalize, CAPITALISED)):
            yield [form(word) for word in common], [weight * share for share in common.values()]
    yield list(talk), [TALK / sum(len(text) / 5 for text in talk)] * len(talk)
