"""What the judge is shown: the tagger's reading of each utterance, and a window of the talk around it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from dialact.dialogue import UNKNOWN_SPEAKER, Floats, Integers
from dialact.dialogue.layers import ACT, FINISHED, LINK
from dialact.dialogue.text import UNSPACED, is_unspaced
from dialact.dialogue.windows import PADDING, conversation_spans

if TYPE_CHECKING:
    from dialact.bundle import Bundle

# A window has the utterances before, the one in question at `BEFORE`, and those after.
BEFORE, AFTER = 7, 20
SLOTS = BEFORE + 1 + AFTER
# In a busy channel the last slots go to the lines, within `REACH`, that involve the speaker.
NEXT, REACH = 12, 80
PIECES = 24
RELATIONS, CUES_BESIDE_ACTS = 19, 4
# A word-piece vocabulary lists marks and letters first, and then words, the commonest first.
_FIRST_WORD = 1900
NOBODY = -2

_WORD = re.compile(rf"[{UNSPACED}]+|(?:(?![{UNSPACED}])[\w|^`\[\]-])+")
_ADDRESS = re.compile(r"@\w|[\w|^`\[\]-]+[:,] ")


@dataclass(frozen=True)
class Evidence:
    """A row for each utterance that has words, each conversation in one stretch."""

    conversations: Integers
    speakers: Integers
    named: Integers  # the speaker whom its turn has named so far, or NOBODY
    vectors: Floats
    acts: Floats  # probabilities of the general acts
    links: Floats  # of responding to none, or to the utterance so many back
    form: Floats  # whether it is finished, whether it starts as an address does, and its length
    pieces: Integers  # [rows, PIECES], padded with 0

    def __len__(self) -> int:
        return len(self.speakers)

    def cues(self, rows: Integers) -> Floats:
        return np.hstack([self.acts[rows], self.links[rows, :1], self.form[rows]], dtype=np.float32)

    @classmethod
    def joined(cls, parts: Sequence[Evidence]) -> Evidence:
        columns = {field.name: np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)}
        starts = [np.diff(part.conversations, prepend=-1) != 0 for part in parts]
        return cls(**columns | {"conversations": np.cumsum(np.concatenate(starts))})


def gather(
    bundle: Bundle, conversations: Integers, names: Sequence[str | None], texts: Sequence[str], vectors: Floats
) -> Evidence:
    """`texts` are plain and have words, and `vectors` are the bundle's for them."""
    numbers: dict[str | None, int] = {None: UNKNOWN_SPEAKER}
    speakers = np.array([numbers.setdefault(name, len(numbers)) for name in names])
    spans = [slice(span.start, span.stop) for span in conversation_spans(conversations)]
    parts = [bundle.context().read(list(vectors[span]), names[span]) for span in spans]
    acts, links, finished = (np.concatenate([part[name] for part in parts]) for name in (ACT, LINK, FINISHED))
    named = np.array([speaker for span in spans for speaker in _named(speakers[span], names[span], texts[span])])
    lengths = np.log1p([len(text) for text in texts]) / 4
    form = np.column_stack([finished[:, 1], [bool(_ADDRESS.match(text)) for text in texts], lengths])
    pieces = np.array([(ids + [0] * PIECES)[:PIECES] for ids in bundle.pieces.bare(texts)], np.int64)
    return Evidence(conversations, speakers, named, vectors, acts, links, form.astype(np.float32), pieces)


def _named(speakers: Integers, names: Sequence[str | None], texts: Sequence[str]) -> Iterator[int]:
    """A speaker is named by the first word of their name. That holds for the rest of the turn."""
    known = dict(zip(names, speakers.tolist(), strict=True))
    keys = {key: speaker for name, speaker in known.items() for key in _words(name or "")[:1] if key[1:]}
    named, last, unspaced = NOBODY, None, list(filter(is_unspaced, keys))
    for speaker, text in zip(speakers.tolist(), texts, strict=True):
        others = (
            keys[word]
            for word in _words(text) + [key for key in unspaced if key in text]
            if keys.get(word, speaker) != speaker
        )
        named, last = next(others, named if speaker == last else NOBODY), speaker
        yield named


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


