"""The ways that users' talk differs from a corpus's, for training and for scoring alike."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

import numpy as np

from dialact.dialogue import UNKNOWN_SPEAKER, Integers, Talk
from dialact.dialogue.text import VIEWS, without_last_mark
from dialact.dialogue.turn_words import word_spans
from dialact.settings import Settings, Share

View = Literal["raw", "plain", "asr", "tidy", "typed"]
Speakers = Literal["known", "none", "many"]

STAND_INS = 3
HANDOVER_RATE = 0.3
# Of all word errors, as recognisers of conversational speech roughly make them.
SUBSTITUTIONS, DELETIONS = 0.6, 0.25


class Condition(Settings):
    view: View = "raw"
    speakers: Speakers = "known"
    word_error_rate: Share = 0

    def apply(self, talk: Talk, rng: np.random.Generator) -> Talk:
        texts = [VIEWS[self.view](text) for text in talk.texts]
        if self.word_error_rate:
            texts = with_word_errors(texts, self.word_error_rate, rng)
        return replace(talk, texts=texts, speakers=recast(talk.speakers, self.speakers, rng))


def recast(speakers: Integers, how: Speakers, rng: np.random.Generator) -> Integers:
    """With "many", each speaker's part is shared among stand-ins, who take over even in mid-turn."""
    if how == "none":
        return np.full_like(speakers, UNKNOWN_SPEAKER)
    if how == "many":
        stand_in = np.cumsum(rng.random(len(speakers)) < HANDOVER_RATE) % STAND_INS
        return np.where(speakers == UNKNOWN_SPEAKER, speakers, speakers * STAND_INS + stand_in)
    return speakers


def cut_off(text: str, rng: np.random.Generator) -> str:
    """The beginning of an utterance of two words or more, with no mark to show that it breaks off."""
    spans = word_spans(text)
    return without_last_mark(text[: spans[rng.integers(len(spans) - 1)][1]])


def with_word_errors(texts: Sequence[str], rate: float, rng: np.random.Generator) -> list[str]:
    """Substitute, delete and insert words at random. Wrong words follow the texts' own frequencies."""
    utterances = [text.split() for text in texts]
    running = [word for words in utterances for word in words]
    if len(set(running)) < 2:
        raise ValueError("word errors need at least two different words to draw from")

    def other_than(word: str) -> str:
        while (drawn := running[rng.integers(len(running))]) == word:
            pass
        return drawn

    def heard(word: str) -> list[str]:
        kind = rng.random() / rate
        if kind >= 1:
            return [word]
        if kind < SUBSTITUTIONS:
            return [other_than(word)]
        return [] if kind < SUBSTITUTIONS + DELETIONS else [word, other_than(word)]

    return [" ".join(result for word in words for result in heard(word)) for words in utterances]
