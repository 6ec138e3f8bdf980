"""From turns and cues to utterances: join what a break cut in two, then let the model split."""

import heapq
import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from dialact.dialogue.text import is_unspaced
from dialact.tagging.markdown import blocks
from dialact.transcripts.prose import word_count
from dialact.transcripts.transcript import LONGEST_PAUSE, Turn

Span = tuple[int, int]
Splitter = Callable[[Sequence[str]], list[list[Span]]]

_RUNS_AT_ONCE = 1000
# Joining makes no utterance longer than this, or three times this if it ends as a sentence.
_MOST_WORDS = 40
_LONGEST_PAUSE_ROUND_ANOTHER_SPEAKER = 1.0
_LONGEST_INTERJECTION = 3  # words
_FINISHED = re.compile(r"[.?!…。？！\]>][\"'”’“)」』»）]*\Z")


def segment(turns: Sequence[Turn], split: Splitter, *, join: bool) -> Iterator[Turn]:
    """The utterances of some turns, in the order in which they begin. A blank turn stays as it is."""
    runs = _runs(turns) if join else [[position] for position in range(len(turns))]
    waiting: list[tuple[int, int, Turn]] = []
    for first in range(0, len(runs), _RUNS_AT_ONCE):
        stop = first + _RUNS_AT_ONCE
        texts = ["".join(_spaced(turns, run)) for run in runs[first:stop]]
        for run, text, spans in zip(runs[first:stop], texts, _split_by_blocks(texts, split), strict=True):
            for placed in _utterances(turns, run, text, spans or [(0, 0)]):
                heapq.heappush(waiting, placed)
        next_unsplit = runs[stop][0] if stop < len(runs) else len(turns)
        while waiting and waiting[0][0] < next_unsplit:
            yield heapq.heappop(waiting)[2]


def has_long_rows(turns: Sequence[Turn]) -> bool:
    """Whether the model, which reads the two ends of an utterance, would miss the middle of some."""
    return any(len(turn.text) > _MOST_WORDS and word_count(turn.text) > _MOST_WORDS for turn in turns)


def cuts_sentences(turns: Sequence[Turn]) -> bool:
    """Whether rows are a recogniser's fragments, which `segment` would join."""
    sample = turns[:_RUNS_AT_ONCE]
    cut = sum(
        before.end is not None and _may_go_on(turn.text) and _continues(before, turn, None)
        for before, turn in pairwise(sample)
        if (before.speaker, before.conversation) == (turn.speaker, turn.conversation)
    )
    return cut * 5 >= len(sample) and any(_FINISHED.search(turn.text[-8:]) for turn in sample)


def _may_go_on(text: str) -> bool:
    return text[:1].islower() or is_unspaced(text[:1])


def _spaced(turns: Sequence[Turn], run: Sequence[int]) -> list[str]:
    """Each turn's text, with the space that joins it to the next. Chinese and Japanese have none."""
    texts = [turns[position].text for position in run]
    gaps = ("" if is_unspaced(text[-2:]) and is_unspaced(after[:1]) else " " for text, after in pairwise(texts))
    return [text + gap for text, gap in zip(texts, [*gaps, ""], strict=True)]


def _split_by_blocks(texts: Sequence[str], split: Splitter) -> list[list[Span]]:
    """Markdown's structure comes first. Only its paragraphs are the model's to split."""
    found = [blocks(text) for text in texts]
    prose = iter(split([t[b.start : b.stop] for t, its in zip(texts, found, strict=True) for b in its if b.is_prose]))
    return [
        [
            (block.start + start, block.start + stop)
            for block in its
            for start, stop in (next(prose) if block.is_prose else [(0, block.stop - block.start)])
        ]
        for its in found
    ]


def _runs(turns: Sequence[Turn]) -> list[list[int]]:
    """The positions of the turns, grouped into stretches of one speaker's unbroken speech."""
    runs: list[list[int]] = []
    latest_run: dict[tuple[str | None, str | None], list[int]] = {}
    latest_turn: dict[str | None, int] = {}
    for position, turn in enumerate(turns):
        run = latest_run.get((turn.conversation, turn.speaker))
        if run and _continues(turns[run[-1]], turn, _words_between(turns, run[-1], latest_turn[turn.conversation])):
            run.append(position)
        else:
            runs.append([position])
            latest_run[turn.conversation, turn.speaker] = runs[-1]
        latest_turn[turn.conversation] = position
    return runs


