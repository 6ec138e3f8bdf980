"""Puts another line in the place of a reply, which then responds to nothing.

Real replies nearly always fit, so without these the encoder would keep no trace of what a line is about.
"""

from dataclasses import replace

import numpy as np

from dialact.dialogue import UNLABELLED, Integers, LabelledTalk
from dialact.dialogue.layers import LINK, as_sets
from dialact.dialogue.text import length_in_words

# A shorter line fits almost anywhere.
FEWEST_WORDS = 3
# Of the lines that could stand in, how many on each side are drawn from: those of the same talk, or of its like.
NEAR, FAR = 8, 200


class Swapping:
    """It swaps among the lines of the commonest act, the statements, so that the act stays right."""

    def __init__(self, data: LabelledTalk, acts: int, share: float) -> None:
        self.data, self.share = data, share
        allowed = as_sets(data.acts, acts)
        alone = allowed & (allowed.sum(axis=1, keepdims=True) == 1)
        is_long = np.array([length_in_words(text) >= FEWEST_WORDS for text in data.talk.texts])
        self.stated = alone[:, alone.sum(axis=0).argmax()] & is_long
        self.lines = np.flatnonzero(self.stated)

    def run(self, rows: Integers, rng: np.random.Generator) -> LabelledTalk:
        run = self.data.take(rows)
        if not self.share:
            return run
        texts, links, places = list(run.talk.texts), run.others[LINK].copy(), np.arange(len(rows))
        for place in np.flatnonzero(self.stated[rows] & (links > 0) & (rng.random(len(rows)) < self.share)):
            # Its own neighbours may be parts of the same answer.
            step = rng.choice([-1, 1]) * rng.integers(3, rng.choice([NEAR, FAR]))
            other = self.data.talk.texts[self.lines[(self.lines.searchsorted(rows[place]) + step) % len(self.lines)]]
            if other != texts[place]:
                links[(links > 0) & (places - links == place)] = UNLABELLED
                texts[place], links[place] = other, 0
        return replace(run, talk=run.talk.with_texts(texts), others={**run.others, LINK: links})
