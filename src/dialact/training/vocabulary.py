"""Keeps only the word pieces that some languages use. Most of a multilingual encoder's weights are for the others."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import torch
from tokenizers import Regex, Tokenizer, normalizers

from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import UNSPACED, is_unspaced
from dialact.errors import DialactError

WORDS_OF_A_LANGUAGE = 150_000
# The weights of a word's frequency with a capital, and of the training talk beside one language's list.
CAPITALISED, TALK = 0.3, 1.0
# With every letter of these alphabets and every mark, any word in them can still be spelt.
LAST_LATIN_LETTER = "\u017f"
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
    for texts, weights in _samples(languages, talk):
        for encoded, weight in zip(tokenizer.encode_batch_fast(texts, add_special_tokens=False), weights, strict=True):
            np.add.at(use, encoded.ids, weight)
    special = [token for number, token in enumerate(stored["added_tokens"]) if token["id"] == number]
    use[: len(special)] = np.inf
    needed = np.array([len(piece) == 1 and piece <= LAST_LATIN_LETTER for piece, _ in pieces])
    kept = np.argsort(-(use + needed), kind="stable")[:count]
    kept = kept[np.argsort(-use[kept], kind="stable")]

    stored["model"]["vocab"] = [[pieces[number][0], round(pieces[number][1], 3)] for number in kept]
    smaller = Tokenizer.from_str(json.dumps(stored | {"added_tokens": special}))
    smaller.normalizer = normalizers.Sequence([smaller.normalizer, normalizers.Replace(_SPACES, "")])
    encoder.set_input_embeddings(
        torch.nn.Embedding.from_pretrained(encoder.get_input_embeddings().weight[kept].detach())
    )
    encoder.config.vocab_size = len(kept)
    return smaller


def _samples(languages: Sequence[str], talk: Sequence[str]) -> Iterator[tuple[list[str], list[float]]]:
    """Texts with their weights. Each language's add up to about one."""
    from wordfreq import get_frequency_dict

    for language in languages:
        common = dict(islice(get_frequency_dict(language).items(), WORDS_OF_A_LANGUAGE))
        for form, weight in ((_within_a_sentence, 1), (str.capitalize, CAPITALISED)):
            yield [form(word) for word in common], [weight * share for share in common.values()]
    yield list(talk), [TALK / sum(len(text) / 5 for text in talk)] * len(talk)


def _within_a_sentence(word: str) -> str:
    return f"、{word}" if is_unspaced(word) else word