def _words_between(turns: Sequence[Turn], last_own: int, latest: int) -> int | None:
    """How much others have said since, counted only as far as it matters. None if nobody has spoken."""
    if last_own == latest:
        return None
    since = turns[last_own + 1 : min(latest, last_own + _LONGEST_INTERJECTION + 1) + 1]
    return sum(max(word_count(turn.text[:200]), 1) for turn in since)


def _continues(before: Turn, turn: Turn, words_between: int | None) -> bool:
    interrupted = words_between is not None
    if not (before.text and turn.text) or turn.new_speaker or _FINISHED.search(before.text[-8:]):
        return False
    # A joined utterance has room for the other cells of only one row.
    if before.extra != turn.extra or (interrupted and turn.speaker is None):
        return False
    if before.end is not None and turn.start is not None:
        return turn.start - before.end <= (_LONGEST_PAUSE_ROUND_ANOTHER_SPEAKER if interrupted else LONGEST_PAUSE)
    # With no times, the only sign is a small letter, from a writer who does use capitals.
    goes_on = turn.text[0].islower() and (not before.text.islower() or before.text.endswith(","))
    goes_on = goes_on or before.text.endswith(("、", "，"))
    return goes_on and (words_between or 0) <= _LONGEST_INTERJECTION


def _utterances(
    turns: Sequence[Turn], run: Sequence[int], text: str, spans: Sequence[Span]
) -> Iterator[tuple[int, int, Turn]]:
    """Each span as a turn, after the position of the turn where it begins and its offset in the run."""
    offsets = [0, *accumulate(map(len, _spaced(turns, run)))]
    offsets[-1] += 1  # so that even a blank turn's span lies within it
    pauses = [(turns[after].start or 0) - (turns[before].end or 0) for before, after in pairwise(run)]
    for start, stop in (part for span in spans for part in _within_bounds(text, span, offsets, pauses)):
        first, last = (bisect_right(offsets, offset) - 1 for offset in (start, max(stop - 1, start)))
        opening, closing = turns[run[first]], turns[run[last]]
        utterance = replace(
            opening,
            text=text[start:stop],
            start=opening.start if start == offsets[first] else _start_at(opening, start - offsets[first]),
            end=closing.end if stop == offsets[last] + len(closing.text) else _end_at(closing, stop - offsets[last]),
            words=(),
        )
        yield run[first], start, utterance


def _within_bounds(text: str, span: Span, offsets: Sequence[int], pauses: Sequence[float]) -> Iterator[Span]:
    """Cut what joining made too long, at the breaks with the longest pauses."""
    start, stop = span
    most = _MOST_WORDS * (3 if _FINISHED.search(text[max(start, stop - 8) : stop]) else 1)
    words, best = 0, None
    breaks = range(bisect_right(offsets, start), bisect_left(offsets, stop))
    position = breaks.start
    while position <= breaks.stop:
        reached = offsets[position] if position < breaks.stop else stop
        words += word_count(text[max(start, offsets[position - 1]) : reached])
        if words > most and best is not None:
            yield start, offsets[best] - (text[offsets[best] - 1] == " ")
            start, position, words, best = offsets[best], best, 0, None
        elif position < breaks.stop and (best is None or round(pauses[position - 1] - pauses[best - 1], 3) >= 0):
            best = position
        position += 1
    yield start, stop


def _start_at(turn: Turn, offset: int) -> float | None:
    word = bisect_left(turn.words, offset, key=lambda word: word.first)
    start = turn.words[word].start if word < len(turn.words) else None
    return _time_within(turn, offset) if start is None else start


def _end_at(turn: Turn, offset: int) -> float | None:
    word = bisect_right(turn.words, offset, key=lambda word: word.stop)
    end = turn.words[word - 1].end if word else None
    return _time_within(turn, offset) if end is None else end


def _time_within(turn: Turn, offset: int) -> float | None:
    """An estimate, which takes the characters of a turn to be evenly spaced."""
    if turn.start is None or turn.end is None:
        return None
    return round(turn.start + (turn.end - turn.start) * offset / len(turn.text), 3)
