"""Real questions with their own reply and with another's, which teach what fits with no label at all."""

from collections.abc import Iterator

import numpy as np

from dialact.bundle import Bundle
from dialact.dialogue import UNLABELLED, Flags, Integers
from dialact.errors import DialactError
from dialact.training.judging.examples import LINK, Examples

SURE, MOST_ROWS = 0.6, 3
# These fit any yes-no question.
POLAR = ("yes_answer", "no_answer", "agreement", "disagreement", "unsure", "acknowledgement")


def swapped(bundle: Bundle, talk: Examples, rng: np.random.Generator) -> Examples:
    """Each question's two examples are neighbours, and each ends with the reply."""
    evidence = talk.evidence

    def has_act(*codes: str) -> Flags:
        return np.isin(evidence.acts.argmax(axis=1), bundle.labels.encode(list(codes)))

    begins = (np.diff(evidence.speakers, prepend=-9) != 0) | (np.diff(evidence.conversations, prepend=-9) != 0)
    turns = [rows[:MOST_ROWS] for rows in np.split(np.arange(len(evidence)), np.flatnonzero(begins)[1:])]
    asks = has_act("yes_no_question", "open_question") & (evidence.acts.max(axis=1) > SURE)
    pairs, polar, yes_no = list(_pairs(talk, turns, asks)), has_act(*POLAR), has_act("yes_no_question")

    def other_turns(number: int) -> Iterator[Integers]:
        """From the same talk, from the replies to the questions around, or from any reply."""
        while True:
            way, sign = rng.random(), rng.choice([-1, 1])
            if way < 0.4:
                yield turns[(pairs[number][1] + sign * rng.integers(3, 14)) % len(turns)]
            else:
                yield turns[
                    pairs[(number + sign * rng.integers(1, 5 if way < 0.7 else len(pairs) + 1)) % len(pairs)][1]
                ]

    rows: list[int] = []
    names: list[str | None] = []
    conversations: list[int] = []
    questions: list[int] = []
    for number, (question, turn) in enumerate(pairs):
        reply, drawn = turns[turn], other_turns(number)
        before = np.arange(max(0, question - int(rng.integers(4))), reply[0])
        before = before[evidence.conversations[before] == evidence.conversations[question]]
        unfit = (
            rows for rows, _ in zip(drawn, range(20), strict=False) if not (yes_no[question] and polar[rows].any())
        )
        if (other := next((rows for rows in unfit if talk.texts[rows[0]] != talk.texts[reply[0]]), None)) is not None:
            for said in (reply, other):
                questions.append(len(rows) + question - before[0])
                rows += [*before, *said]
                names += [talk.names[row] for row in (*before, *[reply[0]] * len(said))]
                conversations += [len(questions)] * (len(before) + len(said))
    if not questions:
        raise DialactError("The judge's unlabelled talk has no question with a reply. Give its `corpora` more rows.")
    texts, vectors = [talk.texts[row] for row in rows], evidence.vectors[rows].astype(np.float32)
    made = Examples.unlabelled(bundle, np.array(conversations), names, texts, vectors)
    made.targets["fits"][questions] = np.arange(1, len(questions) + 1) % 2
    return made


def _pairs(talk: Examples, turns: list[Integers], asks: Flags) -> Iterator[tuple[int, int]]:
    """The question that ends a turn, and the next turn, unless the corpus's links say that it is no reply."""
    conversations, links = talk.evidence.conversations, talk.targets[LINK]
    for number, reply in enumerate(turns[1:], 1):
        question = reply[0] - 1
        is_linked = (links[reply] == UNLABELLED).all() or (reply - links[reply] == question).any()
        if asks[question] and conversations[question] == conversations[reply[0]] and is_linked:
            yield int(question), number
