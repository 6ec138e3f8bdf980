"""From stretches of speech to turns, with the times that they have in the recording."""

import re
import zlib
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

import numpy as np

from dialact.dialogue import Floats
from dialact.recordings.sound import RATE, Sound, Stretch
from dialact.recordings.speech import GAP, MARGIN
from dialact.transcripts.prose import UNSPACED, ends_sentence
from dialact.transcripts.timed_words import Word, turns_from_words
from dialact.transcripts.transcript import Turn

Hear = Callable[[Floats], list[Word]]

# Whisper's own test for a decoder that is stuck in a loop.
_LOOP_COMPRESSION = 2.4
_UNSPACED = re.compile(f"[{UNSPACED}]")


def samples_of(window: Sequence[Stretch], sound: Sound, channel: int) -> Floats:
    return np.concatenate([np.pad(sound.read(channel, stretch), (0, GAP)) for stretch in window])


def turns_in(window: Sequence[Stretch], sound: Sound, channel: int, hear: Hear) -> Iterator[Turn]:
    for words in _words_by_stretch(window, sound, channel, hear):
        yield from turns_from_words(_with_sentences_apart(words))


def _words_by_stretch(window: Sequence[Stretch], sound: Sound, channel: int, hear: Hear) -> list[list[Word]]:
    """Whisper may skip a stretch, above all a short reply, or repeat itself. Then it hears fewer at once."""
    heard = hear(samples_of(window, sound, channel))
    placed = _placed(heard, window)
    skipped = [position for position, words in enumerate(placed) if not words]
    if len(window) > 1 and (_loops(heard) or len(skipped) == len(window)):
        halves = window[: len(window) // 2], window[len(window) // 2 :]
        return [words for half in halves for words in _words_by_stretch(half, sound, channel, hear)]
    if len(window) > 1 and skipped:
        again = _words_by_stretch([window[position] for position in skipped], sound, channel, hear)
        for position, words in zip(skipped, again, strict=True):
            placed[position] = words
    return placed


def _placed(words: Sequence[Word], window: Sequence[Stretch]) -> list[list[Word]]:
    """A word belongs where it ends: Whisper lets the first after a pause begin anywhere in that pause."""
    offsets = [0, *accumulate(stretch.length + GAP for stretch in window)]
    placed: list[list[Word]] = [[] for _ in window]
    position = 0
    for before, word in pairwise([Word(" "), *words]):
        span = _span(word)
        if _may_follow_a_pause(before.text, word.text):
            position = bisect_left(offsets, span.stop + GAP // 2, lo=1, hi=len(window)) - 1
        stretch = window[position]
        margin = min(MARGIN, stretch.length // 4)
        first, last = stretch.start + margin * bool(stretch.start), stretch.stop - margin // 2
        start, end = (round(min(max(time - offsets[position] + stretch.start, first), last) / RATE, 2) for time in span)
        placed[position].append(word._replace(start=start, end=end))
    return placed


def _may_follow_a_pause(before: str, text: str) -> bool:
    """Not so the "-hmm" of "mm-hmm", the "-même" of "moi-même" or the " ?" of French, which come as words."""
    if not any(map(str.isalnum, text)):
        return False
    return text[0].isspace() or bool(_UNSPACED.search(before[-1:] + text[0])) or _is_between_sentences(before, text)


def _with_sentences_apart(words: Sequence[Word]) -> Iterator[Word]:
    """Japanese and Chinese bring no spaces. With one before each sentence, the rest is joined as it was written."""
    for before, word in pairwise([Word("。"), *words]):
        yield word._replace(text=f" {word.text.lstrip()}") if _is_between_sentences(before.text, word.text) else word


def _is_between_sentences(before: str, text: str) -> bool:
    """Not so the point in "3.5" or "example.com"."""
    return ends_sentence(before) and (not before.endswith(".") or bool(_UNSPACED.match(text)))


def _span(word: Word) -> Stretch:
    return Stretch(round((word.start or 0) * RATE), round((word.end or 0) * RATE))


def _loops(words: Sequence[Word]) -> bool:
    text = "".join(word.text for word in words).encode()
    return len(text) > _LOOP_COMPRESSION * len(zlib.compress(text))
