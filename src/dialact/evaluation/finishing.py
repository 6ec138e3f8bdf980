"""Whether a model can tell a whole utterance from its beginning, with no punctuation to help."""

import copy
from collections.abc import Sequence

import numpy as np
import pandas as pd

from dialact.bundle import Bundle
from dialact.dialogue import Flags, Floats, Talk
from dialact.dialogue.conditions import cut_off
from dialact.dialogue.text import asr
from dialact.dialogue.turn_words import word_spans
from dialact.dialogue.windows import conversation_spans


def with_cuts(texts: Sequence[str], whole: Flags) -> tuple[list[str], list[str]]:
    """Each text as a recogniser writes it, and a beginning of each whole one of two words or more, or else ""."""
    rng, heard = np.random.default_rng(0), [asr(text) for text in texts]
    cuttable = [kept and len(word_spans(text)) > 1 for text, kept in zip(heard, whole, strict=True)]
    return heard, [cut_off(text, rng) if can else "" for text, can in zip(heard, cuttable, strict=True)]


def finished_by_model(bundle: Bundle, talk: Talk, cuts: Sequence[str]) -> Floats:
    """[2, utterances]: for each whole text and for its cut, after the same past. NaN where there is no cut."""
    vectors, cut_vectors = bundle.encode(talk.texts), bundle.encode(cuts)
    found = np.full((2, len(talk)), np.nan, dtype=np.float32)
    for span in conversation_spans(talk.conversations):
        context = bundle.context()
        for row in span:
            cut = copy.copy(context).step(cut_vectors[row], talk.speakers[row]).finished
            whole = context.step(vectors[row], talk.speakers[row]).finished
            if cut is not None and whole is not None:
                found[:, row] = whole[1], cut[1]
    return found


def finished_by_last_word(whole: Sequence[str], cuts: Sequence[str], texts: Sequence[str]) -> Floats:
    """The rule to beat: of the training texts that end in the same word, the share that were whole."""
    pairs = [(text, cut) for text, cut in zip(whole, cuts, strict=True) if cut]
    ends, breaks = (pd.Series([_last_word(pair[side]) for pair in pairs]).value_counts() for side in (0, 1))
    words = [_last_word(text) for text in texts]
    ended, broken = (counts.reindex(words, fill_value=0).to_numpy() for counts in (ends, breaks))
    return ((ended + 0.5) / (ended + broken + 1)).astype(np.float32)


def _last_word(text: str) -> str:
    return text[word_spans(text)[-1][0] :] if text else ""
