"""From turns and cues to utterances: join what a break cut in two, then let the model split."""

import heapq
import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate

from dialact.transcripts.transcript import Turn

Splitter = Callable[[Sequence[str]], list[list[tuple[int, int]]]]

_RUNS_AT_ONCE = 1000
_LONGEST_PAUSE = 2.0
_LONGEST_PAUSE_ROUND_ANOTHER_SPEAKER = 1.0
_FINISHED = re.compile(r"[.?!…\]>][\"'”’)]*\Z")


def segment(turns: Sequence[Turn], split: Splitter, *, join: bool) -> Iterator[Turn]:
    """The utterances of some turns, in the order in which they begin. A blank turn stays as it is."""
    runs = _runs(turns) if join else [[position] for position in range(len(turns))]
    waiting: list[tuple[int, int, Turn]] = []
    for first in range(0, len(runs), _RUNS_AT_ONCE):
        stop = first + _RUNS_AT_ONCE
        texts = [" ".join(turns[position].text for position in run) for run in runs[first:stop]]
        for run, text, spans in zip(runs[first:stop], texts, split(texts), strict=True):
            for placed in _utterances(turns, run, text, spans or [(0, 0)]):
                heapq.heappush(waiting, placed)
        next_unsplit = runs[stop][0] if stop < len(runs) else len(turns)
        while waiting and waiting[0][0] < next_unsplit:
            yield heapq.heappop(waiting)[2]


def _runs(turns: Sequence[Turn]) -> list[list[int]]:
    """The positions of the turns, grouped into stretches of one speaker's unbroken speech."""
    runs: list[list[int]] = []
    latest_run: dict[tuple[str | None, str | None], list[int]] = {}
    latest_turn: dict[str | None, int] = {}
    for position, turn in enumerate(turns):
        run = latest_run.get((turn.conversation, turn.speaker))
        if run and _continues(turns[run[-1]], turn, interrupted=run[-1] != latest_turn[turn.conversation]):
            run.append(position)
        else:
            runs.append([position])
            latest_run[turn.conversation, turn.speaker] = runs[-1]
        latest_turn[turn.conversation] = position
    return runs


def _continues(before: Turn, turn: Turn, interrupted: bool) -> bool:
    if not (before.text and turn.text) or turn.new_speaker or _FINISHED.search(before.text[-8:]):
        return False
    # A joined utterance has room for the other cells of only one row.
    if before.extra != turn.extra or (interrupted and turn.speaker is None):
        return False
    if before.end is not None and turn.start is not None:
        return turn.start - before.end <= (_LONGEST_PAUSE_ROUND_ANOTHER_SPEAKER if interrupted else _LONGEST_PAUSE)
    # With no times, the only sign is a small letter, from a writer who does use capitals.
    return not interrupted and turn.text[0].islower() and (not before.text.islower() or before.text.endswith(","))


def _utterances(
    turns: Sequence[Turn], run: Sequence[int], text: str, spans: Sequence[tuple[int, int]]
) -> Iterator[tuple[int, int, Turn]]:
    """Each span as a turn, after the position of the turn where it begins and its offset in the run."""
    offsets = [0, *accumulate(len(turns[position].text) + 1 for position in run)]
    for start, stop in spans:
        first, last = (bisect_right(offsets, offset) - 1 for offset in (start, max(stop - 1, start)))
        opening, closing = turns[run[first]], turns[run[last]]
        utterance = replace(
            opening,
            text=text[start:stop],
            start=opening.start if start == offsets[first] else _time_within(opening, start - offsets[first]),
            end=closing.end if stop == offsets[last + 1] - 1 else _time_within(closing, stop - offsets[last]),
        )
        yield run[first], start, utterance


def _time_within(turn: Turn, offset: int) -> float | None:
    """An estimate, which takes the characters of a turn to be evenly spaced."""
    if turn.start is None or turn.end is None:
        return None
    return round(turn.start + (turn.end - turn.start) * offset / len(turn.text), 3)