class Windows(NamedTuple):
    rows: Integers  # [windows, SLOTS], with PADDING beyond the conversation
    relations: Floats  # [windows, SLOTS, RELATIONS], of each slot to the utterance in question

    def among_their_rows(self) -> tuple[Integers, Integers]:
        """The rows that are in any window, and each slot's place among them."""
        return np.unique(np.where(self.rows == PADDING, self.rows[:, BEFORE, None], self.rows), return_inverse=True)


def windows(evidence: Evidence, centres: Integers) -> Windows:
    offsets = np.arange(-BEFORE, REACH + 1)
    centre = centres[:, None]
    rows = (centre + offsets).clip(0, len(evidence) - 1)
    present = (rows == centre + offsets) & (evidence.conversations[rows] == evidence.conversations[centre])
    speakers, named, speaker = evidence.speakers[rows], evidence.named[rows], evidence.speakers[centre]
    known = (speakers != UNKNOWN_SPEAKER) & (speaker != UNKNOWN_SPEAKER)
    same = known & (speakers == speaker)
    changes = np.diff(np.where(present, speakers, NOBODY), prepend=NOBODY) != 0
    turns = np.abs(changes.cumsum(axis=1) - changes[:, : BEFORE + 1].sum(axis=1, keepdims=True))

    # Whom the speaker is likely to be talking to: the last other to speak, and the next.
    other = present & ~same
    last = _first(speakers[:, BEFORE::-1], other[:, BEFORE::-1])
    following = _first(speakers[:, BEFORE:], other[:, BEFORE:])
    crowded = (other & (speakers != following)).any(axis=1, keepdims=True) & (following != NOBODY)
    to_speaker, is_named = named == speaker, speakers == evidence.named[centre]

    wanted = (offsets <= NEXT) | (present & (~crowded | same | to_speaker | is_named))
    kept = np.sort(np.argsort(~wanted, axis=1, kind="stable")[:, :SLOTS], axis=1)
    flags = [same, ~known, changes, speakers == last, speakers == following, to_speaker, is_named]
    flags += [(named != NOBODY) & ~to_speaker, turns == 0, turns == 1, turns == 2, np.log1p(turns) / 2]
    rows, present, *flags = (np.take_along_axis(part, kept, axis=1) for part in (rows, present, *flags))
    after = offsets[kept]

    reach = evidence.links.shape[1] - 1
    linkable = (after != 0) & (np.abs(after) <= reach)
    link = evidence.links[np.maximum(rows, centre), np.abs(after).clip(max=reach)] * linkable
    features = [*flags, np.broadcast_to(crowded, rows.shape), link, np.sqrt(link), np.log1p(np.abs(after)) / 3]
    features += [*_shared_words(evidence.pieces[centres], evidence.pieces[rows]), present]
    relations = np.stack(features, axis=-1, dtype=np.float32) * present[..., None]
    return Windows(np.where(present, rows, PADDING), relations)


def _shared_words(own: Integers, others: Integers) -> tuple[Floats, Floats]:
    """The share of an utterance's pieces that each other has: counted alike, and with rarer ones counting more."""
    shared = (own[:, None, :, None] == others[:, :, None, :]).any(axis=-1)
    alike, by_rarity = (own > 0)[:, None], np.log1p((own - _FIRST_WORD).clip(0) / 100)[:, None]
    first, second = (3 * (shared * weights).sum(axis=-1) / (weights.sum(axis=-1) + 1) for weights in (alike, by_rarity))
    return first, second


def _first(values: Integers, among: Integers) -> Integers:
    found = np.take_along_axis(values, among.argmax(axis=1)[:, None], axis=1)
    return np.where(among.any(axis=1, keepdims=True), found, NOBODY)
