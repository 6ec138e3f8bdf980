"""Runs of utterances as tensors. All their sequences are packed together, so the encoder runs once for a batch."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from dialact.dialogue import LabelledTalk
from dialact.dialogue.conditions import cut_off
from dialact.dialogue.layers import FINISHED, LINK, SINGLE, as_sets
from dialact.dialogue.pieces import Pieces
from dialact.dialogue.text import SENTENCE_MARKS, length_in_words
from dialact.dialogue.turn_words import read_turns, turn_rows, word_spans
from dialact.dialogue.windows import speaker_relations, window_relations
from dialact.models.packing import Packed, pack
from dialact.training.recipe import Recipe

# Not an annotation: [utterances, classes] from a teacher or a rule. A row's sum is its share of the act's loss.
ADVICE = "advice"


class Batch(NamedTuple):
    packed: Packed
    rows: Tensor  # [runs, utterances], sequences of `packed`
    present: Tensor  # [runs, utterances], False at padding
    relations: Tensor  # [runs, utterances]
    earlier: Tensor | None  # [runs, utterances, reach], each speaker's relation to those before
    allowed: dict[str, Tensor]  # [runs, utterances, values] for each annotated layer, with none allowed at padding
    advice: Tensor | None
    cuts: Tensor  # [3, cuts]: the run and the place of an utterance, and the sequence that is its beginning
    cuttable: int  # how many utterances the cuts stand for
    word_ends: Tensor  # [words], places in the flattened rows
    ends_utterance: Tensor  # [words]


def collate(
    runs: Sequence[LabelledTalk], sizes: Mapping[str, int], pieces: Pieces, recipe: Recipe, rng: np.random.Generator
) -> Batch:
    """`sizes` has the number of values of each layer to learn."""
    annotated = {name: size for name, size in sizes.items() if name in runs[0].layers}
    whole = _cuttable(runs) if FINISHED in sizes else []
    drawn = [whole[i] for i in rng.permutation(len(whole))[: recipe.cuts_per_batch].tolist()]
    cuts = [(run, place, _beginning(text, rng)) for run, place, text in drawn]
    texts = [*(text for run in runs for text in run.talk.texts), *(text for _, _, text in cuts)]
    number = {text: i for i, text in enumerate(dict.fromkeys(texts))}
    windows, words = _turns(runs, pieces, recipe.turns_per_batch, rng)
    packed = pack([*pieces.utterances(list(number)), *windows])
    window, offset, ends_utterance = _columns(words)

    def padded(arrays: Sequence[Any]) -> Tensor:
        return pad_sequence([torch.as_tensor(array) for array in arrays], batch_first=True)

    return Batch(
        packed,
        padded([[number[text] for text in run.talk.texts] for run in runs]),
        padded([np.ones(len(run.talk), dtype=bool) for run in runs]),
        padded([speaker_relations(run.talk.conversations, run.talk.speakers) for run in runs]),
        padded([window_relations(run.talk, sizes[LINK] - 1) for run in runs]) if LINK in sizes else None,
        {name: padded([as_sets(run.layers[name], size) for run in runs]) for name, size in annotated.items()},
        padded([run.layers[ADVICE] for run in runs]) if ADVICE in runs[0].layers else None,
        _columns([(run, place, number[text]) for run, place, text in cuts]),
        len(whole),
        packed.starts[len(number) + window] + offset,
        ends_utterance.float(),
    )


def _columns(triples: Sequence[tuple[int, int, int]]) -> Tensor:
    return torch.tensor(triples, dtype=torch.int64).view(-1, 3).T


def _cuttable(runs: Sequence[LabelledTalk]) -> list[tuple[int, int, str]]:
    """The whole utterances. With no such layer, any may be cut, and a starting model judges the cut."""
    return [
        (number, place, text)
        for number, run in enumerate(runs)
        for place, text in enumerate(run.talk.texts)
        if FINISHED not in run.layers or run.layers[FINISHED][place] == 1
        if (text[-1].isalnum() or text[-1] in SENTENCE_MARKS) and len(word_spans(text)) > 1
    ]


def _beginning(text: str, rng: np.random.Generator) -> str:
    """It has the whole's capital and closing mark, as a recogniser's partial result has, so neither tells them apart.

    A cut at a comma or a stop gets no mark, since the "Yes." of "Yes, I do." is whole.
    """
    cut = cut_off(text, rng)
    goes_on = text.startswith(cut) and (text[len(cut)].isspace() or text[len(cut)].isalpha())
    return cut + text[-1] if text[-1] in SENTENCE_MARKS and goes_on else cut


def _turns(
    runs: Sequence[LabelledTalk], pieces: Pieces, count: int, rng: np.random.Generator
) -> tuple[list[list[int]], list[tuple[int, int, int]]]:
    """A window of each of some turns, and for each word its window, its last piece and whether an utterance ends."""
    turns = [
        [run.talk.texts[row] for row in rows]
        for run in runs
        for rows in turn_rows(run.talk.conversations, run.talk.speakers)
        if SINGLE not in run.layers or np.all(run.layers[SINGLE][rows] == 1)
    ]
    turns = [turn for turn in turns if sum(map(length_in_words, turn)) > 1]
    turns = [turns[i] for i in rng.permutation(len(turns))[:count]]

    windows: list[list[int]] = []
    words = []
    for utterances, turn in zip(turns, read_turns([" ".join(turn) for turn in turns], pieces), strict=True):
        ends = np.searchsorted([stop for _, stop in turn.spans], np.cumsum([len(text) + 1 for text in utterances]) - 1)
        start = int(rng.integers(max(1, len(turn.ids) - pieces.room + 1)))
        # A turn's last word ends an utterance anyway.
        for word, piece in enumerate(turn.last_pieces[:-1] - start):
            if 0 <= piece < pieces.room:
                words.append((len(windows), len(pieces.opening) + int(piece), int(word in ends)))
        windows.append(pieces.wrap(turn.ids[start : start + pieces.room]))
    return windows, words
